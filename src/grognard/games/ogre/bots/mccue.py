"""Brian McCue's card-driven Ogre, from "Modifications in OGRE" (The Space Gamer 14)."""

from collections.abc import Sequence

from grognard.engine.bot import Briefing, Decision
from grognard.games.ogre.actions import End
from grognard.games.ogre.bots.automaton import LOW_TREADS, Automaton, Driver, foremost, rank
from grognard.games.ogre.bots.gunnery import Gunner
from grognard.games.ogre.data import INFANTRY
from grognard.games.ogre.ramming import has_antipersonnel
from grognard.games.ogre.setting import RAMS_A_TURN
from grognard.games.ogre.state import OGRE
from grognard.kit.hexes import Direction

ADVANCE, LEFT, RIGHT, REAR = "Advance", "Go left", "Go right", "Attack rear"
DECK = (ADVANCE,) * 5 + (LEFT,) * 2 + (RIGHT,) * 2 + (REAR,)

# The Ogre's own left and right as it drives north.
_SIDES = {LEFT: Direction.NORTH_WEST, RIGHT: Direction.NORTH_EAST}


class McCue(Automaton):
    title = "McCue's card-driven Ogre"
    summary = "Follows a deck with one card missing, on a ladder that finds your level."

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        driver = _McCueDriver(briefing)
        if driver.view.phase == "fire":
            rear = driver.this_turn.get("card") == REAR
            return Gunner(driver, driver.is_in_rear if rear else None).decide()
        if "card" in driver.this_turn:
            return [driver.decide(driver.this_turn["card"])]
        card = driver.draw()
        action, reason = driver.decide(card)
        return [Decision(action, ". ".join(filter(None, [f"Drew “{card}”", reason])))]


class _McCueDriver(Driver):
    def draw(self) -> str:
        """From the nine cards, shuffled afresh each turn. The tenth is never shown."""
        if self.memory.get("removed") not in DECK:
            self.memory["removed"] = self.dice.choice(DECK)
        cards = list(DECK)
        cards.remove(self.memory["removed"])
        card = self.dice.choice(cards)
        start = self.board.hexes.get(self.here)
        self.this_turn.update(card=card, start=start.southing if start else None)
        return card

    def is_in_rear(self, place: str) -> bool:
        """Further from the edge it is making for than it was when it drew the card."""
        start, southing = self.this_turn.get("start"), self.board.hexes[place].southing
        return start is not None and bool(southing > start if self.post else southing < start)

    def decide(self, card: str) -> Decision:
        if self.ogre.status == "waiting":
            return self.enter(self.board.centre_column, "Enters on the centre line")
        if not self.points:
            return Decision(End())
        if kill := self._close_for_the_kill():
            return kill
        if card in _SIDES:
            way = _SIDES[card] if self.post else _SIDES[card].opposite
            place = self.board.map.step(self.here, way)
            if place and self.will_enter(place):
                return self.step(place, f"{card}: {way}")
            return self.go_direct(f"{card}: {way} is blocked, so it advances")
        if card == REAR:
            return self._attack_rear() or self.go_direct(f"{card}: nobody there, so it advances")
        return self.go_direct(card)

    def _close_for_the_kill(self) -> Decision | None:
        """If it can destroy the command post this turn it does, whatever the card."""
        if self.post is None:
            return None
        reason = "The command post is within reach"
        spent = self.view.moved.get(OGRE, 0)
        for forced in (False, True):
            steps = self._killing_steps(self.here, spent, self.ogre.treads, self.view.rams, forced)
            if steps:
                direct = [step for step in self.direct_steps(self.goals) if step in steps]
                return self.step(self.dice.choice(direct or steps), reason)
            if self._can_shoot_post(self.here):
                return Decision(End(), reason)
            if not self.must_force_a_way():
                break
        return None

    def _can_shoot_post(self, place: str) -> bool:
        reach = max((self.setting.weapons[name].range for name in self.ogre.weapons), default=-1)
        return self.post is not None and self.board.ranges(self.post)[place] <= reach

    def _killing_steps(
        self, place: str, spent: int, treads: int, rams: int, forced: bool
    ) -> list[str]:
        """The steps from `place` after which the post is sure to fall this turn."""
        mark = self.setting.data.marks[self.ogre.mark]
        if spent >= mark.allowance(treads):
            return []
        found = []
        for step in self.board.links[place]:
            unit, left, made = self.enemies.get(step), treads, rams
            if unit and unit.kind != INFANTRY:
                shunned = treads <= LOW_TREADS and rank(self.setting, unit) == 2 and not forced
                if rams >= RAMS_A_TURN or shunned:
                    continue
                left, made = max(0, treads - self.setting.kinds[unit.kind].ram_damage), rams + 1
            if (
                step == self.post
                or self._can_shoot_post(step)
                or self._killing_steps(step, spent + 1, left, made, forced)
            ):
                found.append(step)
        return found

    def _attack_rear(self) -> Decision | None:
        if self.this_turn.get("quarry") not in self.enemies:
            weapons = [self.setting.weapons[name] for name in self.ogre.weapons]
            batteries = [w.range for w in weapons if not (w.one_shot or w.antipersonnel)]
            reach, ranges = self.points + max(batteries, default=0), self.board.ranges(self.here)
            nearest = foremost(
                ((ranges[place],), place)
                for place in self.enemies
                if self.is_in_rear(place) and ranges[place] <= reach
            )
            if not nearest:
                return None
            self.this_turn["quarry"] = self.dice.choice(nearest)
        quarry = self.this_turn["quarry"]
        unit = self.enemies[quarry]
        reason = f"{REAR}: goes for the {self.setting.kinds[unit.kind].name} in {quarry}"
        if quarry == self.here:
            harmless = unit.kind == INFANTRY and not has_antipersonnel(self.setting, self.ogre)
            steps = [quarry] if self.will_enter(quarry) and not harmless else []
        else:
            steps = self.direct_steps((quarry,), force=False)
        if steps:
            return self.step(self.dice.choice(steps), reason)
        return Decision(End(), f"{REAR}: as close as it can get")
