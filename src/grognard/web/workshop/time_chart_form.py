"""The form for a new time chart."""

from typing import Any

from django import forms

from grognard.host.shelves import LONGEST_NAME
from grognard.kit.words import count
from grognard.web.workshop.dungeon_form import MOST_ROOMS
from grognard.workshop.dungeon import Dungeon, stock
from grognard.workshop.dungeon.stocking import FEWEST_ROOMS, USUAL_ROOMS
from grognard.workshop.time_chart import TimeChart, new_chart
from grognard.workshop.time_chart.chart import LONGEST_SEED
from grognard.workshop.time_chart.dungeon_file import LARGEST_DUNGEON, parse_dungeon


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
    seed = forms.CharField(
        label="The dungeon's seed",
        required=False,
        max_length=LONGEST_SEED,
    )
    rooms = forms.IntegerField(
        label="Its rooms",
        initial=USUAL_ROOMS,
        required=False,
        min_value=FEWEST_ROOMS,
        max_value=MOST_ROOMS,
    )
    dungeon = forms.FileField(label="Or a dungeon's JSON file", required=False)
    chance = forms.TypedChoiceField(
        label="They come in",
        coerce=int,
        initial=1,
        choices=[(turns, f"{count(turns, 'turn')} out of 6") for turns in range(1, 7)],
    )

    def chart(self) -> TimeChart:
        data: dict[str, Any] = self.cleaned_data
        return new_chart(
            self._dungeon(),
            box=data["box"],
            chance=data["chance"],
            title=data["title"] or None,
        )

    def _dungeon(self) -> Dungeon | None:
        if file := self.cleaned_data["dungeon"]:
            return parse_dungeon(file.read(LARGEST_DUNGEON + 1), file.name)
        seed = self.cleaned_data["seed"]
        return stock(seed=seed, rooms=self.cleaned_data["rooms"]) if seed else None
