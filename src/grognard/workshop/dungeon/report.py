"""A dungeon as text for a terminal."""

import textwrap

from grognard.workshop.dungeon import key, map_text
from grognard.workshop.dungeon.model import Dungeon

_WIDTH = 88


def text(dungeon: Dungeon) -> str:
    lines = [
        dungeon.title,
        _wrapped(key.summary(dungeon)),
        "",
        map_text.referees_text(dungeon.plan),
        "",
        _wrapped(f"{map_text.LEGEND}. Entrances are lettered from the top down."),
        "\nRoom key\n",
    ]
    for entry in key.entries(dungeon):
        heading = f"{entry.name} ({entry.measure})" + (entry.residents and f": {entry.residents}")
        lines.append(_wrapped(heading, f"{entry.number:>4}  "))
        lines += (_wrapped(words, " " * 6) for words in (entry.text, entry.exits) if words)
    if rows := key.roster(dungeon)[1:]:
        lines.append("\nWho lives here\n")
    for who, where, power, faction, enemies, notes in rows:
        facts = f"{who}, in {where}. Power {power} each. {faction}; enemies: {enemies}."
        lines += (
            _wrapped(words, lead) for words, lead in ((facts, "  "), (notes, " " * 6)) if words
        )
    if dungeon.history:
        lines.append("\nHistory\n")
    lines += (_wrapped(each.text, f"{each.arrival or '':>4}  ") for each in key.chapters(dungeon))
    return "\n".join(lines) + "\n"


def players_text(dungeon: Dungeon) -> str:
    return f"{dungeon.title}\n\n{map_text.players_text(dungeon.plan)}\n"


def _wrapped(words: str, lead: str = "") -> str:
    indent = " " * len(lead)
    return textwrap.fill(
        words, _WIDTH, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False
    )
