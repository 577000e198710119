"""Whatever is typed stays text, or is refused with a reason. Nothing gives a 500."""

import json
import re
from html import escape
from urllib.parse import quote

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

import grognard
from grognard import GrognardError
from grognard.engine.registry import find_game
from grognard.engine.scenario_file_writer import scenario_text
from grognard.host import mail, members, moves, press, tokens
from grognard.host.models import Notice, Table
from grognard.web.tables.acts import ACTS
from tests.clubhouse import DAILY, Game
from tests.web.routes import routes
from tests.web.test_table_pages import FORM, Desk

pytestmark = pytest.mark.usefixtures("auction")

MARKUP = "=1+1 <img src=x>\"'{{7*7}}{%x%}"
CONTROLS = ("a\0b", "a\ud800b", "a\u202eb", "a\x1b[2Jb")
ODD = ("\0", "\ud800", "a\r\nBcc: b", "9" * 5000, "-1", "\u00b2", "", MARKUP)
PAGES = ("", "seats/", "dice/", "report/?since=0", "press/?with=all", "desk/", "delete/", "review/")


def test_markup_stays_text_wherever_a_table_shows_it(club, tmp_path):
    club.configure(sends_email=True, accounting=True, set_up_fee=0)
    ann, gm = club.member("ann", email="ann@example.org"), club.browser("gm")
    ogre = find_game("ogre")
    named = f"title = {json.dumps(MARKUP)}"
    text = re.sub("(?m)^title = .*", lambda _: named, scenario_text(ogre, ogre.scenarios["duel"]))
    upload = SimpleUploadedFile("<img src=x>.toml", text.encode())
    assert "<img src=x" not in gm.post("/games/ogre/new/", {"scenario-file": upload}).text
    gm.post("/games/ogre/new/", FORM | {"scenario-text": text, "moderate": "on"})
    game = Game(club, Table.objects.get().pk)
    at = f"/tables/{game.id}/"
    assert MARKUP in game.table.title
    assert escape(MARKUP) in gm.get("/lobby/").text
    for name in ("ann", "dev"):
        club.browser(name).post(f"{at}seats/", {"join": "", "phrase": MARKUP})
    desk = Desk(club, game)
    desk.do("note", reason=MARKUP)
    assert "<img src=x" not in desk.send(desk.form("orders", seat="attacker", text=MARKUP)).text
    press.send(game.table, ann, "attacker", ["all"], MARKUP)
    desk.do("end", reason=MARKUP)
    for browser in (gm, club.browser("ann")):
        for path in ("/", "/account/statement/", *(at + each for each in PAGES)):
            assert "<img src=x" not in browser.get(path).text, path
    assert gm.get(f"{at}report/?since=0").text.count(escape(MARKUP)) >= 4
    report = gm.get(f"{at}report.txt")
    assert (report["Content-Type"][:10], report["X-Content-Type-Options"]) == (
        "text/plain",
        "nosniff",
    )
    assert MARKUP in report.text
    assert Notice.objects.filter(text__contains=MARKUP)
    (tmp_path / "game.json").write_bytes(gm.get(f"{at}record/").content)
    assert MARKUP in "\n".join(grognard.verify(tmp_path / "game.json").interventions)


@pytest.mark.parametrize("text", CONTROLS, ids=ascii)
def test_what_could_forge_a_line_or_turn_one_round_never_reaches_the_record(club, text):
    game = club.ogre(moderator="gm", attacker="dev", defender="ann")
    ann = club.program("ann")
    with pytest.raises(GrognardError, match="one line"):
        moves.add_phrase(game.id, club.member("ann"), "defender", text)
    with pytest.raises(GrognardError, match="reason"):
        game.rule("note", reason=text)
    with pytest.raises(GrognardError, match="Line 1"):
        game.rule("enter_orders", "defender", text, afresh=False, ready=False)
    with pytest.raises(GrognardError, match="A name is"):
        members.add(text)
    assert ann.post("tables", game="ogre", phrase=text, seats={"attacker": "me"}).status_code == 422
    assert (Table.objects.count(), game.table.step_count) == (1, 0)
    game.play("defender", "place cp 0801")
    body = {"seat": "defender", "version": 1, "name": text}
    kept = club.browser("ann").post(f"/client/{game.id}/keep", body, "application/json")
    assert (kept.status_code, "printable" in kept.json()["detail"]) == (422, True)


@pytest.mark.parametrize("key", ["title", "summary"])
@pytest.mark.parametrize("spelt", [r"a\u0000b", r"a\r\nBcc: b", r"a\u202eb", r"a\u001b[2Jb"])
def test_a_scenario_file_puts_no_control_character_in_a_tables_title(club, key, spelt):
    ogre = find_game("ogre")
    text = scenario_text(ogre, ogre.scenarios["duel"])
    text = re.sub(f"(?m)^{key} = .*", lambda _: f'{key} = "{spelt}"', text, count=1)
    response = club.browser("ann").post("/games/ogre/new/", FORM | {"scenario-text": text})
    assert response.status_code in (302, 422)
    assert all(table.title.isprintable() for table in Table.objects.all())


@pytest.mark.parametrize("charset", ["utf-7", "utf-16", "unicode_escape", "hex", "idna"])
@pytest.mark.parametrize("at_a_club", [False, True])
def test_a_request_is_read_as_utf8_whatever_it_says(request, db, client, charset, at_a_club):
    if at_a_club:
        client = request.getfixturevalue("club").browser("ann")
    body = '--b\r\nContent-Disposition: form-data; name="scenario-text"\r\n\r\n+2AA-\r\n--b--\r\n'
    kind = f"multipart/form-data; boundary=b; charset={charset}"
    response = client.generic("POST", "/games/ogre/new/?x=%2B2AA-", body, kind)
    assert (response.status_code, "+2AA-" in response.text) == (422, True)


@pytest.mark.parametrize("charset", ["utf-7", "hex", "bogus"])
@pytest.mark.parametrize(
    "named", ["name*={}''%2B2AA-", "name=scenario-file; filename*={}''%2B2AA-"]
)
def test_a_part_of_a_form_cannot_name_a_charset_either(db, client, charset, named):
    body = f"--b\r\nContent-Disposition: form-data; {named.format(charset)}\r\n\r\nx\r\n--b--\r\n"
    response = client.generic("POST", "/games/ogre/new/", body, "multipart/form-data; boundary=b")
    assert response.status_code in (400, 422)


QUERY = (
    *("seat", "since", "first", "last", "page", "finished", "open", "watch", "scenario", "with"),
    *("as", "to", "reply", "q", "invitation", "next", "show", "box", "offset", "limit"),
)


class Typist:
    """Somebody who may go everywhere, and spoils one value at a time of each sound request."""

    def __init__(self, club):
        club.configure(accounting=True, set_up_fee=0)
        ann = club.member("ann", is_staff=True)
        self.playing = club.auction({"ash": "ann"}, schedule=DAILY)
        self.ruling = club.auction(moderator="ann", schedule=DAILY)
        self.open = club.ogre(attacker=None)
        self.browser = club.browser("ann")
        self.session = self.browser.session.session_key
        self.headers = {"authorization": f"Bearer {tokens.issue(ann, 'Typing')}"}
        self.parts = {
            **dict.fromkeys(("id", "table_id"), self.playing.id),
            **dict.fromkeys(("key", "uidb64", "token"), "guess"),
            "press_id": press.send(self.playing.table, ann, "ash", ["all"], "Hello").key,
            "letter_id": mail.send(club.member("dev"), ["ann"], "Hello", "A game?").pk,
            "member_id": ann.pk,
            "name": "ogre",
        }

    def send(self, method, path, body="", kind="application/x-www-form-urlencoded"):
        self.browser.cookies.load({settings.SESSION_COOKIE_NAME: self.session})  # if signed out
        with transaction.atomic():
            answer = self.browser.generic(method, path, body, kind, headers=self.headers)
            transaction.set_rollback(True)
        assert answer.status_code < 500, (path, body)
        assert "html" not in answer.get("Content-Type", "") or "<img src=x" not in answer.text

    def forms(self):
        at, desk = f"/tables/{self.playing.id}/", f"/tables/{self.ruling.id}/desk/"
        upload = {"scenario-text": untitled(), "scenario-source": "x"}
        yield "/games/ogre/new/", FORM | upload | {"phrase": "", "days": "mon"}
        yield "/workshop/balance/ogre/file/", {"scenario-text": "x"}
        yield f"/tables/{self.open.id}/seats/", {"join": "attacker", "phrase": "x"}
        yield f"/tables/{self.open.id}/seats/", {"chair": "", "reason": "x"}
        yield f"{at}seats/", {"resign": "ash"}
        yield f"{at}seats/", {"draw": "yes", "seat": "ash"}
        yield f"{at}dice/", {"phrase": "x"}
        yield f"{at}press/?with=all", {"text": "x", "sender": "ash", "key": "x"}
        yield "/mail/write/", {"to": "dev", "subject": "x", "text": "x", "key": "x"}
        yield "/account/", {"name": "x"}
        yield "/account/notices/", {"wanted": "turn"}
        credit = {"act": "credit", "amount": 1, "note": "x", "slip": "0" * 32}
        yield f"/office/members/{self.parts['member_id']}/", credit
        for path, name in [
            *((f"{at}press/?with=all", name) for name in ("unread", "delete")),
            *(("/office/invitations/", name) for name in ("note", "withdraw")),
            ("/account/", "revoke"),
        ]:
            yield path, {name: "1"}
        moment = self.browser.get(desk).context["moment"]
        sound = {"seat": "ash", "text": "bid 1", "hours": 1, "successor": "kept", "member": "dev"}
        for act in ACTS:
            if len(act.base_fields) > 1:
                fields = {f"{act.name}-{name}": sound.get(name, "x") for name in act.base_fields}
                yield desk, {"act": act.name, "moment": moment, **fields}


def untitled():
    ogre = find_game("ogre")
    return re.sub("(?m)^title = .*", "", scenario_text(ogre, ogre.scenarios["duel"]))


def spelt(fields):
    return "&".join(f"{k}={quote(str(v), errors='surrogatepass')}" for k, v in fields.items())


@pytest.mark.slow
@pytest.mark.parametrize("odd", ODD, ids=lambda odd: ascii(odd[:4]))
def test_no_value_in_an_address_a_form_or_a_body_gives_a_500(club, odd):
    typist = Typist(club)
    body = {"seat": "ash", "sender": "ash", "version": typist.playing.match.version("ash")}
    body |= {"action": "bid 1", "name": "x", "motion": "draw", "agree": True, "to_bot": True}
    body |= {"to": ["all"], "subject": "x", "text": "x", "key": "", "invitation": "", "phrase": ""}
    for route in routes():
        path = route.path(**typist.parts)
        spoilt = route.path(**dict.fromkeys(typist.parts, quote(odd, "", errors="surrogatepass")))
        typist.send(route.method, spoilt)
        if route.method == "GET":
            # Once with all spoilt, and once without those that are judged first.
            for names in (QUERY, set(QUERY) - {"seat", "with", "scenario"}):
                typist.send("GET", f"{path}?with=birch&{spelt(dict.fromkeys(names, odd))}")
        elif route.takes_json:
            for name in (name for name, value in body.items() if isinstance(value, str | list)):
                sent = body | {name: [odd] if name == "to" else odd}
                typist.send(route.method, path, json.dumps(sent), "application/json")
    for path, form in typist.forms():
        for name in form:
            typist.send("POST", path, spelt(form | {name: odd}))
