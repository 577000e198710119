"""What Rivets gives a designer: things to count, and comments for its scenario files."""

from collections.abc import Mapping

from grognard.games.rivets.state import ENEMY, SIDES, View

SCENARIO_NOTES: Mapping[str, str] = {
    "points": (
        "points: what each side may spend. home: which of the [complexes] it has.\n"
        "build_from: the first turn with build points."
    ),
    "forces": "Ready-made armies, and the type that each type attacks. The first is the default.",
    "house": (
        "assault_on: the least roll that harms a complex. guard_bonus: what each of its own ground "
        "units next to it adds. A 6 always hits.\n"
        "backlash: the integrity that a home complex loses with each point of its Boppers' "
        "strength.\n"
        "control: the control factor for each point of integrity. integrity_per_point: the "
        "integrity that yields a build point a turn. store: the most that a complex can save.\n"
        "opening_move: the first player's move in turn 1, as a percentage. reprogram_from: the "
        "first turn in which a type in play can be reprogrammed."
    ),
    "boppers": "The designer's figures. A Bopper costs its strength.",
    "complexes": "gun: the strength of its own attack. missiles: how many it may fire in a turn.",
    "missiles": "carried, damage and speed (hexes a turn) are those of the air-to-ground missile.",
    "combat": "A for attacker and D for defender; E is eliminated and R retreats. NE: no effect.",
    "terrain": (
        "By symbol. A cost of 0 bars ground units. light_cost is the Light Bopper's, and defence "
        "multiplies a ground defender's strength."
    ),
    "map": "Hexes are CCRR from 0000, with odd columns lower. A die picks the neutral site.",
}


def tallies(view: View) -> dict[str, int]:
    found = {"game turns": view.turn}
    for side in SIDES:
        found[f"{side}'s integrity"] = view.complexes[side].integrity
        found[f"{side}'s strength lost"] = view.lost[side]
    first = view.first or SIDES[0]
    lead = view.complexes[first].integrity - view.complexes[ENEMY[first]].integrity
    return found | {"first player wins": int(lead > 0), "second player wins": int(lead < 0)}
