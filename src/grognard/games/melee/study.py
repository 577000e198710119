"""What Melee gives a designer: things to count, and comments for its scenario files."""

from collections.abc import Mapping

from grognard.games.melee.bout import Bout

SCENARIO_NOTES: Mapping[str, str] = {
    "bout": "arena, death, practice or raid. It is drawn, or a raid is scored, after last_turn.",
    "in_the_open": "With no ceiling, flyers go faster and are hard to hit.",
    "floor": (
        "The map, a row to a line from the north: . floor, # wall, 1 and 2 the sides' entrances. "
        "Columns are lettered from A, and A, C, E and so on sit half a hex lower.\n"
        "You may add: light (light, shadow or darkness), command_range (in hexes), and "
        "hive_fights (after three, Hymenopterans may dodge)."
    ),
    "sides": (
        "Two sides. places: how many fighters its player may choose or build; leave it out to "
        "keep the figures as they are.\n"
        "A figure has a name and may have: kind, st, dx, iq, armour, weapon, shield, slung, gained "
        "(points beyond its kind's), place, facing, mount, nature (image or illusion) and maker."
    ),
    "ready_made": "The fighters whom a player can enlist.",
    "kinds": (
        "Folk are built from points, with st and dx as the least. Others have these as they are.\n"
        "charge, flying, laden: MA when charging, in the air, and carrying bodies.\n"
        "disrupted: its damage without command. commands: how many it directs.\n"
        "traits: fleet, axeman, marksman, writhing, giant, diver, mount, and steed (a mount that "
        "fights only when ridden)."
    ),
    "weapons": "reload: in turns. quicker_at: the adjDX for a second arrow, or a quicker reload.",
}


def tallies(bout: Bout) -> dict[str, int]:
    found = {"game turns": bout.state.turn, "time ran out": int(bout.state.ending == "time")}
    for seat in bout.setting.seats:
        found[f"{seat} fallen"] = sum(each.side == seat and each.st <= 1 for each in bout)
    if bout.setting.bout == "raid":
        found["bodies carried out"] = sum(each.gone == "taken" for each in bout)
    return found
