"""The new-game form, built from what a game declares."""

from typing import Any, ClassVar

from django import forms
from django.contrib.auth.models import User

from grognard.engine.game import Game, Scenario
from grognard.engine.options import Option
from grognard.engine.record import LONGEST_SEED
from grognard.engine.registry import default_rules
from grognard.host import tables
from grognard.host.models import Table

PERSON = "person"


class NewGameForm(forms.Form):
    people: ClassVar[dict[str, tuple[str, str]]] = {
        PERSON: ("You", "Or a friend at the same screen.")
    }

    def __init__(self, game: Game, scenario: Scenario, data: Any = None) -> None:
        super().__init__(data)
        self.scenario = scenario
        rules = default_rules(game, scenario)
        self.game, self.seats, self.options = game, rules.seats, game.options(scenario.data)
        self.bots = {seat: game.bots_for(rules, seat) for seat in self.seats}
        for seat in self.seats:
            self.fields[f"seat-{seat}"] = forms.ChoiceField(
                label=seat.title(),
                choices=[(name, name) for name in (*self.people, *self.bots[seat])],
                initial=scenario.opponents.get(seat, PERSON),
                widget=forms.RadioSelect,
            )
        for option in self.options:
            self.fields[f"option-{option.name}"] = _field(option)
        self.fields["seed"] = forms.CharField(
            label="Seed",
            help_text="The same seed gives the same dice. Leave it empty for a random one.",
            required=False,
            max_length=LONGEST_SEED,
        )

    def seat_fields(self) -> list[tuple[forms.BoundField, list[tuple[Any, str, str]]]]:
        """Each seat, with a radio button, a title and a summary for everyone who could take it."""
        about = self.about_bots() | self.people
        fields = [self[f"seat-{seat}"] for seat in self.seats]
        return [(f, [(radio, *about[radio.data["value"]]) for radio in f]) for f in fields]

    def about_bots(self) -> dict[str, tuple[str, str]]:
        return {name: (bot.title or name, bot.summary) for name, bot in self.game.bots.items()}

    def option_fields(self) -> list[forms.BoundField]:
        return [*(self[f"option-{option.name}"] for option in self.options), self["seed"]]

    def start(self, user: User) -> Table:
        options, seed = self.chosen_options(), self.cleaned_data["seed"] or None
        return tables.start(user, self.game.name, self.scenario, options, self.chosen_bots(), seed)

    def chosen_bots(self) -> dict[str, str]:
        players = {seat: self.cleaned_data[f"seat-{seat}"] for seat in self.seats}
        return {seat: player for seat, player in players.items() if player not in self.people}

    def chosen_options(self) -> dict[str, object]:
        values = {each.name: self.cleaned_data[f"option-{each.name}"] for each in self.options}
        return {name: value for name, value in values.items() if value is not None}


def _field(option: Option) -> forms.Field:
    shared: dict[str, Any] = {
        "label": option.label,
        "help_text": option.help,
        "initial": option.default,
    }
    if option.kind == "switch":
        return forms.BooleanField(required=False, **shared)
    if option.kind == "choice":
        return forms.ChoiceField(choices=[(each, each) for each in option.choices], **shared)
    return forms.IntegerField(required=False, min_value=option.low, max_value=option.high, **shared)
