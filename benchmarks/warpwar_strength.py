"""The strength of WarpWar's bots on the star map, on seeds that they were not tuned on."""

import os
import time
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

import grognard
from grognard.engine.bot import BotChoice, Decision
from grognard.engine.match import Match
from grognard.games.warpwar.bots.levels import Recruit
from grognard.games.warpwar.bots.player import Turn
from grognard.games.warpwar.bots.tactics import Round
from grognard.games.warpwar.rules import WarpWarRules
from grognard.games.warpwar.state import BLUE, ENEMY, RED
from grognard.workshop.balance.intervals import wilson

SEED = "strength"
SCENARIOS = ("learning", "basic", "advanced")
_CORES = os.cpu_count() or 1


class Answerer(Recruit):
    """A recruit in all else, that gives the best reply to the enemy's latest orders."""

    def orders(self, turn: Turn) -> Iterable[Decision]:
        battle = Round(turn)
        if last := battle.last_plan():
            return battle.decisions([(battle.skirmish.reply(0, [(last, 1)], turn.chance), 1)])
        return super().orders(turn)


def _match(scenario: str, bot: BotChoice, enemy: BotChoice, number: int) -> tuple[Match, str]:
    """The bot takes each seat in turn."""
    seat = (RED, BLUE)[number % 2]
    bots = {seat: bot, ENEMY[seat]: enemy}
    return grognard.new_match("warpwar", scenario, {}, f"{SEED}-{number}", bots), seat


def _play(scenario: str, bot: BotChoice, enemy: BotChoice, number: int) -> Counter[str]:
    """How it ended, and what the bot's ships were seen to do."""
    match, seat = _match(scenario, bot, enemy, number)
    rules, seen = match.rules, set[str]()
    assert isinstance(rules, WarpWarRules)
    while not match.outcome:
        match.advance(one_turn=True)
        view = match.standing.view(rules, seat)
        for ship in (*view.ships.values(), *view.wrecks.values()):
            if ship.side == seat and ship.shown.missiles:
                seen.add("missiles")
            is_away = ship.at not in rules.setting.bases(view, seat)
            if ship.side == seat and not ship.is_warpship and is_away:
                seen.add("carriers")
            if ship.side == seat and ship.last:
                seen.add("battles")
    winners = match.outcome.winners
    return Counter([*seen, "wins" if seat in winners else "losses" if winners else "draws"])


def report(scenario: str, bot: BotChoice, enemy: str, games: int, workers: int = _CORES) -> None:
    with ProcessPoolExecutor(workers) as pool:
        played = pool.map(partial(_play, scenario, bot, enemy), range(games), chunksize=5)
        total = sum(played, Counter[str]())
    wins, name = total["wins"], bot if isinstance(bot, str) else bot.__name__.lower()
    low, high = wilson(wins, games)
    print(
        f"  {scenario}: {name} against {enemy} wins {wins} of {games}, {wins / games:.1%} "
        f"({low:.1%} to {high:.1%}), and loses {total['losses']}. It fights in {total['battles']}, "
        f"fires missiles in {total['missiles']} and carries systemships in {total['carriers']}",
        flush=True,
    )


def recruit() -> None:
    for scenario in SCENARIOS:
        for bot, enemy in (("recruit", "random"), ("recruit", "greedy"), (Answerer, "recruit")):
            report(scenario, bot, enemy, 400)


def veteran() -> None:
    for scenario in SCENARIOS:
        report(scenario, "veteran", "recruit", 40)


def thinking() -> None:
    """Each level gives the same rounds' orders, in a few games between recruits."""
    times: dict[str, list[float]] = {level: [] for level in ("recruit", "regular", "veteran")}
    for scenario in SCENARIOS:
        for number in range(3):
            match, seat = _match(scenario, "recruit", "recruit", number)
            while not match.outcome:
                for level, own in times.items() if match.phase == "orders" else ():
                    began = time.process_time()
                    match.hint(seat, level)
                    own.append(time.process_time() - began)
                match.advance(one_turn=True)
    for level, own in times.items():
        ratio = median(own) / median(times["recruit"])
        print(f"  {level}: {median(own):.3f} s a round, at most {max(own):.2f}; ratio {ratio:.0f}")
