"""The routes behind the table."""

import pytest

from grognard.host import tables
from grognard.host.users import local_user


@pytest.fixture
def get(client, table):
    return lambda path, **headers: client.get(f"/client/{table.pk}/{path}", headers=headers)


def test_a_move_is_answered_at_once_and_the_bot_moves_when_asked(post):
    post("actions", action="place cp 0801")
    answer = post("actions", 1, action="end").json()
    assert (answer["bots_to_move"], answer["choices"], len(answer["log"])) == (True, [], 1)
    answer = post("advance", 2).json()
    assert answer["frame"]["title"] == "Turn 1 · defender's movement"
    assert answer["log"][1]["reason"].startswith("Rolled")


@pytest.mark.parametrize(
    ("body", "status", "why"),
    [
        ({"action": "place cp 0107"}, 422, "crater"),
        ({"action": "place cp 0801", "version": 7}, 409, "moved on"),
        ({"action": "end", "seat": "attacker"}, 403, "not yours"),
        ({"action": "end", "seat": None}, 403, "spectator"),
        ({"action": "place \ud800\0 0801"}, 422, ""),
        ({"action": 5}, 422, "action"),
    ],
    ids=range(6),
)
def test_a_refused_action_says_why_and_stores_nothing(post, table, body, status, why):
    response = post("actions", **body)
    assert (response.status_code, table.steps.count()) == (status, 0)
    assert why in str(response.json()["detail"])


def test_a_preview_stores_nothing(post, table):
    assert post("preview", action="place hwz 0810").json()["armour"] == 2
    assert not post("preview", action="end").json()["legal"]
    assert table.steps.count() == 0


def test_polling_costs_nothing_until_there_is_news(get, post):
    tag = get("sitting?seat=defender").headers["ETag"]
    assert get("sitting?seat=defender", if_none_match=tag).status_code == 304
    post("actions", action="place cp 0801")
    assert get("sitting?seat=defender", if_none_match=tag).json()["version"] == 1


def test_frames_show_each_past_position(get, post):
    post("actions", action="place cp 0801")
    post("actions", 1, action="move CP 0101")
    post("undo", 2)
    frames = get("frames?first=0&last=9&seat=defender").json()
    cells = {at: [piece["cell"] for piece in frame["pieces"]] for at, frame in frames.items()}
    assert cells == {"0": [], "1": ["0801"], "2": ["0101"], "3": ["0801"]}
    assert get("frames?first=0&last=999").status_code == 422


def test_the_seed_is_shown_only_at_the_end(client, table, get, post):
    assert (
        b"a secret seed" not in get("sitting").content + client.get(f"/tables/{table.pk}/").content
    )
    assert post("resign").json()["seed"] == "a secret seed"


def test_a_set_up_is_kept_for_the_next_game(client, post):
    assert "no set-up to keep" in post("keep", name="Empty").json()["detail"]
    post("actions", action="place cp 0801")
    post("keep", 1, name="Lonely")
    later = tables.start(local_user(), "ogre", "basic", {}, {})
    kept = client.get(f"/client/{later.pk}/sitting").json()["keepsake"]["kept"]
    assert kept == {"Lonely": "deploy cp 0801"}


def test_a_hint_comes_with_its_reason_and_preview_and_stores_nothing(post, table):
    hint = post("hint").json()
    assert hint["reason"]
    assert hint["preview"]["paths"]
    assert table.steps.count() == 0
    assert (post("hint", 3).status_code, post("hint", seat=None).status_code) == (409, 403)
    assert post("actions", action=hint["action"]).status_code == 200
