"""Ready-made defences, worked out from the scenario's map and units."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import cycle

from grognard.games.ogre.actions import Deploy, Placement
from grognard.games.ogre.board import SOUTH, Board
from grognard.games.ogre.data import INFANTRY, POST, Defence
from grognard.games.ogre.setting import SQUADS_TO_A_HEX, Setting
from grognard.games.ogre.setup import OGRE_KIND, Muster, placements
from grognard.games.ogre.state import POST_ID, Position


def ready_made(
    setting: Setting,
    defence: Defence,
    post: str | None = None,
    begun: Sequence[Placement] = (),
    jitter: Callable[[], int] = lambda: 0,
) -> Deploy:
    """GEVs screen far forward, tanks wait behind them, and the slow hold a line before the post.

    What is already `begun` stays where it is, and the rest of the budget is spent around it.
    `jitter` shifts each unit sideways.
    """
    board, kinds, north_rows = setting.board, setting.kinds, setting.data.map.north_rows
    post = post or min(
        setting.post_hexes,
        key=lambda name: (board.rows[name], abs(board.hexes[name].q - board.centre_column)),
    )
    muster = Muster.of(setting, dict.fromkeys([Placement(POST, post), *begun]))
    column, row = board.hexes[post].q, board.rows[post]

    def station(kind: str, depth: int, offset: int, number: int = 1) -> None:
        for name in _nearest_first(board, column + offset + jitter(), depth):
            if not muster.refusal(placement := Placement(kind, name, number)):
                muster.add(placement)
                return

    if not muster.shortage(OGRE_KIND):
        station(OGRE_KIND, north_rows, 0)
    bought = _purchases(muster, defence)
    for kind in sorted(set(bought), key=lambda k: (-kinds[k].move - kinds[k].second_move, k)):
        if not kinds[kind].move:
            depth = row + kinds[kind].range // 2
        else:
            depth = max(row + 2, north_rows) + 3 * max(0, kinds[kind].move - 2)
        for offset in _spread(bought.count(kind)):
            station(kind, depth, offset)
    full, odd = divmod(setting.data.defender.squads - muster.squads, SQUADS_TO_A_HEX)
    sizes = [SQUADS_TO_A_HEX] * full + [odd] * bool(odd)
    for size, offset in zip(sizes, _spread(len(sizes), gap=1), strict=True):
        station(INFANTRY, max(row + 1, north_rows), offset, size)
    return Deploy(tuple(muster.hexes.values()))


@lru_cache(maxsize=512)
def _nearest_first(board: Board, column: int, row: int) -> list[str]:
    """The hexes where a defence may stand. To be off the line is worse than to be along it."""
    return sorted(
        (name for name in board.open if board.areas[name] != SOUTH),
        key=lambda name: 2 * abs(board.hexes[name].q - column) + 3 * abs(board.rows[name] - row),
    )


def completed(
    setting: Setting,
    position: Position,
    defence: Defence,
    choose: Callable[[Sequence[str]], str] = lambda posts: posts[len(posts) // 2],
    jitter: Callable[[], int] = lambda: 0,
) -> Deploy:
    """A whole defence that keeps whatever has been placed, with a post in the back row if none."""
    begun = placements(position)
    if POST_ID in position.units:
        return ready_made(setting, defence, position.units[POST_ID].hex, begun, jitter)
    free = Muster.of(setting, begun).hexes_for(POST)
    if not free:
        begun, free = [], list(setting.post_hexes)
    back = min(setting.board.rows[place] for place in free)
    post = choose([place for place in free if setting.board.rows[place] == back])
    return ready_made(setting, defence, post, begun, jitter)


def _purchases(muster: Muster, defence: Defence) -> list[str]:
    bought: list[str] = []
    setting = muster.setting
    left, howitzers, refused = setting.armour_units - muster.armour, muster.howitzers, 0
    for kind in cycle(defence.buys):
        capped = setting.is_howitzer(kind) and howitzers == setting.howitzer_cap
        if capped or setting.kinds[kind].cost > left:
            refused += 1
            if refused == len(defence.buys):
                break
        else:
            bought.append(kind)
            left -= setting.kinds[kind].cost
            howitzers += setting.is_howitzer(kind)
            refused = 0
    return bought


def _spread(how_many: int, gap: int = 2) -> list[int]:
    """Columns either side of the post, from the middle outwards."""
    gap = gap if how_many < 7 else 1
    return sorted((gap * (2 * n - how_many + 1) // 2 for n in range(how_many)), key=abs)
