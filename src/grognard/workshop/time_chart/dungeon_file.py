"""The stocked dungeon that a chart is for, from the JSON that `grognard dungeon` writes."""

import json

from grognard.engine.codec import decode, encode
from grognard.engine.errors import DataError, GrognardError
from grognard.workshop import spreadsheet
from grognard.workshop.dungeon.formats import VERSION
from grognard.workshop.dungeon.model import Dungeon
from grognard.workshop.time_chart.wanderers import Wandering, lairs_of

LARGEST_DUNGEON = 16 * 1024 * 1024
_ADVICE = "'grognard dungeon --output FILE.json' writes one"


def parse_dungeon(content: bytes, source: str) -> Dungeon:
    if len(content) > LARGEST_DUNGEON:
        raise GrognardError(f"{source}: the file may be at most {LARGEST_DUNGEON // 1024:,} kB.")
    text = spreadsheet.text_of(content, source)
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        where = f"{source}, line {error.lineno}"
        raise GrognardError(f"{where}: not a dungeon's JSON: {error.msg}. {_ADVICE}.") from None
    except (RecursionError, ValueError):
        raise GrognardError(f"{source}: it is nested too deeply, or a number too long.") from None
    if not (isinstance(document, dict) and document.get("format") == "grognard-dungeon"):
        raise GrognardError(f"{source}: this is not a dungeon. {_ADVICE}.")
    if document.get("version") != VERSION:
        raise GrognardError(f"{source}: this Grognard reads dungeons of version {VERSION}.")
    try:
        return _sound(decode(Dungeon, document.get("dungeon")))
    except DataError as error:
        raise GrognardError(f"{source}: {error.under('dungeon')}.") from None


def _sound(dungeon: Dungeon) -> Dungeon:
    kinds = {kind.name for kind in dungeon.monsters.kinds}
    for index, group in enumerate(dungeon.groups):
        if not all(band.kind in kinds and band.heads > 0 for band in group.bands):
            raise DataError("must have heads, of kinds in the table", "groups", index, "bands")
    decode(Wandering, encode(Wandering("any", 1, lairs=lairs_of(dungeon))))
    return dungeon
