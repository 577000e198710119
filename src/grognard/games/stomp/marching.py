"""How elves move: over the garden, along tunnels, and out under the wall."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.stomp import tunnels
from grognard.games.stomp.actions import Escape, Move, Send
from grognard.games.stomp.data import CLEAR, POND
from grognard.games.stomp.garden import Garden
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import ELVES, Elf, Position, State
from grognard.kit.hexes import Route, cheapest_routes, routes
from grognard.kit.words import count

Routes = Mapping[str, Route]


def find(position: Position, name: str) -> Elf:
    if name not in position.elves:
        raise IllegalAction(f"{name} is not in the garden.")
    return position.elves[name]


def points_left(setting: Setting, position: Position, name: str) -> int:
    return setting.moves[name] - position.moved.get(name, 0)


def overland(setting: Setting, position: Position, start: str, points: int) -> Routes:
    """Routes above ground, through friends or to them, and the empty one to the start."""
    ranges = setting.garden.ranges(start)
    near = frozenset(place for place in position.obstacles() if ranges[place] <= points)
    rough = setting.data.elves.rough_cost
    return _overland(setting.garden, rough, position.blasted, near, start, points)


@lru_cache(maxsize=2048)  # a move is planned, checked and made from the same routes
def _overland(
    garden: Garden,
    rough: int,
    blasted: frozenset[str],
    obstacles: frozenset[str],
    start: str,
    points: int,
) -> Routes:
    tolls = _tolls(garden, rough, blasted) | dict.fromkeys(obstacles)
    return {start: Route(0, ())} | cheapest_routes(garden.neighbours, start, points, tolls.get)


@lru_cache(maxsize=64)
def _tolls(garden: Garden, rough: int, blasted: frozenset[str]) -> dict[str, int | None]:
    prices = {CLEAR: 1, POND: None}
    printed = {place: prices.get(sign, rough) for place, sign in garden.ground.items()}
    return printed | dict.fromkeys(blasted, 1)


def _tunnelled(setting: Setting, position: Position, start: str, points: int) -> Routes:
    dug, neighbours = position.tunnels, setting.garden.neighbours
    links = {place: [h for h in neighbours[place] if h in dug] for place in dug}
    paths = {start: (), **routes(links, start, points)}
    return {place: Route(len(path), path) for place, path in paths.items()}


def _reach(setting: Setting, position: Position, name: str, below: bool) -> Routes:
    """Routes that end on one level, having gone up or down once at most."""
    elf, points = position.elves[name], points_left(setting, position, name)
    if below and not position.tunnels:
        return {}
    first, second = (_tunnelled, overland) if elf.below else (overland, _tunnelled)
    level = first(setting, position, elf.hex, points)
    if below == elf.below:
        return level
    found: dict[str, Route] = {}
    for door in sorted((position.entrances - position.obstacles()) & level.keys()):
        if elf.below or tunnels.is_vacant(setting, position, door):
            spent, path = level[door]
            for place, onward in second(setting, position, door, points - spent).items():
                if place not in found or spent + onward.cost < found[place].cost:
                    found[place] = Route(spent + onward.cost, path + onward.path)
    return found


def ways(setting: Setting, position: Position, name: str, below: bool = False) -> dict[str, Route]:
    """Where the elf can end a move, above ground or below."""
    taken = {elf.hex for elf in position.elves.values() if elf.below == below}
    reach = _reach(setting, position, name, below)
    return {place: route for place, route in reach.items() if place not in taken}


def offered(setting: Setting, position: Position) -> Iterator[Move | Escape]:
    """An elf who has moved may also go on, with the points that he has left."""
    for name in position.elves:
        if name not in position.moved:
            for below in (False, True):
                yield from (Move(name, h, below) for h in ways(setting, position, name, below))
        if way_out(setting, position, name):
            yield Escape(name)


def route_of(setting: Setting, position: Position, move: Move) -> Route:
    """The route, or a refusal."""
    name, place = move.elf, move.hex
    find(position, name)
    for other, elf in position.elves.items():
        if elf.hex == place and elf.below == move.below:
            raise IllegalAction(f"{other} is in {place} already, and a hex holds only one.")
    if route := _reach(setting, position, name, move.below).get(place):
        return route
    if move.below:
        if place not in position.tunnels:
            raise IllegalAction(f"There is no tunnel under {place}.")
        if not position.elves[name].below and not tunnels.is_vacant(setting, position, place):
            raise IllegalAction("A tunnel takes only one figure at a time, and one in a turn.")
    elif place in position.obstacles():
        raise IllegalAction(f"The giant's foot or club is in {place}.")
    elif setting.ground(position)[place] == POND:
        raise IllegalAction("Elves cannot enter the pond.")
    points = count(points_left(setting, position, name), "movement point")
    raise IllegalAction(f"{name} cannot reach {place} with the {points} that he has left.")


def move(setting: Setting, state: State, action: Move, referee: Referee) -> None:
    """He picks up a rope where he stops, and leaves one at the mouth of a tunnel."""
    name, place, elf = action.elf, action.hex, state.elves[action.elf]
    route, loose, rope = route_of(setting, state, action), list(state.loose_ropes), elf.rope
    text = f"{name} {'crawls' if action.below else 'moves'} to {place}"
    if action.below and rope:
        door = _door(state, elf, route)
        loose, rope, text = [*loose, door], False, f"{text}, leaving his rope in {door}"
    elif not action.below and not rope and place in loose:
        loose.remove(place)
        rope, text = True, f"{text} and picks up a rope"
    if elf.below and not action.below:
        state.used = state.used.union(tunnels.passage(setting, state, elf.hex))
    state.loose_ropes = tuple(sorted(loose))
    state.elves = state.elves | {name: Elf(place, rope, action.below)}
    state.moved = state.moved | {name: state.moved.get(name, 0) + route.cost}
    referee.announce("move", f"{text}.", side=ELVES, path=[elf.hex, *route.path], ships=[name])


def _door(position: Position, elf: Elf, route: Route) -> str:
    return next(place for place in (elf.hex, *route.path) if place in position.entrances)


def plan_send(setting: Setting, position: Position, send: Send) -> list[Move]:
    """The nearest go first, and each stops as near as he can. Those below ground stay there."""
    ranges, trial = setting.garden.ranges(send.hex), Position.of(position)
    moves = []
    for name in sorted(send.elves, key=lambda name: ranges[find(position, name).hex]):
        elf = trial.elves[name]
        ends = {} if elf.below else ways(setting, trial, name)
        best = min(ends, key=lambda place: (ranges[place], ends[place].cost), default=elf.hex)
        if ranges[best] < ranges[elf.hex]:
            moves.append(Move(name, best))
            trial.elves = trial.elves | {name: Elf(best)}
    if not moves:
        raise IllegalAction(f"None of them can get any nearer to {send.hex}.")
    return moves


def way_out(setting: Setting, position: Position, name: str) -> Route | None:
    """The route to a breach that leaves the elf enough to get through it, if he has one."""
    breaches = sorted(h for h in position.walls if tunnels.is_breached(setting, position, h))
    if not breaches or (camp := setting.data.camp) is None:
        return None
    spare = points_left(setting, position, name) - camp.wall - camp.way_out
    reach = _reach(setting, position, name, below=True)
    return min((reach[h] for h in breaches if h in reach and reach[h].cost <= spare), default=None)


def check_escape(setting: Setting, position: Position, name: str) -> None:
    find(position, name)
    if (camp := setting.data.camp) is None:
        raise IllegalAction("There is no way out of the garden in this scenario.")
    if not way_out(setting, position, name):
        raise IllegalAction(
            f"To escape, {name} must reach a breach in the wall, by a tunnel that nobody else has "
            f"been in this turn, with {count(camp.wall + camp.way_out, 'movement point')} to spare."
        )


def escape(setting: Setting, state: State, name: str, referee: Referee) -> None:
    elf, route = state.elves[name], way_out(setting, state, name)
    assert route
    path = [elf.hex, *route.path]
    if elf.rope:
        state.loose_ropes = tuple(sorted([*state.loose_ropes, _door(state, elf, route)]))
    state.used = state.used.union(tunnels.passage(setting, state, path[-1]))
    state.elves = {other: each for other, each in state.elves.items() if other != name}
    state.moved = {other: spent for other, spent in state.moved.items() if other != name}
    state.escaped += 1
    text = f"{name} escapes under the wall at {path[-1]}. That makes {state.escaped}."
    referee.announce("escape", text, side=ELVES, at=path[-1], flash="Escaped", effect="hit")
