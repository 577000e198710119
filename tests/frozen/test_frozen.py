"""What earlier releases stored must open, whole. Migrate the code; never change these files."""

import json
import lzma
from functools import cache

import pytest

import grognard
from grognard.engine.registry import find_game, game_names
from grognard.host.folders import DATABASE_FILE
from grognard.kit.table_game import scene_of
from grognard.workshop.psionics import load_sheet
from grognard.workshop.time_chart import read_chart
from tests.frozen.freeze import FROZEN, remembered
from tests.serving import Api, real_club

RELEASES = sorted(path.parent for path in FROZEN.glob("*/records"))
RECORDS = sorted(FROZEN.glob("*/records/*.json.xz"))
# They follow the clock, which ran on while the club lay frozen.
_TIMED = {"deadline", "updated"}


@cache
def unpacked(path):
    return lzma.decompress(path.read_bytes())


def cut_to(new, old):
    """Without any keys that have been added since."""
    if isinstance(new, dict) and isinstance(old, dict):
        kept = (key for key in old if key in new)
        return {key: old[key] if key in _TIMED else cut_to(new[key], old[key]) for key in kept}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(cut_to, new, old))
    return new


def test_every_scenario_has_a_frozen_record():
    wanted = {
        f"{game}-{each}.json.xz" for game in game_names() for each in find_game(game).scenarios
    }
    assert wanted <= {path.name for path in RECORDS}


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parts[-3]} {path.name}")
def test_a_record_opens_passes_its_audit_and_plays_on(path, tmp_path):
    (file := tmp_path / "record.json").write_bytes(unpacked(path))
    memories = json.loads(unpacked(path.parent.with_name("records.json.xz")))
    match, then = grognard.load(file), memories[path.name.removesuffix(".json.xz")]
    assert cut_to(remembered(match), then) == then
    assert grognard.verify(file).outcome == match.outcome
    assert scene_of(match, match.seats[0]).prompt
    match.advance(one_turn=True)
    assert match.outcome or match.turn != then["turn"]


@pytest.mark.slow
@pytest.mark.parametrize("source", ["database", "backup"])
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_club_opens_with_all_that_it_held_and_plays_on(release, source, tmp_path):
    with real_club(tmp_path, **{"sqlite": True} if source == "database" else {}) as club:
        if source == "database":
            club.folder.mkdir()
            (club.folder / DATABASE_FILE).write_bytes(unpacked(release / f"{DATABASE_FILE}.xz"))
        else:
            club.admin("restore", release / "club.backup")
        ann = Api(club, club.admin("token", "ann"))
        club.serve("--no-worker")
        answers = json.loads(unpacked(release / "club.json.xz"))
        assert cut_to({path: ann.get(path).body for path in answers}, answers) == answers
        assert "Your move" in str(answers["/api/v1/mail"])
        waiting = [view for path, view in answers.items() if "/view" in path and view["actions"]]
        assert waiting
        for view in waiting:
            assert ann.play(view["id"], view["seat"])["version"] > view["version"]


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_referees_files_open(release):
    assert read_chart(release / "workshop" / "chart.toml").clock.now > 0
    assert "Ann" in load_sheet(release / "workshop" / "psionic.psi").text()
