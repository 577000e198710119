"""Silhouettes, facing east. A shape inside another is a hole in it."""

from grognard.kit.svg import circle


def _tracks(half: int, wheels: int) -> str:
    hubs = (complex(-half + 2 * half * n / (wheels - 1), 5.5) for n in range(wheels))
    belt = f"M{-half} 2.5H{half}a3 3 0 0 1 0 6H{-half}a3 3 0 0 1 0-6z"
    return belt + "".join(circle(hub, 1.5) for hub in hubs)


def _wheels(*places: float) -> str:
    return "".join(circle(x + 5.3j, 3.2) + circle(x + 5.3j, 1.1) for x in places)


ICONS = {
    "BB": _tracks(12, 6) + "M-14 1.6l2-4h2v-6H3l2 1.2h10v2H5v1h10v2H11l3 3.8zM-3-6.5h5v2h-5z",
    "JB": _tracks(9, 4) + "M-10 1.6l3-3.6a6 6 0 0 1 11.3-2.8H14v2H5L10 1.6z" + circle(0 - 4j, 1.5),
    "RB": _wheels(-8, 0, 8) + "M-12 1.4v-3h24l2 3zM-11-2.4l-2-4 4 1.2L5-9l6 .5-5 3.2-9 2.9z",
    "LB": _wheels(-8, 8) + "M-13 1.4l2-4h2v-6h1v6h3l2-3h5l2 2h7v1.3H6l8 3.7z",
    "TB": "M-6 3a6 6.5 0 0 1 5.4-7v-4H.6v4A6 6.5 0 0 1 6 3H4l2 5H3.5L2 3h-4l-1.5 5H-6l2-5z"
    + circle(2 - 0.3j, 1.5),
    "DB": "M16 0L9-2H4L-5-8.5h-3L-4-2h-6l-3-3h-2l1.5 5L-15 5h2l3-3h6l-4 6.5h3L4 2h5z",
    "complex": "M-15 8.5V-1h4v-7.5h3V-1h2a7 7 0 0 1 14 0h2v-5h3v5h2v9.5z"
    + "M-11 2h4v3h-4zM-2 2h6v5h-6zM8 2h4v3H8z",
    "missile": "M15 0L8-3.5H-7l-5-4h-3L-12 0l-3 7.5h3l5-4H8z",
}
