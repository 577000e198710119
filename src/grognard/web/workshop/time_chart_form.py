"""The form for a new time chart."""

from typing import Any

from django import forms

from grognard.host.shelves import LONGEST_NAME
from grognard.workshop.dungeon import Dungeon, stock
from grognard.workshop.dungeon.stocking import FEWEST_ROOMS, USUAL_ROOMS
from grognard.workshop.time_chart import TimeChart, new_chart
from grognard.workshop.time_chart.chart import LONGEST_SEED
from grognard.workshop.time_chart.dungeon_file import LARGEST_DUNGEON, parse_dungeon

MOST_ROOMS = 200


class ChartForm(forms.Form):
    title = forms.CharField(
        label="Name", required=False, max_length=LONGEST_NAME, help_text="By default the dungeon's."
    )
    box = forms.CharField(
        label="A box is",
        initial="1 minute",
        max_length=80,
        help_text="One round of your game: 5 seconds in Melee, 15 in Traveller, or any length.",
        widget=forms.TextInput({"list": "boxes", "autocomplete": "off"}),
    )
    chance = forms.TypedChoiceField(
        label="Wanderers come",
        coerce=int,
        initial=1,
        choices=[(1, "In 1 turn out of 6")]
        + [(turns, f"In {turns} turns out of 6") for turns in range(2, 6)]
        + [(6, "In every turn"), (0, "Never: there is no dungeon")],
    )
    seed = forms.CharField(
        label="The dungeon's seed",
        required=False,
        max_length=LONGEST_SEED,
        help_text="As on the Dungeons page. Leave it empty for a new dungeon.",
    )
    rooms = forms.IntegerField(
        label="Its rooms",
        initial=USUAL_ROOMS,
        required=False,
        min_value=FEWEST_ROOMS,
        max_value=MOST_ROOMS,
    )
    dungeon = forms.FileField(label="Or a dungeon's JSON file", required=False)

    def chart(self) -> TimeChart:
        data: dict[str, Any] = self.cleaned_data
        return new_chart(
            self._dungeon() if data["chance"] else None,
            box=data["box"],
            chance=data["chance"],
            title=data["title"] or None,
        )

    def _dungeon(self) -> Dungeon:
        if file := self.cleaned_data["dungeon"]:
            return parse_dungeon(file.read(LARGEST_DUNGEON + 1), file.name)
        return stock(seed=self.cleaned_data["seed"] or None, rooms=self.cleaned_data["rooms"])
