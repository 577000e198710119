"""Giving orders by clicks: a unit, and then where it is to go or whom it is to help."""

from collections.abc import Iterator
from functools import partial

from grognard.games.diplomacy.board import ARMY, ARMY_FLEET, FLEET
from grognard.games.diplomacy.options import Options, can_eliminate, other_orders
from grognard.games.diplomacy.orders import BUILD, DISBAND, Order
from grognard.games.diplomacy.position import Position
from grognard.games.diplomacy.situation import MOVEMENT, RETREAT, Situation
from grognard.games.diplomacy.table.pieces import spot
from grognard.games.diplomacy.telling import NOUNS
from grognard.kit.scene import Choice

Spots = tuple[str, ...]


def choices(position: Position, power: str, written: list[Order]) -> Iterator[Choice]:
    now = position.situation
    if now.stage == MOVEMENT:
        for province in now.pieces[power]:
            yield from _for_piece(position, province)
    elif now.stage == RETREAT:
        yield from _retreats(now, power)
    else:
        yield from _adjustments(now, power, written)


def _for_piece(position: Position, province: str) -> Iterator[Choice]:
    now = position.situation
    piece = tuple(spot(unit, province) for unit in now.units_in(province))
    for options in position.survey.of(province):
        is_part = options.kind != now.kind(province)
        part = f"{NOUNS[options.kind].capitalize()} " if is_part else ""
        yield from _moves(now, piece, options, f"{part}leaves" if part else "Move")
        yield from _supports(now, piece, options, f"{part}supports" if part else "Support")
        yield from _convoys(now, piece, options)
        yield from _formings(now, piece, options, f"{part}forms" if part else "Form A/F")
    if can_eliminate(now, province):
        prompt = "Click the fleet again to drown the army that it carries."
        action = f"{ARMY_FLEET} {province} eliminate"
        yield Choice(
            action, path=(piece, (province,)), mode="Eliminate", prompt=prompt, tone="danger"
        )


def _goals(now: Situation, places: Spots | list[str]) -> Spots:
    """A coast has to be clicked only where the fleet could reach both."""
    provinces = [now.board.province_of[place] for place in places]
    pairs = zip(places, provinces, strict=True)
    return tuple(place if provinces.count(province) > 1 else province for place, province in pairs)


def _moves(now: Situation, piece: Spots, options: Options, mode: str) -> Iterator[Choice]:
    unit, home = f"{options.kind} {options.place}", now.board.province_of[options.place]
    name = f"{options.kind} {now.board.short(options.place)}"
    is_whole = options.kind == now.kind(home)
    prompt = f"Click where {name} is to go{', or click it again to hold' * is_whole}."
    if options.kind == ARMY_FLEET and home not in now.board.seas:
        prompt += " To part it, choose Army leaves."
    far = [shore for shore in options.voyages if shore not in options.moves]
    if goals := (*_goals(now, options.moves), *far):
        yield Choice(f"{unit} - {{1}}", path=(piece, goals), mode=mode, prompt=prompt)
    if is_whole:
        yield Choice(f"{unit} H", path=(piece, (home,)), mode=mode, prompt=prompt)
    if near := tuple(shore for shore in options.voyages if shore in options.moves):
        prompt = f"Click the neighbour that {name} is to reach by sea."
        yield Choice(
            f"{unit} - {{1}} via convoy", path=(piece, near), mode="By convoy", prompt=prompt
        )


def _supports(now: Situation, piece: Spots, options: Options, mode: str) -> Iterator[Choice]:
    """Whom, and then where to. The unit's own province means to hold."""
    unit = f"{options.kind} {options.place}"
    support = partial(
        Choice,
        mode=mode,
        prompt="Click the unit to support.",
        last_prompt="Click where it is going, or click it again to support it to hold.",
    )
    aims: dict[tuple[str, str], list[str]] = {}
    for mover, target in options.attacks:
        aims.setdefault((mover.province, mover.text), []).append(target)
    for (province, text), targets in aims.items():
        path = (piece, (province,), tuple(targets))
        yield support(f"{unit} S {text} - {{2}}", path=path)
    for held in options.holders:
        action = f"{unit} S {now.kind(held)} {now.at[held].place}"
        yield support(action, path=(piece, (held,), (held,)))


def _convoys(now: Situation, piece: Spots, options: Options) -> Iterator[Choice]:
    first, last = "Click the army to convoy.", "Click where it is to land."
    for army in dict.fromkeys(army for army, _ in options.convoys):
        shores = tuple(shore for each, shore in options.convoys if each == army)
        action = f"{FLEET} {options.place} C {ARMY} {army} - {{2}}"
        path = (piece, (army,), shores)
        yield Choice(action, path=path, mode="Convoy", prompt=first, last_prompt=last)


def _formings(now: Situation, piece: Spots, options: Options, mode: str) -> Iterator[Choice]:
    unit = f"{options.kind} {options.place}"
    prompt = f"Click the coast where this {NOUNS[options.kind]} is to meet its new partner."
    prompt += " Both need this order."
    if sites := _goals(now, [site for site in options.forms if site != options.place]):
        yield Choice(f"{unit} - {{1}} form", path=(piece, sites), mode=mode, prompt=prompt)
    if options.place in options.forms:
        home = now.board.province_of[options.place]
        yield Choice(f"{unit} form", path=(piece, (home,)), mode=mode, prompt=prompt)


def _retreats(now: Situation, power: str) -> Iterator[Choice]:
    for province, retreat in sorted(now.retreats.items()):
        if retreat.power == power:
            unit, name = f"{retreat.kind} {retreat.place}", now.board.short(retreat.place)
            piece = (*(spot(each, province, dislodged=True) for each in retreat.units), province)
            prompt = f"Click where {retreat.kind} {name} is to retreat."
            yield Choice(
                f"{unit} - {{1}}", path=(piece, _goals(now, retreat.options)), prompt=prompt
            )
            yield Choice(f"Disband {unit}", f"Disband {retreat.kind} {name}", group="Or disband")


def _adjustments(now: Situation, power: str, written: list[Order]) -> Iterator[Choice]:
    for order in other_orders(now, power, tuple(written)):
        if order.verb == BUILD:
            label = f"{NOUNS[order.kind].capitalize()} in {now.board.name(order.place)}"
            yield Choice(str(order), label, group="Build")
            site, coast = now.board.province_of[order.place], order.place.partition("/")[2]
            kind = f"{NOUNS[order.kind].capitalize()} {coast}".rstrip()
            yield Choice(str(order), path=((site,),), submit="Build it", mode=kind, tone="primary")
        elif order.verb == DISBAND:
            province = now.board.province_of[order.place]
            unit = next(each for each in now.units_in(province) if each.kind == order.kind)
            yield Choice(str(order), path=((spot(unit, province),),), tone="danger")
