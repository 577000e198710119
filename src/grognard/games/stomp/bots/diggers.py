"""The prison camp: dwarves dig by the wall, far from the giant, and everyone uses a breach."""

from grognard.games.stomp import marching, tunnels
from grognard.games.stomp.actions import Dig, Escape, Move, Place
from grognard.games.stomp.bots.field import Field
from grognard.games.stomp.bots.rehearsal import Rehearsal
from grognard.games.stomp.data import CLEAR
from grognard.games.stomp.state import WALL


def place(rehearsal: Rehearsal) -> None:
    """Each dwarf alone and far from the giant, who cannot visit so many tunnels in time."""
    setting, state, garden = rehearsal.setting, rehearsal.state, rehearsal.setting.garden
    shunned = [state.feet["left heel"]]
    for name in [name for name in state.elves if name in setting.dwarves]:
        room = {
            h: min(garden.ranges(h)[other] for other in shunned) + 2 * rehearsal.chance.random()
            for h in setting.open_edge
        }
        shunned.append(site := max(room, key=room.__getitem__))
        if state.elves[name].hex != site:
            rehearsal.do(Place(name, site), "To dig, far from the giant and the other dwarves.")


def play(field: Field) -> None:
    setting, state, camp = field.setting, field.state, field.setting.data.camp
    if camp is None:
        return
    hopeful = state.escaped + len(state.elves) >= camp.escapes
    if hopeful:
        _escape(field)
    if field.rehearsal.is_over:
        return
    dwarves = [name for name in field.idle if name in setting.dwarves]
    for name in sorted(dwarves, key=lambda name: not state.elves[name].below) if hopeful else ():
        if not state.elves[name].rope:
            _tunnel(field, name)
    if hopeful:
        _queue(field, camp.escapes - state.escaped)
    for name in dwarves if hopeful else ():
        if name in field.idle and not state.elves[name].rope:
            _sink(field, name)


def _escape(field: Field) -> None:
    """Those below first, then dwarves, who are no use in a fight."""
    state, dwarves = field.state, field.setting.dwarves
    for name in sorted(field.idle, key=lambda n: (not state.elves[n].below, n not in dwarves)):
        if not field.rehearsal.is_over and marching.way_out(field.setting, state, name):
            field.idle.remove(name)
            field.rehearsal.do(Escape(name), "One more is out.")


def _tunnel(field: Field, name: str) -> None:
    """Go down an empty entrance, and work on the wall for as long as it is safe."""
    setting, state = field.setting, field.state
    if not state.elves[name].below:
        for door in marching.ways(setting, state, name, below=True):
            fresh = door in setting.garden.edge and not tunnels.is_breached(setting, state, door)
            if fresh and door not in field.danger:
                field.rehearsal.do(Move(name, door, below=True), "Goes down to dig at the wall.")
                break
    if state.elves[name].hex not in field.danger and WALL in tunnels.sites(setting, state, name):
        _dig(field, name, WALL, "The way out.")


def _dig(field: Field, name: str, site: str, reason: str) -> None:
    field.idle.remove(name)
    if field.state.elves[name].digs != site:
        field.rehearsal.do(Dig((name,), site), reason)


def _queue(field: Field, wanted: int) -> None:
    """Enough go to wait by the tunnels that are nearly through, if the giant is not near."""
    setting, state = field.setting, field.state
    ripe = [
        place
        for place, done in sorted(state.walls.items())
        if done >= setting.wall_turns - 2 and field.gaps[place] > 4
    ]
    if not ripe:
        return
    wanted -= sum(state.elves[name].hex in ripe for name in state.underground().values())

    def trip(name: str) -> tuple[float, str]:
        ranges = setting.garden.ranges(state.elves[name].hex)
        door = min(ripe, key=ranges.__getitem__)
        return ranges[door] / setting.moves[name] - 2 * (name in setting.dwarves), door

    for name in sorted(field.idle, key=trip)[: max(0, wanted)]:
        field.approach(name, trip(name)[1], "Makes for the tunnel.")


def _sink(field: Field, name: str) -> None:
    """Work on the best place for an entrance, or go to it."""
    setting, state, dwarf = field.setting, field.state, field.state.elves[name]
    garden, ranges = setting.garden, setting.garden.ranges(dwarf.hex)
    crews = [elf.digs for other, elf in state.elves.items() if other != name]

    def worth(site: str) -> float:
        begun = 6 * state.pits.get(site, 0) / setting.whole_pit + 2 * (site in crews)
        walk = ranges[site] / 3 + 1.5 * (ranges[site] > 1)
        return begun + min(field.gaps[site], 8) - walk

    taken = {near for dug in state.tunnels for near in garden.within(dug, 1)} | field.danger
    sites = [h for h in garden.edge if field.ground[h] == CLEAR and h not in taken]
    if not sites:
        return
    site = max(sites, key=worth)
    if dwarf.below or dwarf.hex in field.danger or ranges[site] > 1:
        field.approach(name, site, "Looks for a quiet place to dig.")
    elif site in tunnels.sites(setting, state, name):
        _dig(field, name, site, "An entrance by the wall, away from the giant.")
    else:
        field.idle.remove(name)
