"""Where the command post stands against McCue's Ogre, from one game to the next."""

import pytest

from grognard import Outcome
from tests.games.ogre.positions import opening, position

MCCUE = {"attacker": "mccue"}
WIN, LOSS, DRAW = (Outcome(seats, "", "") for seats in (("defender",), ("attacker",), ()))


def after(shelf, outcome, scenario="basic", seat="defender", bots=MCCUE, **options):
    match = opening(scenario, bots=bots, shelf=shelf, **options)
    return match.game.shelve(shelf, match.terms, seat, outcome)


def post(shelf, scenario="basic", **options):
    return opening(scenario, bots=MCCUE, shelf=shelf, **options).units["CP"]


def test_the_ladder_starts_at_the_top_of_the_centre_line():
    assert post({}) == "0801"
    assert post({}, numbering="original") == "0404"


def test_a_win_moves_the_post_two_hexes_south_and_a_loss_two_back():
    shelf, posts = {}, []
    for outcome in (WIN, WIN, LOSS, DRAW, LOSS, LOSS):
        shelf = after(shelf, outcome)
        posts.append(post(shelf))
    assert posts == ["0803", "0805", "0803", "0803", "0801", "0801"]


def test_the_ladder_ends_at_0815():
    shelf = {}
    for _ in range(9):
        shelf = after(shelf, WIN)
    assert (post(shelf), post(after(shelf, LOSS))) == ("0815", "0813")


def test_even_a_marginal_defence_victory_is_a_win():
    match = position("ogre 0822")
    match.do("leave")
    assert post(after({}, match.outcome)) == "0803"


def test_each_scenario_has_its_own_ladder_and_the_rest_of_the_shelf_is_kept():
    shelf = {"notes": "mine", "ladder": {"basic": 5}}
    assert after(shelf, WIN, "advanced") == {"notes": "mine", "ladder": {"basic": 5, "advanced": 3}}
    assert shelf == {"notes": "mine", "ladder": {"basic": 5}}


@pytest.mark.parametrize(
    "game", [{"seat": "attacker"}, {"bots": {"attacker": "collins"}}, {"ladder": False}]
)
def test_only_a_defender_on_the_ladder_climbs(game):
    assert after({}, WIN, **game) == {}


@pytest.mark.parametrize("order", ["remove CP", "move CP 0801", "deploy cp 0801"])
def test_on_the_ladder_the_post_cannot_be_moved(order):
    match = opening(bots=MCCUE, shelf={"ladder": {"basic": 7}})
    assert match.refusal(order) == "McCue's ladder puts the command post at 0807."


def test_every_deployment_keeps_the_post_on_its_rung():
    match = opening(bots=MCCUE, shelf={"ladder": {"basic": 15}})
    for order in [*match.offers("deploy"), "deploy hvy 0801", "clear"]:
        match.do(order)
        assert match.units["CP"] == "0815"


def test_off_the_ladder_the_post_may_stand_anywhere_on_the_centre_line():
    match = opening(bots=MCCUE, ladder=False)
    assert match.offers("place cp") == [f"place cp 08{row:02}" for row in range(1, 17)]
    assert "centre line" in match.refusal("place cp 0701")


def test_against_anyone_else_the_post_is_free():
    match = opening(bots={"attacker": "collins"}, shelf={"ladder": {"basic": 7}})
    assert match.allows("place cp 0101")


@pytest.mark.parametrize("ladder", [7, None, {"basic": "seven"}, {"basic": 0}, {"basic": None}])
def test_a_damaged_shelf_starts_the_ladder_again(ladder):
    assert post({"ladder": ladder}) == "0801"
    assert post(after({"ladder": ladder}, WIN)) == "0803"


def test_a_rung_beyond_the_top_does_not_strand_the_player():
    assert post(after({"ladder": {"basic": 41}}, LOSS)) == "0813"
