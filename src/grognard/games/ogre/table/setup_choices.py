"""What the defender can click while setting up."""

from collections.abc import Iterator

from grognard.games.ogre import setup
from grognard.games.ogre.actions import Deploy, End, Remove
from grognard.games.ogre.data import INFANTRY, POST
from grognard.games.ogre.rules import OgreRules
from grognard.games.ogre.setting import SQUADS_TO_A_HEX, Setting
from grognard.games.ogre.setup import OGRE_KIND, Muster
from grognard.games.ogre.state import DEFENDER, OGRE, POST_ID, View, code_of
from grognard.games.ogre.table.counters import factors, speed, spot_of
from grognard.kit.scene import Choice, Keepsake
from grognard.kit.words import count, listed, sentence


def is_blank(setting: Setting, view: View) -> bool:
    return setup.placements(view) == setup.fixed_placements(setting)


def prompt(setting: Setting, view: View) -> str:
    if is_blank(setting, view):
        return "Take a ready-made defence, or pick units and place them on the map one by one."
    return setup.missing(setting, view) or (
        "Start the battle when you are ready. To rearrange, click a counter and then a hex."
    )


def keepsake(setting: Setting, view: View) -> Keepsake:
    """A post that the ladder placed is left out, since it will stand elsewhere next time."""
    fixed, force = setup.fixed_placements(setting), setting.data.defender
    own = tuple(each for each in setup.placements(view) if each not in fixed)
    kind = f"set-up of {force.armour} and {force.squads} in {setting.options['numbering']} numbers"
    return Keepsake(kind, "set-up", str(Deploy(own)) if own else "")


def choices(rules: OgreRules, view: View) -> Iterator[Choice]:
    setting, blank = rules.setting, is_blank(rules.setting, view)
    muster = Muster.of(setting, setup.placements(view))
    if not setup.missing(setting, view):
        yield Choice(
            str(End()),
            "Start the battle",
            tone="plain" if blank else "primary",
            key="e",
            confirm=_unspent(muster),
        )
    for number, (name, defence) in enumerate(rules.defences.items()):
        first = blank and not number
        group = "Ready-made defences"
        yield Choice(str(defence), name, group=group, tone="primary" if first else "plain")
    yield from _placing(setting, muster)
    if not blank:
        yield Choice(str(Deploy(())), "Clear the map", group="Ready-made defences")
    stacks = list(view.stacks().values()) + [[OGRE]] * bool(view.ogre_on_map(DEFENDER))
    for names in stacks:
        if not (names == [POST_ID] and setting.post_is_fixed):
            yield from _rearranging(setting, view, names)


def _unspent(muster: Muster) -> str:
    setting = muster.setting
    spare = {
        "armour unit": setting.armour_units - muster.armour,
        "squad": setting.data.defender.squads - muster.squads,
    }
    left = [count(number, noun) for noun, number in spare.items() if number]
    return f"You have not placed {listed(left)}. Start without them?" if left else ""


def _placing(setting: Setting, muster: Muster) -> Iterator[Choice]:
    for code in (*setting.data.armour, INFANTRY, POST, OGRE_KIND):  # the soonest gone come last
        kind = setting.kinds.get(code)
        name = kind.name if kind else "Ogre"
        note = (
            f"{factors(kind)} {speed(kind)}".removesuffix(" M0")
            if kind
            else f"Mark {setting.marks.get(DEFENDER)}"
        )
        note += f", cost {kind.cost}" if kind and kind.cost > 1 else ""
        for number in range(SQUADS_TO_A_HEX if code == INFANTRY else 1, 0, -1):
            if places := muster.hexes_for(code, number):
                yield Choice(
                    f"place {number} {code} {{0}}",
                    sentence(name),
                    (tuple(places),),
                    mode=count(number, "squad") if code == INFANTRY else "",
                    prompt=f"Click a lit hex to place the {name}.",
                    group="Place units",
                    icon=kind.icon if kind else "ogre",
                    note=note,
                    repeats=True,
                )


def _rearranging(setting: Setting, view: View, names: list[str]) -> Iterator[Choice]:
    spot, kind = (spot_of(setting, view, names[0]),), code_of(names[0])
    start = view.ogre_hex(DEFENDER) if kind == OGRE_KIND else view.units[names[0]].hex
    for number in range(len(names), 0, -1):
        some = tuple(names[-number:])
        mode = count(number, "squad") if len(names) > 1 else ""
        rest = Muster.of(setting, setup.placements(view, without=some))
        text = "Click a lit hex to put it there."
        if places := tuple(place for place in rest.hexes_for(kind, number) if place != start):
            yield Choice(
                f"move {'+'.join(some)} {{1}}", path=(spot, places), mode=mode, prompt=text
            )
        yield Choice(str(Remove(some)), path=(spot,), mode=mode, submit="Remove", prompt=text)
