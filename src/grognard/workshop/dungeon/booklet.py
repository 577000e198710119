"""A dungeon as HTML: a part for the Workshop's page, or a whole file that needs nothing else."""

from html import escape
from importlib.resources import files

from grognard.workshop.dungeon import key, picture
from grognard.workshop.dungeon.model import Dungeon


def styles() -> str:
    return (files(__package__) / "static" / "booklet.css").read_text(encoding="utf-8")


def as_page(dungeon: Dungeon) -> str:
    title = escape(dungeon.title)
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>{title}</title><style>{styles()}</style></head><body class="booklet-page"><main>'
        f"<h1>{title}</h1><p>{escape(key.summary(dungeon))}</p>{as_part(dungeon)}"
        "</main></body></html>\n"
    )


def as_part(dungeon: Dungeon) -> str:
    """The players' map comes last and on a sheet of its own, to be handed over."""
    return (
        '<div class="booklet">'
        + _map("referees-map", "The referee's map", picture.referees_map(dungeon))
        + _roster(dungeon)
        + f'<section id="room-key"><h2>Room key</h2>{_key(dungeon)}</section>'
        + _history(dungeon)
        + _map("players-map", "The players' map", picture.players_map(dungeon))
        + "</div>"
    )


def _map(name: str, label: str, svg: str) -> str:
    return (
        f'<div class="plan" id="{name}" tabindex="0" role="group" aria-label="{label}">{svg}</div>'
    )


def _roster(dungeon: Dungeon) -> str:
    headings, *rows = key.roster(dungeon)
    if not rows:
        return ""
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    cells = (
        "".join(f'<td title="{h}">{escape(c)}</td>' for h, c in zip(headings, row, strict=True))
        for row in rows
    )
    body = "".join(f"<tr>{row}</tr>" for row in cells)
    return (
        '<section><h2>Who lives here</h2><div class="roster" tabindex="0" role="group" '
        f'aria-label="The residents"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody>'
        "</table></div></section>"
    )


def _key(dungeon: Dungeon) -> str:
    parts = []
    for entry in key.entries(dungeon):
        who = entry.residents and f'<strong class="residents">{escape(entry.residents)}.</strong> '
        text = f"<p>{who}{escape(entry.text)}</p>" if entry.text else ""
        parts.append(
            f'<article class="{"held" if who else "empty"}"><h3><span>{entry.number}</span> '
            f"{escape(entry.name)} <small>{entry.measure}</small></h3>{text}"
            f'<p class="exits">{entry.exits}</p></article>'
        )
    return f'<div class="key">{"".join(parts)}</div>'


def _history(dungeon: Dungeon) -> str:
    paragraphs = "".join(
        f"<p><b>{arrival}</b> {escape(text)}</p>" if arrival else f"<p><i>{escape(text)}</i></p>"
        for arrival, text in key.chapters(dungeon)
    )
    return paragraphs and (
        f'<section id="history"><h2>History</h2><div class="annals">{paragraphs}</div></section>'
    )
