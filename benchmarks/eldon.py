"""Whether Eldon loses as his author promised, and how well the real player holds the planet."""

import copy
import os
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import median
from typing import ClassVar

import grognard
from grognard.engine.bot import Bot, BotChoice, Briefing, Decision
from grognard.engine.codec import Json
from grognard.engine.game import Scenario
from grognard.engine.procedure import READY
from grognard.games.warpwar import ground
from grognard.games.warpwar.actions import Action, Build, Buy, End, Repair
from grognard.games.warpwar.orders import Guns, Launch, Order, Salvo
from grognard.games.warpwar.rules import WarpWarRules
from grognard.games.warpwar.ships import NOTHING, Parts
from grognard.games.warpwar.state import ELDON, KCHUL, View
from grognard.workshop.balance import load_scenario, simulate
from grognard.workshop.balance.results import Findings, rate_in_words

SEED = "eldon"
FOR_EVER = 100

_HARSHEST: Mapping[str, Json] = {
    "missiles_at_guns": "always hit",
    "guns_have_tech": False,
    "kchul_share_targets": False,
}
READINGS: Mapping[str, Mapping[str, Json]] = {
    "as played": {},
    "each gun is a separate shot": {"batteries": "separate shots"},
    "an idle gun has drive 1": {"idle_drive": 1},
    "a gun is exposed as it fires": {"exposed": "at once"},
    "one gun gives all away": {"firing_exposes": "every gun"},
    "guns gain no tech": {"guns_have_tech": False},
    "no two ships aim at one gun": {"kchul_share_targets": False},
    "missiles always hit guns": {"missiles_at_guns": "always hit"},
    "the last three together": _HARSHEST,
    "and both kinds of exposure": {
        **_HARSHEST,
        "exposed": "at once",
        "firing_exposes": "every gun",
    },
}


class GunsAlone(Bot):
    """Every point buys guns, which all fire, spread evenly. The other fixed plans vary this."""

    ship: ClassVar[Parts] = NOTHING

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        rules, view = briefing.rules, briefing.position
        assert isinstance(rules, WarpWarRules)
        if view.phase == "build":
            wishes = (Build(False, self.ship), Repair(), self.buy(view.points[ELDON]), End())
            return [Decision(next(w for w in wishes if rules.allows(view, w)))]
        orders = self.orders(view) if view.phase == "orders" else []
        return [*map(Decision, orders), Decision(READY)]

    def buy(self, points: int) -> Buy:
        return Buy(guns=points // 2)

    def orders(self, view: View) -> list[Action]:
        guns = view.ground.guns
        return [ground.spread(guns, view.fighting(KCHUL))] if guns else []


class SilentGuns(GunsAlone):
    def orders(self, view: View) -> list[Action]:
        return [Guns()]


class Fortress(GunsAlone):
    """One ship that dodges at 6 behind its screen. Later points go to repairs, and then guns."""

    ship = Parts(pd=22, beam=14, screen=14)

    def orders(self, view: View) -> list[Action]:
        orders, target = super().orders(view), next(iter(view.fighting(KCHUL)), "")
        for name in view.fighting(ELDON):
            now = view.records[name].now
            drive = min(6, now.pd)
            screen = min(now.screen, now.pd - drive)
            beam = min(now.beam, now.pd - drive - screen) if target else 0
            orders.append(Order(name, "dodge", drive, beam, target if beam else "", screen))
        return orders


class FortressAndMissiles(Fortress):
    def buy(self, points: int) -> Buy:
        return Buy(missiles=points * 2)

    def orders(self, view: View) -> list[Action]:
        volleys = ground.spread(sum(view.ground.missiles), view.fighting(KCHUL)).batteries
        launches = (Launch(v.target, (Salvo(v.target, 4, min(v.count, 4)),)) for v in volleys)
        return [*super().orders(view), *launches]


def _read_as(readings: Mapping[str, Json]) -> Scenario:
    scenario = load_scenario("warpwar", "eldon")
    data = copy.deepcopy(scenario.data)
    data["siege"]["readings"].update(readings)
    return replace(scenario, data=data)


def _study(
    scenario: Scenario | str, bots: Mapping[str, BotChoice], games: int, **options: object
) -> Findings:
    workers = os.cpu_count() or 1
    found = simulate(
        "warpwar", scenario, options, SEED, bots, games=games, compare="none", workers=workers
    )
    if found["games"] != games:
        raise RuntimeError(f"Only {found['games']} of {games} were finished: {found['faults']}")
    return found


def _stands(
    label: str, scenario: Scenario | str, bot: BotChoice, games: int, **options: object
) -> None:
    tallies = _study(scenario, {ELDON: bot}, games, **options)["tallies"]
    turns, held = tallies["battle turns"], tallies["held out to the limit"]["total"]
    print(
        f"    {label}, {getattr(bot, '__name__', bot)}: lasts {turns['mean']:.1f} "
        f"± {turns['margin']:.1f} turns, and is unbeaten in {held} of {games}",
        flush=True,
    )


def readings() -> None:
    print(f"  Without escalation, for up to {FOR_EVER} turns")
    plain = {"escalation": False, "last_turn": FOR_EVER}
    for label, changes in READINGS.items():
        for plan in (GunsAlone, Fortress):
            _stands(label, _read_as(changes), plan, 50, **plain)
    for label in ("as played", "and both kinds of exposure"):
        _stands(label, _read_as(READINGS[label]), "recruit", 20, **plain)
    _stands("as played", "eldon", SilentGuns, 50, **plain)
    _stands("for 40 turns", "eldon", FortressAndMissiles, 50, escalation=False, last_turn=40)
    print("  With escalation")
    for bot in (GunsAlone, SilentGuns, Fortress, FortressAndMissiles, "recruit"):
        _stands("as played", "eldon", bot, 50, escalation=True, last_turn=FOR_EVER)


def solitaire() -> None:
    for bot in ("recruit", "greedy", "random"):
        _stands("the usual rules", "eldon", bot, 400)
    # Most good stands reach the usual limit, which would hide any difference between levels.
    for bot in ("recruit", "veteran"):
        _stands(f"up to {FOR_EVER} turns", "eldon", bot, 40, last_turn=FOR_EVER)


def _matches(bot: str, enemy: str, games: int) -> None:
    """Each player takes both sides in a match, so one seat is as good as the other."""
    found = _study("eldon-match", {"red": bot, "blue": enemy}, games)
    own, his = (found["tallies"][f"{seat}'s battle turns as Eldon"] for seat in ("red", "blue"))
    ties = sum(each["games"] for each in found["levels"] if each["name"] != "longer stand")
    print(
        f"    {bot} against {enemy} wins {rate_in_words(found['win_rates']['red'])} of {games}, "
        f"lasting {own['mean']:.1f} turns to {his['mean']:.1f}; {ties} went to the tie-break",
        flush=True,
    )


def match() -> None:
    _matches("recruit", "greedy", 400)
    _matches("recruit", "random", 400)
    _matches("recruit", "recruit", 200)


def thinking() -> None:
    for scenario, seats in (("eldon", (ELDON,)), ("eldon-match", ("red", "blue"))):
        for level in ("recruit", "regular", "veteran"):
            game = grognard.new_match(
                "warpwar", scenario, seed=SEED, bots=dict.fromkeys(seats, level)
            )
            seconds = []
            while game.to_move:
                is_a_round, began = game.phase == "orders", time.process_time()
                plan = game.plan(game.to_move[0])
                seconds += [time.process_time() - began] * is_a_round
                game.follow(plan)
            print(f"    {scenario}, {level}: {median(seconds):.3f} s, at most {max(seconds):.2f}")


def run() -> None:
    for part in (readings, solitaire, match, thinking):
        print(f"  {part.__name__.title()}", flush=True)
        part()
