"""What the table shows and offers."""

import pytest

from grognard.kit.table_game import scene_of
from tests.games.ogre.positions import opening, position


def scene(match):
    return scene_of(match, match.to_move[0])


def button(match, label):
    return next(choice for choice in scene(match).choices if choice.button == label)


def aimed_at(match, spot):
    return next(c for c in scene(match).choices if c.submit == "Fire" and spot in c.path[0])


def statuses(match):
    return {piece.id: piece.status for piece in scene(match).pieces if piece.status}


@pytest.mark.parametrize("scenario", ["basic", "advanced", "ogre-defending"])
@pytest.mark.parametrize("options", [{}, {"howitzer_cap": 0}, {"fewer_armour": 3}], ids=str)
@pytest.mark.parametrize("name", ["Balanced", "Howitzers", "GEV swarm"])
def test_one_click_gives_a_legal_defence_that_spends_the_whole_budget(scenario, options, name):
    match = opening(scenario, **options)
    match.do(button(match, name).example())
    armour, squads, *_ = scene(match).panels[0].widgets
    assert (armour.value, squads.value) == (armour.limit, squads.limit)
    assert not button(match, "Start the battle").confirm


def test_the_budget_shows_as_it_is_spent_and_starting_short_asks_first():
    match = opening()
    match.do("place cp 0801", "place hwz 0810", "place 3 inf 0803")
    assert [meter.value for meter in scene(match).panels[0].widgets] == [2, 3, 6]
    assert "10 armour units and 17 squads" in button(match, "Start the battle").confirm


def test_a_set_up_kept_on_one_rung_of_the_ladder_fits_another():
    bots = {"attacker": "mccue"}
    first, later = opening(bots=bots), opening(bots=bots, shelf={"ladder": {"basic": 3}})
    first.do("place hvy 0110")
    later.do(scene(first).keepsake.action)
    assert later.units == {"CP": "0803", "HVY1": "0110"}


def test_units_yet_to_act_are_marked():
    match = position(
        "ogre 0820, hvy 0810, msl 0510, gev 0410, gev 0310 disabled", "defender movement"
    )
    match.do("move HVY1 0811", "move MSL1 0512")
    assert statuses(match) == {"MSL1": "spent", "GEV1": "waiting", "GEV2": "disabled"}


def test_picking_a_piece_lights_where_it_can_go_and_from_where_it_can_fire():
    match = position("ogre 0822, hvy 0817", "defender movement")
    lit = {c.tone: set(c.path[1]) for c in scene(match).choices if c.path[:1] == (("HVY1",),)}
    assert lit["strike"] == {"0820"}
    assert lit["strike"] | lit["plain"] == match.reach("HVY1")


def test_picking_a_target_offers_everything_in_range_with_the_least_for_each_odds():
    match = position("ogre 0820, hvy 0818, msl 0816, gev 0919, gev 0810", "defender fire")
    (pick,) = aimed_at(match, "attacker-mb-track").fields
    assert {item.value for item in pick.items} == {"HVY1", "MSL1", "GEV1"}
    assert [(each.label, set(each.values)) for each in pick.presets] == [
        ("1-2 · 17%", {"GEV1"}),
        ("1-1 · 33%", {"HVY1"}),
        ("2-1 · 50%", {"HVY1", "MSL1", "GEV1"}),
    ]
    assert len(aimed_at(match, "attacker-treads-track").fields[0].ticked) == 3


def test_a_missile_is_not_ticked_while_a_gun_will_do():
    match = position("ogre 0820, hvy 0817", "attacker fire")
    assert aimed_at(match, "HVY1").fields[0].ticked == ("MB1",)


def test_ending_fire_asks_only_while_there_are_shots_unfired():
    match = position("ogre 0820, hvy 0818, gev 0810", "defender fire", dice=[1])
    assert "HVY1" in button(match, "End fire").confirm
    match.do("fire HVY1 at treads")
    assert not button(match, "End fire").confirm


def test_holding_a_missile_back_is_not_questioned():
    assert not button(position("ogre 0820, hvy 0816", "attacker fire"), "End fire").confirm


def test_a_ram_names_its_victim():
    rams = [
        c.prompt for c in scene(position("ogre 0820, hvy 0819, 2 inf 0919")).choices if c.submit
    ]
    assert sorted(rams) == ["Overrun 2 squads in 0919?", "Ram heavy tank HVY1 in 0819?"]


def test_the_attacker_is_shown_where_the_defence_could_fire():
    (overlay,) = scene(position("ogre 0822, hvy 0217, hwz 0808, msl 0810, cp 0801")).overlays
    weights = {cell: zone.label for zone in overlay.zones for cell in zone.cells}
    assert (weights["0816"], weights["0222"], "0818" in weights) == ("7 to 15", "1 to 6", False)


def test_the_record_sheet_shows_the_damage():
    match = position("ogre 0820 treads 29 without sb2 m", "defender movement")
    tracks = {track.label: track for track in scene(match).panels[0].widgets}
    assert tracks["Secondary battery"].boxes == ("whole", "lost", "whole", "whole")
    assert (tracks["Treads"].boxes.count("whole"), tracks["Treads"].note) == (29, "moves 2")


def test_the_ogres_reach_is_its_move_plus_its_ranges():
    match = position("ogre 0822 treads 30, gev 0810", "defender movement")
    zones = {zone.label: zone.cells for zone in scene(match).overlays[0].zones}
    furthest = {
        label: min(c for c in cells if c.startswith("08")) for label, cells in zones.items()
    }
    assert furthest == {"Can ram": "0820", "Guns": "0817", "Missiles": "0815"}
    assert "Out of the Ogre's reach" in match.peek("move GEV1 0811")["text"]


@pytest.mark.parametrize(("treads", "offered"), [("", False), (" treads 0", True)])
def test_a_bot_is_offered_once_the_ogre_is_immobile(treads, offered):
    assert (
        bool(scene(position(f"ogre 0820{treads}, hvy 0810", "defender movement")).foregone)
        is offered
    )
