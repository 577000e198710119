"""Random bouts on a crowded floor, with all that the built-in scenarios leave out."""

import random

import pytest

from grognard.engine.audit import audit
from grognard.engine.match import Match
from tests.games.melee.positions import TABLES, ann, figure, opening

FLOOR = ["...1...", *["......."] * 2, "..#....", *["......."] * 2, "...2..."]


def side(rng, prefix):
    kinds = [name for name, kind in TABLES["kinds"].items() if kind["family"] != "folk"]
    mount = rng.choice(("spyder", "gantua", "worker", "phlanx"))
    gear = {"st": 15, "dx": 15, "slung": ["dagger"]}
    weapons = rng.choices(sorted(TABLES["weapons"]), k=2)
    figures = [
        figure(f"{prefix}1", mount),
        figure(f"{prefix}2", "basic", mount=f"{prefix}1"),
        ann("", weapons[0], f"{prefix}3", **gear),
        ann("", "club", f"{prefix}4", shield=rng.choice(("main-gauche", "small shield"))),
        *(figure(f"{prefix}{n}", rng.choice(kinds)) for n in (5, 6)),
    ]
    if rng.random() < 0.5:
        figures[1] = ann("", weapons[1], f"{prefix}2", mount=f"{prefix}1", **gear)
    if rng.random() < 0.5:
        rng.choice(figures[3:]).update(nature=rng.choice(("image", "illusion")), maker=f"{prefix}3")
    return figures


def check_the_floor(match):
    bout = match.rules.bout(match.standing.game)
    upright = [p for each in bout.on_the_floor() if each.is_upright for p in bout.hexes(each)]
    assert len(upright) == len(set(upright))
    for each in bout:
        assert each.is_active or each.gone or each.turn.fall or each.posture == "prone"
        assert not each.brawl or len({e.side for e in bout.brawlers(each)}) == 2
        assert not each.mount or each.turn.fall or bout[each.mount].posture == "standing"


def play(seed):
    rng = random.Random(seed)
    bout, is_open = rng.choice(("raid", "death", "practice")), rng.random() < 0.5
    more = {"floor": FLOOR, "bout": bout, "in_the_open": is_open, "last_turn": 13}
    match = Match(opening(side(rng, "No"), side(rng, "So"), **more).terms, str(seed))
    while not match.outcome:
        by_verb = {}
        for action in match.actions(seat := match.to_move[0]):
            by_verb.setdefault(action.split()[0], []).append(action)
        verb = rng.choice([*by_verb, *(v for v in ("attack", "move") * 3 if v in by_verb)])
        action = rng.choice(by_verb[verb])
        assert match.preview(seat, action).get("action") == action
        match.play(seat, action)
        check_the_floor(match)
        again = Match(match.terms, match.secret_seed, head=match.head(), like=match)
        assert again.standing.game == match.standing.game
    return match


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_every_position_is_sound_and_the_bout_replays(seed):
    assert audit(play(seed).record()).replayed
