"""The balance lab: many games between bots, and what they say. docs/lab.md is its manual."""

from collections.abc import Iterable, Mapping
from contextlib import closing

from grognard.engine.bot import BotChoice
from grognard.engine.game import Scenario, Shelf
from grognard.engine.registry import find_game
from grognard.engine.scenario_file import ScenarioChoice, find_scenario
from grognard.workshop.balance.cluster import Cluster
from grognard.workshop.balance.design import Design, Sweep, fresh_seed
from grognard.workshop.balance.results import Findings, findings
from grognard.workshop.balance.study import Study
from grognard.workshop.balance.workers import local_workers

__all__ = ["load_scenario", "simulate"]


def load_scenario(game: str, scenario: ScenarioChoice = None) -> Scenario:
    """A built-in scenario by name, or the one in a file."""
    return find_scenario(find_game(game), scenario)


def simulate(
    game: str,
    scenario: ScenarioChoice = None,
    options: Mapping[str, object] | None = None,
    seed: int | str | None = None,
    bots: Mapping[str, BotChoice] | None = None,
    *,
    games: int | None = None,
    precision: float | None = None,
    sweep: tuple[str, Iterable[object]] | None = None,
    compare: str | None = None,
    compare_games: int | None = None,
    shelf: Shelf | None = None,
    workers: int = 1,
    cluster: str | None = None,
) -> Findings:
    """Run a study, and return what `grognard simulate --json` prints."""
    design = Design(
        find_game(game).name,
        load_scenario(game, scenario),
        fresh_seed() if seed is None else str(seed),
        {key: str(value) for key, value in (options or {}).items()},
        shelf or {},
        games,
        precision,
        Sweep(sweep[0], tuple(map(str, sweep[1]))) if sweep else None,
        compare,
        compare_games,
    )
    study = Study(design, bots or {})
    with closing(local_workers(workers) if cluster is None else Cluster(cluster)) as hands:
        study.run(hands)
    return findings(study)
