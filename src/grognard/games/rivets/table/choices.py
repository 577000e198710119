"""What a seat can click, phase by phase."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grognard.games.rivets import combat, economy, missiles, movement, programs, retreats, setup
from grognard.games.rivets.actions import Attack, Build, Choose, End, Scrap
from grognard.games.rivets.data import Kind
from grognard.games.rivets.previews import prospects
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import ENEMY, NEUTRAL, Unit, View
from grognard.games.rivets.table.board import short_name
from grognard.kit.scene import Budget, Choice, Item, OneOf, Pick, Preset, Stepper, Tone


def _picking(view: View, unit: Unit, verb: str, ends: Sequence[str], prompt: str) -> Choice:
    """A unit inside a complex has no counter to click, so it has a button."""
    if view.is_inside(unit):
        action, group = f"{verb} {unit.id} {{0}}", "Inside a complex"
        return Choice(action, unit.id, (tuple(ends),), prompt=prompt, group=group, icon=unit.kind)
    return Choice(f"{verb} {unit.id} {{1}}", path=((unit.id,), tuple(ends)), prompt=prompt)


def preparing(setting: Setting, view: View, side: str) -> Iterator[Choice]:
    data = setting.data
    for force in data.forces:
        note = ", ".join(f"{n} {kind}" for kind in setting.kinds if (n := force.units.get(kind)))
        yield Choice(str(Choose(force.name)), force.name, group="Ready-made forces", note=note)
    kinds = [unit.kind for unit in view.army(side)]
    prices: dict[str, int] = {kind: data.boppers[kind].strength for kind in setting.kinds}
    labels = {kind: f"{short_name(setting, kind)} ({prices[kind]})" for kind in setting.kinds}
    yield Choice(
        "muster " + " ".join(f"{{{kind}}} {kind}" for kind in setting.kinds),
        "Pick your own",
        fields=tuple(
            Stepper(k, labels[k], kinds.count(k), 0, data.counters(k)) for k in setting.kinds
        ),
        submit="Take this force",
        prompt=f"Spend up to {data.points} points. A Bopper costs its strength.",
        budgets=(Budget("Points", data.points, prices),),
    )
    yield from _programming(setting, view, side, [k for k in setting.programmed if k in kinds])
    for unit in view.army(side):
        if ends := [at for at in setup.zone(setting, side, unit.kind) if at != unit.at]:
            yield _picking(view, unit, "place", ends, f"Click a lit hex to put {unit.id} there.")


def _programming(
    setting: Setting, view: View, side: str, kinds: Sequence[Kind]
) -> Iterator[Choice]:
    if kinds:
        options = tuple(Item(kind, kind) for kind in setting.kinds)
        yield Choice(
            "program " + ", ".join(f"{kind} against {{{kind}}}" for kind in kinds),
            "Reprogram" if view.turn else "Program",
            fields=tuple(
                OneOf(kind, f"{kind} attacks", options, view.programs[side][kind]) for kind in kinds
            ),
            submit="Set the programs",
            prompt="Give each type the one enemy type that it can attack.",
            key="p",
        )


def scrapping(view: View) -> Iterator[Choice]:
    for unit in view.army(view.active):
        choice = Choice(str(Scrap(unit.id)))
        if view.is_inside(unit):
            yield replace(choice, button=unit.id, group="Inside a complex", icon=unit.kind)
        else:
            yield replace(choice, path=((unit.id,),), tone="danger")


def moving(setting: Setting, view: View) -> Iterator[Choice]:
    yield Choice(str(End()), "End movement", tone="primary", key="e")
    movers = movement.unmoved(view)
    if len(movers) > 1:
        yield _sending(setting, view, movers)
    kinds = [kind for kind in setting.programmed if programs.can_reprogram(setting, view, kind)]
    if view.turn < setting.data.build_from:  # until then, a type with no units is of no use
        kinds = [kind for kind in kinds if any(u.kind == kind for u in view.army(view.active))]
    yield from _programming(setting, view, view.active, kinds)
    for site in view.owned(view.active):
        group = f"Build at {'the neutral complex' if site.id == NEUTRAL else 'home'}"
        for kind in economy.buildable(setting, view, site):
            note = f"costs {setting.data.boppers[kind].strength} of {site.points}"
            action = str(Build(kind, site.id))
            yield Choice(action, setting.name(kind), group=group, icon=kind, note=note)
    for unit in movers:
        ends, striking = movement.reach(setting, view, unit), prospects(setting, view, unit)
        tones: dict[Tone, list[str]] = {
            "plain": [at for at in ends if at not in striking],
            "strike": [at for at in ends if at in striking],
        }
        prompt = f"Click a lit hex to move {unit.id}."
        prompt += " From a hex with a gunsight it has a target." * bool(tones["strike"])
        for tone, places in tones.items():
            if places:
                yield replace(_picking(view, unit, "move", places, prompt), tone=tone)


def _sending(setting: Setting, view: View, movers: Sequence[Unit]) -> Choice:
    items = tuple(
        Item(u.id, u.id, "inside") if view.is_inside(u) else Item(u.id, u.id, u.at, u.id)
        for u in movers
    )
    everyone = tuple(unit.id for unit in movers)
    by_kind = (Preset(k, tuple(u.id for u in movers if u.kind == k)) for k in setting.kinds)
    presets = (Preset("All", everyone), *(p for p in by_kind if p.values), Preset("None", ()))
    return Choice(
        "send {units} towards {0}",
        "Move a group",
        (tuple(setting.terrain),),
        (Pick("units", "Who goes", items, everyone, presets),),
        prompt="Click any hex: the ticked units go as far towards it as they can.",
        key="g",
    )


def fighting(setting: Setting, view: View) -> list[Choice]:
    strikes = list(_strikes(setting, view))
    confirm = "You can still attack. End the turn anyway?" * bool(strikes)
    tone: Tone = "plain" if strikes else "primary"
    end = Choice(str(End()), "End the turn", tone=tone, confirm=confirm, key="e", formality=True)
    return [end, *strikes]


def _strikes(setting: Setting, view: View) -> Iterator[Choice]:
    def strike(action: str, target: str, verb: str, mode: str, prompt: str) -> Choice:
        return Choice(
            action, path=((target,),), submit=verb, mode=mode, prompt=prompt, tone="strike"
        )

    def together(verb: str, target: str, units: Sequence[Unit], whom: str) -> Choice:
        items = tuple(Item(u.id, u.id, str(setting.strength(u)), u.id) for u in units)
        who = Pick("units", "Who attacks", items, tuple(unit.id for unit in units))
        action, prompt = f"{verb} {target} with {{units}}", f"Tick who {verb}s {whom}."
        return replace(strike(action, target, verb.title(), "Boppers", prompt), fields=(who,))

    for target in combat.targets(view):
        units = combat.able(setting, view, target)
        attack = Attack(target.id, tuple(unit.id for unit in units))
        if units and not combat.column(setting, view, attack).is_forbidden:
            yield together("attack", target.id, units, target.id)
    for site in view.owned(ENEMY[view.active]):
        if units := combat.besiegers(setting, view, site):
            yield together("assault", site.id, units, f"the {site.id} complex")
    for shell in combat.shellings(setting, view):
        prompt = f"Fire the {shell.complex} complex's gun at {shell.target}?"
        yield strike(str(shell), shell.target, "Fire", f"{shell.complex.title()} gun", prompt)
    for launch in missiles.launches(setting, view):
        prompt = f"Launch an {missiles.missile_for(setting, view, launch)[0]}?"
        yield strike(str(launch), launch.target, "Launch", f"Missile from {launch.source}", prompt)


def retreating(setting: Setting, view: View) -> Choice:
    rout = view.routs[0]
    hexes = tuple(retreats.refuges(setting, view, rout))
    return Choice(f"retreat {rout.unit} {{0}}", path=(hexes,))
