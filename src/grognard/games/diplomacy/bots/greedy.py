"""The baseline, after the method of David Norman's DumbBot: each unit heads for valuable ground."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random

from grognard.games.diplomacy.board import ARMY, ARMY_FLEET, FLEET, Board
from grognard.games.diplomacy.bots.atlas import atlas_of
from grognard.games.diplomacy.bots.fronts import fronts_of
from grognard.games.diplomacy.bots.player import Piece, Player, Turn, whole
from grognard.games.diplomacy.orders import BUILD, FORM, MOVE, Order
from grognard.games.diplomacy.situation import SPRING, Situation

# The weights of attack and defence, and of a centre's worth after each blurring.
_SPRING = 700, 300, (100, 1000, 30, 10, 6, 5, 4, 3, 2, 1)
_FALL = 600, 400, (1000, 100, 30, 10, 6, 5, 4, 3, 2, 1)
_BLUR = 5
_STRENGTH = _COMPETITION = 1000
_SECOND_THOUGHTS, _FUSSINESS = 0.5, 5


class Greedy(Player):
    title = "Greedy"
    summary = "Sends each unit towards the most valuable ground near it, in the manner of DumbBot."

    def moves(self, turn: Turn, chance: Random) -> list[Order]:
        return _Orders(_Values(turn.now, turn.power), turn.written, chance).orders()

    def judgement(self, now: Situation, power: str) -> "_Values":
        return _Values(now, power)


@lru_cache(maxsize=16)
def _graph(board: Board) -> tuple[dict[tuple[bool, str], int], list[list[int]]]:
    """A number for each place of an army or a fleet, and those that blur into each."""
    nodes = [(ARMY, place) for place in board.army] + [(FLEET, place) for place in board.fleet]
    numbers = {(kind == ARMY, place): number for number, (kind, place) in enumerate(nodes)}
    return numbers, [
        [numbers[kind == ARMY, to] for to in (place, *board.steps(kind, place))]
        for kind, place in nodes
    ]


class _Values:
    def __init__(self, now: Situation, power: str) -> None:
        self.now, self.power, self.fronts = now, power, fronts_of(now)
        attack, defence, weights = _SPRING if now.season == SPRING else _FALL
        centres: dict[str, float] = {}
        for centre in now.board.centres:
            if (owner := now.owners.get(centre)) != power:
                centres[centre] = attack * self._might(owner)
            else:
                rivals = (other for other in self._near(centre) if other != power)
                centres[centre] = defence * max(map(self._might, rivals), default=0)
        self.numbers, blurs = _graph(now.board)
        self.weights = weights
        self.layers = [[centres.get(now.board.province_of[place], 0) for _, place in self.numbers]]
        for _ in weights[1:]:
            before = self.layers[-1].__getitem__
            self.layers.append([sum(map(before, near)) / _BLUR for near in blurs])

    def _might(self, power: str | None) -> int:
        now = self.now
        size = now.centre_counts[power] if power else len(now.board.centres) - len(now.owners)
        return size * size + 4 * size + 16

    def _near(self, province: str) -> dict[str, int]:
        found = {power: len(pieces) for power, pieces in self.fronts[province].items()}
        if province in self.now.at:
            occupant = self.now.commander(province)
            found[occupant] = found.get(occupant, 0) + 1
        return found

    def competition(self, province: str) -> int:
        near = self._near(province)
        return max((count for power, count in near.items() if power != self.power), default=0)

    def refuge(self, kind: str, place: str) -> float:
        board = self.now.board
        province = board.province_of[place]
        number = self.numbers[kind == ARMY and place not in board.seas, place]
        blurred = sum(w * layer[number] for w, layer in zip(self.weights, self.layers, strict=True))
        strength = len(self.fronts[province].get(self.power, ()))
        return blurred + _STRENGTH * strength - _COMPETITION * self.competition(province)

    def need(self, kind: str, place: str, changes: Sequence[Order]) -> float:
        """Among builds, each is a little less wanted for every other of its kind."""
        alike = sum(order.verb == BUILD and order.kind == kind for order in changes)
        return self.refuge(kind, place) / (1 + alike / _BLUR)


class _Orders:
    def __init__(self, values: _Values, written: Sequence[Order], chance: Random) -> None:
        self.values, self.chance = values, chance
        self.now, self.power = values.now, values.power
        self.atlas, self.province_of = atlas_of(self.now.board), self.now.board.province_of
        self.given = {self.province_of[order.place]: order for order in written}
        self.going = {self.province_of[o.to]: o for o in written if o.verb == MOVE}
        self.waiting = [self._piece(p) for p in self.now.pieces[self.power] if p not in self.given]

    def _is_stranded(self, province: str) -> bool:
        return self.atlas.is_stranded(province, self.power, self.now.owners)

    def _piece(self, province: str) -> Piece:
        """An army that has been carried to where it is of use marches off."""
        now = self.now
        if province in now.aboard and province in now.board.army and not now.is_mixed(province):
            return whole(now, province) if self._is_stranded(province) else self._army(province)
        return whole(now, province)

    @staticmethod
    def _army(province: str) -> Piece:
        return Piece(province, ARMY, province)

    def orders(self) -> list[Order]:
        pieces = list(self.waiting)
        self.chance.shuffle(self.waiting)
        if self.now.board.rules.army_fleets:
            self._form()
        deferred: set[Piece] = set()
        while self.waiting:
            piece = self.waiting.pop(0)
            if order := self._choose(piece, may_wait=piece not in deferred):
                self._give(piece, order)
            else:
                deferred.add(piece)
                self.waiting.append(piece)
        for piece in pieces:
            if self.given[piece.province] == piece.hold():
                self._put_to_use(piece)
        return [self.given[piece.province] for piece in pieces]

    def _give(self, piece: Piece, order: Order) -> None:
        self.given[piece.province] = order
        if order.verb == MOVE:
            self.going[self.province_of[order.to]] = order

    def _form(self) -> None:
        """A fleet that is beside a stranded army takes it aboard."""
        for fleet in [piece for piece in self.waiting if piece.kind == FLEET]:
            for province, to in self.atlas.steps(FLEET, fleet.place):
                army = self._army(province)
                is_alone = army in self.waiting and province not in self.now.aboard
                if is_alone and self._is_stranded(province):
                    self._give(army, army.hold(FORM))
                    self._give(fleet, fleet.move(to, FORM))
                    self.waiting.remove(army)
                    self.waiting.remove(fleet)
                    break

    def _choose(self, piece: Piece, *, may_wait: bool) -> Order | None:
        """None if it must first see what the unit in its way will do."""
        places = [piece.place, *(to for _, to in self.atlas.steps(piece.kind, piece.place))]
        ranked = sorted(((self._value(piece, to), to) for to in places), reverse=True)
        while True:
            to = ranked.pop(self._pick(ranked))[1]
            target = self.province_of[to]
            if to == piece.place:
                return piece.hold()
            if support := self._support(piece, target):
                return support
            if target in self.now.pieces[self.power]:
                if target not in self.given and may_wait:
                    return None
                ahead = self.given.get(target)
                if not ahead or ahead.verb != MOVE or self.province_of[ahead.to] == piece.province:
                    continue
            if target not in self.going:
                return piece.move(to)

    def _value(self, piece: Piece, place: str) -> float:
        value, province = self.values.refuge(piece.kind, place), self.province_of[place]
        is_landing = piece.kind == ARMY_FLEET and province in self.now.board.army
        if is_landing and not self._is_stranded(province):
            return value + self.values.refuge(ARMY, province)
        return value

    def _pick(self, ranked: list[tuple[float, str]]) -> int:
        """The best or, the more likely the closer they are, the next."""
        for number, ((best, _), (other, _)) in enumerate(pairwise(ranked)):
            gap = (best - other) / abs(best) if best else 0
            if self.chance.random() >= _SECOND_THOUGHTS * (1 - _FUSSINESS * gap):
                return number
        return len(ranked) - 1

    def _support(self, piece: Piece, target: str) -> Order | None:
        """For a friend that is going there or staying there, if it may be needed."""
        rivals, there = self.values.competition(target), self.given.get(target)
        if there and there.verb != MOVE:
            return piece.support(whole(self.now, target)) if rivals > 1 else None
        if rivals and (move := self.going.get(target)):
            return piece.support(Piece(self.province_of[move.place], move.kind, move.place), target)
        return None

    def _put_to_use(self, piece: Piece) -> None:
        """A unit that would only hold gives the best support that it can."""
        supports = [
            (self.values.refuge(piece.kind, to), support)
            for target, to in self.atlas.steps(piece.kind, piece.place)
            if (support := self._support(piece, target))
        ]
        if supports:
            self.given[piece.province] = max(supports)[1]
