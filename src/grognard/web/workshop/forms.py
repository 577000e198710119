"""The form for a small study."""

from typing import Any

from django import forms

from grognard.engine.game import Game, Scenario
from grognard.web.forms import NewGameForm
from grognard.workshop.balance.design import LONGEST_SEED, Design, Sweep, fresh_seed
from grognard.workshop.balance.sweep import split_values

USUAL_GAMES, MOST_GAMES = 40, 200
MOST_SETTINGS = 5


class StudyForm(NewGameForm):
    def __init__(self, game: Game, scenario: Scenario, data: Any = None) -> None:
        super().__init__(game, scenario, data)
        for seat, names in self.bots.items():
            self.fields[f"seat-{seat}"] = forms.ChoiceField(
                label=self.fields[f"seat-{seat}"].label,
                choices=[(name, name) for name in names],
                initial=scenario.opponents.get(seat, game.stand_in),
            )
        self.fields["seed"] = forms.CharField(
            label="Seed",
            help_text="The same seed gives the same games. Leave it empty for a random one.",
            required=False,
            max_length=LONGEST_SEED,
        )
        self.fields["games"] = forms.IntegerField(
            label="Games", initial=USUAL_GAMES, min_value=1, max_value=MOST_GAMES
        )
        self.fields["sweep"] = forms.CharField(
            label="Sweep",
            help_text=f"KEY=A,B,C tries up to {MOST_SETTINGS} values of an option, or of a "
            "dotted key in the scenario file.",
            required=False,
            max_length=300,
        )

    def clean_sweep(self) -> Sweep | None:
        if not (text := self.cleaned_data["sweep"]):
            return None
        key, equals, rest = text.partition("=")
        values = split_values(rest)
        if not (key and equals and len(values) <= MOST_SETTINGS):
            raise forms.ValidationError(f"Give KEY=A,B,C, with at most {MOST_SETTINGS} values.")
        return Sweep(key.strip(), tuple(values))

    def main_fields(self) -> list[forms.BoundField]:
        return [*(self[f"seat-{seat}"] for seat in self.seats), self["games"]]

    def option_fields(self) -> list[forms.BoundField]:
        return [*super().option_fields(), self["sweep"]]

    def design(self) -> Design:
        # An option left as it came must not pin a value that the sweep would change.
        usual = {option.name: option.default for option in self.options}
        options = {k: str(value) for k, value in self.chosen_options().items() if value != usual[k]}
        return Design(
            self.game.name,
            self.scenario,
            self.cleaned_data["seed"] or fresh_seed(),
            options,
            games=self.cleaned_data["games"],
            sweep=self.cleaned_data["sweep"],
        )
