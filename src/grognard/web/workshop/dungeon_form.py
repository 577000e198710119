"""The form that describes a dungeon. The same entries always give the same one."""

import re
from typing import Any

from django import forms

from grognard.engine.errors import GrognardError, quoted
from grognard.workshop.dungeon import Dungeon, stock
from grognard.workshop.dungeon.map_text import parse_map
from grognard.workshop.dungeon.monster_table import parse_monsters
from grognard.workshop.dungeon.stocking import FEWEST_ROOMS, LONGEST_SEED, USUAL_ROOMS, fresh_seed

MOST_ROOMS, MOST_SQUARES = 200, 40_000
LARGEST_TEXT = 64 * 1024
BOXES = [("1 minute", "1 minute"), ("15 s", "15 s, for Traveller"), ("5 s", "5 s, for Melee")]


def _text_field(label: str, rows: int, help_text: str, longest: int = LARGEST_TEXT) -> forms.Field:
    widget = forms.Textarea({"rows": rows, "wrap": "off", "spellcheck": "false"})
    return forms.CharField(
        label=label,
        help_text=help_text,
        required=False,
        strip=False,
        max_length=longest,
        widget=widget,
    )


class DungeonForm(forms.Form):
    seed = forms.CharField(label="Seed", max_length=LONGEST_SEED)
    rooms = forms.IntegerField(
        label="Rooms", required=False, min_value=FEWEST_ROOMS, max_value=MOST_ROOMS
    )
    fill = forms.FloatField(
        label="Occupied, %",
        required=False,
        min_value=0,
        max_value=100,
        widget=forms.NumberInput({"placeholder": "a third"}),
    )
    residents = _text_field(
        "Residents placed beforehand", 2, "A line for each room, such as 4: 6 sootbacks.", 4000
    )
    map = _text_field(
        "Map",
        26,
        "# rock, . floor, + door, S secret door, E entrance, o pillar, ~ water, % food, "
        "$ treasure, * dark. Leave it empty to have one made.",
    )
    table = _text_field(
        "Monster table",
        12,
        "CSV with name, number and power, and any of plural, frequency, faction, digs, motives, "
        "friends, enemies and notes. Leave it empty for the built-in one.",
    )

    @staticmethod
    def opening() -> dict[str, Any]:
        return {"seed": fresh_seed(), "rooms": USUAL_ROOMS}

    def dungeon(self) -> Dungeon:
        for field in self:
            if field.errors:
                raise GrognardError(f"{field.label}: {field.errors[0]}")
        data = self.cleaned_data
        drawn, table = (re.sub("\r\n?", "\n", data[name]) for name in ("map", "table"))
        # Short lines are padded with rock, so a small text can describe a large grid.
        lines = drawn.split("\n")
        widest = max((len(line) for line in lines if ":" not in line), default=0)
        plan = None
        if drawn.strip() and widest * sum(":" not in line for line in lines) <= MOST_SQUARES:
            plan = parse_map(drawn, "Map")
        if drawn.strip() and not (plan and len(plan.rooms) <= MOST_ROOMS):
            raise GrognardError(
                f"This page takes a map of up to {MOST_ROOMS} rooms and {MOST_SQUARES:,} squares. "
                "The command grognard dungeon takes larger ones."
            )
        return stock(
            plan,
            parse_monsters(table, "Monster table") if table.strip() else None,
            seed=data["seed"],
            rooms=None if plan else data["rooms"],
            fill=data["fill"],
            residents=_residents(data["residents"]),
        )


def _residents(text: str) -> dict[int, str]:
    residents: dict[int, str] = {}
    for line, words in enumerate(map(str.strip, text.splitlines()), 1):
        if found := re.fullmatch(r"(?i)(?:room )?([0-9]{1,4}) ?[:=](.+)", words):
            room, who = int(found[1]), found[2].strip()
            residents[room] = f"{residents[room]}, {who}" if room in residents else who
        elif words:
            raise GrognardError(
                f"Residents, line {line}: give a room and who lives there, such as "
                f"'4: 6 sootbacks', not {quoted(words)}."
            )
    return residents
