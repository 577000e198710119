"""The hosting page, followed from nothing with only its commands and the club's own pages."""

import gzip
import json
import re
import shlex
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import pytest

from grognard.engine.registry import default_rules, find_game, game_names
from tests import postgres
from tests.serving import Api, real_club, until

pytestmark = pytest.mark.slow

PAGE = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
PASSWORD = "a long march to Moscow"
CHARTS, SHEETS = "/workshop/time-chart/", "/workshop/psionics/"
TOOLS = {
    "balance/ogre": {"scenario": "basic", "games": 2}
    | {"seat-attacker": "random", "seat-defender": "random"}
    | {"option-mark": "III", "option-numbering": "modern"},
    "crt": {"dice": "2d6"},
    "dungeon": {"seed": 5, "rooms": 9},
    "judge": None,
    "stars": None,
}
# A restore gives the tables their time back, which is written in these.
TIMED = {"host_job", "host_outage", "host_pulse"}


def as_documented(club, command, words):
    """What the page's own line printed. The folder is in the club's environment."""
    (line,) = re.findall(rf"^grognard admin ({command} .*) --data ~/club$", PAGE, re.M)
    return club.admin(*(words.get(word, word) for word in shlex.split(line)))


class Visitor:
    """A browser that keeps cookies and sends forms."""

    def __init__(self, club):
        self.club, self.cookies = club, CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def get(self, path, body=None, **headers):
        address = self.club.url + re.sub(r"^http://[^/]+", "", path)
        try:
            answer = self.opener.open(Request(address, body, headers))
        except HTTPError as refusal:
            answer = refusal
        with answer:
            self.status, self.address = answer.status, answer.url
            return answer.read().decode()

    def post(self, path, body, kind="application/x-www-form-urlencoded"):
        token = next(each.value for each in self.cookies if each.name == "grognard_csrf")
        return self.get(path, body.encode(), **{"X-CSRFToken": token, "Content-Type": kind})

    def send(self, path, **form):
        self.get(path)
        page = self.post(self.address, urlencode(form))
        assert self.status == 200, page
        return page

    def sign_in(self, name):
        self.send("/account/sign-in/", username=name, password=PASSWORD)
        return self


def gather(club):
    ann, bob = Visitor(club), Visitor(club)
    link = as_documented(club, "add-user", {"NAME": "ann"})
    club.serve()
    ann.send(link, new_password1=PASSWORD, new_password2=PASSWORD)
    link = club.admin("invite")
    key = link.partition("invitation=")[2]
    bob.send(link, invitation=key, username="bob", password1=PASSWORD, password2=PASSWORD)
    return {"ann": ann, "bob": bob}


def sit_down(ann, bob):
    """A game of each kind, in progress. Gives ann's seat at each table."""
    tables = {}
    for game in map(find_game, game_names()):
        scenario = next(iter(game.scenarios.values()))
        own, *others = default_rules(game, scenario).seats
        seats = {own: "me", **dict.fromkeys(others[1:], "bot:random")}
        table = ann.open_table(game.name, scenario.name, seats)
        players = [(own, ann), *((seat, bob) for seat in others[:1])]
        if others:
            bob.join(table, others[0])
        for seat, player in players * 2:
            if actions := (view := player.view(table, seat))["actions"]:
                player.act(table, seat, view["version"], actions[0])
        tables[table] = own
    return tables


def fill_shelves(ann, browser):
    """With a rung of Ogre's ladder, a survivor of Melee and a design for WarpWar."""

    def click(table, button, seat, **more):
        body = {"seat": seat, "version": ann.view(table, seat)["version"], **more}
        page = browser.post(f"/client/{table}/{button}", json.dumps(body), "application/json")
        assert browser.status == 200, page

    ladder = ann.open_table("ogre", "basic", {"attacker": "bot:mccue", "defender": "me"})
    assert ann.post(f"/api/v1/tables/{ladder}/resign", {"seat": "defender"}).status == 200

    bout = ann.open_table("melee", "arena", {"north": "me", "south": "me"})
    for seat in ("north", "south"):
        click(bout, "handover", seat, to_bot=True)
    until(lambda: ann.view(bout, "north")["outcome"])

    yard = ann.open_table("warpwar", "learning", {"red": "me", "blue": "me"})
    ann.play(yard, "blue")
    click(yard, "keep", "red", name="Ægir", action="build pd 17 beam 11 screen 7")


def use_workshop(name, visitor):
    for tool, form in TOOLS.items():
        page = (
            visitor.send(f"/workshop/{tool}/", **form)
            if form
            else visitor.get(f"/workshop/{tool}/")
        )
        assert (visitor.status, "<svg" in page) == (200, True), tool
    visitor.send(CHARTS, do="new", title=f"Pit of {name} é", box="melee", chance=6)
    visitor.send(visitor.address, do="begin", effect="Torch 🔥", lasts="6 turns")
    visitor.send(SHEETS, do="new", character=f"Pit of {name} é", rules="base")


def files_of(name, visitor):
    """His own, having seen that the other member's are not to be had."""
    other = f"Pit of {'bob' if name == 'ann' else 'ann'} é"
    for page in (CHARTS, SHEETS):
        assert other not in visitor.get(page)
        visitor.get(f"{page}?{urlencode({'name': other})}")
        assert visitor.status == 404
        assert "You keep no" in visitor.post(page, urlencode({"do": "download", "name": other}))
    return [visitor.send(p, do="download", name=f"Pit of {name} é") for p in (CHARTS, SHEETS)]


def rows(backup):
    found = {}
    for line in map(json.loads, gzip.decompress(backup.read_bytes()).splitlines()):
        if isinstance(line, list):
            found[next(reversed(found))].append(line)
        elif "table" in line:
            found[line["table"]] = []
    return {
        table: sorted(json.dumps(row, sort_keys=True) for row in each)
        for table, each in found.items()
        if table not in TIMED
    }


def views(api, tables):
    return [api.view(table, seat) for table, seat in tables.items()]


@pytest.mark.parametrize("from_sqlite", [True, False] if postgres.SERVER else [True])
def test_a_club_is_begun_used_backed_up_and_restored_whole(from_sqlite, tmp_path):
    """Into the other kind of database, if there is a PostgreSQL server."""
    first, second = tmp_path / "first.backup", tmp_path / "second.backup"
    with real_club(tmp_path / "old", sqlite=from_sqlite) as club:
        visitors = gather(club)
        tokens = {name: club.admin("token", name) for name in visitors}
        ann, bob = (Api(club, token) for token in tokens.values())
        tables = sit_down(ann, bob)
        fill_shelves(ann, visitors["ann"])
        bob.post("/api/v1/mail", {"to": ["ann"], "subject": "À toi", "text": "Your move 🎲"})
        for name, visitor in visitors.items():
            use_workshop(name, visitor)
        files = {name: files_of(name, visitor) for name, visitor in visitors.items()}
        until(lambda: not club.sql("SELECT id FROM host_job WHERE kind = 'bots'"))
        seen = views(ann, tables)
        assert "2 members" in as_documented(club, "backup", {"club.backup": first})

    shelves = "\n".join(rows(first)["host_storedshelf"])
    assert [k for k in ("ladder", "fighters", "design", "Torch") if k not in shelves] == []
    with real_club(tmp_path / "new", sqlite=not (from_sqlite and postgres.SERVER)) as club:
        as_documented(club, "restore", {"club.backup": first})
        club.admin("backup", second)
        assert rows(second) == rows(first)
        club.serve()
        assert {name: files_of(name, Visitor(club).sign_in(name)) for name in files} == files
        ann = Api(club, tokens["ann"])
        assert views(ann, tables) == seen
        assert ann.get("/api/v1/mail").body["letters"][0]["text"] == "Your move 🎲"
        waiting = [view for view in seen if view["actions"]]
        assert waiting
        for view in waiting:
            assert ann.play(view["id"], view["seat"])["version"] > view["version"]


def test_a_folder_keeps_to_one_database_and_a_mistyped_one_binds_it_to_none(tmp_path):
    with real_club(tmp_path, sqlite=True) as club:
        mistyped = ("--database", f"postgresql:///club?host={tmp_path}")
        assert "cannot be opened" in club.run("admin", "add-user", "ann", *mistyped).stderr
        club.admin("add-user", "ann")
        assert "are in SQLite" in club.run("admin", "add-user", "bob", *mistyped).stderr
