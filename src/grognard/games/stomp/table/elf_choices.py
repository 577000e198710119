"""The elves' clicks, from taking their places to the attack."""

from collections.abc import Iterator

from grognard.games.stomp import attacks, contests, giant, marching, ropes, tunnels
from grognard.games.stomp.actions import Escape, Take
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import WALL, View
from grognard.kit.scene import Choice, Item, Pick, Preset


def arranging(setting: Setting, view: View) -> tuple[str, list[Choice]]:
    choices = [Choice("end", "Start the game", tone="primary", key="e")]
    for name, elf in view.elves.items():
        places = tuple(place for place in setting.open_edge if place != elf.hex)
        prompt = f"Click a hex by the wall for {name}. Any elf there changes places with him."
        choices.append(Choice(f"place {name} {{1}}", path=((name,), places), prompt=prompt))
    holders = tuple(name for name, elf in view.elves.items() if elf.rope)
    if others := tuple(name for name in view.elves if name not in holders):
        choices.append(
            Choice(
                "hand {0} {1}",
                "Hand over a rope",
                (holders, others),
                prompt="Click an elf who has a rope.",
                last_prompt="Click the elf who is to carry it.",
            )
        )
    choices += [
        Choice(f"deploy {placing.name}", placing.title, group="Ready-made placings")
        for placing in setting.data.placings
    ]
    return "Start as you are, choose another placing, or click an elf to move him.", choices


def dodging(setting: Setting, view: View) -> tuple[str, list[Choice]]:
    ways = tuple(giant.dodges(setting, view, view.club or ""))
    prompt = f"The club is coming down on {giant.dodger(view)}. Click a lit hex to dodge into."
    buttons = (Choice(f"dodge {place}", f"Dodge to {place}") for place in ways)
    return prompt, [Choice("dodge {0}", path=(ways,)), *buttons]


def marching_on(setting: Setting, view: View) -> tuple[str, list[Choice]]:
    may_move = view.phase == "march"
    choices = [each for name in view.elves for each in _one_elf(setting, view, name)]
    choices += [*(_moving(setting, view) if may_move else ()), *_digging(setting, view)]
    attackers = len(attacks.completed(setting, view))
    if attackers:
        end, then = f"Attack with {attackers}", "Then attack with all who can."
    elif contests.contests(setting, view):
        end, then = "Throw the lasso", "Then throw the lasso."
    else:
        end, then = "End the turn", "Then end your turn."
    choices.insert(0, Choice("end", end, tone="primary", key="e"))
    if not may_move:
        return f"Click an elf to choose his target or throw his rope. {then}", choices
    if view.turn < (first := setting.data.elves.first_attack):
        then = f"Attacks begin on turn {first}."
    return f"Click an elf to move him, or send many at once. {then}", choices


def _one_elf(setting: Setting, view: View, name: str) -> Iterator[Choice]:
    def choice(action: str, places: list[str], mode: str, prompt: str) -> list[Choice]:
        path = ((name,), tuple(places))
        return [Choice(action, path=path, mode=mode, prompt=prompt)] * bool(places)

    aims = [h for h in attacks.targets(setting, view, name) if h != view.attacks.get(name)]
    if view.phase == "march":
        aim = " A click on a marked sandal aims at that half, and ends all movement." * bool(aims)
        above, below = (list(marching.ways(setting, view, name, down)) for down in (False, True))
        yield from choice(f"move {name} {{1}}", above, "Move", f"Click where {name} goes.{aim}")
        crawl = f"Click the tunnel hex that {name} crawls to."
        yield from choice(f"move {name} {{1}} below", below, "Go below", crawl)
    throw = "Click the elf or hex that the rope is thrown to. This ends all movement."
    yield from choice(f"throw {name} {{1}}", ropes.throws(setting, view, name), "Throw", throw)
    busy = (WALL, view.elves[name].digs)
    sites = [site for site in tunnels.sites(setting, view, name) if site not in busy]
    yield from choice(f"dig {name} {{1}}", sites, "Dig", f"Click the hex that {name} digs.")
    for half in aims:
        prompt = f"Click the heel or toe that {name} aims at."
        path = ((name,), (view.feet[half],))
        yield Choice(f"attack {name} {half}", path=path, prompt=prompt, tone="strike")


def _moving(setting: Setting, view: View) -> Iterator[Choice]:
    able = [
        name
        for name, elf in view.elves.items()
        if not elf.below and marching.points_left(setting, view, name)
    ]
    if able:
        yield _sending(setting, view, able)
    handlings = list(ropes.handlings(setting, view))
    if holders := tuple(each.elf for each in handlings if not isinstance(each, Take)):
        yield Choice("drop {0}", "Drop a rope", (holders,), prompt="Click the elf who drops it.")
    for take in (each for each in handlings if isinstance(each, Take)):
        yield Choice(str(take), f"{take.elf} takes up a rope", group="Ropes")
    for name in view.elves:
        if marching.way_out(setting, view, name):
            yield Choice(str(Escape(name)), f"{name} escapes", group="Tunnels", tone="primary")


def _sending(setting: Setting, view: View, able: list[str]) -> Choice:
    elves = view.elves
    idle = [name for name in able if not elves[name].digs]
    groups = {
        "All": able,
        "Not yet moved": [name for name in idle if name not in view.moved],
        "Spears": [
            n for n in idle if not (elves[n].rope or n in setting.dwarves | setting.gunners)
        ],
        "Ropes": [name for name in able if elves[name].rope],
        "Lasers": [name for name in able if name in setting.gunners],
        "Dwarves": [name for name in able if name in setting.dwarves],
    }
    presets = [Preset(label, tuple(names)) for label, names in groups.items() if names]
    items = tuple(Item(name, name, spot=name) for name in able)
    ticked = tuple(groups["Not yet moved"] or able)
    return Choice(
        "send {who} {0}",
        "Send many",
        (tuple(setting.garden.hexes),),
        (Pick("who", "Who goes", items, ticked, (*presets, Preset("None", ()))),),
        prompt="Click a foot or any hex. Each ticked elf goes as near to it as he can.",
        key="g",
    )


def _digging(setting: Setting, view: View) -> Iterator[Choice]:
    sites = [
        site
        for site, dwarves in tunnels.diggers(setting, view).items()
        if any(view.elves[name].digs != site for name in dwarves)
    ]
    if hexes := tuple(site for site in sites if site != WALL):
        prompt = "Click a lit hex. Every dwarf who can digs there, from turn to turn."
        yield Choice("dig {0}", "Dig", (hexes,), prompt=prompt, group="Tunnels")
    if WALL in sites:
        yield Choice(f"dig {WALL}", "Dig through the wall", group="Tunnels")
