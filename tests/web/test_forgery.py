"""Local play has no sign-in, so nothing that another site's page could send may be obeyed."""

import re

import pytest
from django.test import Client

from grognard.host.models import Table
from grognard.web.api import api
from grognard.web.client import client


@pytest.fixture
def browser():
    return Client(enforce_csrf_checks=True, headers={"host": "127.0.0.1:8177"})


def changing_routes(table):
    paths = client.get_openapi_schema(path_prefix="/client/")["paths"]
    paths |= api.get_openapi_schema()["paths"]
    routes = [
        path.format(table_id=table.pk, id=table.pk)
        for path, methods in paths.items()
        if "mail" not in methods.get("post", {"tags": ["mail"]}).get("tags", ())
    ]
    assert len(routes) >= 15
    at_the_table = [f"/tables/{table.pk}/{page}/" for page in ("delete", "again")]
    return [*routes, "/import/", "/games/ogre/new/", *at_the_table]


def token_from(browser):
    return re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get("/").text)[1]


BODY = {"seat": "defender", "version": 0, "action": "place cp 0801", "to_bot": True, "name": "x"}


@pytest.mark.parametrize(
    ("with_token", "headers"),
    [
        (False, {}),
        (True, {"origin": "http://evil.example"}),
        (True, {"origin": "http://127.0.0.1:9999"}),
        (True, {"origin": "null"}),
        (True, {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}),
    ],
    ids=str,
)
def test_a_forged_post_is_refused_on_every_route(browser, table, with_token, headers):
    token = token_from(browser)
    headers = {**headers, **({"x-csrftoken": token} if with_token else {})}
    for route in changing_routes(table):
        assert browser.post(route, BODY, "application/json", headers=headers).status_code == 403
    assert [stored.step_count for stored in Table.objects.all()] == [0]


def test_the_same_post_from_our_own_page_is_obeyed(browser, table):
    headers = {"x-csrftoken": token_from(browser), "origin": "http://127.0.0.1:8177"}
    route = f"/client/{table.pk}/actions"
    assert browser.post(route, BODY, "application/json", headers=headers).json()["version"] == 1


@pytest.mark.parametrize("path", ["/", "/static/kit/board/counters.css"])
def test_another_name_for_this_machine_is_refused(browser, db, path):
    assert browser.get(path).status_code == 200
    assert browser.get(path, headers={"host": "rebound.example:8177"}).status_code == 400


@pytest.mark.parametrize(("use", "status"), [("document", 200), ("script", 403), ("iframe", 403)])
def test_another_site_may_link_here_and_no_more(browser, db, use, status):
    headers = {"sec-fetch-site": "cross-site", "sec-fetch-dest": use}
    assert browser.get("/", headers=headers).status_code == status


def test_pages_load_nothing_foreign_or_inline_and_cannot_be_framed(browser, table):
    for path in ("/", "/games/ogre/new/", "/games/ogre/rules/", f"/tables/{table.pk}/"):
        response = browser.get(path)
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert not re.search(
            r'<script(?![^>]* src="/)|<style| style=|(src|href)="(http|//)', response.text
        )
