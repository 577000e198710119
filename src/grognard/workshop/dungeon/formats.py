"""Every form in which a dungeon is written."""

import json
from collections.abc import Callable

from grognard.engine.codec import Json, encode
from grognard.engine.errors import GrognardError, pick
from grognard.workshop.dungeon import booklet, key, map_text, monster_table, picture, report
from grognard.workshop.dungeon.model import Dungeon

VERSION = 1


def to_json(dungeon: Dungeon) -> Json:
    return {
        "format": "grognard-dungeon",
        "version": VERSION,
        "summary": key.summary(dungeon),
        "dungeon": encode(dungeon),
        "key": [entry._asdict() for entry in key.entries(dungeon)],
    }


_REFEREES: dict[str, Callable[[Dungeon], str]] = {
    "html": booklet.as_page,
    "svg": picture.referees_map,
    "txt": report.text,
    "json": lambda dungeon: json.dumps(to_json(dungeon)) + "\n",
    "map": lambda dungeon: map_text.map_file(dungeon.built),
    "csv": lambda dungeon: monster_table.table_text(dungeon.monsters),
}
_PLAYERS = {"svg": picture.players_map, "txt": report.players_text}
FORMS, PLAYERS_FORMS = tuple(_REFEREES), tuple(_PLAYERS)


def render(dungeon: Dungeon, form: str = "txt", *, players: bool = False) -> str:
    """The text of a file whose suffix is `form`."""
    form = pick("form", form, FORMS)
    if players and form not in _PLAYERS:
        raise GrognardError(f"The players' map is svg or txt, not {form}.")
    return (_PLAYERS if players else _REFEREES)[form](dungeon)
