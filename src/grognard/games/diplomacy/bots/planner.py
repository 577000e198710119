"""A turn's orders, one operation at a time: whichever gains most for each unit that it takes."""

from collections.abc import Sequence
from heapq import heappop, heappush
from random import Random
from typing import NamedTuple

from grognard.games.diplomacy.board import ARMY, FLEET
from grognard.games.diplomacy.bots import shipping
from grognard.games.diplomacy.bots.appraisal import MOST_STRENGTH, Appraisal, chance_at
from grognard.games.diplomacy.bots.player import Piece, whole
from grognard.games.diplomacy.orders import CONVOY, FORM, MOVE, SUPPORT, Order

_EXPOSED = 0.75
"""What a support is worth if an enemy could cut it."""
_CUT = 0.35
"""What it adds to a battle to attack a unit that might support the other side."""
_STANDING = 0.1
"""The worth of not being dislodged, apart from any centre."""
_TEMPTATION = 1.3
"""Above 1, it expects an enemy to be likelier to come to a centre that is left open."""
_LEAST_GAIN = 1e-6
_THRIFT = 0.57
"""Below 1, it favours operations of several units over each one's going its own way."""


class Way(NamedTuple):
    """How a piece could enter a province."""

    piece: Piece
    to: str
    fleets: tuple[str, ...] = ()


class Operation(NamedTuple):
    merit: float
    target: str
    way: Way | None
    """None if it only supports the piece that is there, or is going there."""
    supporters: tuple[Piece, ...]


class Claim(NamedTuple):
    """A piece that is ordered into a province, or to stay in it."""

    piece: Piece
    is_move: bool
    strength: float
    gain: float
    """From winning the battle."""


class Planner:
    """It can make any number of plans for one position, each a little different."""

    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal, self.now = appraisal, appraisal.now
        self.pieces = {p: shipping.piece(appraisal, p) for p in self.now.pieces[appraisal.power]}
        self.ways: dict[str, list[Way]] = {}
        self.neighbours: dict[str, list[Piece]] = {}
        for piece in self.pieces.values():
            for target, to in appraisal.atlas.steps(piece.kind, piece.place):
                self.ways.setdefault(target, []).append(Way(piece, to))
                if piece not in (near := self.neighbours.setdefault(target, [])):
                    near.append(piece)
            for target, fleets in shipping.convoys(appraisal, piece):
                self.ways.setdefault(target, []).append(Way(piece, target, fleets))
        self.stakes = {p: appraisal.stakes(p) for p in (*self.ways, *self.pieces)}
        self.enemies = {province: appraisal.enemies_beside(province) for province in self.pieces}
        self.posts = {province: self._post(piece) for province, piece in self.pieces.items()}
        """What each piece is worth where it is."""
        for near in self.neighbours.values():
            near.sort(key=lambda piece: -self.posts[piece.province])

    def _post(self, piece: Piece) -> float:
        (gain, guard), odds = self.stakes[piece.province], self.appraisal.odds(piece.province)
        if piece.kind == ARMY and piece.province in self.now.aboard:
            gain = guard = 0.0  # the fleet stays behind
        held: float = gain * odds[1] + guard * (odds[1] - odds[0] ** _TEMPTATION)
        return self.appraisal.ground(piece.kind, piece.place) + held

    def plan(self, written: Sequence[Order], chance: Random, whim: float) -> list[Order]:
        """Orders for the pieces that have none. Each province's worth is jogged by up to `whim`."""
        return _Plan(self, written, chance, whim).finish()


class _Plan:
    def __init__(
        self, planner: Planner, written: Sequence[Order], chance: Random, whim: float
    ) -> None:
        self.planner, self.appraisal, self.now = planner, planner.appraisal, planner.now
        self.province_of = self.now.board.province_of
        self.whims = {target: 1 + whim * (2 * chance.random() - 1) for target in planner.ways}
        self.free = dict(planner.pieces)
        self.claims: dict[str, Claim] = {}
        self.leaving: dict[str, tuple[str, float]] = {}
        """By province, where its piece is going, and the chance that it gets there."""
        self.cuts: dict[str, float] = {}
        self.orders: list[Order] = []
        self.written = written
        for order in sorted(written, key=lambda order: order.verb == SUPPORT):
            self._note(order)
        for order in shipping.implied(self.appraisal, written):
            if self.province_of[order.place] in self.free:
                self._give(order)
        for order in shipping.embarkations(self.appraisal, self.free, self.claims):
            self._give(order)

    def finish(self) -> list[Order]:
        queue: list[tuple[float, str]] = []

        def consider(target: str) -> None:
            if operation := self._best(target):
                heappush(queue, (-operation.merit, target))

        for target in self.planner.ways:
            consider(target)
        while queue and self.free:
            _, target = heappop(queue)
            if operation := self._best(target):
                if queue and operation.merit < -queue[0][0]:
                    heappush(queue, (-operation.merit, target))
                    continue
                for changed in self._launch(operation):
                    consider(changed)
        self.orders += [piece.hold() for piece in self.free.values()]
        return shipping.with_partings(self.appraisal, self.orders, self.written)

    # Weighing

    def _best(self, target: str) -> Operation | None:
        planner, free = self.planner, self.free
        helpers = [piece for piece in planner.neighbours.get(target, ()) if piece.province in free]
        if claim := self._claim(target):
            return self._reinforcement(target, claim, helpers) if helpers else None
        best, most = None, _LEAST_GAIN
        odds, (_, guard) = self.appraisal.odds(target), planner.stakes[target]
        beyond, is_open = self.leaving.get(target, ("", 1.0))
        for way in planner.ways.get(target, ()):
            source = way.piece.province
            if source not in free or source in self.claims or source == beyond:
                continue
            if way.fleets and not all(sea in free for sea in way.fleets):
                continue
            gain, strength = self._gain(target, way), 1.0
            others = [h for h in helpers if h is not way.piece and h.province not in way.fleets]
            for count in range(min(len(others), MOST_STRENGTH - 1) + 1 if odds[0] < 1 else 1):
                if count:
                    strength += self._weight(others[count - 1], target)
                worth = gain * chance_at(odds, strength - 1) * is_open + self.cuts.get(target, 0)
                if guard:
                    worth += guard * (chance_at(odds, strength) - odds[0] ** _TEMPTATION)
                merit = worth / (1 + _THRIFT * (count + len(way.fleets)))
                if merit > most:
                    best, most = (way, tuple(others[:count])), merit
        return best and Operation(most * self.whims[target], target, *best)

    def _claim(self, target: str) -> Claim | None:
        """A piece that has not been ordered away is taken to be staying."""
        if claim := self.claims.get(target):
            return claim
        piece = self.planner.pieces.get(target)
        if piece and (target not in self.leaving or self._is_parting(piece)):
            return Claim(whole(self.now, target), False, 1.0, self.planner.stakes[target][0])
        return None

    def _is_parting(self, piece: Piece) -> bool:
        return piece.kind == ARMY and piece.province in self.now.aboard

    def _gain(self, target: str, way: Way) -> float:
        planner, piece = self.planner, way.piece
        there = self.appraisal.ground(piece.kind, way.to) + planner.stakes[target][0]
        return there - planner.posts[piece.province]

    def _weight(self, supporter: Piece, target: str) -> float:
        enemies = self.planner.enemies[supporter.province]
        return _EXPOSED if len(enemies) > (target in enemies) else 1.0

    def _improvement(self, target: str, claim: Claim, more: float) -> float:
        odds, strength = self.appraisal.odds(target), claim.strength
        holding = chance_at(odds, strength + more) - chance_at(odds, strength)
        winning = chance_at(odds, strength + more - 1) - chance_at(odds, strength - 1)
        guarded = self.planner.stakes[target][1] * holding
        if claim.is_move:
            return guarded + max(claim.gain, 0) * winning
        return guarded + (claim.gain + _STANDING) * holding

    def _reinforcement(self, target: str, claim: Claim, helpers: list[Piece]) -> Operation | None:
        gain = self._improvement(target, claim, self._weight(helpers[0], target))
        if gain < _LEAST_GAIN:
            return None
        return Operation(gain * self.whims[target], target, None, (helpers[0],))

    # Ordering

    def _launch(self, operation: Operation) -> list[str]:
        """Returns the provinces where something new may now be worth doing."""
        _, target, way, supporters = operation
        changed = [target]
        if way:
            self._give(way.piece.move(way.to))
            for sea in way.fleets:
                self._give(Order(CONVOY, FLEET, sea, target, way.piece.place, ARMY))
            changed.append(way.piece.province)
        claim = self._claim(target)
        assert claim
        for piece in supporters:
            self._give(piece.support(claim.piece, target if claim.is_move else ""))
        claim = self.claims[target]
        if way:
            odds = self.appraisal.odds(target)
            self.leaving[way.piece.province] = target, chance_at(odds, claim.strength - 1)
        if (cut := self._improvement(target, claim, _CUT)) > _LEAST_GAIN:
            for enemy in self.appraisal.enemies_beside(target):
                if enemy in self.planner.ways:
                    self.cuts[enemy] = cut
                    changed.append(enemy)
        return changed

    def _give(self, order: Order) -> None:
        self.orders.append(order)
        self._note(order)

    def _note(self, order: Order) -> None:
        province = self.province_of[order.place]
        piece = Piece(province, order.kind, order.place)
        self.free.pop(province, None)
        target = self.province_of[order.to or order.aided or order.place]
        if order.verb == MOVE:
            self.leaving[province] = target, 1.0
            if target in self.planner.stakes and not (order.how == FORM and self._claim(target)):
                self.claims[target] = Claim(
                    piece, True, 1.0, self._gain(target, Way(piece, order.to))
                )
        elif order.verb == SUPPORT and (claim := self._claim(target)):
            strength = claim.strength + self._weight(piece, target)
            self.claims[target] = claim._replace(strength=strength)
