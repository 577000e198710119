"""The prison camp: entrances, extensions and the wall, dug by dwarves and trodden in."""

from collections import Counter
from dataclasses import replace

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.stomp.actions import Dig
from grognard.games.stomp.data import CLEAR, POND, TREE, Camp
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import ELVES, WALL, Position, State
from grognard.kit.hexes import flood
from grognard.kit.words import count, listed


def passage(setting: Setting, position: Position, start: str) -> dict[str, int]:
    """The hexes of one tunnel, by their distance along it. Tunnel hexes that touch are joined."""
    dug, neighbours = position.tunnels, setting.garden.neighbours
    return flood({place: [h for h in neighbours[place] if h in dug] for place in dug}, [start])


def is_vacant(setting: Setting, position: Position, entrance: str) -> bool:
    """Whether nobody is in the tunnel, or has been in this turn."""
    hexes = passage(setting, position, entrance).keys()
    return hexes.isdisjoint(position.used) and hexes.isdisjoint(position.underground())


def is_breached(setting: Setting, position: Position, place: str) -> bool:
    return place in position.walls and position.walls[place] >= setting.wall_turns


def _hindrance(setting: Setting, position: Position, name: str, site: str) -> str:
    """Why this dwarf cannot dig there in this turn, if he cannot."""
    camp, dwarf = setting.data.camp, position.elves[name]
    if camp is None or name not in setting.dwarves:
        return f"Only the dwarves of the prison camp can dig, and {name} is not one."
    if position.turn < camp.first_dig:
        return f"Digging begins on turn {camp.first_dig}."
    if site == WALL:
        if not dwarf.below or dwarf.hex not in setting.garden.edge:
            return "The wall can be dug only from below, in a tunnel hex next to it."
        return "The wall there is breached already." * is_breached(setting, position, dwarf.hex)
    if setting.garden.ranges(dwarf.hex)[site] > 1:
        return f"{name} is not next to {site}."
    ground = setting.ground(position)[site]
    if dwarf.below:
        if site in position.tunnels:
            return f"There is a tunnel under {site} already."
        return "No tunnel can go under the pond or a tree." * (ground in (POND, TREE))
    if name in position.moved:
        return f"{name} has moved, and cannot work on an entrance in the same turn."
    if site in position.entrances:
        return f"There is an entrance in {site} already."
    if site in position.obstacles():
        return f"The giant's foot or club is in {site}."
    return "An entrance can be dug only in clear ground." * (ground != CLEAR)


def sites(setting: Setting, position: Position, name: str) -> list[str]:
    """Where one dwarf could dig in this turn."""
    if name not in setting.dwarves:
        return []
    near = (*setting.garden.within(position.elves[name].hex, 1), WALL)
    return [site for site in near if not _hindrance(setting, position, name, site)]


def diggers(setting: Setting, position: Position) -> dict[str, tuple[str, ...]]:
    """By site, all the dwarves who could dig there."""
    found: dict[str, tuple[str, ...]] = {}
    for name in position.elves:
        for site in sites(setting, position, name):
            found[site] = (*found.get(site, ()), name)
    return found


def check_dig(setting: Setting, position: Position, dig: Dig) -> None:
    for name in dig.dwarves:
        if name not in position.elves:
            raise IllegalAction(f"{name} is not in the garden.")
        if hindrance := _hindrance(setting, position, name, dig.site):
            raise IllegalAction(hindrance)
    if all(position.elves[name].digs == dig.site for name in dig.dwarves):
        raise IllegalAction("That digging is in hand already, and goes on from turn to turn.")


def set_to_work(state: State, dig: Dig, referee: Referee) -> None:
    state.elves = state.elves | {n: replace(state.elves[n], digs=dig.site) for n in dig.dwarves}
    site = "the wall" if dig.site == WALL else dig.site
    verb = "starts" if len(dig.dwarves) == 1 else "start"
    referee.announce("dig", f"{listed(dig.dwarves)} {verb} to dig at {site}.", side=ELVES)


def pit_work(setting: Setting, camp: Camp, dwarves: int) -> int:
    """The parts of an entrance that so many dig in a turn."""
    return setting.whole_pit // max(1, camp.entrance - dwarves)


def work(setting: Setting, state: State, referee: Referee) -> None:
    """A turn's digging, at the end of the elves' turn."""
    if (camp := setting.data.camp) is None:
        return
    busy = [
        elf
        for name, elf in state.elves.items()
        if elf.digs and not _hindrance(setting, state, name, elf.digs)
    ]
    for site, dwarves in Counter(elf.digs for elf in busy if not elf.below).items():
        state.pits = _added(state.pits, site, pit_work(setting, camp, dwarves))
        if state.pits[site] >= setting.whole_pit:
            state.pits, state.faces = _less(state.pits, site), _less(state.faces, site)
            state.tunnels, state.entrances = state.tunnels | {site}, state.entrances | {site}
            _tell(referee, f"A tunnel entrance is open in {site}.", site, "Entrance")
    for site in dict.fromkeys(elf.digs for elf in busy if elf.below and elf.digs != WALL):
        if site not in state.tunnels:
            state.faces = _added(state.faces, site, 1)
            if state.faces[site] >= camp.extension:
                state.faces, state.tunnels = _less(state.faces, site), state.tunnels | {site}
                _tell(referee, f"The tunnel reaches {site}.", site, "Tunnel")
    for place in (elf.hex for elf in busy if elf.digs == WALL):
        state.walls = _added(state.walls, place, 1)
        if left := setting.wall_turns - state.walls[place]:
            referee.announce("work", f"The wall at {place} needs {count(left, 'more turn')}.")
        else:
            _tell(referee, f"The tunnel at {place} is through the wall.", place, "Through")
    state.elves = {
        name: replace(elf, digs="")
        if elf.digs and _hindrance(setting, state, name, elf.digs)
        else elf
        for name, elf in state.elves.items()
    }


def collapse(state: State, place: str, referee: Referee) -> None:
    """All the work in one hex is undone, and any on the wall beside it."""
    if place in state.tunnels or place in state.pits or place in state.faces:
        state.tunnels, state.entrances = state.tunnels - {place}, state.entrances - {place}
        state.pits, state.faces = _less(state.pits, place), _less(state.faces, place)
        state.walls = _less(state.walls, place)
        text = f"The digging in {place} caves in."
        referee.announce("collapse", text, at=place, flash="Caved in", effect="hit")


def _tell(referee: Referee, text: str, place: str, flash: str) -> None:
    referee.announce("work", text, side=ELVES, at=place, flash=flash, effect="hit")


def _added(work: dict[str, int], place: str, more: int) -> dict[str, int]:
    return work | {place: work.get(place, 0) + more}


def _less(work: dict[str, int], place: str) -> dict[str, int]:
    return {other: done for other, done in work.items() if other != place}
