"""Matches in the database."""

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

import grognard
from grognard.host import bots, moves, shelves, storage, tables
from grognard.host.hosted import Stale, open_match
from grognard.host.users import local_user

pytestmark = pytest.mark.django_db


def start(**players):
    return tables.start(local_user(), "ogre", "basic", {}, players, "1")


def change(table, do):
    """As a request does it: open afresh, act, store."""
    with storage.changing(table.pk) as hosted:
        do(hosted.match)
    return hosted.match


def test_the_migrations_match_the_models(capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes" in capsys.readouterr().out


def test_a_game_stored_turn_by_turn_is_the_game_played_in_memory():
    players = {"attacker": "mccue", "defender": "greedy"}
    table, in_memory = start(**players), grognard.new_match("ogre", seed=1, bots=players)
    in_memory.advance()
    match = bots.play_out(table.pk).match
    assert match.record().to_text() == in_memory.record().to_text()
    assert table.steps.count() == in_memory.version(None)


def test_undo_reaches_back_across_requests():
    table = start()
    for action in ("place cp 0801", "place hvy 0802"):
        change(table, lambda match, action=action: match.play("defender", action))
    for left in (["CP"], []):
        assert list(change(table, lambda match: match.undo("defender")).view(None)["units"]) == left


def test_a_move_reads_no_earlier_step():
    table = start()
    change(table, lambda match: match.play("defender", "place cp 0801"))
    with CaptureQueriesContext(connection) as queries:
        change(table, lambda match: (match.play("defender", "end"), match.log("defender", 1)))
    touching = [query["sql"].split()[0] for query in queries if "storedstep" in query["sql"]]
    assert touching == ["INSERT"]


def test_of_two_racing_moves_the_second_is_refused_whole():
    table = start()

    def place(where):
        moves.move(
            table.pk, local_user(), "defender", 0, lambda m, s: m.play(s, f"place cp {where}")
        )

    place("0801")
    with pytest.raises(Stale):
        place("0101")
    assert [entry["action"] for entry in change(table, id).log(None)] == ["place cp 0801"]


def test_the_ladder_is_remembered_from_game_to_game_and_climbed_once():
    def post(table):
        return open_match(table).view(None)["units"]["CP"]["hex"]

    table = start(attacker="mccue")
    assert post(table) == "0801"
    change(table, lambda match: match.resign("attacker"))
    second = start(attacker="mccue")
    assert post(second) == "0803"
    change(second, lambda match: match.resign("defender"))
    won = change(table, lambda match: match.ruling("A note after the end."))
    tables.import_record(local_user(), "won.json", won.record().to_text().encode())
    assert post(start(attacker="mccue")) == "0801"


def test_a_kept_thing_is_not_overwritten_by_another_of_its_name():
    user = local_user()
    shelves.keep(user, "ogre", "set-up", " My  wall ", "deploy cp 0801")
    with pytest.raises(grognard.GrognardError, match="already keep"):
        shelves.keep(user, "ogre", "set-up", "My wall", "deploy cp 0101")
    with pytest.raises(grognard.GrognardError, match="1 to 40"):
        shelves.keep(user, "ogre", "set-up", "\0", "deploy cp 0101")
    assert shelves.kept(user, "ogre", "set-up") == {"My wall": "deploy cp 0801"}
    shelves.discard(user, "ogre", "set-up", "My wall")
    assert shelves.kept(user, "ogre", "set-up") == {}
