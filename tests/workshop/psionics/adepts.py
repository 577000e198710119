import pytest

from grognard.engine.errors import GrognardError
from grognard.workshop.psionics import new_sheet


def adept(*entries, rules="burke", **known):
    """A master of every talent, unless told otherwise."""
    rating = known.setdefault("rating", 15)
    talents = ("telepathy", "clairvoyance", "telekinesis", "awareness", "teleportation")
    usual = dict.fromkeys(talents, rating) | {"weight": 72}
    return after(new_sheet("Anya", rules=rules, seed=1, **usual | known), *entries)


def recruit(*entries, **known):
    return after(new_sheet("Bo", **{"seed": 1} | known), *entries)


def after(sheet, *entries):
    for entry in entries:
        sheet.do(entry)
    return sheet


def scores(sheet, whose="body"):
    body = sheet.view()[whose]
    return tuple(body[name]["now"] for name in ("strength", "dexterity", "endurance"))


def points(sheet):
    return sheet.psionic.available


def coming(sheet):
    view = sheet.view()
    return {event["text"]: event["second"] - view["second"] for event in view["coming"]}


def refusal(sheet, entry):
    before = sheet.view()
    with pytest.raises(GrognardError) as caught:
        sheet.do(entry)
    assert sheet.view() == before
    return str(caught.value)
