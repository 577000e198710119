"""The giant's turn: his feet, his club and cannon, and the spear that he pulls out."""

from collections.abc import Collection, Iterator

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.stomp import tunnels
from grognard.games.stomp.actions import Step
from grognard.games.stomp.data import CLEAR, MARSH, POND, TREE
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import FEET, GIANT, OTHER, Elf, Foot, Half, Position, State
from grognard.kit.words import count, listed

# The feet


def landings(setting: Setting, position: Position, half: Half) -> list[str]:
    """Where one half could come down, if the rest of him were not in the way."""
    start, giant, ground = position.feet[half], setting.data.giant, setting.ground(position)
    if half in position.pinned:
        return [start]
    ranges = setting.garden.ranges(start)
    return [
        place
        for place in setting.garden.within(start, giant.stride)
        if ground[place] != TREE
        and (ranges[place] <= giant.marsh_stride or MARSH not in (ground[start], ground[place]))
    ]


def sandals(setting: Setting, position: Position, foot: Foot) -> list[tuple[str, str]]:
    """Each heel and toe that the foot could reach, leaving the other foot out of account."""
    heels, toes = (landings(setting, position, half) for half in FEET[foot])
    neighbours, reachable = setting.garden.neighbours, set(toes)
    return [(heel, toe) for heel in heels for toe in neighbours[heel] if toe in reachable]


def gap(setting: Setting, one: tuple[str, str], other: tuple[str, str]) -> int:
    """The distance between the nearest halves of two feet."""
    heel, toe = setting.garden.ranges(one[0]), setting.garden.ranges(one[1])
    return min(heel[other[0]], heel[other[1]], toe[other[0]], toe[other[1]])


def can_step(position: Position, foot: Foot) -> bool:
    return foot not in position.stepped and not position.pinned.issuperset(FEET[foot])


def steps(setting: Setting, position: Position) -> Iterator[Step]:
    for foot in FEET:
        if can_step(position, foot):
            other = position.sandal(OTHER[foot])
            for sandal in sandals(setting, position, foot):
                if 0 < gap(setting, sandal, other) <= setting.data.giant.straddle:
                    yield Step(foot, *sandal)


def check_step(setting: Setting, position: Position, step: Step) -> None:
    foot, giant = step.foot, setting.data.giant
    if foot in position.stepped:
        raise IllegalAction(f"The {foot} foot has moved already in this turn.")
    if not can_step(position, foot):
        raise IllegalAction(f"The {foot} foot has two spears in it, and cannot move.")
    for half, place in zip(FEET[foot], (step.heel, step.toe), strict=True):
        if place in landings(setting, position, half):
            continue
        start = position.feet[half]
        if half in position.pinned:
            raise IllegalAction(f"The {half} is pinned in {start}: the foot can only pivot on it.")
        if setting.ground(position)[place] == TREE:
            raise IllegalAction(f"The giant cannot tread on the tree in {place}.")
        if setting.garden.ranges(start)[place] > giant.stride:
            most = count(giant.stride, "hex", "hexes")
            raise IllegalAction(f"The {half} can move at most {most} from {start}.")
        most = count(giant.marsh_stride, "hex", "hexes")
        raise IllegalAction(f"Into or out of marsh, the {half} can move only {most}.")
    if step.toe not in setting.garden.neighbours[step.heel]:
        raise IllegalAction("Heel and toe must come down next to each other.")
    apart = gap(setting, (step.heel, step.toe), position.sandal(OTHER[foot]))
    if not apart:
        raise IllegalAction("The giant cannot tread on his own foot.")
    if apart > giant.straddle:
        raise IllegalAction(f"His feet would be {apart} hexes apart: {giant.straddle} is the most.")


def trodden(position: Position, step: Step) -> list[str]:
    """The hexes on which the step comes down. A pinned half is never lifted."""
    halves = zip(FEET[step.foot], (step.heel, step.toe), strict=True)
    return [place for half, place in halves if half not in position.pinned]


def victims(position: Position, places: Collection[str]) -> list[str]:
    """Those whom a stomp or a blast would catch, above ground or below."""
    return [name for name, elf in position.elves.items() if elf.hex in places]


def step(state: State, action: Step, referee: Referee) -> None:
    state.feet = state.feet | dict(zip(FEET[action.foot], (action.heel, action.toe), strict=True))
    state.stepped |= {action.foot}
    text = f"The {action.foot} foot comes down on {action.heel} and {action.toe}."
    referee.announce("step", text, side=GIANT, foot=action.foot)
    for place in trodden(state, action):
        crush(state, victims(state, [place]), "crushed", referee)
        tunnels.collapse(state, place, referee)


def crush(state: State, names: list[str], how: str, referee: Referee) -> None:
    """All are in one hex. Their ropes are left there."""
    if not names:
        return
    place = state.elves[names[0]].hex
    ropes = [place for name in names if state.elves[name].rope]
    state.loose_ropes = tuple(sorted([*state.loose_ropes, *ropes]))
    state.elves = {name: elf for name, elf in state.elves.items() if name not in names}
    state.crushed += len(names)
    referee.announce(
        "crush",
        f"{listed(names)} {'is' if len(names) == 1 else 'are'} {how} in {place}.",
        at=place,
        flash=how.capitalize(),
        effect="kill",
        lost=[name.rstrip("0123456789").lower() for name in names],
    )


# The club


def club_hexes(setting: Setting, position: Position) -> list[str]:
    feet, reach = position.feet.values(), setting.data.giant.club_reach
    return sorted({h for place in feet for h in setting.garden.within(place, reach)} - set(feet))


def check_club(setting: Setting, position: Position, place: str) -> None:
    if place in position.feet.values():
        raise IllegalAction("The giant cannot club his own foot.")
    if place not in club_hexes(setting, position):
        reach = count(setting.data.giant.club_reach, "hex", "hexes")
        raise IllegalAction(f"The club reaches only {reach} from a foot.")


def dodges(setting: Setting, position: Position, place: str) -> list[str]:
    """Where an elf in this hex could step to get out from under the club."""
    ground, taken = setting.ground(position), {*position.feet.values(), *position.standing()}
    return [h for h in setting.garden.neighbours[place] if ground[h] != POND and h not in taken]


def club(setting: Setting, state: State, place: str, referee: Referee) -> None:
    """An elf with a choice of hexes stays under the club until his player has made it."""
    broken = " The cannon in it is broken." if state.shots else ""
    state.club, state.shots = place, 0
    referee.announce("club", f"The club comes down on {place}.{broken}", side=GIANT, at=place)
    if name := state.standing().get(place):
        ways = dodges(setting, state, place)
        if not ways:
            crush(state, [name], "clubbed", referee)
        elif len(ways) == 1:
            dodge(state, ways[0], referee)


def dodger(position: Position) -> str | None:
    return position.standing().get(position.club or "")


def check_dodge(setting: Setting, position: Position, place: str) -> None:
    ways = dodges(setting, position, position.club or "")
    if place not in ways:
        raise IllegalAction(f"{dodger(position)} can step only to {listed(ways, 'or')}.")


def dodge(state: State, place: str, referee: Referee) -> None:
    name = state.standing()[state.club or ""]
    state.elves = state.elves | {name: Elf(place, state.elves[name].rope)}
    text = f"{name} dodges to {place}."
    referee.announce("dodge", text, side="elves", path=[state.club, place], ships=[name])


# The cannon


def blast_hexes(setting: Setting, position: Position) -> list[str]:
    feet = position.feet.values()
    return [place for place in setting.garden.hexes if place not in feet] if position.shots else []


def check_blast(setting: Setting, position: Position, place: str) -> None:
    if not setting.data.lasers:
        raise IllegalAction("In this scenario the club is only a club.")
    if not position.shots:
        raise IllegalAction("The cannon is empty, or broken from being swung as a club.")
    if place in position.feet.values():
        raise IllegalAction("The giant cannot shoot his own foot.")


def blast(setting: Setting, state: State, place: str, referee: Referee) -> None:
    state.shots -= 1
    text = f"The plasma cannon burns {place} clear, and has {count(state.shots, 'shot')} left."
    source = state.feet["right toe"]
    referee.announce("blast", text, side=GIANT, sources=[source], at=place, weapon="beam")
    if setting.garden.ground[place] != CLEAR:
        state.blasted |= {place}
    crush(state, victims(state, [place]), "blasted", referee)
    tunnels.collapse(state, place, referee)


# The spears


def pull(state: State, half: Half, referee: Referee) -> None:
    state.pinned -= {half}
    text = f"The giant pulls the spear out of his {half}."
    referee.announce("pull", text, side=GIANT, at=state.feet[half])
