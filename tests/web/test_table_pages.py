"""A table's own pages at a club, as a browser would use them."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from grognard.host import moderating
from grognard.host.models import Table
from grognard.web.tables.acts import ACTS
from tests.auction import SEATS
from tests.clubhouse import DAILY, Game

pytestmark = pytest.mark.usefixtures("auction")

NEW = "/games/ogre/new/?scenario=duel"
FORM = {
    "seat-attacker": "person",
    "seat-defender": "open",
    "option-mark": "III",
    "option-numbering": "modern",
    "pace": "each",
    "length": 3,
    "unit": 1440,
    "at": "20:00",
    "zone": "UTC",
    "grace_minutes": 720,
    "misses": 2,
    "meanwhile": "bot",
    "press": "full",
    "spectators": "on",
}


@pytest.fixture
def ann(club):
    return club.browser("ann")


@pytest.fixture
def dev(club):
    return club.browser("dev")


def opened(club, browser, **changes):
    response = browser.post(NEW, FORM | changes)
    game = Game(club, Table.objects.get().pk)
    assert response.url == page(game, "seats")
    return game


def page(game, name):
    return f"/tables/{game.id}/{name}/"


@pytest.mark.parametrize(
    ("changes", "words", "deadline"),
    [
        ({"pace": "none"}, "No deadlines", None),
        ({"length": 36, "unit": 60}, "1 day 12 hours a turn", datetime(2027, 2, 2, 21, tzinfo=UTC)),
        (
            {"pace": "weekly", "days": ["tue", "fri"], "zone": "America/New_York"},
            "Tuesdays and Fridays at 20:00, America/New York",
            datetime(2027, 2, 3, 1, tzinfo=UTC),
        ),
    ],
)
def test_a_table_is_opened_found_in_the_lobby_and_joined(club, ann, dev, changes, words, deadline):
    game = opened(club, ann, **changes)
    assert game.id in dev.get("/lobby/").text
    assert words in dev.get(page(game, "seats")).text
    joined = dev.post(page(game, "seats"), {"join": "defender", "phrase": "Long live the Combine"})
    assert (joined.url, game.table.deadline) == (f"/tables/{game.id}/", deadline)
    assert "Long live the Combine" in ann.get(page(game, "dice")).text
    late = club.browser("late").post(page(game, "seats"), {"join": "defender"})
    assert (late.status_code, "That seat is taken." in late.text) == (409, True)


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"pace": "weekly"}, "Choose at least one day."),
        ({"length": 61}, "from 1 minute to 60 days"),
        ({"zone": "Mars/Olympus"}, "Select a valid choice"),
        ({"seat-defender": "person", "anonymous": "on"}, "one seat at most"),
    ],
)
def test_a_refused_table_says_why_and_keeps_what_was_typed(ann, changes, why):
    response = ann.post(NEW, FORM | changes | {"phrase": "My lucky words"})
    assert (response.status_code, Table.objects.count()) == (422, 0)
    assert why in response.text
    assert "My lucky words" in response.text


def test_a_private_table_is_reached_by_its_link_alone(club, ann, dev):
    game = opened(club, ann, private="on")
    seats = page(game, "seats")
    link = re.search(r"/tables/\w+/invitation/\w+/", ann.get(seats).text)[0]
    assert game.id not in dev.get("/lobby/").text
    assert dev.get(page(game, "invitation/guess")).status_code == 404
    assert dev.post(seats, {"join": ""}).status_code == 404
    assert dev.get(link).url == seats
    dev.post(seats, {"join": ""})
    assert game.holder("defender").username == "dev"


def test_a_moderator_opens_a_table_with_every_seat_open(club, ann):
    game = opened(club, ann, moderate="on")
    assert (game.table.moderator.username, len(game.hosted.open_seats)) == ("ann", 2)
    assert ann.post(page(game, "seats"), {"join": ""}).status_code == 403


def test_a_draw_is_offered_and_accepted_and_a_rematch_declined(club, ann, dev):
    game = club.ogre("basic", "dev", "ann")
    seats = page(game, "seats")
    ann.post(seats, {"draw": "yes", "seat": "defender"})
    assert "The defender offers a draw." in dev.get(seats).text
    assert "Your vote" in dev.get("/").text
    dev.post(seats, {"draw": "yes", "seat": "attacker"})
    assert game.match.outcome.drawn
    again = ann.post(seats, {"rematch": ""}).url
    assert dev.post(seats, {"rematch": ""}).url == again != seats
    assert "You are invited" in dev.get("/").text
    dev.post(again, {"decline": ""})
    assert "You are invited" not in dev.get("/").text


def test_a_report_gives_the_news_once_and_a_reload_loses_none(club, ann):
    game = club.ogre()
    game.play("defender", "place cp 0801")
    address = ann.get(page(game, "report")).url
    for _ in range(2):
        news = ann.get(address)
        assert (news.context["report"].has_news, "<svg" in news.text) == (True, True)
    assert not ann.get(page(game, "report"), follow=True).context["report"].has_news
    text = ann.get(f"/tables/{game.id}/report.txt").text
    assert "Nothing has happened since you last looked" in text
    assert "0801" in text


def test_the_dice_page_takes_phrases_until_the_first_roll_and_ends_with_the_seed(club, ann):
    game = club.ogre("hidden-duel")
    dice = page(game, "dice")
    assert ann.post(dice, {"phrase": "Early"}).status_code == 302
    game.play("attacker", "table random")
    late = ann.post(dice, {"phrase": "Late"})
    assert (late.status_code, "before the first roll" in late.text) == (422, True)
    assert (game.match.commitment in late.text, game.table.seed in late.text) == (True, False)
    ann.post(page(game, "seats"), {"resign": "attacker"})
    ended = ann.get(dice)
    assert (game.table.seed in ended.text, ended.context["fault"]) == (True, "")


def test_only_its_owner_deletes_a_table_even_after_he_has_paid_for_a_move(club, ann, dev):
    club.configure(accounting=True, set_up_fee=0)
    game = club.ogre(attacker=None, defender="ann")
    game.play("defender", "place cp 0801")
    assert dev.post(page(game, "delete")).status_code == 403
    assert ann.post(page(game, "delete")).url == "/"
    assert ann.get(page(game, "seats")).status_code == 404
    assert ann.get("/account/statement/").status_code == 200


def test_the_workshop_is_open_to_members(ann, client):
    assert "<svg" in ann.get("/workshop/", follow=True).text
    assert "/sign-in/" in client.get("/workshop/balance/ogre/").url


class Desk:
    def __init__(self, club, game):
        self.browser, self.path = club.browser("gm"), page(game, "desk")

    def form(self, act, **fields):
        """As the page offers it now."""
        drawn = self.browser.get(self.path)
        assert act in [each.name for each in drawn.context["acts"]]
        typed = {f"{act}-{name}": value for name, value in {"reason": "Agreed", **fields}.items()}
        return {"act": act, "moment": drawn.context["moment"], **typed}

    def send(self, form):
        return self.browser.post(self.path, form)

    def do(self, act, **fields):
        assert self.send(self.form(act, **fields)).status_code == 302
        return act


def test_every_act_of_the_desk_is_offered_when_it_applies_and_is_announced(club):
    game = club.open("auction", "plain", {s: s for s in SEATS}, moderator="gm", schedule=DAILY)
    desk = Desk(club, game)
    done = [desk.do(act) for act in ("deal", "note", "pause", "resume", "start_review")]
    done.append(desk.do("extend", hours=2))
    assert game.table.deadline == club.now + timedelta(hours=26)
    done.append(desk.do("stop_review"))
    for seat in SEATS:
        game.play(seat, "draw", "pass")
    done += [desk.do("orders", seat="oak", text="bid 2", ready="on"), desk.do("process")]
    assert game.match.view(None)["lots"] == {"oak": 1}
    done.append(desk.do("roll_back", step=next(iter(moderating.roll_back_points(game.match)))))
    assert "The bids were" in desk.browser.get(desk.path).text
    done += [desk.do("reopen"), desk.do("start_review"), desk.do("process"), desk.do("release")]
    done.append(desk.do("replace", seat="yew", successor="bot:random"))
    done.append(desk.do("end", winners=["oak"]))
    assert set(done) == {act.name for act in ACTS}
    assert game.told().count("Agreed") == len(done)
    assert game.audit().outcome.winners == ("oak",)


@pytest.mark.parametrize(
    ("act", "fields"),
    [
        ("extend", {"hours": 5}),
        ("note", {}),
        ("process", {}),
        ("replace", {"seat": "ash", "successor": "open"}),
        ("orders", {"seat": "ash", "text": "bid 1"}),
    ],
)
def test_a_form_sent_twice_acts_once_though_players_move_meanwhile(club, act, fields):
    game = club.auction(moderator="gm", schedule=DAILY)
    desk = Desk(club, game)
    form = desk.form(act, **fields)
    game.play("oak", "bid 1")
    assert [desk.send(form).status_code for _ in range(2)] == [302, 422]
    assert game.told().count("Agreed") == 1


def test_refused_orders_name_the_line_and_stay_in_the_form(club):
    desk = Desk(club, club.auction(moderator="gm"))
    refused = desk.send(desk.form("orders", seat="ash", text="bid 1\nbid 99"))
    assert (refused.status_code, "Line 2" in refused.text) == (422, True)
    assert "bid 1\nbid 99</textarea>" in refused.text


def test_the_clubs_moderator_takes_the_chair_from_the_seats_page(club):
    club.member("chief", is_staff=True)
    game, chief = club.ogre(), club.browser("chief")
    assert chief.get(page(game, "desk")).status_code == 403
    taken = chief.post(page(game, "seats"), {"chair": "", "reason": "A dispute"}, follow=True)
    assert taken.redirect_chain == [(page(game, "desk"), 302)]
    assert "chief now moderates this table" in game.told()
