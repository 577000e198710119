"""A round's orders: the battle is put to the matrix game, and the answer drawn by lot."""

from collections.abc import Iterator

from grognard.engine.bot import Decision
from grognard.games.warpwar.bots import intelligence
from grognard.games.warpwar.bots.might import Hull, hull_of, odds
from grognard.games.warpwar.bots.plans import Fleet, Forecast, Plan, Shots, Stance
from grognard.games.warpwar.bots.player import Turn
from grognard.games.warpwar.bots.skirmish import Skirmish
from grognard.games.warpwar.combat import QUIET_ROUNDS
from grognard.games.warpwar.gunnery import ship_shots
from grognard.games.warpwar.orders import Order, Salvo, merged
from grognard.kit.words import percent

_MOST_TRUST = 0.7
"""However set in his ways the enemy is, our mix stays ready for him to change."""


class Round:
    def __init__(self, turn: Turn) -> None:
        self.turn, self.view = turn, (view := turn.view)
        guesses = intelligence.estimates(turn.setting, view, turn.briefing.memory)
        self.names, self.enemies = view.fighting(view.side), view.fighting(view.enemy)
        ours, theirs = [hull_of(view, n) for n in self.names], [guesses[n] for n in self.enemies]
        self.drops = {} if view.draft else dict(self._drops())
        given = turn.written | self.drops
        fixed = {
            n: self._stance(given.get(name, Order(name, "dodge")), self.enemies)
            for n, name in enumerate(self.names)
            if name in given or name not in turn.unordered
        }
        mine, his = (sum(hull.might for hull in hulls) for hulls in (ours, theirs))
        fleets = Fleet(ours, self._escapes(ours, odds(mine, his)), fixed), Fleet(theirs)
        self.skirmish = Skirmish(turn.setting.table, fleets, self._lull(min(mine, his)))

    def mix(self, replies: int) -> Forecast:
        return self.skirmish.solved(self.turn.chance, replies, self._habit())[0]

    def last_plan(self) -> Plan | None:
        """The enemy's latest orders, if all his ships here have fought before."""
        orders = [order for name in self.enemies if (order := self.view.ships[name].last)]
        if len(orders) < len(self.enemies):
            return None
        return tuple(self._stance(order, self.names) for order in orders)

    def decisions(self, mix: Forecast) -> Iterator[Decision]:
        ((plan, share),) = self.turn.chance.choices(mix, [p for _, p in mix])
        lot = f"Drawn by lot from {len(mix)} plans, at {percent(share)}." if len(mix) > 1 else ""
        unordered = self.turn.unordered
        for name, stance in zip(self.names, plan, strict=True):
            if name in self.drops:
                yield Decision(self.drops[name], "The ship on its rack is the better fighter.")
            elif name in unordered:
                yield Decision(self._order(name, stance), f"{_purpose(stance)} {lot}".rstrip())

    def _stance(self, order: Order, targets: list[str]) -> Stance:
        shots = tuple(
            Shots(
                targets.index(shot.target) if shot.target in targets else 0,
                order.tactic if order.beam else "attack",
                shot.drive,
                shot.strength + shot.tech,
                shot.number,
            )
            for shot in ship_shots(self.view, order)
        )
        return Stance(order.tactic, order.drive, order.beam, order.screen, shots)

    def _order(self, name: str, stance: Stance) -> Order:
        tactic, drive, beam, screen, shots = stance
        if beam:
            return Order(name, tactic, drive, beam, self.enemies[shots[0].target], screen)
        salvos = merged([Salvo(self.enemies[s.target], s.drive, s.number) for s in shots])
        return Order(name, tactic, drive, screen=screen, salvos=salvos)

    def _drops(self) -> Iterator[tuple[str, Order]]:
        view = self.view
        for name in self.names:
            cargo = [hull_of(view, each) for each in view.cargo(name)]
            best = max(cargo, key=lambda hull: hull.might, default=None)
            if best and best.might > hull_of(view, name).might / 2:
                yield name, Order(name, "dodge", drop=best.name)

    def _stake(self) -> float:
        """How much the star matters: 1 if the game is lost with it."""
        view, setting = self.view, self.turn.setting
        assert view.battle
        if view.battle.at in setting.bases(view, view.side):
            if not setting.campaign.income:
                return 1 if view.active == view.side else 0.5
            return max(0.3, 1 / (setting.campaign.to_win - view.scores[view.enemy]))
        if view.battle.at in setting.bases(view, view.enemy):
            return max(0.2, 0.5 / (setting.campaign.to_win - view.scores[view.side]))
        return 0.1

    def _escapes(self, hulls: list[Hull], chance: float) -> dict[int, float]:
        """A ship is worth saving from a losing battle, unless all hangs on it."""
        margin = 1 - 2 * chance - 1.5 * self._stake()
        return {
            n: margin * hull.might
            for n, hull in enumerate(hulls)
            if margin > 0 and hull.parts.pd and self.view.ships[hull.name].is_warpship
        }

    def _lull(self, might: float) -> float:
        """Quiet rounds bring the moving player's withdrawal nearer."""
        view = self.view
        assert view.battle
        worth = self._stake() * might / max(1, QUIET_ROUNDS - view.battle.quiet) ** 2
        return -worth if view.active == view.side else worth

    def _habit(self) -> tuple[Plan, float] | None:
        """His last plan, and how far to expect it again, from how often his ships have repeated."""
        view, memory = self.view, self.turn.briefing.memory
        postures, (repeats, changes) = memory.get("postures", {}), memory.get("habit", (0, 0))
        assert view.battle
        now = {
            name: f"{last.tactic} {last.drive}"
            for name in self.enemies
            if (last := view.ships[name].last) and view.battle.round > 1
        }
        if alike := [now[name] == postures[name] for name in now if name in postures]:
            repeats, changes = repeats + sum(alike), changes + len(alike) - sum(alike)
        memory["postures"], memory["habit"] = now, [repeats, changes]
        trust = min(_MOST_TRUST, (repeats + 0.5 - changes / 2) / (repeats + changes + 2))
        plan = self.last_plan()
        return (plan, trust) if plan and trust > 0 else None


def _purpose(stance: Stance) -> str:
    if stance.tactic == "retreat":
        return "The battle is going badly, and the ship is worth saving."
    if stance.beam:
        return "A drive that should bring the beam to bear."
    if len({shots.drive for shots in stance.shots}) > 1:
        return "Missiles at several speeds, to cover his likely drives."
    return "A volley at his likeliest drive." if stance.shots else "Keeping out of harm's way."
