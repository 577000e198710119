"""Driving an Ogre whose quarry is another Ogre. It is all a matter of range, three moves deep."""

import random
from functools import cache

from grognard.engine.bot import Decision
from grognard.games.ogre import belief, movement, ramming
from grognard.games.ogre.actions import End, Move, Ram
from grognard.games.ogre.bots.player.weights import Weights
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import OGRE, POST_ID, Seat, View, enemy_of

_AVERAGE_DIE = 3.5


class Duelling:
    def __init__(self, setting: Setting, view: View, weights: Weights) -> None:
        self.setting, self.view, self.judgement = setting, view, weights.duel
        self.seat, self.enemy = view.active, enemy_of(view.active)
        own, other = view.ogres[self.seat], view.ogres[self.enemy]
        self.treads = round(belief.expected_treads(setting, view, self.enemy))
        self.own_speed = setting.allowance(own)
        self.enemy_speed = setting.data.marks[other.mark].allowance(self.treads)
        self.intact = {seat: belief.intact(setting, view, seat) for seat in (self.seat, self.enemy)}
        # A guard spends itself to stop the raider, and cannot afford to wait for a better moment.
        self.guarding = not setting.is_duel
        self.tread = weights.defence.tread if self.guarding else weights.duel.tread
        self.fire = cache(self._fire)

    def plans(self, chance: random.Random, most: int = 1) -> list[list[Decision]]:
        setting, view, board = self.setting, self.view, self.setting.board
        edge = board.south_edge if self.seat != "attacker" else board.north_edge
        enemy = view.ogre_hex(self.enemy)
        quarry = enemy or edge[len(edge) // 2]
        ranges, walks = board.ranges(quarry), board.walks((quarry,))
        post = view.units.get(POST_ID)
        points, here = movement.points_left(setting, view, OGRE), view.ogre_hex(self.seat)
        ends = {**({here: ()} if here else {}), **movement.destinations(setting, view, [OGRE])}
        # Whoever closes is shot at first, but somebody must, and waiting makes a dull game.
        impatience = self.judgement.impatience * (
            20 + view.turn if self.guarding else view.turn**2 / 1.5
        )
        standing, scored = cache(self._standing), []
        for end, path in ends.items():
            distance = ranges[end]
            merit = standing(distance) - impatience * max(0, walks[end] - 1) / 4
            merit -= 0.3 * board.ranges(post.hex)[end] if post else 0
            merit += chance.random() * 0.01
            move = [Decision(Move((OGRE,), end), self._reason(distance))] if path else []
            scored.append((merit, (distance, False), [*move, Decision(End())]))
            if enemy and distance == 1 and len(path) < points and not view.rams:
                ram = Decision(
                    Ram(OGRE, enemy), "A ram costs the enemy more treads than it does us"
                )
                scored.append(
                    (merit + self._ram_gain(), (distance, True), [*move, ram, Decision(End())])
                )
        best: dict[tuple[int, bool], list[Decision]] = {}
        for _, kind, plan in sorted(scored, key=lambda entry: -entry[0]):
            best.setdefault(kind, plan)
        return list(best.values())[:most]

    def _fire(self, seat: Seat, distance: int, missiles: bool = True) -> float:
        total = 0.0
        for name, chance in self.intact[seat].items():
            weapon = self.setting.weapons[name]
            if weapon.range >= distance and not weapon.antipersonnel:
                total += (
                    chance
                    * weapon.attack
                    * (self.judgement.missile * missiles if weapon.one_shot else 1)
                )
        return total

    def _standing(self, distance: int) -> float:
        """Our fire from this range, less the enemy's best reply, allowing for our answer."""
        judgement = self.judgement
        now = self.fire(self.seat, distance)
        kept = now == self.fire(self.seat, distance, False)

        def reply(then: int) -> float:
            harm = self.fire(self.enemy, then) * max(0.3, 1 - judgement.blunting * now)
            nearest = max(1, then - self.own_speed)
            answer = self.fire(self.seat, nearest, kept) * max(0.3, 1 - judgement.blunting * harm)
            return harm - judgement.riposte * answer

        choices = range(max(1, distance - self.enemy_speed), distance + self.enemy_speed + 1)
        return now - judgement.reply * (0.4 if self.guarding else 1) * max(map(reply, choices))

    def _ram_gain(self) -> float:
        own = self.view.ogres[self.seat]
        dealt = min(self.treads, _AVERAGE_DIE * self.setting.data.marks[own.mark].ram_dice)
        lost = ramming.rammers_loss(self.setting, self.view)
        return self.tread * (dealt - lost * (0.3 if self.guarding else 1))

    def _reason(self, distance: int) -> str:
        ours, theirs = (
            self.fire(self.seat, distance),
            self.fire(self.enemy, max(1, distance - self.enemy_speed)),
        )
        if ours:
            return f"At a range of {distance}, the exchange of fire is the best to be had"
        return "Closing in" if theirs else "Out of the enemy's reach, to have the first shot"
