"""What a study counts, when it stops, and what it concludes."""

import json
import tracemalloc
from collections import Counter

import pytest

import grognard
from grognard.engine.errors import SetupError
from grognard.workshop.balance import load_scenario, playing, saved, simulate
from grognard.workshop.balance.design import Design, Sweep
from grognard.workshop.balance.intervals import margin_of_mean, wilson
from grognard.workshop.balance.results import findings, verdict
from grognard.workshop.balance.study import Study
from grognard.workshop.balance.summary import as_text
from grognard.workshop.balance.sweep import split_values, with_value
from grognard.workshop.balance.workers import Here
from tests.workshop.balance.toys import Brooding

AUTOMATON = {"attacker": "mccue", "defender": "greedy"}


def timeless(found):
    return {**found, "seconds": None}


def test_intervals_match_the_published_ones():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe's examples
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert margin_of_mean(1 + 2 + 3, 1 + 4 + 9, 3) == pytest.approx(1.96 / 3**0.5, abs=1e-4)


def test_a_study_counts_the_games_that_its_seeds_give():
    found = simulate("ogre", seed=7, bots=AUTOMATON, games=4)
    matches = [grognard.new_match("ogre", seed=f"7-{n}", bots=AUTOMATON) for n in range(1, 5)]
    losses = Counter()
    for match in matches:
        match.advance()
        losses.update(match.view(None)["losses"])
    assert +Counter(found["wins"]) == Counter(match.outcome.winners[0] for match in matches)
    levels = {level["name"]: level["games"] for level in found["levels"]}
    assert levels == Counter(match.outcome.level for match in matches)
    assert found["tallies"]["post destroyed"]["total"] == losses["cp"]
    assert found["tallies"]["GEV lost"]["mean"] == losses["gev"] / 4
    assert {kind: sum(at.values()) for kind, at in found["losses"].items() if kind != "ogre"} == (
        +losses
    )
    turns = [len({step["turn"] for step in match.log(None)}) for match in matches]
    assert (found["length"]["shortest"], found["length"]["longest"]) == (min(turns), max(turns))


def test_a_game_of_seven_seats_and_secret_orders_can_be_studied(auction):
    found = simulate("auction", seed=1, games=20)
    assert list(found["bots"].values()) == ["random"] * 7
    assert found["draws"] > 0
    assert sum(found["wins"].values()) + found["draws"] == found["games"] == 20


def test_the_verdict_needs_more_than_a_lead(coin):
    fair = simulate("coin", seed=1, games=99)
    assert fair["wins"]["heads"] != fair["wins"]["tails"]
    assert "no seat is ahead" in verdict(fair)
    assert "favours the heads" in verdict(simulate("coin", None, {"edge": 30}, 1, games=99))


@pytest.mark.parametrize(
    ("key", "values", "even"), [("coin.need", (10, 50, 90), "50"), ("Edge", (40, 0), "0")]
)
def test_a_sweep_names_the_most_even_setting(coin, key, values, even):
    found = simulate("coin", seed=1, games=80, sweep=(key, values))
    assert (found["sweep"]["most_even"], found["sweep"]["as_even"]) == (even, [])
    assert found["games"] == 80 * len(values)
    assert len({each["tallies"]["@roll"]["total"] for each in found["sweep"]["settings"]}) == 1


def test_a_sweep_admits_when_settings_cannot_be_told_apart(coin):
    assert "too few to tell" in verdict(simulate("coin", seed=1, games=30, sweep=("edge", (0, 1))))


def test_a_sweep_reaches_into_lists_and_keys_left_at_their_default():
    data = load_scenario("ogre").data
    assert with_value(data, "combat.rows[0][1]", "x")["combat"]["rows"][0][1] == "x"
    assert with_value(data, "Marks.iii.Treads", "30")["marks"]["III"]["treads"] == 30
    assert with_value(data, "victory.last_turn", "9")["victory"]["last_turn"] == 9
    assert "last_turn" not in data["victory"]
    assert split_values('["a", "b"], [], "c,d"') == ['["a", "b"]', "[]", '"c,d"']


@pytest.mark.parametrize(
    ("asked", "why"),
    [
        ({"sweep": ("units.gev.move", (3, 99))}, "move=99: units.gev.move: must be from 0 to 8"),
        ({"sweep": ("units.gve.move", (3,))}, "Did you mean gev"),
        ({"sweep": ("units.gev.speed", (3,))}, "has no field 'speed'"),
        ({"sweep": ("fewer_armor", (3,))}, "Did you mean fewer_armour"),
        ({"sweep": ("combat.rows.6.0", ("X",))}, "numbered 0 to 5"),
        ({"sweep": ("title.x.y", (1,))}, "no scenario key 'title'"),
        ({"sweep": ("mark", ("I", "I"))}, "a value twice"),
        ({"sweep": ("mark", ("I",)), "options": {"mark": "V"}}, "also given a fixed value"),
        ({"sweep": ("shelf.ladder.basic", (1, 3))}, "changes nothing"),
        ({"games": 0}, "1 to 10,000,000 games"),
        ({"workers": 0}, "1 to 61 workers"),
        ({"precision": 0}, "at least 0.1%"),
        ({"bots": {"defender": "collins"}}, "cannot play the defender"),
        ({"bots": AUTOMATON, "compare": "defender=greedy"}, "nothing to compare"),
    ],
)
def test_a_bad_design_is_refused_before_any_game(asked, why):
    with pytest.raises(SetupError, match=why):
        simulate("ogre", **asked)


def test_the_shelf_sets_the_rung_of_the_ladder():
    found = simulate("ogre", seed=1, bots=AUTOMATON, games=2, shelf={"ladder": {"basic": 15}})
    assert list(found["losses"]["cp"]) == ["0815"]


def test_a_study_stops_at_the_first_game_that_gives_the_precision(coin):
    asked = {"options": {"edge": 35}, "seed": 1, "compare": "none"}
    found = simulate("coin", precision=0.05, **asked)

    def widest(found):
        return max(rate["high"] - rate["low"] for rate in found["win_rates"].values()) / 2

    assert widest(found) <= 0.05 < widest(simulate("coin", games=found["games"] - 1, **asked))
    assert "before it reached" in simulate("coin", precision=0.05, games=40)["warnings"][0]


def test_two_levels_that_disagree_are_found_out_unasked(coin):
    found = simulate("coin", seed=1)
    assert found["comparison"]["bots"] == {"heads": "regular", "tails": "regular"}
    assert (found["games"], found["comparison"]["games"]) == (200, 10)
    assert "Two levels of bot disagree" in found["warnings"][0]
    assert simulate("coin", seed=1, compare="none")["comparison"] is None
    assert simulate("coin", seed=1, games=50)["comparison"] is None
    assert simulate("coin", seed=1, bots={"heads": "regular"})["comparison"] is None


def test_a_study_at_a_high_level_is_checked_with_many_cheap_games(coin):
    bots = {"heads": "regular", "tails": "regular"}
    found = simulate("coin", seed=1, bots=bots, games=30)["comparison"]
    assert (found["bots"]["heads"], found["games"], found["disagrees"]) == ("recruit", 200, True)


def test_levels_that_differ_only_by_chance_raise_no_warning(coin):
    found = simulate("coin", seed=1, games=100, compare="veteran", compare_games=15)
    assert found["comparison"]["win_rates"]["heads"]["rate"] != found["win_rates"]["heads"]["rate"]
    assert (found["comparison"]["disagrees"], found["warnings"]) == (False, [])


def test_a_game_that_goes_round_in_circles_is_reported_and_the_study_given_up(coin, monkeypatch):
    monkeypatch.setattr(playing, "MOST_STEPS", 50)
    found = simulate("coin", seed=3, bots={"heads": "ditherer"})
    assert (found["games"], found["crashes"]) == (0, 10)
    assert found["faults"][0] == {"seed": "3-1", "error": "had not ended after 50 steps"}


def test_a_bot_that_never_answers_is_stopped(coin):
    study = Study(Design("coin", load_scenario("coin"), "3", games=1), {"heads": Brooding})
    study.run(Here(), time_limit=0.05)
    assert findings(study)["faults"][0]["error"] == "had not ended after 0.05 seconds"


@pytest.mark.parametrize("stop_after", [1, 150, 405])
def test_a_resumed_study_ends_as_if_it_had_never_stopped(coin, tmp_path, stop_after):
    design = Design("coin", load_scenario("coin"), "5", sweep=Sweep("edge", ("0", "20")))
    study = Study(design, {})

    def press_ctrl_c(study):
        if sum(series.counts.tried for series in study.series) == stop_after:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        study.run(Here(), watch=press_ctrl_c)
    assert not findings(study)["complete"]
    saved.save(study, tmp_path / "study.json")
    resumed = saved.resume(saved.load(tmp_path / "study.json"), {}, {})
    resumed.run(Here())
    whole = simulate("coin", seed=5, sweep=("edge", (0, 20)))
    assert json.dumps(timeless(findings(resumed))) == json.dumps(timeless(whole))


def test_a_saved_study_is_not_resumed_under_other_terms(coin, tmp_path):
    path, design = tmp_path / "study.json", Design("coin", load_scenario("coin"), "5")
    saved.save(Study(design, {"heads": Brooding}), path)
    with pytest.raises(SetupError, match="may not name code to run"):
        saved.resume(saved.load(path), {}, {})
    with pytest.raises(SetupError, match="keeps its own bots"):
        saved.resume(saved.load(path), {}, {"heads": "random"})
    with pytest.raises(SetupError, match="keeps its own seed"):
        saved.resume(saved.load(path), {"seed": "6"}, {"heads": Brooding})
    path.write_text(path.read_text().replace('"need": 50', '"need": 60'))
    with pytest.raises(SetupError, match="has been changed"):
        saved.load(path)


def test_a_study_holds_on_to_nothing_of_each_game(coin):
    def held(games):
        tracemalloc.start()
        study = Study(Design("coin", load_scenario("coin"), "1", games=games, compare="none"), {})
        study.run(Here())
        size, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return size

    assert held(1000) < held(100) + 50_000


def test_a_solitaire_game_has_defeats_and_is_most_even_where_they_match_its_wins():
    sweep = ("last_turn", [1, 17])
    options, bots = {"escalation": False}, {"eldon": "random"}
    found = simulate("warpwar", "eldon", options, 1, bots, games=12, sweep=sweep)
    hopeless, fair = found["sweep"]["settings"]
    assert hopeless["wins"] == {"eldon": 0}
    assert "defeats" in as_text(found)
    assert "draws" not in as_text(found)
    assert 0 < fair["wins"]["eldon"] < 12
    assert found["sweep"]["most_even"] == "17"
