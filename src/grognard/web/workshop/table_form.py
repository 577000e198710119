"""The form for designing a combat results table."""

from typing import Any

from django import forms

from grognard.engine.registry import find_game
from grognard.workshop import tables
from grognard.workshop.tables.design import LADDERS, Design
from grognard.workshop.tables.files import GAME, LARGEST_TABLE, read_text
from grognard.workshop.tables.findings import MOST_MODIFIER, MOST_STRENGTH, USUAL_DEFENCE, Study

_SHAPE = ("limits", "curve", "dice", "results", "columns", "rows", "axis", "best")
_RULES = ("below", "above", "no_attack", "no_defence", "exchange")
_ATTACK = ("attack", "defence", "modifier", "roll", "seed", "men")
SUGGESTIONS = {
    "limits": ["1-2..6-1", "1-4..12-1", "-4..+8"],
    "curve": ["linear", "geometric", "1.5"],
    "results": list(LADDERS),
    "end": ["column", "forbidden", "NE", "X", "AE", "DE"],
    "men": ["waterloo", "gettysburg"],
}


def _text(label: str, hint: str = "", initial: str = "", among: str = "") -> forms.CharField:
    attrs = {"autocapitalize": "off", "spellcheck": "false"} | ({"list": among} if among else {})
    return forms.CharField(
        label=label,
        help_text=hint,
        initial=initial,
        required=False,
        max_length=400,
        widget=forms.TextInput(attrs),
    )


def _choice(label: str, choices: dict[str, str]) -> forms.ChoiceField:
    first = next(iter(choices))
    return forms.ChoiceField(label=label, choices=choices.items(), initial=first, required=False)


def _number(label: str, low: int, high: int, initial: int | None = None) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, min_value=low, max_value=high, initial=initial, required=False
    )


def _sheet(label: str, hint: str) -> forms.CharField:
    widget = forms.Textarea({"rows": 9, "wrap": "off", "spellcheck": "false"})
    return forms.CharField(
        label=label,
        help_text=hint,
        required=False,
        strip=False,
        max_length=LARGEST_TABLE,
        widget=widget,
    )


class TableForm(forms.Form):
    source = _choice("Table", {"built": "Built from a curve", "own": "My own", GAME: "Ogre's"})
    text = _sheet("Your table", "Paste cells from a spreadsheet: columns across, rolls down.")
    limits = _text(
        "Limits", "From no kill to a sure one. For differentials: -4..+8.", "1-2..6-1", "limits"
    )
    curve = _text("Curve", "linear, geometric, or an exponent.", "linear", "curve")
    dice = _choice("Dice", {name: name for name in ("d6", "2d6", "d100", "d10", "d20", "3d6")})
    results = _text("Results", "", "simple", "results")
    columns = _text("Columns", "To contract it: 1-1..4-1, or a list.")
    rows = _text("Rows", "For modifiers, such as -1..7.")
    axis = _choice("The curve runs by", {"strength": "Strength", "column": "Column"})
    best = _choice("The attacker wants", {"high": "High rolls", "low": "Low rolls"})
    below = _text("Below the first column", among="end")
    above = _text("Above the last column", among="end")
    no_attack = _text("With no attack", among="end")
    no_defence = _text("With no defence", among="end")
    exchange = _choice(
        "An exchange costs",
        {
            "": "What the table says",
            "weaker": "The weaker side, and as much of the other",
            "defender": "The defender, and as much of the attacker",
            "half": "The defender, and half as much of the attacker",
            "both": "Both sides",
        },
    )
    attack = _number("Attack", 0, MOST_STRENGTH)
    defence = _number("Defence", 0, MOST_STRENGTH, USUAL_DEFENCE)
    modifier = _number("Modifier", -MOST_MODIFIER, MOST_MODIFIER, 0)
    roll = _number("Your own roll", 1, 100)
    seed = _text("Seed", initial="1")
    men = _text("Men to a factor", among="men")
    compare = _choice("Compare with", {"": "Nothing", GAME: "Ogre's table", "own": "Another table"})
    rival = _sheet("The other table", "")
    scenario = forms.ChoiceField(
        label="Scenario of Ogre",
        choices=lambda: [(name, each.title) for name, each in find_game(GAME).scenarios.items()],
        initial="basic",
        required=False,
    )

    @classmethod
    def usual(cls) -> dict[str, Any]:
        return {name: field.initial for name, field in cls.base_fields.items()}

    def groups(self) -> dict[str, list[forms.BoundField]]:
        names = {"shape": _SHAPE, "rules": _RULES, "attack": _ATTACK}
        return {group: [self[name] for name in each] for group, each in names.items()}

    def in_use(self) -> dict[str, bool]:
        """Which folded parts of the form hold anything but the usual."""
        changed = set(self.changed_data)
        names = {"rules": _RULES, "attack": _ATTACK, "compare": ("compare", "scenario")}
        return {group: not changed.isdisjoint(each) for group, each in names.items()}

    def study(self) -> Study:
        source, rival = self.cleaned_data["source"], None
        if source == GAME:
            design = tables.read(GAME, **self._given(_RULES))
        elif source == "own":
            design = self._pasted("text", **self._given(_RULES))
        else:
            design = tables.build(**self._given((*_SHAPE, *_RULES)))
        if compare := self.cleaned_data["compare"]:
            rival = tables.read(GAME) if compare == GAME else self._pasted("rival")
        return tables.study(design, compare=rival, **self._given(_ATTACK))

    def _pasted(self, name: str, **rules: str) -> Design:
        text = self.cleaned_data[name].lstrip("\ufeff").replace("\r\n", "\n")
        return read_text(text, str(self.fields[name].label), **rules)

    def _given(self, names: tuple[str, ...]) -> dict[str, Any]:
        values = {name: self.cleaned_data[name] for name in names}
        return {name: value for name, value in values.items() if value not in (None, "")}
