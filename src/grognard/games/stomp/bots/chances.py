"""An estimate of who is winning: a logistic curve, fitted to games between recruits."""

from math import exp

from grognard.games.stomp import victory
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import ELVES, Position

# One for each of the signs, as `python -m benchmarks.stomp_chances` prints them.
WEIGHTS = (-4.88, 2.18, 0.86, 0.89, 1.32, 1.44, -0.05, 0.96, -0.53, 1.55, 1.37, 1.05)


def signs(setting: Setting, position: Position) -> tuple[float, ...]:
    data, elves, pins = setting.data, position.elves, len(position.pinned)
    if position.phase in ("stomp", "pull"):
        pins = max(0, pins - 1)  # he is about to pull one out
    left = data.victory.last_turn - position.turn + 1
    time = min(left, 6) / 6
    ranges = [setting.garden.ranges(place) for place in position.feet.values()]
    gaps = {name: min(each[elf.hex] for each in ranges) for name, elf in elves.items()}
    spears = [name for name in elves if name not in setting.dwarves]
    force = len(spears) / setting.spear_fingers / 4
    getaway = _getaway(setting, position, left)
    return (
        1,
        1 - (position.crushed + position.shots) / data.victory.crushed,
        pins / 3,
        time,
        force * time,
        force * pins / 3,
        sum(gaps[name] <= 3 for name in spears) / setting.spear_fingers / 4,
        len(setting.gunners & elves.keys()) / 6,
        bool(data.lasers),
        min(getaway, 2),
        getaway >= 1,
        position.escaped / data.camp.escapes if data.camp else 0,
    )


def _getaway(setting: Setting, position: Position, turns: int) -> float:
    """The escapes that the diggings would have time for, as a share of those needed."""
    camp = setting.data.camp
    if camp is None or position.escaped + len(position.elves) < camp.escapes:
        return 0
    waits = [setting.wall_turns - position.walls.get(place, 0) for place in position.tunnels]
    waits += [
        setting.wall_turns + (camp.entrance - 1) * (setting.whole_pit - done) // setting.whole_pit
        for done in position.pits.values()
    ]
    waits = sorted(waits)[position.shots :]  # the cannon will see to the ripest
    # A tunnel that is long in the digging is likely to be trodden in.
    hoped = sum(min(max(0, turns - wait), camp.escapes) / (1 + wait / 8) for wait in waits)
    return (position.escaped + hoped) / camp.escapes


def elves_chance(setting: Setting, position: Position) -> float:
    if outcome := victory.outcome(setting, position):
        return float(ELVES in outcome.winners)
    if not position.turn:
        return 0.5
    lead = sum(w * sign for w, sign in zip(WEIGHTS, signs(setting, position), strict=True))
    return 1 / (1 + exp(-lead))
