"""What a figure holds: readying, picking up, reloading and dropping."""

from collections.abc import Iterator

from grognard.games.melee import designs, injury
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Dropped, Figure
from grognard.games.melee.wording import a
from grognard.kit.words import listed, sentence


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """Less one of that name."""
    at = items.index(item) if item in items else len(items)
    return items[:at] + items[at + 1 :]


def let_go(bout: Bout, figure: Figure, hand: str, place: str = "") -> Figure:
    """Empty the hand called `weapon` or `shield`. With no place, the thing is lost."""
    figure = bout[figure.name]
    item: str = getattr(figure, hand)
    weapon = bout.data.weapons.get(item)
    reload = figure.reload if weapon and weapon.reload else 0
    if item and place and not designs.is_rock(bout.data, item):
        bout.state.dropped = (*bout.state.dropped, Dropped(place, item, reload, figure.name))
    return bout.change(figure, **{hand: "", "reload": figure.reload - reload})


def drop(bout: Bout, figure: Figure, *hands: str) -> Figure:
    figure = bout[figure.name]
    if items := [f"the {item}" for hand in hands if (item := getattr(figure, hand))]:
        bout.say("drop", figure, f"{figure.name} drops {listed(items)}.")
    for hand in hands:
        figure = let_go(bout, figure, hand, bout.body(figure).place)
    return figure


def change_hands(bout: Bout, figure: Figure) -> None:
    """A main-gauche that is left alone becomes the weapon."""
    figure = bout[figure.name]
    if not figure.weapon and knife(bout, figure.shield):
        bout.change(figure, weapon=figure.shield, shield="")


def knife(bout: Bout, *items: str) -> str:
    weapons = bout.data.weapons
    return next((item for item in items if item in weapons and weapons[item].is_knife), "")


def _hand_for(bout: Bout, figure: Figure, item: str) -> str:
    held = bout.weapon(figure)
    is_paired = held and held.hands == 1 and item in designs.off_hand_items(bout.data)
    return "shield" if item in bout.data.shields or is_paired else "weapon"


def _hold(bout: Bout, figure: Figure, item: str, must_drop: bool) -> Figure:
    """Whatever is in the way is slung, or dropped if it must be or cannot be carried."""
    data, hand, held = bout.data, _hand_for(bout, figure, item), bout.weapon(figure)
    needs_both = data.weapons[item].hands == 2 if hand == "weapon" else held and held.hands == 2
    for busy in ("weapon", "shield") if needs_both else (hand,):
        if old := getattr(figure, busy):
            is_too_much = designs.is_overloaded(data, (item, *carried(figure)))
            if (must_drop and busy == "weapon") or is_too_much or designs.is_rock(data, old):
                figure = drop(bout, figure, busy)
            else:
                figure = bout.change(figure, **{busy: "", "slung": (*figure.slung, old)})
    while designs.is_overloaded(data, (item, *carried(figure))) and figure.slung:
        spare = next((i for i in figure.slung if not knife(bout, i)), figure.slung[0])
        figure = bout.change(figure, **{hand: spare, "slung": without(figure.slung, spare)})
        figure = drop(bout, figure, hand)
    return bout.change(figure, **{hand: item})


def carried(figure: Figure) -> tuple[str, ...]:
    return figure.weapon, figure.shield, *figure.slung


# Ready, or change weapons


def spare_items(bout: Bout, figure: Figure) -> Iterator[tuple[str]]:
    rocks = (item for item in bout.data.weapons if designs.is_rock(bout.data, item))
    return ((item,) for item in sorted({*figure.slung, *rocks}))


def bar_ready(bout: Bout, figure: Figure, item: str) -> str:
    if item not in figure.slung and not designs.is_rock(bout.data, item):
        return f"{figure.name} has no {item} slung."
    if item == figure.weapon and designs.is_rock(bout.data, item):
        return f"{figure.name} has {a(item)} ready already."
    return _bar_holding(bout, figure, item)


def _bar_holding(bout: Bout, figure: Figure, item: str) -> str:
    weapon = bout.data.weapons.get(item)
    if refusal := designs.cannot_wield(bout.data, figure.design, item):
        return sentence(f"{refusal}.")
    if bout.was_engaged(figure) and not (weapon and not weapon.is_missile):
        return "An engaged figure can ready only a weapon, and not a missile weapon."
    return ""


def ready(bout: Bout, figure: Figure, item: str) -> None:
    figure = bout.change(figure, slung=without(figure.slung, item))
    _hold(bout, figure, item, must_drop=bout.was_engaged(figure))
    bout.say("ready", figure, f"{figure.name} readies the {item}.")


# Pick up


def items_underfoot(bout: Bout, figure: Figure) -> Iterator[tuple[str]]:
    here = {each.item for each in bout.state.dropped if each.place == figure.place}
    return ((item,) for item in sorted(here))


def bar_take(bout: Bout, figure: Figure, item: str) -> str:
    if (item,) not in items_underfoot(bout, figure):
        return f"There is no {item} in {figure.name}'s hex."
    return _bar_holding(bout, figure, item)


def take(bout: Bout, figure: Figure, item: str) -> None:
    lying = list(bout.state.dropped)
    found = next(each for each in lying if (each.place, each.item) == (figure.place, item))
    is_anothers = found.owner != figure.name
    if is_anothers and injury.touch(bout, figure):
        return
    lying.remove(found)
    bout.state.dropped = tuple(lying)
    if is_anothers and found.owner and bout[found.owner].nature != "real":
        bout.say("vanish", figure, f"{figure.name} reaches for the {item}, and it is not there.")
        return
    if bout.was_engaged(figure):
        figure = drop(bout, figure, "weapon", "shield")
    figure = _hold(bout, figure, item, must_drop=False)
    bout.change(figure, reload=max(figure.reload, found.reload))
    bout.say("ready", figure, f"{figure.name} picks up the {item}.")


# Reload


def bar_reload(bout: Bout, figure: Figure) -> str:
    weapon = bout.weapon(figure)
    if not (weapon and weapon.reload and figure.reload):
        return f"{figure.name} holds no crossbow that needs reloading."
    return "A crossbow cannot be reloaded while engaged." * bool(bout.engagers(figure))


def reload(bout: Bout, figure: Figure) -> None:
    figure = bout.change(figure, reload=figure.reload - 1)
    does = "goes on winding" if figure.reload else "reloads"
    bout.say("ready", figure, f"{figure.name} {does} the {figure.weapon}.")
