"""Moving on the map: each way of sharing the warpships among the bases is judged as a whole."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grognard.engine.bot import Decision
from grognard.games.warpwar import movement
from grognard.games.warpwar.actions import Drop, Load, Move
from grognard.games.warpwar.bots import intelligence
from grognard.games.warpwar.bots.might import hull_of, odds
from grognard.games.warpwar.bots.player import Turn

_MATERIAL = 0.6
"""What all the ships on the map are worth, where winning is worth 1."""
_NEXT_TURN = 0.6
"""A base that he might take, beside one that he holds."""
_PRESSURE = 0.3
"""A base that we might take, beside one that we hold."""
_PROGRESS = 0.008
_MOST_IMPATIENCE = 0.9


class Errand(NamedTuple):
    """One thing that a warpship can do in this turn."""

    to: str
    might: float
    """With the systemships that it takes."""
    loads: tuple[str, ...] = ()
    drops: tuple[str, ...] = ()
    reach: int = 0
    """How far it could go and fight in the next turn."""


Orders = dict[str, Errand]


class Strategy:
    def __init__(self, turn: Turn) -> None:
        self.turn, self.setting, self.view = turn, turn.setting, turn.view
        setting, view = self.setting, self.view
        self.ours, self.theirs = (setting.bases(view, side) for side in (view.side, view.enemy))
        self.mights = {name: hull_of(view, name).might for name in view.fleet(view.side)}
        guesses = intelligence.estimates(setting, view, turn.briefing.memory)
        self.enemy: dict[str, float] = {}
        """By hex, his might there."""
        self.raiders: list[tuple[str, float, int]] = []
        """His warpships: place, might and range."""
        for name, hull in guesses.items():
            at = view.ships[name].at
            self.enemy[at] = self.enemy.get(at, 0) + hull.might
            if view.ships[name].is_warpship:
                self.raiders.append((at, hull.might, hull.parts.pd + 1))
        if view.turn == 1 and not guesses:  # he has yet to build, and cannot come this turn
            self.raiders.append((self.theirs[0], 0.7 * setting.campaign.points, 0))
        afloat = sum(self.mights.values()) + sum(self.enemy.values())
        self.total = (afloat + setting.campaign.income) or 1
        self.near = {at: setting.map.steps(at) for at in (*self.ours, *self.theirs)}

    def threat(self, base: str) -> float:
        """The might that he could bring there in his next turn."""
        return sum(might for at, might, reach in self.raiders if self.near[base][at] <= reach)

    def to_go(self, at: str) -> int:
        return min(self.near[base][at] for base in self.theirs)

    def decisions(self) -> Iterator[Decision]:
        view = self.view
        for name, errand in self._best().items():
            for each in errand.loads:
                yield Decision(Load(each, name), "It is needed elsewhere.")
            if errand.to != view.ships[name].at:
                yield Decision(Move((name,), errand.to), self._reason(errand.to))
            yield from (Decision(Drop(each), "To join the battle.") for each in errand.drops)

    def transfers(self) -> Iterator[Decision]:
        """Systemships stand guard at bases that can be fought over, and otherwise stay aboard."""
        view = self.view
        for name in view.fleet(view.side):
            at = view.where(name)
            is_wanted = at in self.theirs or (at in self.ours and self.threat(at))
            if view.records[name].carrier and is_wanted:
                yield Decision(Drop(name), "To hold the base.")

    def _reason(self, to: str) -> str:
        if to in self.ours:
            return "To win back the base." if to in self.enemy else "To guard the base."
        if to in self.theirs:
            return "The base can be stormed." if to in self.enemy else "The base is unguarded."
        if to in self.enemy and to in self.setting.map.stars:
            return "The odds there are good."
        return "Nearer his bases, while keeping ours in mind."

    # The choices

    def _errands(self) -> dict[str, list[Errand]]:
        view, taken, found = self.view, set[str](), {}
        for name in view.fleet(view.side):
            if view.ships[name].is_warpship:
                here = view.fleet(view.side, view.ships[name].at)
                boats = [n for n in here if not view.ships[n].is_warpship and n not in taken]
                boats.sort(key=lambda boat: -self.mights[boat])
                boats = boats[: min(view.free_racks(name), movement.points_left(view, name))]
                taken.update(boats)
                found[name] = list(self._errands_of(name, tuple(boats)))
        return found

    def _errands_of(self, name: str, boats: tuple[str, ...]) -> Iterator[Errand]:
        setting, view = self.setting, self.view
        here, stars = view.ships[name].at, setting.map.stars
        paths = {here: (), **movement.destinations(setting, view, (name,))}
        for loads in dict.fromkeys(((), boats)):
            left = movement.points_left(view, name) - len(loads)
            spare = {at: left - len(path) for at, path in paths.items() if len(path) <= left}
            cargo = (*view.cargo(name), *loads)
            reach = view.records[name].now.pd - len(cargo)
            places = [at for at in (here, *self.near, *self.enemy) if at in spare]
            for to in dict.fromkeys([*places, *self._stations(spare, reach)]):
                if loads and to == here:
                    continue
                is_battle = to in self.enemy and to in stars
                drops = cargo[: spare[to]] if is_battle else ()
                share = {each: 0.4 if is_battle and each not in drops else 1 for each in cargo}
                might = self.mights[name] + sum(self.mights[n] * s for n, s in share.items())
                yield Errand(to, might, loads, drops, reach)

    def _stations(self, places: Iterable[str], reach: int) -> Iterator[str]:
        """Hexes in space, where nobody can attack: towards each base, and covering the most."""
        near, stars = self.near, self.setting.map.stars
        if space := [at for at in places if at not in stars]:
            for steps in near.values():
                yield min(space, key=steps.__getitem__)
            yield min(space, key=lambda at: sum(max(s[at], reach) for s in near.values()))

    def _best(self) -> Orders:
        """Begin with all making for the same base, then let each ship in turn think again."""
        errands = self._errands()
        starts = [{name: own[0] for name, own in errands.items()}]
        for steps in self.near.values():
            starts.append(
                {n: min(own, key=lambda e: (steps[e.to], -e.might)) for n, own in errands.items()}
            )
        daring = self._daring()
        ranked = sorted(((self._value(s, daring), n) for n, s in enumerate(starts)), reverse=True)
        best, most = starts[0], -float("inf")
        for value, number in ranked[:3]:
            orders = starts[number]
            for name, own in errands.items():
                for errand in own:
                    trial = orders | {name: errand}
                    if errand != orders[name] and (found := self._value(trial, daring)) > value:
                        orders, value = trial, found
            if value > most:
                best, most = orders, value
        return best

    def _daring(self) -> float:
        """How far it overrates its ships. Otherwise even fleets would wait for ever."""
        view = self.view
        is_ahead = view.scores[view.side] > view.scores[view.enemy]
        impatience = 0 if is_ahead else min(_MOST_IMPATIENCE, 0.07 * (view.turn - 1))
        return self.turn.chance.uniform(0.9, 1.15) + impatience

    # Their worth

    def _value(self, orders: Orders, daring: float) -> float:
        """Our battles are fought, he scores and answers, and then we score."""
        view, stars = self.view, self.setting.map.stars
        force = self._forces(orders)
        distance = sum(might * self.to_go(at) for at, might in force.items())
        wins, material = {}, 0.0
        for at, his in self.enemy.items():
            if at in force and at in stars:
                mine = force[at]
                wins[at] = won = odds(mine * daring, his)
                force[at] = max(mine**2 - 0.6 * his**2, 0.2 * mine**2) ** 0.5
                his_left = max(his**2 - 0.6 * mine**2, 0.2 * his**2) ** 0.5
                material += won * (his - mine + force[at]) - (1 - won) * (mine - his + his_left)

        def threat(base: str) -> float:
            """Ships that are scoring on our bases are loath to leave them."""
            return sum(
                might * (1 - wins.get(at, 0)) * (0.5 if at in self.ours and at != base else 1)
                for at, might, reach in self.raiders
                if self.near[base][at] <= reach
            )

        def within_reach(base: str) -> float:
            return sum(
                e.might * wins.get(e.to, 1)
                for e in orders.values()
                if 0 < self.near[base][e.to] <= e.reach
            )

        held = [1 - wins.get(at, 0) for at in self.ours if at in self.enemy]
        landings = [at for at in self.theirs if at in force]
        fresh = self.setting.campaign.income / 2
        kept = []
        for at in landings:
            answer = (threat(at) + fresh) / len(landings) ** 0.5
            kept.append(wins.get(at, 1) * odds(force[at] * daring * 1.1, answer))
            material -= wins.get(at, 1) * (1 - odds(force[at] * daring, answer)) * force[at] / 2
        risks = []
        for at in self.ours:
            guard = force.get(at, 0) * wins.get(at, 1) * 1.05 + 0.9 * within_reach(at)
            risks.append(odds(threat(at), guard * daring + fresh / 2))
        need, his_need = (
            self.setting.campaign.to_win - view.scores[s] for s in (view.side, view.enemy)
        )
        lost, won = _progress(held, his_need), _progress(kept, need)
        feared = _NEXT_TURN * _progress([max(risks), sum(risks) / len(risks) / 2], his_need)
        hoped = _PRESSURE * max(
            odds(within_reach(at) * daring, self.enemy.get(at, 0) + threat(at) / 2 + fresh)
            for at in self.theirs
        )
        later = won + (1 - won) * (hoped / need - feared)
        later += (_MATERIAL * material - _PROGRESS * distance) / self.total
        return -1.5 * lost + (1 - lost * (his_need <= len(held))) * later

    def _forces(self, orders: Orders) -> dict[str, float]:
        """By hex, our might once these errands are run."""
        view, force = self.view, dict[str, float]()
        loaded = {name for errand in orders.values() for name in errand.loads}
        for name, might in self.mights.items():
            if name in orders:
                force[orders[name].to] = force.get(orders[name].to, 0) + orders[name].might
            elif (at := view.ships[name].at) and name not in loaded:
                force[at] = force.get(at, 0) + might
        return force


def _progress(chances: list[float], need: int) -> float:
    """The expected share of a win, when each of these is the chance of one point."""
    counts = [1.0]
    for p in chances:
        counts = [a * (1 - p) + b * p for a, b in zip([*counts, 0], [0, *counts], strict=True)]
    return sum(p * min(1, points / need) for points, p in enumerate(counts))
