"""What a seat can click once the battle has begun."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grognard.games.ogre import belief, fire, movement, previews, ramming, sequence, targeting
from grognard.games.ogre.actions import End, Leave, Names, Ram
from grognard.games.ogre.data import INFANTRY
from grognard.games.ogre.names import guns_name, piece_name
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, OGRE, POST_ID, TREADS, View, code_of, enemy_of
from grognard.games.ogre.table.counters import ogre_spot, spot_of
from grognard.games.ogre.table.sheets import aim_spot
from grognard.games.ogre.targeting import Gun, Target
from grognard.kit.scene import Choice, Item, Pick, Preset, Tone
from grognard.kit.words import count, percent, sentence


def prompt(setting: Setting, view: View) -> str:
    if view.phase == "fire":
        if not targeting.unfired(setting, view):
            return "Nothing more can fire. End the phase."
        if view.active == ATTACKER and not setting.is_duel:
            return "Click an enemy counter to aim at it."
        return "Pick a target: click the enemy Ogre, or a weapon or the treads on its record sheet."
    if sequence.must_enter(view):
        return "Click a lit hex to bring your Ogre onto the map."
    movers = movement.movers(setting, view)
    if not movers:
        return "Nothing more can move. End the phase."
    if movers == [OGRE]:
        points = count(movement.points_left(setting, view, OGRE), "movement point")
        return f"Your Ogre has {points} left. Click a lit hex to move, or an enemy to ram it."
    if view.phase == "second move":
        return "Your GEVs may move again. Take them out of the Ogre's reach, then end the turn."
    return "Click a counter and then a hex, or move a group at once. You fire after moving."


def moving(setting: Setting, view: View) -> Iterator[Choice]:
    movers, stacks = movement.movers(setting, view), movement.friendly_stacks(view)
    groups = movement.groups(setting, view, movers)
    if not sequence.must_enter(view):
        label = "End the turn" if view.phase == "second move" else "End movement"
        yield Choice(str(End()), label, tone="primary", key="e", formality=True)
    if len(groups) > 1:
        yield _sending(setting, view, groups)
    # A lone Ogre needs no picking up: one click moves it.
    lone = movers == [OGRE] or sequence.must_enter(view)
    for names in _parties(setting, view, movers):
        start = () if lone and names == (OGRE,) else ((spot_of(setting, view, names[0]),),)
        ends = movement.destinations(setting, view, names, stacks)
        firing = [end for end in ends if previews.in_range(setting, view, names[0], end)]
        tones: dict[Tone, list[str]] = {
            "plain": [end for end in ends if end not in firing],
            "strike": firing,
        }
        split = len(stacks.get(movement.hex_of(view, names[0]), ())) > 1
        for tone, places in tones.items():
            if places:
                yield Choice(
                    f"move {'+'.join(names)} {{{len(start)}}}",
                    path=(*start, tuple(places)),
                    mode=count(len(names), "squad") if split else "",
                    prompt=f"Click a lit hex to move {piece_name(setting, view.active, names)}."
                    + (" From a hex with a gunsight it can fire." if firing else ""),
                    tone=tone,
                )
    for ram in ramming.offered(setting, view):
        yield _ramming(setting, view, ram, lone)
    if movement.can_leave(setting, view):
        early = "The command post still stands, so leaving loses the game. Leave?"
        confirm = early if POST_ID in view.units else ""
        yield Choice(str(Leave()), "Leave the map", confirm=confirm)


def _parties(setting: Setting, view: View, movers: Sequence[str]) -> Iterator[Names]:
    """Each counter, whole and then a squad fewer at a time, those with most to spend first."""
    by_hex: dict[str, list[str]] = {}
    for name in sorted(movers, key=lambda name: -movement.points_left(setting, view, name)):
        by_hex.setdefault(movement.hex_of(view, name), []).append(name)
    for names in by_hex.values():
        for size in range(len(names), 0, -1):
            yield tuple(names[:size])


def _sending(setting: Setting, view: View, groups: Sequence[Names]) -> Choice:
    items = {
        names: Item(
            "+".join(names),
            count(len(names), "squad") if code_of(names[0]) == INFANTRY else names[0],
            movement.hex_of(view, names[0]),
            spot_of(setting, view, names[0]),
        )
        for names in groups
    }
    everyone = tuple(item.value for item in items.values())
    kinds: dict[str, list[str]] = {}
    for names, item in items.items():
        kinds.setdefault(code_of(names[0]).upper(), []).append(item.value)
    by_kind = [Preset(kind, tuple(values)) for kind, values in kinds.items() if len(kinds) > 1]
    unmoved = tuple(item.value for names, item in items.items() if names[0] not in view.moved)
    presets = (Preset("All", everyone), *by_kind, Preset("None", ()))
    return Choice(
        "send {units} {0}",
        "Move a group",
        (setting.board.open,),
        (Pick("units", "Who goes", tuple(items.values()), unmoved or everyone, presets),),
        prompt="Click any hex: the ticked units go as far towards it as they can.",
        key="g",
    )


def _ramming(setting: Setting, view: View, ram: Ram, lone: bool) -> Choice:
    kind = ramming.check_ram(setting, view, ram).kind
    word = "Overrun" if kind is ramming.Kind.OVERRUN else "Ram"
    on_units = kind in (ramming.Kind.OVERRUN, ramming.Kind.OGRE_ON_UNIT)
    victims = view.units_at(ram.hex) if on_units else [OGRE]
    question = f"{word} {piece_name(setting, enemy_of(view.active), victims)} in {ram.hex}?"
    choice = Choice(str(ram), submit=word, prompt=question, tone="danger")
    if ram.hex == movement.hex_of(view, ram.unit):
        return replace(choice, button=f"{word} again")
    start = () if lone and ram.unit == OGRE else ((spot_of(setting, view, ram.unit),),)
    return replace(choice, path=(*start, (ram.hex,)))


def firing(setting: Setting, view: View) -> Iterator[Choice]:
    # A missile that is held back is not a shot lost.
    unfired = [gun.name for gun in targeting.unfired(setting, view) if not gun.one_shot]
    confirm = (
        unfired and f"Still able to fire: {guns_name(setting, unfired)}. End the phase anyway?"
    )
    yield Choice(
        str(End()),
        "End fire",
        tone="plain" if unfired else "primary",
        key="e",
        confirm=confirm or "",
        formality=True,
    )
    guns = list(targeting.ready_guns(setting, view).values())
    targets = targeting.distinct_targets(setting, view)
    if setting.is_hidden:
        # A click on a line of the record sheet then aims at its likeliest survivor.
        intact = belief.intact(setting, view, enemy_of(view.active))
        kinds = [target.kind for target in targets]
        targets.sort(key=lambda target: (kinds.index(target.kind), -intact.get(target.name, 0)))
    for target in targets:
        able = targeting.bearing(setting, view, guns, target)
        if able and (target.name == TREADS or targeting.batteries(setting, able, target)):
            yield _aiming(setting, view, able, target)


def _aiming(setting: Setting, view: View, able: Sequence[Gun], target: Target) -> Choice:
    enemy = enemy_of(view.active)
    items = tuple(_gun_item(setting, view, gun) for gun in able)
    # Missiles are never ticked unasked while a gun will do.
    guns_only = [gun for gun in able if not gun.one_shot]
    if target.name == TREADS:
        ticked, presets = guns_only or able[:1], [Preset("All", _names(able))]
        prompt = "The ticked units attack the treads in turn, squads in one hex together."
    else:
        columns = targeting.batteries(setting, able, target)
        ticked = _sensible(setting, view, guns_only, target) or next(iter(columns.values()))
        presets = [
            Preset(
                f"{odds.odds} · {percent(fire.chances(view, target, odds).get(fire.KILL, 0))}",
                _names(chosen),
            )
            for odds, chosen in columns.items()
        ]
        prompt = f"Tick who fires at {targeting.describe_target(setting, target)}"
        prompt += ", or pick the odds." if len(presets) > 1 else "."
    spots: Names
    if target.units:
        spots, mode = (target.name,), ""
    else:
        weapon = setting.weapons.get(target.name)
        mode = sentence(weapon.name) if weapon else "Treads"
        mode = target.name if weapon and setting.is_hidden else mode
        spots = (ogre_spot(enemy), aim_spot(enemy, target.name))
    return Choice(
        f"fire {{guns}} at {target.name}",
        path=(spots,),
        fields=(Pick("guns", "Who fires", items, _names(ticked), tuple(presets)),),
        submit="Fire",
        mode=mode,
        prompt=prompt,
        tone="strike",
    )


def _gun_item(setting: Setting, view: View, gun: Gun) -> Item:
    label, note = gun.name, str(gun.attack)
    if code_of(gun.name) == INFANTRY:
        label = f"Squad {gun.hex}"
    elif gun.one_shot:
        label, note = f"{sentence(setting.weapons[gun.name].name)} {gun.name}", f"{note}, one use"
    return Item(gun.name, label, note, spot_of(setting, view, gun.name))


def _sensible(setting: Setting, view: View, guns: Sequence[Gun], target: Target) -> list[Gun]:
    """Enough for an even chance of a kill. Guns with nothing else to shoot at all join in."""
    ticked: list[Gun] = []
    for odds, chosen in targeting.batteries(setting, guns, target).items():
        enough = fire.chances(view, target, odds).get(fire.KILL, 0) >= 1 / 2
        ticked = chosen
        if enough and not any(gun.antipersonnel for gun in guns):
            break
    return ticked


def _names(guns: Sequence[Gun]) -> Names:
    return tuple(gun.name for gun in guns)
