import pytest

from grognard.engine.registry import find_game
from grognard.engine.scenario_file import read_text
from grognard.engine.scenario_file_writer import scenario_text

pytestmark = pytest.mark.django_db
PAGE = "/workshop/judge/"
BOTS = dict.fromkeys(("austria", "england", "italy", "russia", "turkey"), "bot:random")


def press(client, page, button, **changes):
    box, chosen = page.context["box"], page.context["chosen"]
    form = {"position": box.position, "orders": box.orders, "past": box.packed_past}
    form |= {"scenario-text": chosen.text} if chosen.is_own else {}
    return client.post(PAGE, form | {"seen": page.context["seen"], "do": button} | changes)


def test_a_phase_is_judged_left_and_returned_to(client):
    page = press(client, client.get(PAGE), "judge", orders="Par-Bur\r\nMun-Bur\r\nKie-Den")
    assert "bounced, 1 against 1" in page.text
    page = press(client, page, "on")
    assert (page.context["setting"].turn, page.context["box"].orders) == ("Fall 1901", "")
    assert "F Den" in press(client, page, "first-position").text
    page = press(client, page, "back")
    assert page.context["setting"].turn == "Spring 1901"
    assert "bounced, 1 against 1" in press(client, page, "results").text
    assert press(client, page, "map")["Content-Disposition"].endswith('"F1901M.svg"')


def test_orders_changed_after_judging_are_shown_before_going_on(client):
    page = press(client, client.get(PAGE), "judge", orders="Par-Bur")
    assert press(client, page, "on", orders="Par-Pic").context["setting"].turn == "Spring 1901"


def test_a_faulty_position_keeps_all_that_was_typed_as_text(client):
    page = press(client, client.get(PAGE), "judge", position="Phase: <b>", orders="</textarea>x")
    assert page.status_code == 422
    assert "The position, line 1: A phase is like" in page.text
    assert "Phase: &lt;b&gt;" in page.text
    assert "&lt;/textarea&gt;x" in page.text


@pytest.mark.parametrize("past", ["[" * 5000, "7", "[[1, 2]]", '[["\\ud800", "x"]]', "{"])
def test_a_spoilt_history_breaks_nothing(client, past):
    assert press(client, client.get(PAGE), "back", past=past).status_code in (200, 422)


def table(club, scenario="standard", **house):
    game = club.open("diplomacy", scenario, {"france": "ann", "germany": "dev"} | BOTS, **house)
    club.work()
    return game


def test_a_tables_turn_opens_with_its_published_orders_and_no_others(club):
    game, ann = table(club), club.browser("ann")
    game.play("france", "Par-Bur", "ready")
    game.play("germany", "Mun-Ruh", "ready")
    game.play("germany", "Ruh-Hol", "ready")
    present = ann.get(PAGE, {"table": game.id})
    assert present.context["turns"] == ["Spring 1901", "Fall 1901"]
    assert present.context["box"].orders == ""
    spring = ann.get(PAGE, {"table": game.id, "turn": "Spring 1901"})
    assert "A Mun - Ruh" in spring.context["box"].orders
    assert spring.context["seen"] == present.context["box"].position
    assert "Ruh - Hol" not in spring.text + present.text
    assert ann.get(PAGE, {"table": game.id, "turn": "Fall 1999"}).status_code == 404


def test_a_turn_that_is_held_for_review_shows_no_orders(club):
    game = table(club, moderator="gm")
    game.rule("start_review")
    game.play("france", "Par-Bur", "ready")
    game.play("germany", "ready")
    assert game.table.held
    page = club.browser("dev").get(PAGE, {"table": game.id})
    assert (page.context["turns"], page.context["box"].orders) == (["Spring 1901"], "")


def test_only_a_table_of_diplomacy_that_one_may_watch_is_opened(club):
    for game in (table(club, private=True), club.ogre(attacker="eve")):
        assert club.browser("eve").get(PAGE, {"table": game.id}).status_code == 404


def test_a_tables_own_variant_goes_with_it(club):
    game = find_game("diplomacy")
    text = scenario_text(game, game.scenarios["standard"]).replace('"Burgundy"', '"Bourgogne"')
    ann, played = club.browser("ann"), table(club, read_text(game, text, "mine.toml"))
    page = press(ann, ann.get(PAGE, {"table": played.id}), "judge", orders="Par - Bourgogne")
    assert ("France", "A Par - Bur", True, "moved") in page.context["judgement"].rulings
