"""The form that opens a table at a club: the game's own choices, and the house rules."""

from dataclasses import replace
from datetime import time
from typing import Any, ClassVar

from django import forms
from django.contrib.auth.models import User

from grognard.engine.game import Game, Scenario
from grognard.engine.match import LONGEST_REMARK
from grognard.host import tables
from grognard.host.house_rules import MOST_MISSES, HouseRules
from grognard.host.models import Table
from grognard.host.schedule import LONGEST_TURN, WEEKDAYS, Schedule, zones
from grognard.web.forms import PERSON, NewGameForm
from grognard.web.tables.wording import MEANWHILE, PRESS

OPEN = "open"
_UNITS = {1: "minutes", 60: "hours", 24 * 60: "days"}
_GRACES = {0: "None", 5: "5 minutes", 60: "1 hour", 720: "12 hours", 1440: "1 day", 4320: "3 days"}
_USUAL = HouseRules()


def _switch(label: str, help_text: str, *, initial: bool = False) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, initial=initial, required=False)


class NewTableForm(NewGameForm):
    people: ClassVar[dict[str, tuple[str, str]]] = {
        PERSON: ("You", ""),
        OPEN: ("Another member", "From the lobby, or by your invitation link."),
    }

    pace = forms.ChoiceField(
        label="Deadlines",
        choices={"none": "None", "each": "A time for each turn", "weekly": "On set days"},
        initial="each",
        widget=forms.RadioSelect,
    )
    length = forms.IntegerField(label="Each turn has", initial=3, min_value=1, required=False)
    unit = forms.TypedChoiceField(label="Unit", choices=_UNITS, coerce=int, initial=24 * 60)
    days = forms.MultipleChoiceField(
        label="Turns are due on",
        choices={day: name[:3] for day, name in WEEKDAYS.items()},
        initial=["tue", "fri"],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    at = forms.TimeField(
        label="At", initial=time(20), widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )
    zone = forms.ChoiceField(
        label="Time zone",
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in sorted(zones())],
        initial="UTC",
    )
    brief_hours = forms.IntegerField(
        help_text="In hours. Leave it empty for a quarter of a turn.",
        required=False,
        min_value=1,
        max_value=LONGEST_TURN // 60,
    )
    grace_minutes = forms.TypedChoiceField(
        label="Grace",
        help_text="For a late player, before default orders are played.",
        choices=_GRACES,
        coerce=int,
        initial=_USUAL.grace_minutes,
    )
    misses = forms.IntegerField(
        label="Deadlines missed in a row",
        help_text="Before the seat opens to a replacement.",
        initial=_USUAL.misses,
        min_value=1,
        max_value=MOST_MISSES,
    )
    meanwhile = forms.ChoiceField(label="Until a replacement comes", choices=MEANWHILE)
    press = forms.ChoiceField(label="Press", choices=PRESS)
    anonymous = _switch("Anonymous", "Nobody knows who plays which seat until the end.")
    private = _switch("Private", "Not in the lobby. Members join by your invitation link.")
    spectators = _switch("Spectators", "Others may watch, and see no secret.", initial=True)
    random_seats = _switch("Deal the seats at random", "Among the people, once all have come.")
    moderate = _switch("I will moderate", "You take no seat, and can extend, replace and rule.")
    phrase = forms.CharField(
        label="A phrase for the dice",
        help_text="Any words, if you like. With them mixed in, nobody can have chosen the rolls.",
        required=False,
        max_length=LONGEST_REMARK,
    )

    def __init__(self, game: Game, scenario: Scenario, data: Any = None) -> None:
        super().__init__(game, scenario, data)
        del self.fields["seed"]
        self.fields["brief_hours"].label = f"{game.brief_turns} have"
        own = next((seat for seat in self.seats if seat not in scenario.opponents), self.seats[0])
        for seat in self.seats:
            self.fields[f"seat-{seat}"].initial = PERSON if seat == own else OPEN
        if data is None:
            self.fields["zone"].widget.attrs["data-readers-zone"] = True

    def option_fields(self) -> list[forms.BoundField]:
        options = [self[f"option-{option.name}"] for option in self.options]
        return [*options, self["phrase"]] if self.game.has_dice else options

    def company_fields(self) -> list[forms.BoundField]:
        names = ("press", "anonymous", "private", "spectators", "random_seats", "moderate")
        return [self[name] for name in names]

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("pace") == "weekly" and not given.get("days"):
            self.add_error("days", "Choose at least one day.")
        minutes = (given.get("length") or 0) * given.get("unit", 1)
        if given.get("pace") == "each" and not 0 < minutes <= LONGEST_TURN:
            self.add_error("length", f"Give from 1 minute to {LONGEST_TURN // 1440} days.")

    def start(self, user: User) -> Table:
        given = self.cleaned_data
        players: dict[str, tables.Player] = dict(self.chosen_bots())
        for seat in self.seats:
            # A moderator takes no seat, so the one that the form began by giving him is open.
            if given[f"seat-{seat}"] == OPEN or (given["moderate"] and seat not in players):
                players[seat] = None
        shared = {name: given[name] for name in vars(_USUAL) if name != "schedule"}
        return tables.start(
            user,
            self.game.name,
            self.scenario,
            self.chosen_options(),
            players,
            house=HouseRules(self._schedule(), **shared),
            moderated=given["moderate"],
            phrase=given["phrase"],
        )

    def _schedule(self) -> Schedule:
        given = self.cleaned_data
        unpaced = Schedule(zone=given["zone"], brief_minutes=60 * (given["brief_hours"] or 0))
        if given["pace"] == "weekly":
            return replace(unpaced, days=tuple(given["days"]), at=f"{given['at']:%H:%M}")
        if given["pace"] == "each":
            return replace(unpaced, minutes=given["length"] * given["unit"])
        return unpaced
