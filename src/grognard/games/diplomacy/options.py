"""Everything that each piece could be ordered to do."""

from typing import NamedTuple

from grognard.engine.errors import IllegalAction
from grognard.games.diplomacy.board import ARMY, ARMY_FLEET, FLEET
from grognard.games.diplomacy.legality import vet
from grognard.games.diplomacy.orders import BUILD, DISBAND, MOVE, WAIVE, Order
from grognard.games.diplomacy.situation import MOVEMENT, RETREAT, Situation


class Mover(NamedTuple):
    """A piece, or one part of an army/fleet, that could enter some province."""

    province: str
    text: str
    needs: frozenset[str] = frozenset()
    """The fleets without which it could not."""


class Options(NamedTuple):
    """For a piece in a movement phase, or for one part of an army/fleet."""

    kind: str
    place: str
    moves: tuple[str, ...]
    voyages: tuple[str, ...]
    """Where it could be convoyed. Some of these may be among its moves too."""
    holders: list[str]
    """The provinces whose pieces it could support to hold."""
    attacks: list[tuple[Mover, str]]
    convoys: list[tuple[str, str]]
    forms: list[str]
    """Where it could form an army/fleet. Its own place stands for waiting there."""
    can_stay: bool


class Survey:
    """Made once for a movement phase, since every support depends on who could go where."""

    def __init__(self, now: Situation) -> None:
        self.now, board = now, now.board
        self.movers: dict[str, list[Mover]] = {province: [] for province in board.provinces}
        self.cargoes: dict[str, list[tuple[str, str]]] = {}
        for province, (_, kind, place) in sorted(now.at.items()):
            if kind == ARMY:
                self._add_army(province)
                continue
            mover = Mover(province, f"{now.kind(province)} {place}")
            for target in board.fleet[place]:
                self.movers[target].append(mover)
            for target in board.army.get(province, ()) if province in now.aboard else ():
                if target not in board.fleet[place]:
                    self.movers[target].append(Mover(province, f"{ARMY} {province}"))

    def _add_army(self, province: str) -> None:
        marches, mover = self.now.board.army[province], Mover(province, f"{ARMY} {province}")
        for target in marches:
            self.movers[target].append(mover)
        for shore, passage in sorted(self.now.passages(province).items()):
            if shore not in marches:
                self.movers[shore].append(Mover(province, mover.text, passage.needed))
            for sea in passage.usable:
                self.cargoes.setdefault(sea, []).append((province, shore))

    def of(self, province: str) -> list[Options]:
        """The whole piece's, and then those of each part that could be ordered apart."""
        now, (_, kind, place) = self.now, self.now.at[province]
        if province not in now.aboard:
            return [self._options(province, kind, place)]
        whole = self._options(province, ARMY_FLEET, place)
        if province in now.board.seas:
            return [whole]
        army = self._options(province, ARMY, province)
        if now.is_mixed(province):
            return [whole, army._replace(holders=[], attacks=[], can_stay=False)]
        fleet = self._options(province, FLEET, place)
        for target in now.board.fleet[place]:
            if target in army.moves:  # the part that stays may support the part that leaves
                army.attacks.append((Mover(province, f"{FLEET} {place}"), target))
                fleet.attacks.append((Mover(province, f"{ARMY} {province}"), target))
        return [whole, army, fleet]

    def _options(self, province: str, kind: str, place: str) -> Options:
        now, board = self.now, self.now.board
        if kind == ARMY:
            reach = moves = board.army[place]
            voyages = tuple(sorted(now.passages(province)))
        else:
            reach, voyages = tuple(board.fleet[place]), ()
            moves = board.steps(kind, place)
        attacks = [
            (mover, target)
            for target in reach
            for mover in self.movers[target]
            if mover.province != province and province not in mover.needs
        ]
        forms = []
        if board.rules.army_fleets and kind != ARMY_FLEET:
            sites = moves if province in now.aboard else (place, *moves)
            forms = [s for s in sites if s not in board.seas and board.berths[board.province_of[s]]]
        holders = [target for target in reach if target in now.at]
        convoys = self.cargoes.get(province, [])
        return Options(kind, place, moves, voyages, holders, attacks, convoys, forms, True)

    def orders(self, power: str) -> list[str]:
        """Spelt as `Order` spells them, but without making any, which would take thrice as long."""
        now, found = self.now, []
        for province in now.pieces[power]:
            for kind, place, moves, voyages, holders, attacks, convoys, forms, can_stay in self.of(
                province
            ):
                unit = f"{kind} {place}"
                if can_stay:
                    found.append(f"{unit} H")
                found += [f"{unit} - {to}" for to in moves]
                found += [f"{unit} - {to}{' via convoy' * (to in moves)}" for to in voyages]
                found += [f"{unit} S {now.kind(held)} {now.at[held].place}" for held in holders]
                found += [f"{unit} S {mover.text} - {to}" for mover, to in attacks]
                found += [f"{unit} C A {army} - {to}" for army, to in convoys]
                found += [f"{unit} form" if to == place else f"{unit} - {to} form" for to in forms]
            if can_eliminate(now, province):
                found.append(f"{ARMY_FLEET} {province} eliminate")
        return found


def can_eliminate(now: Situation, province: str) -> bool:
    return now.board.may_eliminate and province in now.board.seas and now.is_mixed(province)


def other_orders(now: Situation, power: str, earlier: tuple[Order, ...] = ()) -> list[Order]:
    """In a retreat or in winter, after the orders already written."""
    assert now.stage != MOVEMENT
    if now.stage == RETREAT:
        own = sorted(retreat for retreat in now.retreats.values() if retreat.power == power)
        return [
            Order(MOVE if to else DISBAND, retreat.kind, retreat.place, to)
            for retreat in own
            for to in (*retreat.options, "")
        ]
    due, candidates = now.adjustment(power), []
    if due > 0:
        for site in now.building_sites(power):
            candidates.append(Order(BUILD, ARMY, site))
            candidates += [Order(BUILD, FLEET, berth) for berth in now.board.berths[site]]
        candidates.append(Order(WAIVE))
    elif due < 0:
        units = sorted((*now.at.values(), *now.aboard.values()))
        candidates = [Order(DISBAND, kind, place) for whose, kind, place in units if whose == power]
    return [order for order in candidates if _is_legal(now, power, order, earlier)]


def _is_legal(now: Situation, power: str, order: Order, earlier: tuple[Order, ...]) -> bool:
    try:
        vet(now, power, order, earlier)
    except IllegalAction:
        return False
    return True
