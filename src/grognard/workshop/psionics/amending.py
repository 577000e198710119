"""What the referee decides: values set outright, wounds, healing and tables."""

import re

from grognard.engine.errors import GrognardError, pick, quoted
from grognard.workshop.psionics import mind
from grognard.workshop.psionics.body import CHARACTERISTICS, Body
from grognard.workshop.psionics.measures import counted, distance, grams, metres, whole, yes_or_no
from grognard.workshop.psionics.points import keep_recovering
from grognard.workshop.psionics.psionic import Psionic
from grognard.workshop.psionics.tables import HIGHEST, TALENTS, amended
from grognard.workshop.psionics.tables_file import changes_in
from grognard.workshop.psionics.training import enter_rating
from grognard.workshop.time_chart.durations import YEAR

SWITCHES = ("helmet", "asleep", "mastery")
SETTINGS = ("rating", "points", *TALENTS, "age", *CHARACTERISTICS, "weight", "gear", "distance")
OLDEST = 200
MOST_WOUNDS = 200


def set_values(psionic: Psionic, words: str) -> None:
    for part in re.split(", ?(?=[a-z])", words):
        name, _, value = part.replace("=", " ").partition(" ")
        set_value(psionic, pick("setting", name, (*SETTINGS, *SWITCHES)), value.strip())
    keep_recovering(psionic, psionic.tables["recovery", "wait"])
    psionic.note(f"Set: {words}.")


def set_value(psionic: Psionic, name: str, value: str) -> None:
    what = name.capitalize()
    if name in SWITCHES:
        setattr(psionic, name, yes_or_no(value, what))
    elif name in TALENTS:
        _set_level(psionic, name, whole(value, what, 0, HIGHEST))
    elif name in CHARACTERISTICS:
        _set_score(psionic.body, name, whole(value, what, 1, HIGHEST))
    elif name == "rating":
        enter_rating(psionic, whole(value, what, 0, HIGHEST))
    elif name == "points":
        psionic.points = whole(value, what, 0, psionic.rating or 0)
    elif name == "age":
        psionic.first_age = whole(value, what, 1, OLDEST) - psionic.clock.now // YEAR
    elif name == "gear":
        psionic.gear = grams(value)
    elif name == "weight":
        if not 1000 <= (mass := grams(value)) <= 1_000_000:
            raise GrognardError(f"Weight must be from 1 to 1,000 kg, not {quoted(value)}.")
        psionic.weight = mass
    elif psionic.host:
        if (away := metres(value)) > (farthest := psionic.tables.bands["planetary"]):
            raise GrognardError(f"A host stays on the body's world, within {distance(farthest)}.")
        psionic.host_distance = away
    else:
        raise GrognardError("Distance is that of a host from the empty body, and there is no host.")


def _set_level(psionic: Psionic, talent: str, level: int) -> None:
    if level > (psionic.rating or 0):
        raise GrognardError(f"No talent can stand above the rating. Set that to {level} first.")
    if not level:
        psionic.talents.pop(talent, None)
        return
    psionic.talents[talent] = level
    if psionic.trained_at is None:
        psionic.trained_at = psionic.clock.now


def _set_score(body: Body, name: str, score: int) -> None:
    """Wounds are kept, but a lower score alone puts nobody out."""
    wounds, was_standing = body.most(name) - body.now[name], bool(body.now[name])
    body.full[name] = score
    body.now[name] = max(body.most(name) - wounds, was_standing)


def _blow(psionic: Psionic, words: str) -> tuple[Body, int, str]:
    """Reads "[body] [CHARACTERISTIC] POINTS", in any order."""
    numbers = [word for word in words.split() if word == "all" or not word.isalpha()]
    named = [
        pick("characteristic", word, CHARACTERISTICS)
        for word in words.split()
        if word not in (*numbers, "body")
    ]
    if len(numbers) != 1 or len(named) > 1:
        raise GrognardError(f"Give the points as in '4' or 'strength 4', not {quoted(words)}.")
    points = MOST_WOUNDS if numbers == ["all"] else whole(numbers[0], "The points", 1, MOST_WOUNDS)
    return psionic.body if "body" in words.split() else psionic.worn, points, "".join(named)


def wound(psionic: Psionic, words: str) -> None:
    body, points, name = _blow(psionic, words)
    if "all" in words.split():
        points = body.now[name] if name else sum(body.now.values())
    mind.wound(psionic, body, points, name)


def heal(psionic: Psionic, words: str) -> None:
    body, points, name = _blow(psionic, words)
    before = body.wounds
    body.heal(points, name)
    if body.wounds == before:
        raise GrognardError("There is no such wound to heal.")
    psionic.note(f"{counted(before - body.wounds, 'wound')} healed: {body}, {body.condition}.")


def change_tables(psionic: Psionic, words: str) -> None:
    psionic.tables = amended(changes_in(words))
    changed = counted(len(psionic.tables.differences()), "figure")
    psionic.note(f"From now on the tables have {changed} of the referee's.")
