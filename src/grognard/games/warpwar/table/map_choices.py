"""Choices between the rounds of combat: homes, moves, racks, battles and reserves."""

from collections.abc import Iterator

from grognard.games.warpwar import campaign, movement
from grognard.games.warpwar.actions import Drop, End, Enter, Fight, Home, Load
from grognard.games.warpwar.rules import WarpWarRules
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.starmap import ENDS
from grognard.games.warpwar.state import RESERVE, View
from grognard.kit.scene import Choice, Item, Pick, Tone
from grognard.kit.words import count, listed


def homes(rules: WarpWarRules, view: View) -> Iterator[Choice]:
    stars = rules.setting.map
    for end in ENDS:
        names = listed(map(stars.called, stars.bases[end]))
        yield Choice(str(Home(end)), f"{end.title()}: {names}")
        yield Choice(str(Home(end)), path=(stars.bases[end],))


def battles(rules: WarpWarRules, view: View) -> Iterator[Choice]:
    for at in campaign.contested(rules.setting, view):
        yield Choice(str(Fight(at)), f"Fight at {rules.setting.map.called(at)}")
        yield Choice(str(Fight(at)), path=((at,),), tone="strike")


def reserves(rules: WarpWarRules, view: View) -> Iterator[Choice]:
    waiting = tuple(view.fleet(view.side, RESERVE))
    yield Choice(str(Enter(waiting)), "Bring in all", tone="primary", key="g")
    yield Choice(str(End()), "Keep them back", key="e")
    yield from (Choice(str(Enter((name,))), path=((name,),)) for name in waiting)


def moving(rules: WarpWarRules, view: View) -> Iterator[Choice]:
    setting = rules.setting
    label = "End movement" if view.phase == "move" else "End the turn"
    if view.phase == "move" and campaign.contested(setting, view):
        label = "To battle"
    yield Choice(str(End()), label, tone="primary", key="e")
    yield from _racks(rules, view)
    if view.phase != "move":
        return
    stacks: dict[str, list[str]] = {}
    for name in view.fleet(view.side):
        if view.ships[name].is_warpship and movement.destinations(setting, view, (name,)):
            stacks.setdefault(view.ships[name].at, []).append(name)
    groups = 0
    for at, names in stacks.items():
        for name in names:
            yield from _moves(setting, view, (name,), (name,), "Alone")
        if len(names) > 1:
            yield from _moves(setting, view, tuple(names), tuple(names), "With its stack")
            yield _stack(setting, view, at, tuple(names), "" if groups else "g")
            groups += 1


def _moves(
    setting: Setting, view: View, names: tuple[str, ...], handles: tuple[str, ...], mode: str
) -> Iterator[Choice]:
    places = movement.destinations(setting, view, names)
    held = movement.held_stars(setting, view, view.enemy)
    left = count(min(movement.points_left(view, name) for name in names), "movement point")
    tones: tuple[Tone, ...] = ("plain", "strike")
    for tone in tones:
        if ends := tuple(at for at in places if (at in held) == (tone == "strike")):
            yield Choice(
                f"move {'+'.join(names)} {{1}}",
                path=(handles, ends),
                mode=mode,
                prompt=f"{listed(names)}: {left}. Click a lit hex. A warpline costs one point.",
                tone=tone,
            )


def _stack(setting: Setting, view: View, at: str, names: tuple[str, ...], key: str) -> Choice:
    items = tuple(Item(n, n, f"{movement.points_left(view, n)} left", n) for n in names)
    return Choice(
        "move {ships} {0}",
        f"Move the stack at {setting.map.called(at)}",
        path=(tuple(movement.destinations(setting, view, names)),),
        fields=(Pick("ships", "Who goes", items, names),),
        prompt="Click the hex where they are to go.",
        group="Together",
        key=key,
        exact=True,
    )


def _racks(rules: WarpWarRules, view: View) -> Iterator[Choice]:
    """A button loads a ship on the first carrier that can take it, and two clicks on any."""
    fleet, group = view.fleet(view.side), "Systemships"
    carriers = [name for name in fleet if view.free_racks(name)]
    for name in (name for name in fleet if not view.ships[name].is_warpship):
        takers = tuple(each for each in carriers if rules.allows(view, Load(name, each)))
        if takers:
            yield Choice(str(Load(name, takers[0])), f"Load {name} on {takers[0]}", group=group)
        if takers and view.ships[name].at:
            prompt = f"Click the warpship that is to carry {name}."
            yield Choice(f"load {name} on {{1}}", path=((name,), takers), prompt=prompt)
        if rules.allows(view, Drop(name)):
            where = rules.setting.map.called(view.where(name))
            yield Choice(str(Drop(name)), f"Drop {name} at {where}", group=group)
