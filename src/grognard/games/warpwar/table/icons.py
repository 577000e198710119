"""Silhouettes, heading right, within 32 by 18 units."""

from grognard.games.warpwar.ships import Parts

ICONS = {
    # Warpships trail the ring of their generator.
    "warpship": "M15 0L3-3L-3-2.4L-6-1.4V1.4L-3 2.4L3 3Z"
    "M-16 0a5.5 7 0 1 0 11 0a5.5 7 0 1 0-11 0ZM-13.6 0a3.1 4.6 0 1 0 6.2 0a3.1 4.6 0 1 0-6.2 0Z",
    "cruiser": "M16 0L6-2.6L1-7H-3L-1.5-2.6L-6-1.6V1.6L-1.5 2.6L-3 7H1L6 2.6Z"
    "M-16 0a5 6.5 0 1 0 10 0a5 6.5 0 1 0-10 0ZM-13.7 0a2.7 4.2 0 1 0 5.4 0a2.7 4.2 0 1 0-5.4 0Z",
    "raider": "M14 0L9-2H-6V2H9ZM-3-7H6L9-5.5L6-4H-3ZM-3 7H6L9 5.5L6 4H-3ZM0-4H2V-2H0ZM0 2H2V4H0Z"
    "M-16 0a5 6.5 0 1 0 10 0a5 6.5 0 1 0-10 0ZM-13.7 0a2.7 4.2 0 1 0 5.4 0a2.7 4.2 0 1 0-5.4 0Z",
    "carrier": "M16 0L12-6H-4L-6-2V2L-4 6H12ZM-2-3.6H3V3.6H-2ZM5-3.6H10V3.6H5Z"
    "M-16 0a5 6.5 0 1 0 10 0a5 6.5 0 1 0-10 0ZM-13.7 0a2.7 4.2 0 1 0 5.4 0a2.7 4.2 0 1 0-5.4 0Z",
    "systemship": "M13 0L-11-7L-6 0L-11 7Z",
    "gunship": "M15-.9H7L3-4H-3L-8-7.5H-12L-9-2.5H-13V2.5H-9L-12 7.5H-8L-3 4H3L7 .9H15Z"
    "M-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0Z",
    "missile boat": "M12 0L7-2.4H-9L-12-4V4L-9 2.4H7ZM-8-7.5H4L8-6L4-4.5H-8ZM-8 7.5H4L8 6L4 4.5H-8Z"
    "M-4-4.5H-1V-2.4H-4ZM-4 2.4H-1V4.5H-4Z",
    "gun": "M-12 8V5.5H-8A8 8 0 0 1 2.4-2.1L10-8.6L12-6.3L5-.3A8 8 0 0 1 8 5.5H12V8Z",
    "bunker": "M-15 7V5H-11A12 11 0 0 1 11 5H15V7ZM-5 .6H5V2.8H-5Z",
    "missile": "M-11 8V5L-9 3V-4L-7.5-8L-6-4V3L-4 5V8ZM-3.5 8V5L-1.5 3V-4L0-8L1.5-4V3L3.5 5V8Z"
    "M4 8V5L6 3V-4L7.5-8L9-4V3L11 5V8Z",
}


def icon_of(parts: Parts, is_warpship: bool) -> str:
    """By what the ship is built for or, if it is the enemy's, by what it has shown."""
    if parts.racks:
        return "carrier"
    if 2 * parts.tubes > parts.beam:
        return "raider" if is_warpship else "missile boat"
    if parts.beam > 1:
        return "cruiser" if is_warpship else "gunship"
    return "warpship" if is_warpship else "systemship"
