"""A use of a power, as a player words it."""

import re
from dataclasses import dataclass

from grognard.engine.errors import GrognardError, pick, quoted
from grognard.workshop.psionics.body import CHARACTERISTICS
from grognard.workshop.psionics.measures import grams, metres, whole
from grognard.workshop.psionics.psionic import Psionic
from grognard.workshop.psionics.tables import (
    BASE_JUMPS,
    BURKE,
    BY_THE_POINT,
    CLAUSES,
    GRAMS,
    HIGHEST,
    Tables,
)

MINDS = ("person", "psionic", "telepath", "helmet")
STATES = ("waking", "sleeping", "unconscious", "entranced", "frozen")
_CLAUSE = re.compile(rf"(?:^| )({'|'.join(CLAUSES)}) ")


@dataclass(frozen=True)
class Use:
    """`load` is what is moved or carried, in grams. `climb` is in metres, and less downwards."""

    power: str
    metres: int = 0
    mind: str = "person"
    state: str = "waking"
    against: int | None = None
    host: tuple[int, ...] = (7, 7, 7)
    amount: int = 1
    characteristic: str = ""
    load: int | None = None
    passenger: int = 0
    is_unwilling: bool = False
    climb: int = 0
    in_space: bool = False


def clauses_for(power: str, talent: str) -> tuple[str, ...]:
    if talent == "awareness":
        return ("by", "on") if power == "regeneration" else ("by",) * (power in BY_THE_POINT)
    if talent == "telepathy":
        return ("at", "on", *{"assault": ["against"], "mind transfer": ["host"]}.get(power, []))
    if talent == "teleportation" and (power == "teleport" or power in BASE_JUMPS):
        return ("at", "carrying", "with", "up", "down", "in")
    return ("at",)


def read_use(psionic: Psionic, text: str) -> Use:
    name, *rest = _CLAUSE.split(" ".join(text.lower().split()))
    given = dict(zip(rest[::2], rest[1::2], strict=True))
    if len(given) < len(rest) // 2 or {"up", "down"} <= set(given):
        raise GrognardError(f"{quoted(text)} says the same thing twice.")
    load = grams(given["carrying"]) if "carrying" in given else None
    power, load = _power(psionic, name, load)
    allowed = clauses_for(power, psionic.tables.powers(psionic.rules)[power])
    if odd := [word for word in given if word not in allowed]:
        takes = f"only {', '.join(allowed)}" if allowed else "nothing more"
        raise GrognardError(f"{power.capitalize()} has no use for '{odd[0]}'. It takes {takes}.")
    if given.get("in", "space") != "space":
        raise GrognardError(f"A jump may be 'in space', but not in {quoted(given['in'])}.")
    heals = given.pop("on", "") if power == "regeneration" else ""
    mind, state = _target(given.get("on", ""))
    passenger, against = given.get("with", "0"), given.get("against")
    return Use(
        power,
        metres=read_range(psionic.tables, given.get("at", "close")),
        mind=mind,
        state=state,
        against=None if against is None else whole(against, "The defender's points", 0, 30),
        host=read_scores(given.get("host", "777")),
        amount=whole(given.get("by", "1"), "The points", 1, 3 * HIGHEST),
        characteristic=heals and pick("characteristic", heals, CHARACTERISTICS),
        load=load,
        passenger=grams(passenger.removeprefix("unwilling ")),
        is_unwilling=passenger.startswith("unwilling "),
        climb=metres(given.get("up", "0 m")) - metres(given.get("down", "0 m")),
        in_space="in" in given,
    )


def _power(psionic: Psionic, name: str, load: int | None) -> tuple[str, int | None]:
    """A mass to move, or a load to carry, chooses among powers that differ only in that."""
    known = psionic.tables.powers(psionic.rules)
    if name.startswith("move "):
        mass = grams(name.removeprefix("move "))
        return next((power for power in GRAMS if GRAMS[power] >= mass), [*GRAMS][-1]), mass
    if name == "teleport" and not psionic.is_burkes:
        load = psionic.gear if load is None else load
        return BASE_JUMPS[(load > 0) + (load >= 1000)], load
    if name == "shield":
        raise GrognardError("A shield needs no use: it is always on, and costs nothing.")
    if name not in known and name in psionic.tables.powers(BURKE):
        raise GrognardError(f"{name.capitalize()} is Burke's, and this sheet has the base rules.")
    return pick("power", name, known), load


def read_range(tables: Tables, text: str) -> int:
    """A band's name stands for its far limit."""
    if text[:1].isdigit():
        return metres(text)
    return tables.bands[pick("range", text.removesuffix(" range"), tables.bands)]


def _target(text: str) -> tuple[str, str]:
    words = [pick("target", w, (*STATES, *MINDS)) for w in text.split() if w not in ("a", "an")]
    minds, states = [w for w in words if w in MINDS], [w for w in words if w in STATES]
    if len(minds) > 1 or len(states) > 1:
        raise GrognardError(f"Name one target, such as 'sleeping psionic', not {quoted(text)}.")
    return (*minds, "person")[0], (*states, "waking")[0]


def read_scores(text: str) -> tuple[int, ...]:
    """Strength, Dexterity and Endurance, as in "8 10 7" or at the head of a profile, "8A7956"."""
    if re.fullmatch("[1-9a-f]{3}([0-9a-z]{3})?", text, re.IGNORECASE):
        return tuple(int(digit, 16) for digit in text[:3])
    if len(parts := re.findall("[^ ,]+", text)) != len(CHARACTERISTICS):
        raise GrognardError(f"Give S, D and E as in 8A7 or 8 10 7, not {quoted(text)}.")
    return tuple(whole(part, "Each of S, D and E", 1, HIGHEST) for part in parts)
