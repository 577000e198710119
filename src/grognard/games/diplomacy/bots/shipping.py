"""Getting armies over the water: convoys, and forming and parting army/fleets."""

from collections.abc import Container, Iterator, Mapping, Sequence

from grognard.games.diplomacy.board import ARMY, FLEET
from grognard.games.diplomacy.bots.appraisal import Appraisal
from grognard.games.diplomacy.bots.player import Piece, whole
from grognard.games.diplomacy.orders import CONVOY, FORM, MOVE, SUPPORT, Order
from grognard.games.diplomacy.situation import Situation

_LONGEST_CONVOY = 3
_BUSY = 0.3
"""A unit with this much at stake where it is has no time for a ferry."""


def piece(appraisal: Appraisal, province: str) -> Piece:
    """Of an army/fleet that has come to where its army is of use, only the army."""
    now = appraisal.now
    has_landed = province in now.aboard and province in now.board.army
    if has_landed and not now.is_mixed(province) and not appraisal.is_stranded(province):
        return Piece(province, ARMY, province)
    return whole(now, province)


def convoys(appraisal: Appraisal, army: Piece) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each shore that the power's own fleets could carry the army to, and the fewest that could."""
    now, board = appraisal.now, appraisal.now.board
    if army.kind != ARMY or board.rules.army_fleets:
        return
    seen = {army.place, *board.army[army.place]}
    routes: list[tuple[str, tuple[str, ...]]] = [(army.place, ())]
    for end, fleets in routes:
        for sea in board.waters[end] if len(fleets) < _LONGEST_CONVOY else ():
            if sea not in seen and sea in now.at and now.at[sea].power == appraisal.power:
                routes.append((sea, (*fleets, sea)))
                shores = [shore for shore in board.shores[sea] if shore not in seen]
                seen.update((sea, *shores))
                yield from ((shore, (*fleets, sea)) for shore in shores)


def implied(appraisal: Appraisal, written: Sequence[Order]) -> Iterator[Order]:
    """What a person's orders expect of the power's other units."""
    now, board = appraisal.now, appraisal.now.board
    own = now.pieces[appraisal.power]
    for order in written:
        aided = board.province_of.get(order.aided)
        if order.verb in (SUPPORT, CONVOY) and order.to and aided in own:
            mover = whole(now, aided)
            places = [
                to
                for target, to in appraisal.atlas.steps(mover.kind, mover.place)
                if order.to in (target, to)
            ]
            if places or order.verb == CONVOY:
                yield mover.move(places[0] if places else order.to)
        elif order.how == FORM:
            yield from _partner(appraisal, order, written)
        elif order.verb == MOVE and order.kind == ARMY:
            for sea in _carriers(appraisal, Piece(order.place, ARMY, order.place), order.to):
                yield Order(CONVOY, FLEET, sea, order.to, order.place, ARMY)


def _carriers(appraisal: Appraisal, army: Piece, shore: str) -> Sequence[str]:
    """A route of the power's own or, failing that, the fleets that every route needs."""
    now = appraisal.now
    passage = None if shore in now.board.army[army.place] else now.passages(army.place).get(shore)
    if passage is None:
        return ()
    return dict(convoys(appraisal, army)).get(shore) or sorted(passage.needed)


def _partner(appraisal: Appraisal, order: Order, written: Sequence[Order]) -> list[Order]:
    """The other half of a forming pair, unless that is written too."""
    now, province_of = appraisal.now, appraisal.now.board.province_of
    site = province_of[order.to or order.place]
    if sum(o.how == FORM and province_of[o.to or o.place] == site for o in written) > 1:
        return []
    ordered, kind = {province_of[o.place] for o in written}, FLEET if order.kind == ARMY else ARMY
    units = [whole(now, p) for p in now.pieces[appraisal.power] if p not in ordered]
    partners = [unit for unit in units if unit.kind == kind]
    waiting = [unit.hold(FORM) for unit in partners if unit.province == site]
    coming = [
        unit.move(to, FORM)
        for unit in partners
        for target, to in appraisal.atlas.steps(kind, unit.place)
        if target == site
    ]
    return (waiting or coming)[:1]


def embarkations(
    appraisal: Appraisal, free: Mapping[str, Piece], claimed: Container[str]
) -> list[Order]:
    """Each stranded army forms with a fleet that can reach it, or that it can reach."""
    if not appraisal.now.board.rules.army_fleets or not appraisal.stranded:
        return []
    idle = [p for p in free.values() if p.province not in claimed and _is_idle(appraisal, p)]
    fleets, orders = [each for each in idle if each.kind == FLEET], list[Order]()
    for army in (each for each in idle if each.province in appraisal.stranded):
        for fleet in fleets:
            if berths := appraisal.now.board.fleet[fleet.place].get(army.province):
                orders += army.hold(FORM), fleet.move(berths[0], FORM)
            elif fleet.province in appraisal.now.board.army[army.province]:
                orders += fleet.hold(FORM), army.move(fleet.province, FORM)
            else:
                continue
            fleets.remove(fleet)
            break
    return orders


def _is_idle(appraisal: Appraisal, unit: Piece) -> bool:
    gain, guard = appraisal.stakes(unit.province)
    return gain + guard * (1 - appraisal.odds(unit.province)[0]) < _BUSY


def with_partings(
    appraisal: Appraisal, orders: list[Order], written: Sequence[Order]
) -> list[Order]:
    """Where an army/fleet on land has not parted by its army's order, it parts some other way."""
    now, province_of = appraisal.now, appraisal.now.board.province_of
    if not now.aboard:
        return orders
    taken = {province_of[order.to] for order in (*orders, *written) if order.verb == MOVE}

    def best_step(unit: Piece, *, is_safe: bool) -> Order | None:
        ways = [
            (appraisal.refuge(unit.kind, to), target, to)
            for target, to in appraisal.atlas.steps(unit.kind, unit.place)
            if target not in taken and target not in now.at
            if not is_safe or appraisal.odds(target)[0] == 1
        ]
        if not ways:
            return None
        _, target, to = max(ways)
        taken.add(target)
        return unit.move(to)

    found = []
    for order in orders:
        province = province_of[order.place]
        if province not in now.aboard or province in now.board.seas:
            found.append(order)
        elif now.is_mixed(province):  # a failure would be fatal
            may_leave = not appraisal.is_stranded(province)
            army = Piece(province, ARMY, province)
            found.append((may_leave and best_step(army, is_safe=True)) or order)
        elif order.kind == ARMY:
            fleet = Piece(province, FLEET, now.at[province].place)
            sailing = None if order.verb == MOVE else best_step(fleet, is_safe=False)
            found += order, sailing or _help(now, fleet, [*orders, *written]) or fleet.hold()
        else:
            found.append(order)
    return found


def _help(now: Situation, fleet: Piece, orders: Sequence[Order]) -> Order | None:
    """A fleet that is left behind supports any other piece's move that it can."""
    province_of = now.board.province_of
    for order in orders:
        source, target = province_of[order.place], province_of.get(order.to, "")
        is_in_reach = target in now.board.fleet[fleet.place]
        if order.verb == MOVE and is_in_reach and source != fleet.province:
            return fleet.support(Piece(source, order.kind, order.place), target)
    return None
