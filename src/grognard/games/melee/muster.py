"""Before the bout: each side's figures are chosen, built and brought on."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from grognard.engine.errors import DataError, IllegalAction
from grognard.games.melee import designs
from grognard.games.melee.actions import Action, Build, Deed
from grognard.games.melee.arena import FACINGS, Pose
from grognard.games.melee.bout import Bout
from grognard.games.melee.data import Design
from grognard.games.melee.setting import Setting
from grognard.games.melee.state import Figure, State
from grognard.games.melee.wording import a
from grognard.kit.words import count, sentence

VERBS = "enlist", "dismiss", "train", "rename"
PRICE = designs.PRICE


def start(setting: Setting) -> State:
    bout = Bout(setting, State(active=next(iter(mustering(setting)))))
    for seat in setting.seats:
        for number, entrant in enumerate(setting.sides[seat].figures):
            figure = _figure(designs.completed(setting.data, entrant), seat, number)
            bout.state.figures[entrant.name] = replace(
                figure, mount=entrant.mount, nature=entrant.nature, maker=entrant.maker
            )
    _line_up(bout)
    _bring_veterans(bout)
    return bout.state


def mustering(setting: Setting) -> list[str]:
    """The sides that are asked. One must be, since no die is rolled before the first action."""
    return [seat for seat, side in setting.sides.items() if side.places] or [setting.seats[0]]


def party(bout: Bout, seat: str) -> list[Figure]:
    """The figures that its player may change: the folk, on a side that has places."""
    folk = [e for e in bout if e.side == seat and bout.kind(e).family == "folk"]
    return folk if bout.setting.sides[seat].places else []


def _figure(design: Design, seat: str, number: int) -> Figure:
    return Figure(
        design, seat, number, weapon=design.weapon, shield=design.shield, slung=design.slung
    )


def _bring_veterans(bout: Bout) -> None:
    """The owner's first party begins with the fighters on the shelf, the latest first."""
    setting = bout.setting
    own_seats = (seat for seat in setting.seats if seat not in setting.roster.others)
    seat = next((seat for seat in own_seats if party(bout, seat)), None)
    if not seat or not setting.roster.fighters:
        return
    own = [each.design for each in party(bout, seat)]
    taken = {each.name.lower() for each in bout if each.design not in own}
    wanted: dict[str, Design] = {}
    for design in (*setting.roster.fighters, *own):
        if design.name.lower() not in taken:
            wanted.setdefault(design.name.lower(), design)
    with suppress(DataError):  # those whom they replace were riding, and there is no room on foot
        bout.state.figures = _with_party(bout, seat, list(wanted.values())[: len(own)]).figures


def _with_party(bout: Bout, seat: str, members: list[Design]) -> State:
    old, state = party(bout, seat), bout.state.copy()
    mounts = {each.name: each.mount for each in old}
    figures = [
        *(
            replace(_figure(design, seat, 0), mount=mounts.get(design.name, ""))
            for design in members
        ),
        *(each for each in bout if each not in old),
    ]
    state.figures = {}
    for side in bout.setting.seats:
        own = (each for each in figures if each.side == side)
        state.figures |= {each.name: replace(each, number=n) for n, each in enumerate(own)}
    _line_up(Bout(bout.setting, state))
    return state


def _line_up(bout: Bout) -> None:
    """Those that the scenario places, and then the rest as near to their entrance as they fit."""
    setting, arena, taken = bout.setting, bout.arena, set[str]()
    entrants = {(side.name, e.name): e for side in bout.data.sides for e in side.figures}
    afoot = [(each, entrants.get((each.side, each.name))) for each in bout if not each.mount]
    for figure, entrant in sorted(afoot, key=lambda pair: not (pair[1] and pair[1].place)):
        index = setting.seats.index(figure.side)
        size, gate, goal = (
            bout.kind(figure).size,
            arena.entrances[index],
            arena.entrances[1 - index],
        )
        facing = (entrant and entrant.facing) or arena.towards(gate[0], goal[0])
        near, far = arena.walks[index], arena.walks[1 - index]
        places = sorted(arena.hexes, key=lambda place: (near[place], far[place]))
        poses = (
            Pose(place, each)
            for each in (facing, *(() if entrant and entrant.facing else FACINGS))
            for place in ([entrant.place] if entrant and entrant.place else places)
        )
        clear = (
            p
            for p in poses
            if arena.fits(size, p) and taken.isdisjoint(arena.footprint(size, p).hexes)
        )
        if not (pose := next(clear, None)):
            path = "sides", index, "figures", figure.number
            raise DataError(f"there is no room for {figure.name}", *path)
        taken.update(arena.footprint(size, pose).hexes)
        bout.change(figure, place=pose.place, facing=pose.facing)


def for_hire(bout: Bout, seat: str) -> dict[str, Design]:
    setting = bout.setting
    kept = setting.roster.fighters if seat in setting.roster.others else ()
    return {name: design for name, design in setting.for_hire.items() if design not in kept}


def offered(bout: Bout, seat: str) -> Iterator[Action]:
    own, names = party(bout, seat), {each.name.lower() for each in bout}
    if len(own) < bout.setting.sides[seat].places:
        spare = (design for name, design in for_hire(bout, seat).items() if name not in names)
        yield from (Deed("enlist", design.name) for design in spare)
    for figure in own:
        yield from [Deed("dismiss", figure.name)] * (len(own) > 1)
        if figure.design.experience >= PRICE:
            yield from (Deed("train", figure.name, (score,)) for score in ("st", "dx"))


def after(bout: Bout, seat: str, action: Action) -> State:
    """The position once the action is taken. Raises IllegalAction if it cannot be."""
    places = bout.setting.sides[seat].places
    if not places:
        raise IllegalAction("The scenario has chosen this side's figures.")
    members = _changed(bout, seat, [each.design for each in party(bout, seat)], action)
    if len(members) > max(places, len(party(bout, seat))):
        raise IllegalAction(f"There is room for {count(places, 'fighter')}. Dismiss one first.")
    others = [each.name for each in bout if each not in party(bout, seat)]
    names = [name.lower() for name in (*others, *(design.name for design in members))]
    if len(set(names)) < len(names):
        raise IllegalAction("There is a figure of that name in the bout already.")
    try:
        return _with_party(bout, seat, [designs.completed(bout.data, each) for each in members])
    except DataError as error:
        raise IllegalAction(sentence(f"{error.problem}.")) from None


def _changed(bout: Bout, seat: str, members: list[Design], action: Action) -> list[Design]:
    name = action.design.name if isinstance(action, Build) else action.figure
    old = next((each for each in members if each.name == name), None)
    if isinstance(action, Build):
        new = _built(bout, old, action.design)
    elif action.verb == "enlist":
        if name.lower() not in for_hire(bout, seat):
            raise IllegalAction(f"There is no {name} on your shelf, or ready-made.")
        return [*members, bout.setting.for_hire[name.lower()]]
    elif not old:
        raise IllegalAction(f"{name} is not one of your fighters.")
    elif action.verb == "dismiss":
        if len(members) == 1:
            raise IllegalAction("A side needs at least one fighter.")
        return [each for each in members if each != old]
    elif action.verb == "rename":
        if is_veteran(old):  # or he would be on the shelf twice
            raise IllegalAction(f"{name} has fought already, and keeps that name.")
        new = replace(old, name=action.words[0])
    elif old.experience < PRICE or old.gained >= designs.HIGHEST:
        raise IllegalAction(f"A point costs {PRICE} experience, and {name} has {old.experience}.")
    else:
        new = replace(old, gained=old.gained + 1, experience=old.experience - PRICE)
        new = (
            replace(new, st=new.st + 1) if action.words == ("st",) else replace(new, dx=new.dx + 1)
        )
    if new.name != (old and old.name) and _is_on_the_shelf(bout, new.name):
        raise IllegalAction(f"{new.name} is on the shelf already. Choose another name.")
    return [new if each == old else each for each in members] + [new] * (not old)


def is_veteran(design: Design) -> bool:
    return bool(design.gained or design.experience)


def _is_on_the_shelf(bout: Bout, name: str) -> bool:
    return any(each.name.lower() == name.lower() for each in bout.setting.roster.fighters)


def _built(bout: Bout, old: Design | None, new: Design) -> Design:
    if bout.data.kinds[new.kind].family != "folk":
        raise IllegalAction(f"Only a scenario can bring on {a(new.kind)}.")
    if not old:
        return new
    if is_veteran(old) and (old.kind, old.st, old.dx, old.iq) != (new.kind, new.st, new.dx, new.iq):
        raise IllegalAction(f"{old.name} has fought already: only the gear can now be changed.")
    return replace(new, gained=old.gained, experience=old.experience)
