"""Why each order of a movement phase turned out as it did."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grognard.games.diplomacy.board import ARMY, ARMY_FLEET, Unit
from grognard.games.diplomacy.convoys import is_bridged
from grognard.games.diplomacy.forces import Move
from grognard.games.diplomacy.orders import CONVOY, ELIMINATE, FORM, HOLD, MOVE, SUPPORT, Order
from grognard.games.diplomacy.resolver import Battle
from grognard.games.diplomacy.situation import Situation
from grognard.games.diplomacy.variant import NEUTRAL
from grognard.games.diplomacy.verdicts import Report, report
from grognard.kit.words import listed


class Reasons:
    def __init__(
        self, battle: Battle, orders: Sequence[Order], after: Situation, dislodged: list[Unit]
    ) -> None:
        self.battle, self.orders, self.after, self.dislodged = battle, orders, after, dislodged
        self.now, self.board = battle.now, battle.now.board

    def reports(self) -> list[Report]:
        """One for each order, and for each piece that had none. A quiet garrison is left out."""
        now, province_of = self.now, self.board.province_of
        ordered = {province_of[order.place] for order in self.orders}
        idle = [
            Order(HOLD, now.kind(province), unit.place)
            for province, unit in now.at.items()
            if province not in ordered
            and (unit.power != NEUTRAL or province in self.battle.entering)
        ]
        return [
            *(self._report(order, "") for order in self.orders),
            *(self._report(order, "no order: ") for order in idle),
            *self._left_behind(),
        ]

    def _left_behind(self) -> Iterator[Report]:
        """For the unordered part of an army/fleet whose other part was ordered away."""
        now, province_of = self.now, self.board.province_of
        for province in now.aboard.keys() & self.battle.leaving.keys():
            kinds = {order.kind for order in self.orders if province_of[order.place] == province}
            for power, kind, place in now.units_in(province):
                if not kinds & {kind, ARMY_FLEET}:
                    order = Order(HOLD, kind, place)
                    if now.is_mixed(province) and not self.battle.leaving[province][0].succeeds:
                        why = "destroyed: its army failed to separate"
                        yield report(self.board, power, order, False, why)
                    else:
                        yield replace(self._report(order, "no order: "), power=power)

    def _report(self, order: Order, preface: str) -> Report:
        province = self.board.province_of[order.place]
        judge = {MOVE: self._move, SUPPORT: self._support, CONVOY: self._convoy, HOLD: self._hold}
        succeeded, reason = judge[order.verb](order, province)
        if not (order.verb == MOVE and succeeded):
            if order.kind == ARMY and self.now.is_mixed(province):
                reason += "; the separation failed, and both units are destroyed"
            elif fate := self._fate(province):
                succeeded, reason = False, "; ".join(filter(None, [reason, fate]))
        power = self.now.commander(province)
        return report(self.board, power, order, succeeded, preface + reason)

    def _move(self, order: Order, province: str) -> tuple[bool, str]:
        battle = self.battle
        move = next(each for each in battle.leaving[province] if order in each.orders)
        if move.joins:
            return bool(move.succeeds), _FORMED if move.succeeds else "its partner was dislodged"
        if not move.path:
            return False, self._why_no_convoy(move)
        strength = battle.attack(move)[0]
        (against, _), other = max(battle.obstacles(move), key=self._weight)
        odds = f"{strength} against {against}"
        unpaired = "; nobody formed with it" * (order.how == FORM and len(move.orders) == 1)
        if move.in_paradox and strength > against:
            return False, "bounced: it is part of a paradox" + unpaired
        if not move.succeeds:
            return False, self._why_bounced(move, odds, other) + unpaired
        done = _FORMED if len(move.orders) > 1 else "convoyed" if move.by_sea else "moved"
        if beaten := self._beaten(move.target):
            done += f" and dislodged {self._names(beaten)}"
        return True, (f"{done}, {odds}" if against else done) + unpaired

    @staticmethod
    def _weight(obstacle: tuple[tuple[int, int], Move | None]) -> tuple[int, tuple[Order, ...]]:
        (strength, _), move = obstacle
        return strength, move.orders if move else ()

    def _why_bounced(self, move: Move, odds: str, other: Move | None) -> str:
        now, battle = self.now, self.battle
        reason = f"bounced, {odds}, with {self._name(other) if other else now.label(move.target)}"
        if battle.remains(move):
            defender = now.commander(move.target)
            if defender in move.powers:
                return f"bounced: a power cannot dislodge its own {now.label(move.target)}"
            if any(each.given and each.power == defender for each in move.supports):
                reason += f"; {self.board.title(defender)} cannot help to dislodge its own unit"
        return reason

    def _why_no_convoy(self, move: Move) -> str:
        if move.in_paradox:
            return "its convoy is part of a paradox, and fails"
        if not is_bridged(self.board, move.sources[0], move.target, move.fleets):
            return "the convoy is incomplete" if move.fleets else "no fleet convoyed it"
        sunk = [self.now.label(sea) for sea in sorted(move.fleets) if self.battle.is_taken(sea)]
        return f"the convoy was broken: {listed(sunk)} dislodged"

    def _support(self, order: Order, province: str) -> tuple[bool, str]:
        battle = self.battle
        support = next((each for each in battle.supports if each.order == order), None)
        aided = f"{order.aided_kind} {self.board.short(order.aided)}"
        source = self.board.province_of[order.aided]
        if support is None:
            return False, "void: an army/fleet that stays whole supports once, as a fleet"
        if not support.is_matched:
            why = "was not ordered there" if order.to else "was ordered to move"
            return False, f"void: {aided} {why}"
        if any(move.joins and support in move.supports for move in battle.leaving.get(source, ())):
            return False, f"void: {aided} only joins its partner, and takes no part in a battle"
        if support.given:
            return True, "support given"
        cutters = [move for move in battle.entering[province] if battle.cuts(move, support)]
        return False, f"support cut by {listed(sorted(map(self._name, cutters)))}"

    def _convoy(self, order: Order, province: str) -> tuple[bool, str]:
        army = self.now.label(order.aided)
        away = self.battle.leaving.get(order.aided, ())
        move = next((each for each in away if each.target == order.to), None)
        if move is None or not move.by_sea:
            return False, f"void: {army} {'went by land' if move else 'was not ordered there'}"
        if self.battle.is_taken(province):
            return False, ""
        if not move.path:
            return False, self._why_no_convoy(move)
        return True, f"convoyed {army}" + ", which bounced" * (not move.succeeds)

    def _hold(self, order: Order, province: str) -> tuple[bool, str]:
        battle = self.battle
        if order.how == ELIMINATE:
            return True, f"{self.board.title(self.now.aboard[province].power)}'s army is eliminated"
        if battle.is_taken(province):
            return False, ""
        if order.how == FORM:
            return (
                (True, _FORMED)
                if province in self.after.aboard
                else (False, "held; nobody formed with it")
            )
        attacks = [move for move in battle.entering.get(province, ()) if move.path]
        strongest = max(attacks, key=lambda move: battle.attack(move), default=None)
        if strongest is None or not (strength := battle.attack(strongest)[0]):
            return True, "held"
        if strength > (defence := battle.defence(strongest)[0]):
            return True, "held: its attackers stood each other off"
        return True, f"held, {defence} against {strength}"

    def _fate(self, province: str) -> str:
        if not (beaten := self._beaten(province)):
            return ""
        attack = next(move for move in self.battle.entering[province] if move.succeeds)
        fate = f"dislodged by {self._name(attack)}"
        if province in self.after.retreats:
            return fate
        return f"{fate} and destroyed" + ": it has no retreat" * (beaten[0].power != NEUTRAL)

    def _beaten(self, province: str) -> list[Unit]:
        return [unit for unit in self.dislodged if self.board.province_of[unit.place] == province]

    def _names(self, units: list[Unit]) -> str:
        last = max(units, key=lambda unit: unit.kind)
        return f"{ARMY_FLEET if len(units) > 1 else last.kind} {self.board.short(last.place)}"

    def _name(self, move: Move) -> str:
        return listed(f"{order.kind} {self.board.short(order.place)}" for order in move.orders)


_FORMED = "formed an army/fleet"
