"""Whole games of Ogre, played the way a person plays them."""

import pytest

import grognard

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def move_by_clicks(player):
    """Everything that can get a shot takes one; the rest close up together."""
    for piece in player.waiting():
        if is_near_the_ogre(player, piece):
            player.click(piece)
            if firing := player.lit("strike"):
                player.click(firing[0])
    if player.button("Move a group").count() and player.waiting():
        player.press("Move a group")
        player.click("attacker-ogre")
        if player.button("Cancel").count():
            player.press("Cancel")
    player.press("End movement")


def is_near_the_ogre(player, piece):
    hex_height = player.centre("0802")[1] - player.centre("0801")[1]
    apart = abs(complex(*player.centre(piece)) - complex(*player.centre("attacker-ogre")))
    return apart / hex_height < (3.2 if piece.startswith("INF") else 6.2)


def fire_by_clicks(player):
    """The phase ends by itself after the last shot, unless that needed no die and can be undone."""
    phase = player.moment
    while player.moment == phase:
        tracks = player.attributes(".track:enabled", "data-spot")
        if not tracks:
            assert player.button("Undo").is_enabled()
            player.press("End fire")
            return
        wanted = [f"attacker-{part}-track" for part in ("mb", "treads")]
        player.click(next(spot for spot in [*wanted, *tracks] if spot in tracks))
        player.press("Fire")


def withdraw_by_clicks(player):
    for piece in player.waiting():
        player.click(piece)
        if lit := player.lit():
            player.click(min(lit, key=lambda cell: cell[2:]))
    player.press("End the turn")


def test_the_basic_game_by_clicking(player, tmp_path, record_property):
    player.begin(seed=7)
    player.press("Balanced")
    player.press("Start the battle")
    while player.moment != "Game over":
        phase = player.moment.rpartition(" ")[2]
        {"movement": move_by_clicks, "fire": fire_by_clicks, "move": withdraw_by_clicks}[phase](
            player
        )
    path = player.record(tmp_path / "game.json")
    assert grognard.verify(path).outcome.summary == player.text("#prompt")
    match = grognard.load(path)
    own = [entry for entry in match.log(None) if entry["seat"] == "defender"]
    assert not any(entry["by"] for entry in own)
    assert {"deploy", "move", "send", "fire"} <= {entry["action"].split()[0] for entry in own}
    turns = match.view(None)["turn"]
    record_property(
        "Basic Ogre by mouse", f"{player.clicks} clicks, {turns} turns, {match.outcome.level}"
    )


def tab_to(player, name):
    for _ in range(40):
        player.page.keyboard.press("Tab")
        if player.page.evaluate("document.activeElement.textContent") == name:
            return
    raise AssertionError(f"Tab never reaches {name}")


def test_the_basic_game_by_keyboard_alone(player, tmp_path):
    page = player.page
    page.goto("/games/ogre/new/")
    tab_to(player, "Options")
    page.keyboard.press("Enter")
    for _ in range(7):
        page.keyboard.press("Tab")
    page.keyboard.type("7\n")
    player.wait()
    tab_to(player, "Balanced")
    player.key("Enter", "e")
    while player.moment != "Game over":
        if player.moment.endswith("fire"):
            player.key(
                *("l", "Enter", "f") if player.page.locator(".track:enabled").count() else "e"
            )
        else:
            for _ in player.waiting():
                player.key("n")
                if player.lit("strike"):
                    player.key("l", "Enter")
                else:
                    player.key("ArrowDown" if "movement" in player.moment else "ArrowUp", "Enter")
                player.key("Escape")
            player.key("e")
    match = grognard.load(player.record(tmp_path / "game.json"))
    assert (match.seed, match.outcome.summary) == ("7", player.text("#prompt"))
    assert {"move", "fire"} <= {e["action"].split()[0] for e in match.log(None) if not e["by"]}


def test_a_duel_at_one_screen(player):
    player.begin("duel", attacker="person")
    player.press("Roll for first move")
    seats = []
    for _ in range(2):
        seats.append(player.moment)
        player.click(player.lit()[-1])
        player.press("End movement")
    assert sorted(seats) == ["Turn 1 · attacker's movement", "Turn 1 · defender's movement"]
    while player.moment != "Game over":
        player.press("Bot plays this phase")
    assert "victory" in player.text("#prompt").lower()
