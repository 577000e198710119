"""Melee at a club: whose fighters come to a table, and where their experience goes."""

from grognard.engine.scenario_file import read_text
from grognard.games.melee.game import GAME
from grognard.host import shelves, tables
from grognard.host.models import StoredShelf
from tests.clubhouse import DAILY, Game
from tests.games.melee.test_rules_page import SCENARIO

VETERANS = {"fighters": [{"name": "Wulf", "experience": 90}]}


def give(club, member, shelf):
    StoredShelf.objects.create(user=club.member(member), game="melee", contents=shelf)


def experience(club, member):
    fighters = shelves.shelf_of(club.member(member), "melee").get("fighters", [])
    return {each["name"]: each.get("experience", 0) for each in fighters}


def side(game, seat):
    return [name for name, it in game.match.view(None)["figures"].items() if it["side"] == seat]


def run_away(game, seat):
    """The other side stands still."""
    while not game.match.outcome:
        (asked,), phase = game.match.to_move, game.match.phase
        leaving = [each for each in game.match.actions(asked) if each.startswith("leave")]
        otherwise = {"initiative": "first", "act": "pass"}.get(phase, "end")
        game.play(asked, leaving[0] if leaving and asked == seat else otherwise)


def test_the_openers_veterans_take_his_own_side_and_each_member_keeps_what_he_earns(club):
    give(club, "ann", VETERANS)
    players = {"north": club.member("dev"), "south": club.member("ann")}
    game = Game(club, tables.start(club.member("ann"), "melee", "arena", {}, players).pk)
    assert side(game, "south") == ["Wulf", "Ruk", "Skarn"]
    run_away(game, "north")
    assert experience(club, "ann") == {"Wulf": 120, "Ruk": 30, "Skarn": 30}
    assert experience(club, "dev") == {"Aldric": 0, "Berit": 0, "Gisla": 0}
    assert game.audit().replayed
    again = club.open("melee", "arena", {"north": "ann", "south": "bot:recruit"})
    again.play("north", "train Wulf st")
    assert again.match.view(None)["figures"]["Wulf"]["design"]["st"] == 13


def test_no_veterans_come_where_their_owner_may_not_lead_them(club):
    give(club, "ann", VETERANS)
    dealt = club.open("melee", "arena", {"north": "ann", "south": "dev"}, random_seats=True)
    chaired = club.open("melee", "arena", {"north": "dev", "south": "eve"}, moderator="ann")
    for game in (dealt, chaired):
        game.play("north", "dismiss Gisla")
        assert "Wulf" not in side(game, "north") + side(game, "south")
        assert not game.match.preview("north", "enlist Wulf")["legal"]


def test_a_raid_goes_on_by_the_clock_against_the_hive(club):
    players = {"party": "ann", "hive": "bot:hive"}
    game = club.open("melee", "hive-raid", players, schedule=DAILY, misses=9)
    club.wait(days=5)
    assert game.match.view(None)["turn"] > 1
    assert "Worker moves" in game.told("party")
    assert game.audit().replayed


def test_an_illusion_is_its_owners_secret(club):
    scenario = read_text(GAME, SCENARIO, "mine.toml")
    game = club.open("melee", scenario, {"conjurer": "ann", "lancer": "dev"})
    game.play("conjurer", "end")

    def nature(member, seat):
        view = club.program(member).get(f"tables/{game.id}/view", seat=seat).json()["view"]
        return view["figures"]["Fang"]["nature"]

    assert (nature("ann", "conjurer"), nature("dev", "lancer")) == ("illusion", "real")
    assert club.program("dev").get(f"tables/{game.id}/record").status_code == 403
