"""Melee's bots: the hive's tactics, each on a set position, and whole bouts by every level."""

import pytest

import grognard
from grognard.engine.match import Match
from grognard.games.melee.game import GAME
from tests.games.melee.positions import ann, body, figure, opening, position

LEVELS = "recruit", "regular", "veteran"


def moves(match, bot="hive"):
    """The bot moves north, and the answer is its reasons by figure."""
    reasons = {}
    while match.phase == "move" and match.to_move == ("north",):
        hint = match.hint("north", bot)
        if hint["action"] != "end":
            reasons[hint["action"].split()[1]] = hint["reason"]
        match.do(hint["action"])
    return reasons


def gap(match, one, other):
    return match.bout.gap(match[one], match[other])


def basic(where="F1 s"):
    return figure(f"Basic {where}", "basic")


def render(where, name="Render", **more):
    return figure(f"{name} {where}", "low render", **more)


def worker(where, **more):
    return figure(f"Worker {where}", "worker", **more)


def raid(north, south, load=()):
    """The Worker carries the dead who are named in the load."""
    dead = [body(f"{column}16", name) for column, name in zip("ABC", load, strict=False)]
    match = position(north, [*south, *dead], bout="raid")
    for name in load:
        match.set(name, gone="carried", place="")
    return match.set("Worker", load=tuple(load)) if load else match


# The article's tactics


def test_the_hive_goes_straight_for_the_nearest_food():
    match = raid([basic(), render("F4 s")], [ann("F8 n"), ann("B15 n", name="Bea")])
    assert "food: Ann" in moves(match)["Render"]
    assert match.allows("end")
    assert gap(match, "Render", "Ann") == 1


def test_the_quick_keep_with_the_slow():
    quick, slow = figure("Quick G2 s", "termagant"), figure("Slow E2 s", "myrmidon")
    match = raid([basic(), quick, slow], [ann("F17 n")])
    alone = raid([basic(), quick], [ann("F17 n")])
    moves(match), moves(alone)
    assert gap(match, "Quick", "Slow") <= 2
    assert gap(match, "Quick", "Ann") >= gap(alone, "Quick", "Ann")


def test_a_phlanx_charges_only_when_the_rest_can_strike_too():
    phlanx = figure("Phlanx F4 s", "phlanx")
    for place, charges in (("C2", False), ("C11", True)):
        match = raid([basic(), phlanx, render(f"{place} s")], [ann("F13 n")])
        reason = moves(match)["Phlanx"]
        assert (match["Phlanx"].turn.gait == "charge") == charges == ("Charges Ann" in reason)


def test_a_plunge_takes_off_and_then_dives():
    match = raid([figure("Plunge F2 s", "plunge")], [ann("F14 n")])
    assert "to dive on Ann" in moves(match)["Plunge"]
    assert moves(match.next_turn())["Plunge"] == "Dives on Ann, for double damage."
    assert match["Plunge"].turn.gait == "dive"


def test_an_enemy_is_forced_back_from_a_body():
    match = raid([basic(), render("F8 s"), worker("F5 s")], [ann("F9 n"), body("E9")]).moved()
    match.do("pass; attack Ann", [3, 3, 3], 2)
    hint = match.hint("north", "hive")
    assert "back from the fallen, to let a Worker in" in hint["reason"]
    assert gap(match.do(hint["action"]), "Ann", "Body") == 2


def test_a_worker_stays_close_behind_the_fighting():
    match = raid([basic(), render("F11 s"), worker("F3 s")], [ann("F12 n")])
    assert "close behind" in moves(match)["Worker"]
    assert gap(match, "Worker", "Render") <= 3 <= gap(match, "Worker", "Ann")


def test_a_worker_grabs_food_at_once():
    match = raid([basic(), render("B11 s"), worker("F4 s")], [ann("B12 n"), body("F8")])
    assert moves(match)["Worker"] == "Goes to gather Body."
    match.do("end")
    while match.state.actor != "Worker":
        match.do("pass")
    assert match.hint("north", "hive") == {
        "action": "gather Worker Body",
        "reason": "Food for the hive.",
    }


def test_two_workers_do_not_go_for_one_body():
    second = figure("Second H4 s", "worker")
    match = raid([basic(), render("B11 s"), worker("F4 s"), second], [ann("B12 n"), body("F8")])
    assert list(moves(match).values()).count("Goes to gather Body.") == 1


def test_a_worker_wants_two_bodies_before_it_goes_home():
    north = [basic(), render("B11 s"), worker("F11 n"), figure("Second J4 s", "worker")]
    one, two = (raid(north, [ann("B12 n")], load) for load in (["One"], ["One", "Two"]))
    assert "close behind" in moves(one)["Worker"]
    assert "two bodies" in moves(two)["Worker"]
    assert int(two["Worker"].place[1:]) <= 6


@pytest.mark.parametrize(("place", "stops"), [("G7", True), ("K10", False)])
def test_a_third_body_is_taken_only_if_it_is_on_the_way(place, stops):
    north = [basic(), render("B14 s"), worker("F10 n")]
    match = raid(north, [ann("B15 n"), body(place)], ["One", "Two"])
    assert ("Stops for Body" in moves(match)["Worker"]) == stops


def test_one_who_retreats_is_pursued():
    match = raid([basic(), render("F4 s")], [ann("F13 s")])
    assert moves(match)["Render"] == "Pursues Ann, who is running away."
    assert gap(match, "Render", "Ann") == 1


def test_a_basic_keeps_out_of_the_fighting():
    match = raid([basic("F8 s"), render("G9 s")], [ann("F11 n")])
    assert "out of the fighting" in moves(match)["Basic"]
    assert gap(match, "Basic", "Ann") >= 8


def test_a_basic_mounts_its_spyder():
    match = raid([basic("F4 s"), figure("Spyder G4 s", "spyder"), render("F8 s")], [ann("F15 n")])
    moves(match)
    assert match["Basic"].mount == "Spyder"


def test_the_hive_withdraws_when_every_worker_is_full():
    match = raid([basic(), render("G12 s"), worker("F11 n")], [ann("F17 n")], ["One", "Two"])
    assert "every Worker has a full load" in moves(match)["Render"]
    assert gap(match, "Render", "Ann") > 7


def test_the_hive_withdraws_rather_than_lose_more_than_it_gains():
    dead = [render(f"J{row} s", f"Dead{row}", hits=10, posture="prone") for row in (14, 15)]
    for lost, withdraws in ((1, False), (2, True)):
        match = raid([basic(), render("F8 s"), worker("F6 s"), *dead[:lost]], [ann("F12 n")])
        assert ("lose more bodies than it can gain" in moves(match)["Render"]) == withdraws


def test_its_own_dead_are_left_in_a_withdrawal():
    dead = render("F7 s", "Dead", hits=10, posture="prone")
    match = raid([basic(), render("B9 s"), worker("F10 n"), dead], [ann("F16 n")], ["One", "Two"])
    assert "withdraws" in moves(match)["Worker"]
    assert match.next_turn()["Worker"].load == ("One", "Two")


@pytest.mark.parametrize(("fights", "dodges"), [(2, False), (3, True)])
def test_the_hive_dodges_only_once_it_has_learned_to(fights, dodges):
    archer = ann("F13 n", "longbow")
    match = position([basic(), render("F4 s")], archer, bout="raid", hive_fights=fights)
    moves(match)
    assert (match["Render"].option == "dodge") == dodges


def test_a_basic_disbelieves_on_top_of_its_move():
    wolves = [figure("Grey F12 n", "wolf"), figure("Fang G12 n", "wolf", nature="illusion")]
    match = raid([basic("F8 s"), render("G9 s")], wolves)
    assert match.hint("north", "hive")["action"].startswith("disbelieve Basic")
    moves(match)
    assert match["Basic"].turn.has_doubted
    assert match["Basic"].place != "F8"


# The three levels


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_to_move_takes_the_rear(level):
    match = position(ann("D9 n"), ann("F9 n", name="Zed")).do("end; end")
    match.do("second; end")
    assert "Zed's rear" in moves(match, level)["Ann"]
    assert match["Ann"].place == "F10"


def test_a_side_with_the_only_archer_lets_the_enemy_come():
    match = position([ann("F2 s"), ann("H2 s", "longbow", "Bea")], ann("F16 n", name="Zed"))
    assert "under their fire" in moves(match, "recruit")["Ann"]
    assert gap(match, "Ann", "Zed") >= 12


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_cannot_tell_an_illusion_from_the_real_thing(level):
    def play(fake):
        names = {"Grey": "E9", "Fang": "G9"}
        nature = {name: "illusion" if name == fake else "real" for name in names}
        wolves = [figure(f"{n} {at} n", "wolf", nature=nature[n]) for n, at in names.items()]
        match = position([ann("F5 s"), ann("B2 s", name="Bea")], wolves)
        return moves(match, level), match.view("north")

    assert play("Grey") == play("Fang")


def fighter(name, weapon="broadsword", **more):
    return figure(name, st=12, dx=12, weapon=weapon, **more)


def creatures(*kinds):
    return [figure(kind.title().replace(" ", ""), kind) for kind in kinds]


STRANGE_BOUTS = {
    "lancers": (
        [*creatures("spyder"), fighter("Ann", "spear", mount="Spyder")],
        [*creatures("worker", "wolf"), fighter("Zed", "horse bow", mount="Worker")],
        {"bout": "death"},
    ),
    "flyers": (
        creatures("gargoyle"),
        creatures("plunge", "myrmidon"),
        {"bout": "death", "in_the_open": True},
    ),
    "darkness": (
        [fighter("Ann"), fighter("Bea", "sling")],
        creatures("phlanx", "termagant"),
        {"bout": "raid", "light": "darkness"},
    ),
    "illusions": (
        [fighter("Ann"), figure("Fang", "wolf", nature="illusion", maker="Ann")],
        [fighter("Zed"), figure("Shade", "bear", nature="image")],
        {"bout": "death"},
    ),
    "giants": (creatures("giant", "giant snake"), creatures("gantua", "basic"), {"bout": "death"}),
    "bare hands": ([fighter("Ann", "")], [fighter("Zed", "", slung=["dagger"])], {"bout": "death"}),
    "practice": ([fighter("Ann", "longbow")], [fighter("Zed")], {"bout": "practice"}),
}


@pytest.mark.parametrize("name", STRANGE_BOUTS)
@pytest.mark.parametrize("level", ["recruit", pytest.param("veteran", marks=pytest.mark.slow)])
def test_any_bout_is_fought_to_a_finish(name, level):
    north, south, more = STRANGE_BOUTS[name]
    match = opening(north, south, **more)
    match = Match(match.terms, name, bots={"north": level, "south": "recruit"})
    match.advance()
    assert match.standing.game.ending == "field"


@pytest.mark.parametrize("level", [*LEVELS, "hive"])
def test_an_enemy_who_never_moves_is_sought_out(level):
    match = position([figure("Myrmidon F2 s", "myrmidon")], ann("F16 n", "spear"))
    while not match["Ann"].hits and match["Myrmidon"].is_active and match.state.turn < 15:
        seat = match.to_move[0]
        is_idle = seat == "south" and match.phase != "initiative"
        idle = "end" if match.phase == "move" else "pass"
        match.do(
            idle if is_idle else match.hint(seat, level if seat == "north" else None)["action"]
        )
    assert match.state.turn < 15


@pytest.mark.slow
def test_a_bout_can_be_played_by_hints_alone():
    phases = set()
    for scenario in GAME.scenarios:
        match = grognard.new_match("melee", scenario, seed=2)
        while not match.outcome:
            hint = match.hint(match.to_move[0])
            assert hint["reason"].endswith(".")
            phases.add(match.phase)
            match.play(match.to_move[0], hint["action"])
    assert phases >= {"muster", "initiative", "move", "act", "retreat"}


def test_a_falling_rider_has_a_hint():
    riders = [figure("Spyder F8 s", "spyder"), figure("Basic", "basic", mount="Spyder")]
    match = position(riders, ann("F9 n")).moved().do("attack Basic", [3, 3, 3], [6, 6])
    assert match.phase == "fall"
    assert gap(match.do(match.hint("north")["action"]), "Basic", "Spyder") == 1


def test_the_chances_follow_the_wounds():
    def chance(**more):
        match = position(ann("F4 s"), ann("F12 n", name="Zed", **more))
        return GAME.chances(match.rules, match.rules.view(match.state, None))["north"]

    assert chance() == 0.5 < chance(hits=4) < chance(hits=9) < 1
