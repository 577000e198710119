"""The chessmen, drawn standing on the origin's cell."""

from functools import cache

from grognard.games.chess3d.cells import BISHOP, BLACK, KIND, KING, KNIGHT, PAWN, QUEEN, ROOK
from grognard.kit.scene import Figure, Mark
from grognard.kit.svg import circle

_FOOT = "M-14 13v-2q0-4 5-5h18q5 1 5 5v2z"
# For each, the outline and the lines drawn within it.
_DRAWINGS = {
    PAWN: (
        "M-11 13v-2q0-3 5-5q3-4 3-9h-4q0-3 4-4a6 6 0 1 1 6 0q4 1 4 4h-4q0 5 3 9q5 2 5 5v2z",
        "",
    ),
    KNIGHT: (
        "M-9 6q0-7 8-13q-4 1-7 3l-3 3q-5-1-5-5l8-12l1-6l4 4l3-4l2 4q10 5 9 26z" + _FOOT,
        "M-7-14l1-1M3-15q5 6 4 17",
    ),
    BISHOP: (
        "M-7 6l2-6q-9-10 5-20q14 10 5 20l2 6z" + circle(-22j, 2.8) + _FOOT,
        "M4-15l-4 7M-4 0h8",
    ),
    ROOK: (
        "M-9 6l2-16l-4-3v-8h5v4h3.5v-4h5v4h3.5v-4h5v8l-4 3l2 16z" + _FOOT,
        "M-6-10h12",
    ),
    QUEEN: (
        "M-9 6l-7-22l8 10l-0.5-15l5.5 14l3-16l3 16l5.5-14l-0.5 15l8-10l-7 22z"
        + "".join(circle(tip, 2.3) for tip in (-16 - 17j, -8.5 - 22j, -24j, 8.5 - 22j, 16 - 17j))
        + _FOOT,
        "M-8 1q8-3 16 0",
    ),
    KING: (
        "M-9 6q-12-14-3-18q6-2 10 3v-10h-4v-4h4v-4h4v4h4v4h-4v10q4-5 10-3q9 4-3 18z" + _FOOT,
        "M0-7v7M-8 1q8-3 16 0",
    ),
}


@cache
def figure(man: int) -> Figure:
    outline, lines = _DRAWINGS[man & KIND]
    wood = "ebony" if man & BLACK else "ivory"
    return Figure(
        (Mark(outline, f"chessman face {wood}"), Mark(lines, f"carving {wood}")), facing=0
    )
