"""A game's rules page as HTML."""

import re
from functools import cache
from itertools import pairwise

from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from markdown_it import MarkdownIt

from grognard.engine.game import Game
from grognard.kit.table_game import TableGame


def rendered(text: str) -> tuple[SafeString, list[tuple[str, str]]]:
    """With the anchor and the title of each section."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens, sections = markdown.parse(text), []
    for token, following in pairwise(tokens):
        token.attrs.pop("style", None)  # column alignment, which the content policy forbids
        if token.type == "table_open":
            token.attrSet("tabindex", "0")  # so that a wide table scrolls by keyboard
        if token.type == "heading_open" and token.tag == "h2":
            token.attrSet("id", anchor := slugify(following.content))
            sections.append((anchor, following.content))
    return mark_safe(markdown.renderer.render(tokens, markdown.options, {})), sections


@cache
def rulings(game: Game) -> str:
    """The page's section "Our rulings", if it has one, for players to read before they begin."""
    page = game.rules_page() if isinstance(game, TableGame) else ""
    section = re.search(r"^## Our rulings\n(.*?)(?=^## |\Z)", page, re.M | re.S)
    return rendered(section[1])[0] if section else ""
