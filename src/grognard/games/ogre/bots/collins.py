"""George Collins's automatic Ogre, from "Solitaire Ogre" (The Space Gamer 35)."""

from collections.abc import Sequence

from grognard.engine.bot import Briefing, Decision
from grognard.games.ogre.actions import End
from grognard.games.ogre.bots.automaton import Automaton, Driver, foremost, rank
from grognard.games.ogre.bots.gunnery import Gunner
from grognard.games.ogre.data import INFANTRY
from grognard.kit.hexes import Direction

WANDER, CHARGE, WITHDRAW, RUN = "wander", "charge", "withdraw", "run"

_NEAR_POST, _NEAR_NORTH_EDGE, _NEAR_SOUTH_EDGE = 5, 3, 10
_TURNS_BACK_ON, _RAMS_AGAIN_ON = 6, 5
# The three hexes ahead, in the order of the die: 1-2, 3-4, 5-6.
_FRONT = {
    WANDER: (Direction.NORTH_WEST, Direction.NORTH, Direction.NORTH_EAST),
    WITHDRAW: (Direction.SOUTH_WEST, Direction.SOUTH, Direction.SOUTH_EAST),
}


class Collins(Automaton):
    title = "Collins's automatic Ogre"
    summary = "Wanders north by the dice, rams what it meets, then charges."

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        driver = _CollinsDriver(briefing)
        return Gunner(driver).decide() if driver.view.phase == "fire" else [driver.decide()]


class _CollinsDriver(Driver):
    def __init__(self, briefing: Briefing) -> None:
        super().__init__(briefing)
        self.said: list[str] = []

    def decide(self) -> Decision:
        action, reason = self._spend_a_point()
        return Decision(action, ". ".join(filter(None, [*self.said, reason])))

    def _spend_a_point(self) -> Decision:
        if self.ogre.status == "waiting":
            column = self.board.hexes[self.post].q if self.post else self.board.centre_column
            return self.enter(column, "Enters in the command post's column")
        if not self.points:
            return Decision(End())
        mode = self._mode()
        if again := self._ram_again(mode):
            return again
        if mode == CHARGE:
            return self.go_direct("Straight for the command post")
        if mode == RUN:
            return self.go_direct("Straight for the south edge")
        if self.must_force_a_way():
            return self.go_direct("Short of treads, but there is no way round")
        front = _FRONT[mode]
        return self._ram_ahead(front) or self._ram_behind(front) or self._wander(front)

    def step(self, place: str, reason: str) -> Decision:
        unit = self.enemies.get(place)
        if unit:
            self.this_turn.setdefault("rammed", []).append(place)
        self.this_turn["just_rammed"] = unit is not None and unit.kind != INFANTRY
        # Every step forward counts towards a zigzag, whether or not a die chose it.
        if self.ogre.status == "active":
            for way in _FRONT.get(self.memory["mode"], ()):
                if way.eastward and self.board.map.step(self.here, way) == place:
                    self.this_turn.setdefault("veered", []).append(way.eastward)
        return super().step(place, reason)

    def _mode(self) -> str:
        """Modes come in order and are never resumed."""
        mode: str = self.memory.get("mode", WANDER)
        if self.post and mode in (WITHDRAW, RUN):  # a moderator's ruling has put the post back
            mode = WANDER
        if self.post is None and mode in (WANDER, CHARGE):
            mode = WITHDRAW
            self.said.append("The command post is gone: it turns for home")
        if mode == WITHDRAW and self.board.steps_to_south_edge(self.here) <= _NEAR_SOUTH_EDGE:
            mode = RUN
            self.said.append(f"Within {_NEAR_SOUTH_EDGE} hexes of the south edge: it runs")
        if mode == WANDER and self.post:
            if self.board.ranges(self.post)[self.here] <= _NEAR_POST:
                mode = CHARGE
                self.said.append(f"Within {_NEAR_POST} hexes of the command post: it charges")
            elif self.board.rows[self.here] - 1 <= _NEAR_NORTH_EDGE:
                mode = CHARGE
                self.said.append(f"Within {_NEAR_NORTH_EDGE} hexes of the north edge: it charges")
        self.memory["mode"] = mode
        return mode

    def _ram_again(self, mode: str) -> Decision | None:
        only_disabled = self.this_turn.pop("just_rammed", False) and self.here in self.enemies
        if not only_disabled or mode == RUN or not self.will_enter(self.here):
            return None
        die = self.dice.roll()
        if die >= _RAMS_AGAIN_ON:
            return self.step(self.here, f"Rolled {die}: stays to ram it again")
        self.said.append(f"Rolled {die}: leaves it disabled")
        return None

    def _victims(self, ways: Sequence[Direction], ignored: Sequence[str] = ()) -> list[Direction]:
        """The ways that lead to the best unit that it would turn aside for."""
        found = []
        for way in ways:
            place = self.board.map.step(self.here, way)
            if place and place in self.enemies and place not in ignored and self.will_enter(place):
                unit = self.enemies[place]
                if unit.kind != INFANTRY or self.setting.options["chase_infantry"]:
                    found.append(((rank(self.setting, unit), not unit.disabled), way))
        return foremost(found)

    def _go(self, way: Direction, reason: str) -> Decision:
        place = self.board.map.step(self.here, way)
        assert place is not None
        return self.step(place, reason)

    def _ram_ahead(self, front: Sequence[Direction]) -> Decision | None:
        if not (ways := self._victims(front)):
            return None
        way = self.dice.choice(ways)
        by_lot = f", drawn by lot from {len(ways)}" if len(ways) > 1 else ""
        return self._go(way, f"Enemy ahead: rams to the {way}{by_lot}")

    def _ram_behind(self, front: Sequence[Direction]) -> Decision | None:
        ways = self._victims([way.opposite for way in front], self.this_turn.get("rammed", ()))
        if not ways or self.this_turn.get("looked_back"):
            return None
        self.this_turn["looked_back"] = True
        die = self.dice.roll()
        if die == _TURNS_BACK_ON:
            reason = f"Rolled {die}: turns back to ram the enemy behind"
            return self._go(self.dice.choice(ways), reason)
        self.said.append(f"Rolled {die}: ignores the enemy behind")
        return None

    def _wander(self, front: Sequence[Direction]) -> Decision:
        objections = {way: self._objection(way) for way in front}
        if all(objections.values()):
            return Decision(End(), "Every way ahead is blocked")
        zigzag = [way for way in front if -way.eastward in self.this_turn.get("veered", ())]
        if any(not objections[way] for way in front if way not in zigzag):
            objections |= {way: objections[way] or "would be a zigzag" for way in zigzag}
        while True:
            die = self.dice.roll()
            way = front[(die - 1) // 2]
            if not objections[way]:
                return self._go(way, f"Rolled {die}: {way}")
            self.said.append(f"Rolled {die}: {way} {objections[way]}")

    def _objection(self, way: Direction) -> str:
        place = self.board.map.step(self.here, way)
        if place is None:
            return "is off the map"
        if place in self.board.craters:
            return "is a crater"
        if self.is_barred(place):
            return "would be a third ram"
        return "would cost its last treads" if self.is_shunned(place) else ""
