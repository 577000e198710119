"""The board as a bot sees it while it moves: its temper, the walks, and who is where."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from grognard.engine.bot import Decision
from grognard.games.melee import movement
from grognard.games.melee.actions import Deed
from grognard.games.melee.arena import Arena, Pose
from grognard.games.melee.bout import Bout
from grognard.games.melee.reach import Gait, Way
from grognard.games.melee.state import Figure
from grognard.kit.hexes import flood


class Temper(NamedTuple):
    caution: float = 0.7
    """What a hit taken counts for, beside one given."""
    stand_off: int = 2
    """How near it comes to an enemy whom it cannot yet strike."""
    hang_back: int = 6
    """And how near, when that enemy is still to move."""
    eagerness: float = 0.25
    """What coming to blows is worth in itself. Without it, careful sides would never meet."""
    keeps_line: bool = True
    guard: float = 0.8
    """How ready it is to defend in place of a blow."""
    shuffle: int = 0
    """With 0 the front rank chooses its places first. Each other number is another order."""
    waits: int = 3
    """For how many turns a side with the better archers lets the enemy come to it."""
    is_hive: bool = False
    """It follows the article's tactics, even where they do not pay."""


def order(verb: str, figure: Figure, reason: str, *words: str) -> Decision:
    return Decision(Deed(verb, figure.name, words), reason)


@lru_cache(maxsize=512)
def _walks(arena: Arena, sources: tuple[str, ...]) -> Mapping[str, int]:
    return flood(arena.neighbours, sources)


def walks_to(bout: Bout, figures: Iterable[Figure]) -> Mapping[str, int]:
    """The steps from each hex to the nearest of them, round the walls."""
    return _walks(bout.arena, tuple(place for each in figures for place in bout.hexes(each)))


def walks_from(bout: Bout, *places: str) -> Mapping[str, int]:
    return _walks(bout.arena, places)


def walks_home(bout: Bout, side: str) -> Mapping[str, int]:
    return bout.arena.walks[bout.setting.seats.index(side)]


def nearest(bout: Bout, figure: Figure, others: Iterable[Figure]) -> Figure:
    walks = walks_from(bout, bout.body(figure).place)
    return min(others, key=lambda each: walks[bout.body(each).place])


def is_close(bout: Bout, side: str) -> bool:
    """Whether there may be blows in this turn."""
    walks = walks_to(bout, bout.enemies(side))
    return any(walks[bout.body(each).place] <= 12 for each in bout.friends(side))


def has_last_word(bout: Bout, side: str) -> bool:
    """The enemy has moved already, and must stand as he is."""
    return bout.state.first != side


def travel(
    bout: Bout, figure: Figure, cost: Callable[[Pose, Way], float], reason: str, gait: Gait = "move"
) -> Decision | None:
    """The move that costs least, treading on nobody. None if it is best where it is."""
    arena, size, fallen = bout.arena, bout.kind(figure).size, bout.fallen(figure)
    ways = movement.destinations(bout, figure, gait)
    walks = walks_to(bout, bout.enemies(figure.side))

    def total(pose: Pose) -> float:
        way, hexes = ways[pose], arena.footprint(size, pose).hexes
        stumbles = way.cost and gait != "fly" and not fallen.isdisjoint(hexes)
        turned_away = walks[hexes[0]] - walks[hexes[-1]]
        return cost(pose, way) + 2.5 * stumbles + 0.01 * way.cost + 0.1 * turned_away

    if not ways:
        return None
    pose = min(ways, key=total)
    if size == 1:
        pose = Pose(pose.place, movement.best_facing(bout, figure, ways, pose.place))
    return step(figure, gait, pose, reason)


def step(figure: Figure, gait: Gait, pose: Pose, reason: str) -> Decision | None:
    is_still = pose == figure.pose and (gait == "fly") == (figure.posture == "flying")
    return None if is_still else order(gait, figure, reason, *pose)
