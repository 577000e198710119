"""What Stomp! gives a designer: things to count, and comments for its scenario files."""

from collections.abc import Mapping

from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import View

SCENARIO_NOTES: Mapping[str, str] = {
    "garden": (
        "The map, a row to a line from the north: . clear, T tree, M marsh, L pond. Columns are "
        "lettered from A, and B, D, F and so on sit half a hex lower. The wall lies just outside."
    ),
    "giant": (
        "left, right: where each heel and toe start. club: where it lies before the first turn.\n"
        "stride: the hexes that each half of a foot can move; marsh_stride into or out of marsh.\n"
        "straddle: the greatest distance between the nearest halves of his feet.\n"
        "club_reach: in hexes from either foot."
    ),
    "elves": (
        "moves: the movement points of each elf.\n"
        "rough_cost: the points that a tree or marsh costs. throw: a rope's range in hexes.\n"
        "first_attack: the first turn for spears, lasers and the lasso."
    ),
    "fingers": "The fingers in each kind of contest. The elves succeed once in so many tries.",
    "victory": "The giant wins when he has crushed so many, or is standing after the last turn.",
    "placings": (
        "The ready-made set-ups, of which the first is on the board at the start. The elves are "
        "dealt in turn to the hexes of `around`, and each takes the nearest free place by the wall."
    ),
    "lasers": (
        "Stomp 1999. Leave this table out for a game without it.\n"
        "move: elves with this move have lasers. range: in hexes, where 40 is no limit.\n"
        "cannon_shots: what the giant's plasma cannon holds."
    ),
    "camp": (
        "The prison camp. Leave this table out for a game without it.\n"
        "move: elves with this move are dwarves. first_dig: the turn on which they may begin.\n"
        "entrance: the turns that one takes, less the number of diggers.\n"
        "extension: the turns for each further hex. wall: the hexes that the wall counts as.\n"
        "way_out: the movement points to come up beyond it. escapes: how many must get out."
    ),
}


def tallies(setting: Setting, view: View) -> dict[str, int]:
    found = {
        "game turns": view.turn,
        "elves crushed": view.crushed,
        "giant toppled": int(view.ending == "toppled"),
        "time ran out": int(view.ending == "time"),
    }
    if setting.data.camp:
        found["elves escaped"] = view.escaped
        found["won by escape"] = int(view.escaped >= setting.data.camp.escapes)
    return found
