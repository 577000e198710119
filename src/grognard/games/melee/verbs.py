"""Everything that a figure can be told to do, and when. The options are in the rulebook's order."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal

from grognard.games.melee import (
    blows,
    brawls,
    hands,
    hive,
    missiles,
    mounts,
    movement,
    phantoms,
    retreats,
)
from grognard.games.melee.actions import Deed
from grognard.games.melee.bout import Bout
from grognard.games.melee.reach import Gait
from grognard.games.melee.state import Figure, Posture

Noun = Literal["figure", "hex", "facing", "item"]
Limit = Literal["half", 0, 1, 2] | None
"""How far a figure may have moved and still take an option. None if it is not open to it."""


def _alone(bout: Bout, figure: Figure) -> Iterable[tuple[str, ...]]:
    return [()]


def _always(bout: Bout, figure: Figure) -> str:
    return ""


@dataclass(frozen=True)
class Verb:
    do: Callable[..., None]
    bar: Callable[..., str] = _always
    """What stands in the way, or nothing. Both are given the bout, the figure and the words."""
    takes: tuple[Noun, ...] = ()
    ways: Callable[[Bout, Figure], Iterable[tuple[str, ...]]] = _alone
    """The words that are worth trying."""


@dataclass(frozen=True)
class Option(Verb):
    """What a figure does when its action comes."""

    free: Limit = None
    engaged: Limit = None
    in_a_brawl: bool = False
    postures: tuple[Posture, ...] = ("standing",)
    is_pressing: bool = True
    """A figure is stopped for if it has this open. The others are declared in movement."""


def _guard(bout: Bout, figure: Figure) -> None:
    does = "dodges" if figure.option == "dodge" else "defends"
    bout.say("guard", figure, f"{figure.name} {does}.")


def _bar_dodge(bout: Bout, figure: Figure) -> str:
    is_naive = bout.kind(figure).family == "hive" and not bout.setting.hive_dodges
    return "The hive has not yet learned to avoid missiles." * is_naive


def _bar_defend(bout: Bout, figure: Figure) -> str:
    return "" if blows.is_armed(bout, figure) else f"{figure.name} has nothing to parry with."


def _bar_sinking(bout: Bout, figure: Figure) -> str:
    is_able = bout.kind(figure).family == "folk" and not figure.mount
    return "" if is_able else f"{figure.name} cannot kneel or lie down."


def _sink(posture: Posture, bout: Bout, figure: Figure) -> None:
    bout.change(figure, posture=posture)
    does = "kneels" if posture == "kneeling" else "lies down"
    # Unprompted, it comes among other figures' blows, and would seem to follow from them.
    why = "" if bout.state.actor == figure.name else ", as declared"
    bout.say("drop", figure, f"{figure.name} {does}{why}.")


def _going(gait: Gait) -> Verb:
    do, bar = partial(movement.go, gait), partial(movement.bar_go, gait)
    return Verb(do, bar, ("hex", "facing"), partial(movement.places, gait))


_GROUNDED: tuple[Posture, ...] = "standing", "kneeling", "prone"
_at_an_enemy = partial(Option, takes=("figure",), ways=blows.others, free="half", engaged=1)
_minor = partial(Option, is_pressing=False)

GUARDS = "dodge", "defend"
GAITS: tuple[Gait, ...] = "move", "charge", "fly"
MOVES: Mapping[str, Verb] = {
    **{gait: _going(gait) for gait in GAITS},
    "face": Verb(movement.face, movement.bar_face, ("facing",), movement.facings),
    "stand": Verb(movement.stand, movement.bar_stand),
    "leave": Verb(movement.leave, movement.bar_leave),
    "mount": Verb(mounts.mount, mounts.bar_mount, ("figure",), mounts.friends),
    "dismount": Verb(mounts.dismount, mounts.bar_dismount, ("hex",), mounts.alighting),
    "welcome": Verb(brawls.welcome),
}
OPTIONS: Mapping[str, Option] = {
    "attack": _at_an_enemy(blows.attack, blows.bar_attack, in_a_brawl=True),
    "double": _at_an_enemy(blows.double, blows.bar_double),
    "rush": _at_an_enemy(blows.rush, blows.bar_rush),
    "throw": _at_an_enemy(missiles.throw, missiles.bar_throw),
    "grapple": _at_an_enemy(brawls.grapple, brawls.bar_grapple),
    "shoot": _at_an_enemy(missiles.shoot, missiles.bar_shoot, free=1, postures=_GROUNDED),
    "dodge": _minor(_guard, _bar_dodge, free="half", postures=("standing", "flying")),
    "defend": _minor(_guard, _bar_defend, engaged=1),
    "kneel": _minor(partial(_sink, "kneeling"), _bar_sinking, free="half"),
    "lie": _minor(partial(_sink, "prone"), _bar_sinking, free="half", postures=_GROUNDED[:2]),
    "ready": _minor(hands.ready, hands.bar_ready, ("item",), hands.spare_items, 2, 1),
    "take": Option(hands.take, hands.bar_take, ("item",), hands.items_underfoot, 2, 0),
    "reload": Option(hands.reload, hands.bar_reload, free=2, postures=_GROUNDED),
    "disengage": Option(
        movement.disengage,
        movement.bar_disengage,
        ("hex", "facing"),
        movement.steps,
        engaged=1,
        postures=("standing", "flying"),
    ),
    "draw": Option(brawls.draw, brawls.bar_draw, in_a_brawl=True),
    "break": Option(
        brawls.break_free, brawls.bar_break, ("hex",), brawls.ways_out, in_a_brawl=True
    ),
    "gather": Option(hive.gather, hive.bar_gather, ("figure",), hive.bodies, "half"),
    "disbelieve": _minor(
        phantoms.disbelieve,
        phantoms.bar_disbelieve,
        ("figure",),
        blows.others,
        free=1,
        engaged=1,
        postures=(*_GROUNDED, "flying"),
    ),
}
RETREATS: Mapping[str, Verb] = {
    "push": Verb(retreats.push, retreats.bar_push, ("figure", "hex"), retreats.pushes),
    "press": Verb(retreats.press, retreats.bar_press, ("figure", "hex"), retreats.pushes),
}
LANDING: Mapping[str, Verb] = {
    "land": Verb(mounts.land, mounts.bar_land, ("hex",), mounts.landings)
}
VERBS: Mapping[str, Verb] = {**MOVES, **OPTIONS, **RETREATS, **LANDING}


def is_free_doubt(bout: Bout, figure: Figure, verb: str) -> bool:
    """An intelligent Hymenopteran disbelieves at once, on top of its option."""
    return verb == "disbelieve" and phantoms.doubts_freely(bout, figure)


def bar_option(bout: Bout, figure: Figure, verb: str) -> str:
    """Whether the option is open to it at all, whatever it is aimed at."""
    option, name, turn = OPTIONS[verb], figure.name, bout.body(figure).turn
    if is_free_doubt(bout, figure, verb):
        return ""
    if figure.turn.has_second_arrow and verb == "shoot":
        return ""
    if figure.turn.has_acted:
        return f"{name} can do no more this turn."
    if figure.was_felled:
        return f"{name} was knocked down last turn, and can do no more than stand up."
    if figure.brawl:
        return "" if option.in_a_brawl else "A brawler can attack, draw a dagger, or break free."
    if option.free is None and option.engaged is None:
        return f"{name} is not in a brawl."
    if (posture := bout.body(figure).posture) not in option.postures:
        return f"{name} cannot {verb} while {posture}."
    is_engaged = bout.was_engaged(figure)
    if (limit := option.engaged if is_engaged else option.free) is None:
        state = "engaged" if is_engaged else "free"
        return f"{name} began this turn's move {state}, and so cannot {verb}."
    if turn.gait == "charge":
        return "" if verb == "attack" else "A Charge Attack can end only in a blow."
    most = turn.allowance // 2 if limit == "half" else limit
    too_far = f"{name} has moved {turn.spent}, and to {verb} may move no more than {most}."
    return too_far * (turn.spent > most)


def bar(bout: Bout, deed: Deed) -> str:
    figure = bout[deed.figure]
    closed = bar_option(bout, figure, deed.verb) if deed.verb in OPTIONS else ""
    return closed or VERBS[deed.verb].bar(bout, figure, *deed.words)


def open_to(bout: Bout, figure: Figure, verbs: Iterable[str]) -> Iterator[Deed]:
    for name in verbs:
        if name in OPTIONS and bar_option(bout, figure, name):
            continue
        verb = VERBS[name]
        for words in verb.ways(bout, figure):
            if name in GAITS or not verb.bar(bout, figure, *words):
                yield Deed(name, figure.name, words)


def carry_out(bout: Bout, deed: Deed) -> None:
    figure = bout[deed.figure]
    if deed.verb in OPTIONS and not is_free_doubt(bout, figure, deed.verb):
        figure = bout.note(figure, intent=deed, has_acted=True)
    VERBS[deed.verb].do(bout, figure, *deed.words)
