"""Joining, leaving, replacements and rematches."""

import pytest

from grognard import GrognardError, IllegalAction, SetupError
from grognard.host import ledger, lobby, reports, seating, tables
from grognard.host.hosted import Forbidden, Stale
from grognard.host.models import LedgerEntry, Table
from tests.auction import SEATS
from tests.clubhouse import DAILY, Game

pytestmark = pytest.mark.usefixtures("auction")


def join(club, game, name, seat=None, **more):
    return seating.join(game.id, club.member(name), seat, **more)[1]


def test_the_clock_and_the_bots_start_when_the_last_seat_is_taken(club):
    players = {"ash": "bot:random", "birch": None} | {seat: seat for seat in SEATS[2:]}
    game = club.open("auction", "plain", players, schedule=DAILY)
    club.wait(days=9)
    assert (game.table.stage, game.table.lobby, game.match.version(None)) == (
        "gathering",
        "open",
        0,
    )
    join(club, game, "late")
    club.work()
    assert (game.table.waiting_for, game.table.lobby) == (["birch"], "watch")
    assert game.table.deadline > club.now


def test_a_side_can_be_set_up_early_but_no_die_is_rolled_before_the_others_phrases(club):
    club.ogre(attacker=None).play("defender", "place cp 0801", "end")
    game = club.ogre("duel", defender=None)
    with pytest.raises(IllegalAction, match="No die is rolled"):
        game.play("attacker", "roll")
    join(club, game, "dev", phrase="my own words")
    game.play("attacker", "roll")
    assert game.match.journal.tally.phrases == ["my own words"]
    assert game.audit().rolls == 1


def test_who_may_not_take_a_seat_is_told_why(club):
    game = club.open("auction", "plain", dict.fromkeys(SEATS), moderator="gm")
    join(club, game, "ann", "ASH")
    for name, seat, error, why in [
        ("bob", "ash", Stale, "taken"),
        ("ann", "elm", Forbidden, "already have a seat"),
        ("gm", "elm", Forbidden, "moderator takes no seat"),
        ("bob", "larch", SetupError, "no seat 'larch'"),
    ]:
        with pytest.raises(error, match=why):
            join(club, game, name, seat)


def test_a_private_table_is_joined_by_its_key_alone(club):
    game = club.ogre(attacker=None, private=True)
    assert game.table.lobby == ""
    for key in ("", "0" * 24, "é"):
        with pytest.raises(Forbidden, match="invitation"):
            join(club, game, "ann", key=key)
    assert join(club, game, "ann", key=game.table.invitation_key) == "attacker"


def test_seats_are_dealt_at_random_once_all_have_come(club):
    def deal():
        game = club.open(
            "auction", "plain", dict.fromkeys(SEATS) | {"yew": "bot:random"}, random_seats=True
        )
        last = [join(club, game, f"p{n}") for n in range(6)][-1]
        assert game.holder(last).username == "p5"
        return tuple(seat.user.username for seat in game.hosted.people)

    deals = {deal() for _ in range(5)}
    assert len(deals) > 1
    assert all(sorted(each) == [f"p{n}" for n in range(6)] for each in deals)


def test_a_replacement_inherits_the_reports_and_the_leaver_can_take_no_other_seat(club):
    game = club.auction()
    game.play("ash", "bid 1")
    for seat in ("ash", "oak"):
        seating.resign(game.id, club.member(seat), seat)
    assert lobby.my_games(club.member("ash")) == []
    with pytest.raises(Forbidden, match="have had a place"):
        join(club, game, "ash", "oak")
    join(club, game, "newcomer", "ash")
    hosted = game.hosted
    report = reports.report(hosted, hosted.seats["ash"])
    assert "Your purse holds" in report.as_text()
    assert (report.orders, "ash" in hosted.match.bots) == (["bid 1"], False)
    assert join(club, game, "oak") == "oak"
    assert game.audit().replayed


def test_resigning_ends_a_game_of_two_and_the_last_person_ends_any(club):
    game = club.ogre()
    seating.resign(game.id, club.member("ann"), "attacker")
    assert game.match.outcome.winners == ("defender",)
    alone = club.auction(dict.fromkeys(SEATS[1:], "bot:random"))
    seating.resign(alone.id, club.member("ash"), "ash")
    assert "abandoned" in alone.audit().outcome.summary


def test_a_rematch_changes_sides_has_new_dice_and_is_made_once(club):
    game = club.ogre("advanced", options={"howitzer_cap": 1}, schedule=DAILY)
    with pytest.raises(GrognardError, match="not over"):
        tables.rematch(game.id, club.member("ann"))
    seating.resign(game.id, club.member("ann"), "attacker")
    with pytest.raises(Forbidden):
        tables.rematch(game.id, club.member("stranger"))
    again = Game(club, tables.rematch(game.id, club.member("ann")).pk)
    assert tables.rematch(game.id, club.member("dev")).pk == again.id
    assert [each.wanted for each in lobby.my_games(club.member("dev"))] == ["You are invited"]
    with pytest.raises(Forbidden, match="kept for somebody"):
        join(club, again, "stranger")
    assert (join(club, again, "dev"), again.holder("defender").username) == ("attacker", "ann")
    assert (again.match.terms, again.table.house) == (game.match.terms, game.table.house)
    assert (again.table.title, again.table.seed != game.table.seed) == (game.table.title, True)


def test_a_club_takes_no_seed_and_no_record(club):
    user = club.member("ann")
    with pytest.raises(SetupError, match="seed"):
        tables.start(user, "ogre", "basic", {}, {}, "7")
    with pytest.raises(Forbidden, match="imports no games"):
        tables.import_record(user, "game.json", club.ogre().match.record().to_text().encode())
    assert Table.objects.count() == 1


def test_a_table_that_others_play_at_cannot_be_deleted(club):
    game, solo = club.ogre(), club.ogre(defender="bot:greedy")
    with pytest.raises(Forbidden):
        tables.delete(game.id, club.member("ann"))
    with pytest.raises(Forbidden):
        tables.delete(solo.id, club.member("dev"))
    tables.delete(solo.id, club.member("ann"))
    assert [table.pk for table in Table.objects.all()] == [game.id]


def test_a_member_has_only_so_many_unfinished_tables(club):
    club.configure(most_tables=1)
    club.ogre()
    with pytest.raises(GrognardError, match="limit"):
        club.ogre(defender=None)
    with pytest.raises(GrognardError, match="limit"):
        join(club, club.ogre(attacker="third", defender=None), "dev")


def test_my_games_come_most_urgent_first(club):
    idle = club.ogre(attacker="dev", defender="ann", schedule=DAILY)
    no_hurry = club.ogre()
    sooner = club.ogre(schedule=DAILY)
    club.skip(hours=1)
    later = club.ogre(schedule=DAILY)
    found = [each.table.pk for each in lobby.my_games(club.member("dev"))]
    assert found == [sooner.id, later.id, no_hurry.id, idle.id]


def test_one_charge_for_a_turn_in_which_he_moved_and_none_for_one_he_missed(club):
    club.configure(accounting=True, set_up_fee=10, turn_fee=2)
    ledger.credit(club.member("dev"), 10, "Cash", None)
    game = club.open(
        "ogre", "basic", {"defender": "dev", "attacker": None}, schedule=DAILY, grace_minutes=0
    )
    with pytest.raises(GrognardError, match="costs 10"):
        join(club, game, "ann")
    ledger.credit(club.member("ann"), 30, "Cash", None)
    join(club, game, "ann")
    game.play("defender", "place cp 0801", "place hvy 0802")
    club.skip(hours=3)
    game.play("defender", "end")
    with pytest.raises(IllegalAction):
        game.play("attacker", "nonsense")
    club.wait(days=1)
    game.finish_turn("defender")
    assert (ledger.balance(club.member("ann")), ledger.balance(club.member("dev"))) == (20, -4)


def test_accounting_is_off_unless_asked_for(club):
    club.ogre().play("defender", "place cp 0801")
    assert not LedgerEntry.objects.exists()


def test_leaving_and_coming_back_wins_no_time(club):
    game = club.auction(schedule=DAILY)
    due = game.table.deadline
    club.wait(hours=23)
    seating.resign(game.id, club.member("ash"), "ash")
    join(club, game, "ash")
    assert game.table.deadline == due


def test_a_replacement_gives_no_more_time_to_the_side_that_is_to_move(club):
    game = club.ogre(moderator="gm", schedule=DAILY)
    due = game.table.deadline
    club.wait(hours=23)
    game.rule("replace", "attacker", None)
    join(club, game, "new")
    assert (game.table.waiting_for, game.table.deadline) == (["defender"], due)


def test_whoever_lost_his_seat_at_a_private_table_needs_no_link_to_come_back(club):
    game = club.ogre(attacker="dev", defender="ann", private=True, schedule=DAILY, misses=1)
    club.wait(hours=36)
    assert game.hosted.seats["defender"].is_open
    assert join(club, game, "ann") == "defender"


def test_a_replacement_is_waited_for_even_if_the_stand_in_had_handed_in_orders(club):
    game = club.auction()
    seating.resign(game.id, club.member("ash"), "ash")
    club.work()
    assert "ash" in game.match.standing.ready
    join(club, game, "newcomer")
    assert ("ash" in game.table.waiting_for, game.audit().replayed) == (True, True)
