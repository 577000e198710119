"""The silhouettes on the counters, seen from the side and facing right."""


def _disc(x: float, y: float, radius: float) -> str:
    across = 2 * radius
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {across:g} 0{arc} {-across:g} 0z"


def _track(left: float, right: float, wheels: int, radius: float = 2.7) -> str:
    """A caterpillar track on the ground line, with its road wheels cut out."""
    y, length = 8 - radius, right - left
    end = f"a{radius:g} {radius:g} 0 0 1 0"
    belt = (
        f"M{left:g} {y - radius:g}h{length:g}{end} {2 * radius:g}h{-length:g}{end} {-2 * radius:g}z"
    )
    gap = length / (wheels - 1)
    return belt + "".join(_disc(left + gap * n, y, radius * 0.48) for n in range(wheels))


def _trooper(x: float) -> str:
    body = (
        "h3.6l.7 1.5h3.9v1.3h-3.7l-.7 3.4 1.7 2.8v4.5h-1.9v-3.9l-1.7-2-.9 2.6-1.4 3.3h-2"
        "l1.7-4.3.4-3.9h-1.5v-4.3z"
    )
    return _disc(x + 0.3, -6.9, 1.7) + f"M{x - 1.8:g} -4.9{body}"


ICONS = {
    "heavy-tank": _track(-12, 9, 6)
    + "M-15 1.9l1.5-3.2h20.5l6 3.2z"
    + "M-10-2l1.5-4.2h9.5l2.5 1.2h10v-.5h2.5v2.4h-2.5v-.5h-9.5l-.8 1.6z",
    "missile-tank": _track(-11, 9, 5)
    + "M-13.5 1.9l1-2.7h17l1.5-2.4h4l3 5.1z"
    + "M-7-1.4l1.2-1.7 3.5-1 .8 2.7z"
    + "M-12.5-1.8l-1.2-4.2 3 1.2 13.5-4 4.7.1-4 2.5-13.4 4z",
    "gev": "M-13.5 3.4h26q3 .3 2.5 3.4h-31q-.5-3.1 2.5-3.4z"
    + "M-13 2.7v-3l-2-6.5h3.2l4 5h5l1.5-2.7h5.5l1 .8h7v1.2h-6.3l2.8 2 6.3 3.2z"
    + _disc(-10.3, -0.1, 1.3)
    + "M-12 7.6h5v.8h-5zM-3 7.6h6v.8h-6zM7 7.6h5v.8h-5z",
    "howitzer": "M-14 8l3-2.6h16l3 2.6z"
    + ("M-9 4.7l-1-4.5 3-3.2 4.5.2 3.3-1.7 11.2-4.3.4 0 2.2-.8.9 2.3-2.2.8-.3-.3-11 5 1 1.6 0 4.9z")
    + _disc(-4.2, 1, 1.5),
    "infantry-1": _trooper(-1),
    "infantry-2": _trooper(-6.5) + _trooper(4.5),
    "infantry-3": _trooper(-11.5) + _trooper(-1) + _trooper(9.5),
    "command-post": "M-15 8l3.5-6.5h6v-.2a5.5 5.5 0 0 1 11 0v.2h6l3.5 6.5z"
    + "M-9.5 3.4h4v1.3h-4zM5.5 3.4h4v1.3h-4zM-1.6 3.4h3.2v3.9h-3.2z"
    + "M8.5 1v-9.5h.9v.4l5 1.7-5 1.7v5.7z"
    + "M-9.8 1v-4.2l-3-2.6.7-.7 2.8 2.4 2.8-2.4.7.7-3 2.6v4.2z",
    "ogre": _track(-14.2, -3, 4, 2.3)
    + _track(3, 14.2, 4, 2.3)
    + (
        "M-16.5 2.8l1.3-3.3h6.2l1.2-2.2 1.3-4.5h1.7l1.3 4h3.5l1.5-2h4.5l1 .9h8v1.2h-7.8"
        "l.8 2.1h3l.6.5h4.9v.9h-4l2.5 2.4z"
    )
    + _disc(-5.65, -8.3, 1.5)
    + "M-14.5-1l-1.3-3.5 1-.4 1.5 3.9zM-12-1l-1.3-3.5 1-.4 1.5 3.9z",
}
ICONS["infantry"] = ICONS["infantry-3"]
