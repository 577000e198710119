"""Deciding which moves succeed.

Every strength is known to lie between a least and a most. A decision is made once those bounds
settle it, which narrows others, so no guess is ever taken back and the order of the orders cannot
matter. What then stays undecided is a paradox or a ring of moves.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

from grognard.games.diplomacy.convoys import is_bridged
from grognard.games.diplomacy.forces import Forces, Move, Support, Verdict

Bounds = tuple[int, int]
T = TypeVar("T")


class Battle(Forces):
    def fight(self) -> None:
        entering, at = self.entering, self.now.at
        supports, voyages, moves = [], [], []
        for support in self.supports:
            if support.province in entering:
                supports.append(support)
            else:
                support.given = True
        for move in self.moves:
            if move.by_sea:
                voyages.append(move)
            elif move.target not in at and len(entering[move.target]) == 1:
                move.succeeds = True
                continue
            moves.append(move)
        while moves or supports or voyages:
            undecided = len(voyages) + len(supports) + len(moves)
            voyages = [move for move in voyages if self._decide_path(move) is None]
            supports = [support for support in supports if self._decide_support(support) is None]
            moves = [move for move in moves if self._decide_move(move) is None]
            if len(voyages) + len(supports) + len(moves) == undecided:
                self._break_deadlock(voyages, supports, moves)

    # Strengths

    def attack(self, move: Move) -> Bounds:
        """No power dislodges its own unit, or helps another to."""
        least, most = _strength(move.supports)
        if (remains := self.remains(move)) is not False:
            defender = self.now.commander(move.target)
            if defender in move.powers:
                against = 0, 0
            else:
                against = _strength([each for each in move.supports if each.power != defender])
            least, most = against[0], against[1] if remains else most
        return least if move.path else 0, most

    def remains(self, move: Move) -> Verdict:
        """Whether the move finds anybody still in its way."""
        target = move.target
        if target not in self.emptying:
            return target in self.now.at
        if move.facing:
            return True
        return _any_fails(self.leaving[target])

    def defence(self, move: Move) -> Bounds:
        target = move.target
        if target not in self.emptying:
            return _strength(self.holding.get(target, ())) if target in self.now.at else (0, 0)
        stuck = _any_fails(each for each in self.leaving[target] if each not in move.facing)
        return int(stuck is True), int(stuck is not False)

    def prevention(self, move: Move) -> Bounds:
        """A unit that is beaten head to head has no effect on where its attacker came from."""
        beaten = _any_succeeds(move.facing) if move.facing else False
        if beaten or move.path is False:
            return 0, 0
        least, most = _strength(move.supports)
        return least if move.path and beaten is False else 0, most

    def obstacles(self, move: Move) -> list[tuple[Bounds, Move | None]]:
        """Each strength that the move must exceed, with the move that has it, or None if held."""
        found: list[tuple[Bounds, Move | None]] = [(self.defence(move), None)]
        for other in move.facing:
            found.append((_strength(other.supports), other))
        for rival in self.entering[move.target]:
            if rival is not move:
                found.append((self.prevention(rival), rival))
        return found

    def is_taken(self, province: str) -> Verdict:
        return _any_succeeds(self.entering.get(province, ()))

    def cuts(self, attack: Move, support: Support) -> Verdict:
        """An attack from where the support is aimed cuts it only by dislodging the supporter."""
        aim = self.now.board.province_of[support.order.to or support.order.aided]
        if support.power in attack.powers:
            return False
        return attack.succeeds if aim in attack.sources else attack.path

    # Decisions

    def _decide_path(self, move: Move) -> Verdict:
        if move.path is None:
            board, source = self.now.board, move.sources[0]
            fates = {sea: self.is_taken(sea) for sea in move.fleets}
            if is_bridged(board, source, move.target, [s for s in fates if fates[s] is False]):
                move.path = True
            elif not is_bridged(board, source, move.target, [s for s in fates if not fates[s]]):
                move.path = False
        return move.path

    def _decide_support(self, support: Support) -> Verdict:
        cuts = [self.cuts(attack, support) for attack in self.entering[support.province]]
        support.given = False if True in cuts else None if None in cuts else True
        return support.given

    def _decide_move(self, move: Move) -> Verdict:
        if move.succeeds is not None:
            return move.succeeds
        if move.path is False:
            move.succeeds = False
        elif move.joins:
            taken = self.is_taken(move.target)
            move.succeeds = None if taken is None else not taken
        else:
            least, most = self.attack(move)
            verdict: Verdict = True
            for (at_least, at_most), other in self.obstacles(move):
                if most <= at_least or (other and other.succeeds):
                    verdict = False
                    break
                if least <= at_most:
                    verdict = None
            move.succeeds = verdict
        return move.succeeds

    def _break_deadlock(
        self, voyages: list[Move], supports: list[Support], moves: list[Move]
    ) -> None:
        """Szykman's rule: the convoys in a paradox fail. Failing that, a ring of moves turns.

        A parting army/fleet both moves and supports, so an attack on it may win only if it cuts
        that support, and cut it only if it wins. Such an attack fails too.
        """
        if voyages:
            for move in _core(voyages, self._awaited_voyages):
                move.path, move.in_paradox = False, True
        elif supports:
            for move in _core(self._cutters(supports), self._awaited_cutters):
                move.succeeds, move.in_paradox = False, True
        else:
            ring = _core(moves, self._awaited_moves)
            min(ring, key=lambda move: move.orders).succeeds = True

    def _awaited_voyages(self, voyage: Move) -> list[Move]:
        """Those whose landing would cut a support in a battle for one of this voyage's fleets."""
        found = []
        for sea in voyage.fleets:
            if self.is_taken(sea) is None:
                attacking = (each for attack in self.entering[sea] for each in attack.supports)
                for support in (*self.holding.get(sea, ()), *attacking):
                    if support.given is None:
                        found += [m for m in self.entering[support.province] if m.path is None]
        return found

    def _cutters(self, supports: Iterable[Support]) -> list[Move]:
        """The undecided attacks on which these supports wait."""
        waiting = (support.province for support in supports if support.given is None)
        return [m for province in waiting for m in self.entering[province] if m.succeeds is None]

    def _awaited_cutters(self, attack: Move) -> list[Move]:
        near = (*self.entering[attack.target], *attack.facing)
        aiding = (support for move in near for support in move.supports)
        return self._cutters((*self.holding.get(attack.target, ()), *aiding))

    def _awaited_moves(self, move: Move) -> list[Move]:
        near = (*self.leaving.get(move.target, ()), *self.entering.get(move.target, ()))
        ahead = [each for each in near if each.succeeds is None and each is not move]
        return [each for each in ahead if each.target != move.target] or ahead


def _strength(supports: Iterable[Support]) -> Bounds:
    least = most = 1
    for support in supports:
        least += support.given is True
        most += support.given is not False
    return least, most


def _any_succeeds(moves: Iterable[Move]) -> Verdict:
    verdicts = [move.succeeds for move in moves]
    return True if True in verdicts else None if None in verdicts else False


def _any_fails(moves: Iterable[Move]) -> Verdict:
    verdicts = [move.succeeds for move in moves]
    return True if False in verdicts else None if None in verdicts else False


def _core(undecided: list[T], awaits: Callable[[T], list[T]]) -> list[T]:
    """Those that wait only on one another, and not merely on the outcome of some other circle."""
    reach = {}
    for start in undecided:
        found = [start]
        for each in found:
            found += [other for other in dict.fromkeys(awaits(each)) if other not in found]
        reach[start] = found
    return [start for start in undecided if all(start in reach[each] for each in reach[start])]
