"""What WarpWar gives a designer: things to count, and comments for its scenario files."""

from collections.abc import Mapping

from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import ELDON, KCHUL, View

SCENARIO_NOTES: Mapping[str, str] = {
    "campaign": (
        "points: each side's build points in turn 1. income (0 if left out): in each later turn. "
        "Without one there is no saving, repair or resupply.\n"
        "bases: how many of its end's bases each side uses. to_win: the victory points needed.\n"
        "last_turn: the leader on points then wins. tech_turns: the turns to a tech level, or 0.\n"
        "systemships (true if left out): whether they may be built."
    ),
    "map": (
        "Hex AABB is on the map if AA - BB is from -half_width to half_width, and AA + BB is from "
        "top to bottom. Its neighbours differ by 0100, 0001 or 0101."
    ),
    "map.north": "Each end's bases, the most important first.",
    "siege": (
        "points and income: Eldon's, in the first strategic turn and in each later one.\n"
        "battle_turns: between two strategic turns. feeding_from: the strategic turn from which "
        "guns can feed power to his ships.\n"
        "strafing_drive and missile_speed: the most for a beam at the ground, and for a missile "
        "from it. last_turn: the usual turn limit, in battle turns."
    ),
    "siege.readings": (
        "Where the article can be read in two ways. The rules page compares them.\n"
        'batteries: "one beam" or "separate shots". idle_drive: 0 or 1.\n'
        'exposed: "next turn" or "at once". firing_exposes: "that gun" or "every gun".\n'
        'missiles_at_guns: "by the table" or "always hit".'
    ),
    "raiders": "The Kchul's build points, in the first strategic turn and in each later one.",
    "computer": "The Kchul as the dice play them. drive_limit is Eldon's.",
    "computer.chart": "Reinforcements, by the first die and the second.",
    "computer.corrections": "The entries that the option `corrections` puts in their place.",
    "costs": "In build points, except ground_missiles, which is how many one point buys.",
    "combat": (
        "For each tactic of the firer, rows by his drive less the target's. The three results are "
        "against attack, dodge and retreat: miss, escapes, hit, hit+1, hit+2 or hit+3."
    ),
    "designs": "Ready-made ships. The parts are pd, beam, screen, tubes, missiles and racks.",
    "forces": "Ready-made first purchases, from the [designs]. The first is also the default.",
}


def tallies(setting: Setting, view: View) -> dict[str, int]:
    if setting.on_map:
        found = {"game turns": view.turn}
        for side in setting.sides:
            found[f"{side}'s victory points"] = view.scores[side]
            found[f"{side}'s ships left"] = len(view.fleet(side))
        return found
    if not setting.is_solitaire:
        stands = zip(setting.seats, view.stands, strict=False)
        return {f"{seat}'s battle turns as Eldon": stand.turns for seat, stand in stands}
    return {
        "battle turns": view.battle_turn,
        "held out to the limit": sum(stand.held_out for stand in view.stands),
        "Kchul ships destroyed": view.numbers.get("K", 0) - len(view.fleet(KCHUL)),
        "Eldon's ships left": len(view.fleet(ELDON)),
        "guns left": view.ground.guns,
    }
