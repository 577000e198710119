"""The same counts, whoever plays the games and whatever befalls them."""

import sys
from contextlib import closing

import pytest
from distributed import LocalCluster

from grognard.engine.errors import SetupError
from grognard.workshop.balance import cluster, load_scenario, simulate
from grognard.workshop.balance.design import Design
from grognard.workshop.balance.results import findings
from grognard.workshop.balance.study import Study
from grognard.workshop.balance.workers import DIED, WorkersGone
from tests.workshop.balance.toys import SKIRMISH, Fatal, Unlucky, bot_that_plays


def counts(found):
    return {**found, "seconds": None}


def with_attacker(bot, **asked):
    bots = {"attacker": bot, "defender": "greedy"}
    return simulate("ogre", **{**SKIRMISH, "bots": bots}, seed=1, **asked)


def test_any_number_of_workers_stops_at_the_same_game_with_the_same_counts():
    asked = {**SKIRMISH, "seed": 1, "precision": 0.15, "sweep": ("marks.I.treads", (6, 9))}
    assert counts(simulate("ogre", workers=3, **asked)) == counts(simulate("ogre", **asked))


def test_only_the_games_that_kill_their_worker_are_blamed():
    raising, fatal = with_attacker(Unlucky, games=6), with_attacker(Fatal, games=6, workers=2)
    assert raising["games"] > raising["crashes"] > 0
    assert raising["faults"][0]["error"].startswith("KeyError: 'no such plan' (toys.py, line")
    assert fatal["faults"] == [{**fault, "error": DIED} for fault in raising["faults"]]
    assert (fatal["wins"], fatal["tallies"]) == (raising["wins"], raising["tallies"])


def test_a_bot_that_cannot_reach_the_workers_is_refused():
    with pytest.raises(SetupError, match="top level of a module"):
        with_attacker(bot_that_plays("end"), workers=2)


def local_cluster(workers):
    return LocalCluster(
        host="127.0.0.1",
        n_workers=workers,
        threads_per_worker=1,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        silence_logs=100,
    )


def test_a_cluster_that_loses_a_worker_gives_the_same_counts(tmp_path, monkeypatch):
    with local_cluster(2) as dask, closing(cluster.Cluster(dask.scheduler_address)) as hands:
        # The workers are already running, so they cannot import this.
        (tmp_path / "homegrown.py").write_text(
            "from grognard.games.ogre.bots.greedy import Greedy\nclass Mine(Greedy): pass\n"
        )
        monkeypatch.syspath_prepend(tmp_path)
        bots = {"attacker": __import__("homegrown").Mine, "defender": "greedy"}
        design = Design("ogre", load_scenario("ogre", "duel"), "1", {"mark": "I"}, games=80)
        study, victim = Study(design, bots), dask.workers[0].process.process._process

        def kill_a_worker(study):
            if 10 <= study.settings[0].counts.games < 80 and victim.is_alive():
                victim.kill()

        study.run(hands, watch=kill_a_worker)
        assert victim.exitcode not in (None, 0)
    assert counts(findings(study)) == counts(with_attacker(bots["attacker"], games=80))


def test_a_cluster_without_workers_does_not_hang_the_study(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0)
    with local_cluster(0) as dask, pytest.raises(WorkersGone, match="no workers"):
        simulate("ogre", games=2, cluster=dask.scheduler_address)


def test_without_dask_there_is_a_hint(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(SetupError, match=r"pip install '\.\[cluster\]'"):
        simulate("ogre", cluster="no cluster")
