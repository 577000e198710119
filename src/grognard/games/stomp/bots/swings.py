"""The rest of the giant's turn: the club or the cannon, and which spear to pull out."""

from grognard.games.stomp import giant
from grognard.games.stomp.actions import Blast, Club, End, Pull
from grognard.games.stomp.bots.footwork import diggings, price
from grognard.games.stomp.bots.rehearsal import Rehearsal
from grognard.games.stomp.data import POND, TREE
from grognard.games.stomp.state import FEET, HALVES, Half

# A tunnel that is worth this many elves is worth a shot that was being saved.
_RIPE = 2.5


def finish(rehearsal: Rehearsal) -> None:
    if rehearsal.state.phase == "stomp" and not rehearsal.is_over:
        (_fire if rehearsal.state.shots else _swing)(rehearsal)
    if rehearsal.state.phase == "pull":
        pinned = [half for half in HALVES if half in rehearsal.state.pinned]
        half = max(pinned, key=lambda half: _relief(rehearsal, half))
        rehearsal.do(Pull(half), "Frees the most, and is the hardest to pin again.")


def _fire(rehearsal: Rehearsal) -> None:
    """While there are dwarves, shots are kept for their tunnels, unless he is in trouble."""
    setting, state = rehearsal.setting, rehearsal.state
    works, ground = diggings(setting, state), setting.ground(state)
    worth, ranges = dict(works), setting.garden.ranges(state.feet["left heel"])
    for name, elf in state.elves.items():
        bonus = 0.4 * (ground[elf.hex] == TREE) - ranges[elf.hex] / 30
        worth[elf.hex] = worth.get(elf.hex, 0) + price(setting, state, name) + bonus
    targets = sorted(worth.keys() - state.feet.values())
    best = max(targets, key=worth.__getitem__, default="")
    last = state.crushed + state.shots >= setting.data.victory.crushed
    saving = not (setting.dwarves.isdisjoint(state.elves) or len(state.pinned) > 2 or last)
    if not best or (saving and worth[best] < _RIPE):
        rehearsal.do(End(), "Saves the cannon for a tunnel.")
    elif best in works:
        rehearsal.do(Blast(best), "Caves in the most dangerous digging.")
    else:
        rehearsal.do(Blast(best), "Burns the most dangerous elf.")


def _swing(rehearsal: Rehearsal) -> None:
    setting, state = rehearsal.setting, rehearsal.state
    ground, standing = setting.ground(state), state.standing()
    free = {state.feet[half] for half in state.free_halves()} or set(state.feet.values())

    def use(place: str) -> tuple[float, str]:
        if place in standing and not giant.dodges(setting, state, place):
            return 9, "That elf has nowhere to dodge."
        if place in state.entrances:
            return 3, "Stops up the tunnel."
        if place in standing and ground[place] == TREE:
            return 2.5, "Drives an elf out of his tree."
        ranges = setting.garden.ranges(place)
        nearest = min((ranges[other] for other in standing), default=0)
        beside = sum(ranges[half] == 1 for half in free) * (ground[place] != POND)
        return beside - nearest / 10, "Keeps the elves off that side of his feet."

    best = max(giant.club_hexes(setting, state), key=use)
    rehearsal.do(Club(best), use(best)[1])


def _relief(rehearsal: Rehearsal, half: Half) -> float:
    setting, state = rehearsal.setting, rehearsal.state
    ground, taken, standing = setting.ground(state), state.obstacles(), state.standing()
    around = [h for h in setting.garden.neighbours[state.feet[half]] if h not in taken]
    frees_foot = any(state.pinned & set(halves) == {half} for halves in FEET.values())
    return 2 * frees_foot - sum((ground[h] != POND) + (h in standing) / 2 for h in around) / 2
