"""Movement and stacking."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.ogre import secrecy
from grognard.games.ogre.actions import Leave, Move, Names, Send
from grognard.games.ogre.board import BEYOND_NORTH, BEYOND_SOUTH, Path
from grognard.games.ogre.data import INFANTRY
from grognard.games.ogre.names import piece_name, verb
from grognard.games.ogre.setting import SQUADS_TO_A_HEX, Setting
from grognard.games.ogre.state import (
    ATTACKER,
    DEFENDER,
    OGRE,
    Position,
    State,
    Unit,
    code_of,
    enemy_of,
)
from grognard.kit.words import count, sentence

# The friendly pieces in each hex.
Stacks = dict[str, list[str]]


def points_left(setting: Setting, position: Position, name: str) -> int:
    """What the active seat's unit may still spend in this phase."""
    second = position.phase == "second move"
    if name == OGRE:
        ogre = position.ogres.get(position.active)
        allowance = setting.allowance(ogre) if ogre and not second else 0
    else:
        unit = position.units[name]
        kind = setting.kinds[unit.kind]
        allowance = 0 if unit.disabled else kind.second_move if second else kind.move
    return max(0, allowance - position.moved[name]) if name in position.moved else allowance


def movers(setting: Setting, position: Position) -> list[str]:
    names = [*position.units, OGRE] if position.active == DEFENDER else [OGRE]
    return [name for name in names if points_left(setting, position, name)]


def hex_of(position: Position, name: str) -> str:
    if name != OGRE:
        return position.units[name].hex
    beyond = BEYOND_SOUTH if position.active == ATTACKER else BEYOND_NORTH
    return position.ogres[position.active].hex or beyond


def enemy_hexes(position: Position) -> list[str]:
    places = list(position.stacks()) if position.active == ATTACKER else []
    ogre = position.ogre_hex(enemy_of(position.active))
    return [*places, ogre] if ogre else places


def friendly_stacks(position: Position) -> Stacks:
    if position.active == ATTACKER:
        return {}
    stacks = position.stacks()
    if ogre := position.ogre_hex(DEFENDER):
        stacks[ogre] = [OGRE]
    return stacks


def has_room(stacks: Stacks, names: Sequence[str], place: str) -> bool:
    there = stacks.get(place)
    return not there or (
        len(there) + len(names) <= SQUADS_TO_A_HEX
        and code_of(there[0]) == code_of(names[0]) == INFANTRY
    )


def crosses_ridges(name: str) -> bool:
    return name == OGRE or code_of(name) == INFANTRY


def routes(setting: Setting, position: Position, names: Sequence[str]) -> Mapping[str, Path]:
    """A path to every hex in reach. It may pass friends, and end at an enemy but not pass one."""
    points = min(points_left(setting, position, name) for name in names)
    start, stops = hex_of(position, names[0]), enemy_hexes(position)
    if start in setting.board.hexes:
        ranges = setting.board.ranges(start)
        stops = [place for place in stops if ranges[place] < points]  # only these can bar a path
    return setting.board.routes(start, points, crosses_ridges(names[0]), tuple(stops))


def destinations(
    setting: Setting, position: Position, names: Sequence[str], stacks: Stacks | None = None
) -> dict[str, Path]:
    """Where a plain move may end. A planner passes the stacks as its earlier moves leave them."""
    stacks = friendly_stacks(position) if stacks is None else stacks
    enemies = enemy_hexes(position)
    return {
        place: path
        for place, path in routes(setting, position, names).items()
        if place not in enemies and (place not in stacks or has_room(stacks, names, place))
    }


def groups(setting: Setting, position: Position, names: Sequence[str]) -> list[Names]:
    """The units as they would travel: squads together, if they share a hex and a pace."""
    together: dict[tuple[str, int], list[str]] = {}
    for name in names:
        key = hex_of(position, name), points_left(setting, position, name)
        together.setdefault(key, []).append(name)
    return [tuple(group) for group in together.values()]


def shift(stacks: Stacks, names: Sequence[str], start: str, end: str) -> None:
    """Pencil a planned move into the stacks."""
    if rest := [name for name in stacks.pop(start, ()) if name not in names]:
        stacks[start] = rest
    stacks[end] = [*stacks.get(end, ()), *names]


def check_mover(setting: Setting, position: Position, name: str) -> None:
    if name == OGRE:
        ogre = position.ogres.get(position.active)
        if ogre is None or ogre.status == "destroyed":
            raise IllegalAction("You have no Ogre.")
    elif position.active != DEFENDER or name not in position.units:
        raise IllegalAction(f"You have no unit {name}.")
    if points_left(setting, position, name):
        return
    subject = sentence(piece_name(setting, position.active, [name]))
    kind = setting.kinds.get(code_of(name))
    if kind and position.units[name].disabled:
        raise IllegalAction(f"{subject} is disabled, so it cannot move, fire or ram.")
    if position.phase == "second move" and not (kind and kind.second_move):
        raise IllegalAction("Only GEVs move a second time.")
    if name in position.moved:
        raise IllegalAction(f"{name if kind else subject} has no movement points left.")
    raise IllegalAction(f"{subject} cannot move." if kind else f"{subject} has no treads left.")


def path_to(setting: Setting, position: Position, names: Sequence[str], place: str) -> Path:
    """The path, or a refusal that says what is in the way."""
    if path := routes(setting, position, names).get(place):
        return path
    board, start = setting.board, hex_of(position, names[0])
    points = min(points_left(setting, position, name) for name in names)
    if place in board.craters:
        raise IllegalAction(f"{place} is a crater, and nothing may enter one.")
    if place == start:
        raise IllegalAction(f"It is already in {place}.")
    for ridges, obstacle in (
        (crosses_ridges(names[0]), "An enemy is in the way. Only a ram or overrun enters its hex."),
        (True, "A ridge is in the way. Only Ogres and infantry may cross one."),
    ):
        if place in board.routes(start, points, ridges, ()):
            raise IllegalAction(obstacle)
    steps = board.walks((start,), crosses_ridges(names[0])).get(place)
    away = f"takes {count(steps, 'movement point')}" if steps else "has no way in"
    raise IllegalAction(f"{place} is too far: it {away}, with {points} left to spend.")


def check_move(setting: Setting, position: Position, action: Move) -> Path:
    names, place = action.units, action.hex
    for name in names:
        check_mover(setting, position, name)
    if len(names) > 1 and len({hex_of(position, name) for name in names}) > 1:
        raise IllegalAction("Only squads in one hex move as one. Use “send” for other groups.")
    path = path_to(setting, position, names, place)
    if place in enemy_hexes(position):
        if code_of(names[0]) == INFANTRY:
            raise IllegalAction("Infantry may not enter an Ogre's hex.")
        raise IllegalAction(f"Only a ram or overrun enters an enemy's hex: ram {names[0]} {place}.")
    there = [OGRE] if place == position.ogre_hex(position.active) else position.units_at(place)
    if not has_room({place: there}, names, place):
        raise IllegalAction(f"No room in {place}: a hex holds one vehicle or up to three squads.")
    return path


def trail(position: Position, name: str, path: Path) -> list[str]:
    """The path with the hex that it starts from, if that is on the map, for the table to draw."""
    start = hex_of(position, name)
    return [*path] if start in (BEYOND_NORTH, BEYOND_SOUTH) else [start, *path]


def travel(state: State, names: Sequence[str], path: Path) -> list[str]:
    """Move along the path, paying for it. Returns its trail."""
    passed, end = trail(state, names[0], path), path[-1]
    for name in names:
        state.moved[name] = state.moved.get(name, 0) + len(path)
        if name == OGRE:
            state.ogres[state.active] = replace(state.ogres[state.active], hex=end, status="active")
            state.last_stir = state.turn
            if state.papers:
                secrecy.note_pace(state, state.moved[name])
        else:
            state.units[name] = Unit(state.units[name].kind, end)
    return passed


def move(setting: Setting, state: State, names: Names, path: Path, referee: Referee) -> None:
    subject = sentence(piece_name(setting, state.active, names))
    if hex_of(state, names[0]) in setting.board.hexes:
        text = f"{subject} {verb(names, 'move')} to {path[-1]}."
    else:
        onward = f" and moves to {path[-1]}" if len(path) > 1 else ""
        text = f"{subject} enters at {path[0]}{onward}."
    referee.announce("move", text, side=state.active, path=travel(state, names, path))


def plan_send(setting: Setting, position: Position, action: Send) -> list[tuple[Names, Path]]:
    """The nearest go first, so that they clear the way for those behind."""
    for name in action.units:
        check_mover(setting, position, name)
    board, stacks, plan = setting.board, friendly_stacks(position), []
    ranges, far = board.ranges(action.hex), len(board.hexes)
    marching = groups(setting, position, action.units)
    for names in sorted(marching, key=lambda names: ranges.get(hex_of(position, names[0]), far)):
        start = hex_of(position, names[0])
        walks = board.walks((action.hex,), crosses_ridges(names[0]))
        ends = {start: (), **destinations(setting, position, names, stacks)}
        end = min(ends, key=lambda end: (walks.get(end, far), ranges.get(end, far), len(ends[end])))
        if end != start:
            shift(stacks, names, start, end)
            plan.append((names, ends[end]))
    if not plan:
        raise IllegalAction(f"None of them can get any nearer to {action.hex}.")
    return plan


def way_out(setting: Setting, position: Position) -> Path:
    """The path to the south edge, with a point to spare for leaving."""
    if setting.is_duel:
        raise IllegalAction("Nobody may leave a duel.")
    if position.active != ATTACKER:
        raise IllegalAction("Only the attacking Ogre may leave the map.")
    check_mover(setting, position, OGRE)
    start, edge = position.ogre_hex(ATTACKER), setting.board.south_edge
    if start is None:
        raise IllegalAction("The Ogre has not entered the map yet.")
    if start in edge:
        return ()
    points = points_left(setting, position, OGRE)
    for place, path in destinations(setting, position, [OGRE]).items():
        if place in edge and len(path) < points:
            return path
    raise IllegalAction("The Ogre leaves by the south edge, and needs a movement point to do so.")


def leave(setting: Setting, state: State, referee: Referee) -> None:
    if path := way_out(setting, state):
        move(setting, state, (OGRE,), path, referee)
    state.ogres[ATTACKER] = replace(state.ogres[ATTACKER], hex=None, status="escaped")
    referee.announce("escape", f"{sentence(setting.ogre_name(ATTACKER))} leaves the map.")


def can_leave(setting: Setting, position: Position) -> bool:
    try:
        way_out(setting, position)
    except IllegalAction:
        return False
    return True


def offered(setting: Setting, position: Position) -> Iterator[Move | Leave]:
    stacks = friendly_stacks(position)
    for group in groups(setting, position, movers(setting, position)):
        for size in range(len(group), 0, -1):
            for place in destinations(setting, position, group[:size], stacks):
                yield Move(group[:size], place)
    if can_leave(setting, position):
        yield Leave()
