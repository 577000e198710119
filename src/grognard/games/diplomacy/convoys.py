"""Where the fleets now at sea could carry an army."""

from collections.abc import Container
from typing import NamedTuple

from grognard.games.diplomacy.board import Board

# No real map comes near this. One made to be slow then gets a looser answer, not a late one.
_MOST_ROUTES = 5_000


class Passage(NamedTuple):
    """The ways to one shore. A route with a fleet that it could do without is not one."""

    usable: frozenset[str]
    """The seas on any route."""
    needed: frozenset[str]
    """The seas on every route."""


def passages(board: Board, origin: str, fleets: Container[str]) -> dict[str, Passage]:
    """By the shores that an army in `origin` could be carried to."""
    found: dict[str, Passage] = {}
    first = [sea for sea in board.waters[origin] if sea in fleets]
    # With each route, whatever an earlier link already touches: going on to that is a detour.
    routes = [(sea, frozenset((sea,)), frozenset((origin, *first))) for sea in first]
    for _ in range(_MOST_ROUTES):
        if not routes:
            return found
        sea, route, touched = routes.pop()
        for shore in board.shores[sea]:
            if shore not in touched:
                usable, needed = found.get(shore) or (route, route)
                found[shore] = Passage(usable | route, needed & route)
        onward = [each for each in board.waters[sea] if each in fleets and each not in touched]
        if onward:
            beyond = touched.union(board.neighbours[sea])
            routes += [(each, route | {each}, beyond) for each in onward]
    seas = _chain(board, origin, fleets)
    shores = {shore for sea in seas for shore in board.shores[sea]} - {origin}
    return dict.fromkeys(shores, Passage(frozenset(seas), frozenset()))


def is_bridged(board: Board, origin: str, shore: str, fleets: Container[str]) -> bool:
    return any(sea in board.waters[shore] for sea in _chain(board, origin, fleets))


def _chain(board: Board, origin: str, fleets: Container[str]) -> list[str]:
    reached = [sea for sea in board.waters[origin] if sea in fleets]
    for sea in reached:
        reached += [each for each in board.waters[sea] if each in fleets and each not in reached]
    return reached
