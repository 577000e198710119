"""A turn's orders sorted into forces: the moves, and who aids each."""

from collections.abc import Iterable, Sequence

from grognard.games.diplomacy.board import ARMY, ARMY_FLEET, Unit
from grognard.games.diplomacy.orders import CONVOY, FORM, MOVE, SUPPORT, VIA_CONVOY, Order
from grognard.games.diplomacy.situation import Situation

# True, False, or None while it is undecided.
Verdict = bool | None


class Support:
    __slots__ = ("given", "is_matched", "order", "power", "province")

    def __init__(self, order: Order, province: str, power: str) -> None:
        self.order, self.province, self.power = order, province, power
        self.given: Verdict = None
        self.is_matched = False


class Move:
    """One unit's, a whole army/fleet's, or that of an army and a fleet that form as they arrive."""

    __slots__ = (
        *("by_sea", "facing", "fleets", "in_paradox", "joins", "orders", "path", "powers"),
        *("sources", "succeeds", "supports", "target", "units"),
    )

    def __init__(
        self, order: Order, source: str, target: str, power: str, units: tuple[Unit, ...]
    ) -> None:
        self.orders: tuple[Order, ...] = (order,)
        self.sources: tuple[str, ...] = (source,)
        self.powers: tuple[str, ...] = (power,)
        self.target, self.units = target, units
        self.supports: list[Support] = []
        self.by_sea = self.in_paradox = False
        self.joins = False
        """It goes to form with a unit that waits for it, and takes no part in the battle."""
        self.fleets: Sequence[str] = ()
        self.facing: Sequence[Move] = ()
        """The moves that meet it head to head."""
        self.path: Verdict = True
        self.succeeds: Verdict = None


class Forces:
    """The orders must be legal, and at most one to a unit."""

    def __init__(self, now: Situation, orders: Iterable[Order]) -> None:
        self.now = now
        self.moves: list[Move] = []
        self.leaving: dict[str, list[Move]] = {}
        self.entering: dict[str, list[Move]] = {}
        self.emptying: set[str] = set()
        """The provinces from which every unit is ordered away."""
        self.supports: list[Support] = []
        self.holding: dict[str, list[Support]] = {}
        self.convoys: dict[tuple[str, str], list[str]] = {}

        province_of, forming = now.board.province_of, []
        for order in orders:
            verb, province = order.verb, province_of[order.place]
            if verb == MOVE:
                self._add_move(order, province)
            elif verb == SUPPORT:
                self.supports.append(Support(order, province, now.commander(province)))
            elif verb == CONVOY:
                self.convoys.setdefault((order.aided, order.to), []).append(province)
            if order.how == FORM:
                forming.append(order)
        if forming:
            self._pair_off(forming)
        self._find_routes()
        if now.aboard:
            self._drop_second_supports()
        for support in self.supports:
            self._match(support)

    def _add_move(self, order: Order, province: str) -> None:
        now = self.now
        unit, target = now.at[province], now.board.province_of[order.to]
        if province in now.aboard:
            units = tuple(u for u in now.units_in(province) if order.kind in (u.kind, ARMY_FLEET))
            move = Move(order, province, target, now.commander(province), units)
        else:
            move = Move(order, province, target, unit.power, (unit,))
        self.moves.append(move)
        away = self.leaving.setdefault(province, [])
        away.append(move)
        if province not in now.aboard or order.kind == ARMY_FLEET or len(away) > 1:
            self.emptying.add(province)

    def _pair_off(self, forming: list[Order]) -> None:
        """One army and one fleet form. If more want to, only a power's own pair can."""
        now, province_of = self.now, self.now.board.province_of
        sites: dict[str, list[Order]] = {}
        for order in forming:
            sites.setdefault(province_of[order.to or order.place], []).append(order)
        for orders in sites.values():
            armies = [order for order in orders if order.kind == ARMY]
            pairs = [(army, fleet) for army in armies for fleet in orders if fleet.kind != ARMY]
            if len(pairs) > 1:
                owner = {order: now.commander(province_of[order.place]) for order in orders}
                pairs = [(army, fleet) for army, fleet in pairs if owner[army] == owner[fleet]]
                powers = [owner[army] for army, _ in pairs]
                pairs = [pair for pair in pairs if powers.count(owner[pair[0]]) == 1]
            for pair in pairs:
                self._unite([move for each in pair for move in self.moves if each in move.orders])

    def _unite(self, moves: list[Move]) -> None:
        if len(moves) == 1:
            moves[0].joins = True
            return
        army, fleet = moves
        army.orders += fleet.orders
        army.units += fleet.units
        army.sources += fleet.sources
        army.powers += fleet.powers
        self.moves.remove(fleet)
        away = self.leaving[fleet.sources[0]]
        away[:] = [move for move in away if move not in moves] + [army]

    def _find_routes(self) -> None:
        """An army beside its goal goes by sea if it says so, or its own fleet would carry it."""
        now, marches = self.now, self.now.board.army
        for move in self.moves:
            order = move.orders[0]
            if not move.joins:
                self.entering.setdefault(move.target, []).append(move)
            if order.kind == ARMY:
                fleets = self.convoys.get((order.place, order.to), ())
                if (
                    order.how == VIA_CONVOY
                    or order.to not in marches[order.place]
                    or (fleets and any(now.at[sea].power in move.powers for sea in fleets))
                ):
                    move.by_sea, move.fleets, move.path = True, fleets, None
        for move in self.moves:
            if move.target in self.leaving and not move.by_sea:
                others = self.leaving[move.target]
                move.facing = [m for m in others if m.target in move.sources and not m.by_sea]

    def _drop_second_supports(self) -> None:
        """An army/fleet that stays whole gives one support, and gives it as a fleet."""
        now = self.now
        by_fleets = {each.province for each in self.supports if each.order.kind != ARMY}

        def stands(support: Support) -> bool:
            order, province = support.order, support.province
            if order.kind != ARMY or province not in now.aboard or province in self.leaving:
                return True
            target = now.board.province_of[order.to or order.aided]
            return province not in by_fleets and target in now.board.fleet[now.at[province].place]

        self.supports = list(filter(stands, self.supports))

    def _match(self, support: Support) -> None:
        order, province_of = support.order, self.now.board.province_of
        aided = province_of[order.aided]
        if not order.to:
            if aided not in self.emptying:
                support.is_matched = True
                self.holding.setdefault(aided, []).append(support)
            return
        target = province_of[order.to]
        moves = [
            move
            for move in self.leaving.get(aided, ())
            if move.target == target
            and (order.to == target or any(each.to == order.to for each in move.orders))
        ]
        if len(moves) > 1:  # both parts of an army/fleet: it goes to the one named, or the fleet
            moves.sort(key=lambda move: (move.orders[0].kind == ARMY) != (order.aided_kind == ARMY))
        if moves:
            support.is_matched = True
            moves[0].supports.append(support)
