"""Vetting a state that was read from a file, so that play can go on from it."""

from collections.abc import Container, Iterator

from grognard.engine.errors import DataError
from grognard.games.melee import designs, hands
from grognard.games.melee.arena import FACINGS
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure
from grognard.games.melee.verbs import OPTIONS


def check(bout: Bout) -> None:
    state, seats = bout.state, bout.setting.seats
    for name, figure in state.figures.items():
        if name != figure.name or figure.side not in seats:
            raise DataError("must have its own name, and be on one of the sides", "figures", name)
        try:
            if designs.completed(bout.data, figure.design) != figure.design:
                raise DataError("is not complete")
        except DataError as error:
            raise error.under("figures", name, "design") from None
    for figure in bout:
        for key, is_sound in _parts(bout, figure):
            if not is_sound:
                raise DataError(
                    "does not fit the rest of the position", "figures", figure.name, key
                )
    actor = state.figures.get(state.actor)
    is_asked = state.phase in ("act", "retreat") and not any(each.turn.fall for each in bout)
    items = bout.data.weapons.keys() | bout.data.shields.keys()
    for key, is_sound in {
        "figures": {each.side for each in bout if each.nature == "real"} == set(seats),
        "active": state.active in seats,
        "first": state.first in seats or state.phase in ("muster", "initiative"),
        "actor": bool(actor and actor.is_active)
        if is_asked and not state.ending
        else not state.actor,
        "dropped": all(
            e.place in bout.arena.hexes and e.item in items and e.owner in ("", *state.figures)
            for e in state.dropped
        ),
    }.items():
        if not is_sound:
            raise DataError("does not fit the rest of the position", key)


def _parts(bout: Bout, figure: Figure) -> Iterator[tuple[str, bool]]:
    """In an order in which each can rely on those before it."""
    data, arena, figures = bout.data, bout.arena, bout.state.figures
    items, mount = data.weapons.keys() | data.shields.keys(), figures.get(figure.mount)
    if figure.mount:
        yield "mount", bool(mount and mount.place and "mount" in bout.kind(mount).traits)
    if figure.mount or figure.gone:
        yield "place", not (figure.place or figure.brawl or (figure.mount and figure.gone))
    else:
        yield (
            "place",
            figure.place in arena.hexes and arena.fits(bout.kind(figure).size, figure.pose),
        )
    yield "weapon", figure.weapon in ("", *data.weapons)
    yield "shield", figure.shield in ("", *designs.off_hand_items(data))
    yield (
        "slung",
        items.issuperset(figure.slung) and not designs.is_overloaded(data, hands.carried(figure)),
    )
    yield "brawl", not figure.brawl or (figure.brawl in arena.hexes and figure.is_active)
    yield "load", all(name in figures and figures[name].gone == "carried" for name in figure.load)
    yield "turn", figures.keys() >= set(figure.turn.struck) and bool(mount or not figure.turn.fall)
    if intent := figure.turn.intent:
        nouns: dict[str, Container[str]] = {
            "figure": figures,
            "hex": arena.hexes,
            "facing": FACINGS,
            "item": items,
        }
        takes = OPTIONS[intent.verb].takes if intent.verb in OPTIONS else None
        yield (
            "turn",
            takes is not None and intent.figure == figure.name and len(takes) == len(intent.words),
        )
        yield (
            "turn",
            all(w in nouns[noun] for noun, w in zip(takes or (), intent.words, strict=True)),
        )
