"""What an action would do: every modifier and chance, before any die is rolled."""

from typing import cast

from grognard.engine.rules import Preview
from grognard.games.melee import (
    blows,
    brawls,
    dice,
    hands,
    missiles,
    movement,
    muster,
    verbs,
    wording,
)
from grognard.games.melee.actions import Action, Build, Deed
from grognard.games.melee.arena import Pose
from grognard.games.melee.bout import Bout
from grognard.games.melee.data import Design, Facing
from grognard.games.melee.reach import Gait, allowance
from grognard.games.melee.state import Figure
from grognard.games.melee.strikes import (
    MANNERS,
    WEAK,
    Manner,
    adjusted_dx,
    aspect_of,
    damage_of,
    line_between,
    strike,
)
from grognard.kit.words import count, listed, percent

_PLAIN = {
    "end": "Those who have not moved stay where they are.",
    "first": "Your figures move before the enemy's.",
    "second": "The enemy moves first, and you answer.",
    "stand": "{} stands up, and does nothing else this turn.",
    "leave": "{} leaves the bout for good.",
    "mount": "Mounting takes the rider's whole turn.",
    "dismount": "Dismounting takes the rider's whole turn.",
    "welcome": "Says whether any enemy may come to grips with {}.",
    "dodge": "Missiles and thrown weapons need 4 dice to hit {}.",
    "defend": "Blows need 4 dice to hit {}.",
    "kneel": "{} can shoot a bow kneeling, but is all rear.",
    "lie": "{} can shoot a crossbow lying, at +1, but is all rear.",
    "take": "{} is all rear while stooping.",
    "disengage": "Quicker enemies strike first, and slower ones lose their blow.",
    "draw": "{} draws a dagger on 1 to 3: 50%.",
    "push": "The enemy goes back a hex.",
    "press": "The enemy goes back a hex, and {} follows.",
}


def preview(bout: Bout, seat: str, action: Action) -> Preview:
    if isinstance(action, Build) or action.verb in ("enlist", "train", "rename"):
        after = Bout(bout.setting, muster.after(bout, seat, action))
        name = action.design.name if isinstance(action, Build) else action.figure
        is_renamed = isinstance(action, Deed) and action.verb == "rename"
        name = cast(Deed, action).words[0] if is_renamed else name
        figure = next(each for each in after if each.name.lower() == name.lower())
        return Preview(f"{figure.name}: {summary(after, figure)}.{_unspent(bout, figure.design)}")
    if action.verb in verbs.GAITS:
        return _move(bout, action)
    if action.verb in MANNERS:
        return _attack(bout, action)
    if action.verb == "grapple":
        return _grapple(bout, bout[action.figure], bout[action.words[0]])
    if action.verb == "break":
        needed = brawls.needed_to_break(bout, bout[action.figure])
        text = f"{action.figure} needs {needed} on one die: {percent(needed / 6)}."
        return Preview(text, {"free": needed / 6})
    if action.verb == "disbelieve":
        chance = dice.chance_within(3, bout[action.figure].design.iq)
        return Preview(
            f"{percent(chance)} to be rid of {action.words[0]}, if an image or an illusion."
        )
    if action.verb == "end" and bout.state.phase == "muster":
        return Preview("Your side is ready.")
    if action.verb in _PLAIN:
        return Preview(_PLAIN[action.verb].format(action.figure))
    if action.verb == "pass":
        turn = bout[action.figure].turn
        intent = None if turn.has_acted or bout.state.phase == "retreat" else turn.intent
        does = wording.meaning(intent) if intent and not verbs.bar(bout, intent) else "do no more"
        return Preview(f"{action.figure} will {does}.")
    does = "stay at home" if action.verb == "dismiss" else wording.meaning(action)
    return Preview(f"{action.figure} will {does}.")


def summary(bout: Bout, figure: Figure) -> str:
    design, weapon = figure.design, bout.weapon(figure)
    armour, shield = bout.data.armour.get(design.armour), bout.data.shields.get(figure.shield)
    stops = bout.kind(figure).stops + sum(each.stops for each in (armour, shield) if each)
    damage = damage_of(bout, figure, "shot" if weapon and weapon.is_missile else "blow")
    return (
        f"ST {design.st}, DX {design.dx} (adjDX {adjusted_dx(bout, figure)}), "
        f"MA {bout.ma(figure)}, stops {stops}, does {damage}"
    )


def _unspent(bout: Bout, design: Design) -> str:
    kind = bout.data.kinds[design.kind]
    left = kind.points + design.gained + kind.iq - design.st - design.dx - design.iq
    return f" {count(left, 'point')} unspent." if left else ""


def options_after(bout: Bout, figure: Figure, gait: Gait, cost: int) -> str:
    """What it could still do, having spent so much."""
    if gait == "charge":
        return "Double damage now, and disrupted next turn"
    if bout.engagers(figure):
        return f"A shift: {figure.name} can still attack, defend or disengage"
    if cost > allowance(bout, figure, gait) // 2:
        return "Too far to do anything else"
    if gait == "fly":
        return f"{figure.name} must land to attack"
    if movement.is_dive(bout, figure, gait, cost):
        return f"A dive: {figure.name} can attack for double damage"
    weapon = bout.weapon(figure)
    if weapon and weapon.is_missile:
        return f"{figure.name} can still shoot" if cost <= 1 else "Too far to shoot"
    return f"{figure.name} can still {'attack' if bout.fights(figure) else 'act'}"


def _move(bout: Bout, deed: Deed) -> Preview:
    figure, gait = bout[deed.figure], cast(Gait, deed.verb)
    pose = Pose(deed.words[0], cast(Facing, deed.words[1]))
    way = movement.way_to(bout, figure, movement.destinations(bout, figure, gait), pose)
    assert way
    parts = [
        f"{way.cost} of MA {allowance(bout, figure, gait)}, facing {pose.facing}",
        options_after(bout, figure, gait, way.cost),
    ]
    if way.shoves:
        parts.append(f"This pushes back {listed(name for name, _ in way.shoves)}")
    elif way.is_halted:
        parts.append("An enemy engages that hex")
    entered = set(bout.arena.footprint(bout.kind(figure).size, pose).hexes) - set(
        bout.hexes(figure)
    )
    if gait != "fly" and not bout.fallen(figure).isdisjoint(entered):
        safe = dice.chance_within(3, min(15, adjusted_dx(bout, figure)))
        parts.append(f"{percent(1 - safe)} to trip on a body")
    return Preview(". ".join(parts) + ".", facts={"paths": [[figure.place, *way.path]]})


def _attack(bout: Bout, deed: Deed) -> Preview:
    figure, target, manner = bout[deed.figure], bout[deed.words[0]], MANNERS[deed.verb]
    plan = strike(bout, figure, target, manner)
    parts = [f"{percent(plan.chance)} to hit {target.name}, needing {plan.working}"]
    chances = {"hit": plan.chance, "miss": 1 - plan.chance}
    if manner == "rush":
        saving = blows.saving_dice(figure, target)
        safe = dice.chance_within(saving, min(adjusted_dx(bout, target), 4 * saving + 3))
        parts.append(f"If hit, {target.name} falls {percent(1 - safe)} of the time")
    else:
        doubled = f", doubled for the {listed(plan.doublings)}" if plan.doublings else ""
        less = ", halved" * plan.is_practice + f", less {plan.stops}" * bool(plan.stops)
        enough = max(1, target.st - (WEAK if plan.is_practice else 1))
        out = sum(chance for hits, chance in plan.spread().items() if hits >= enough)
        parts.append(f"Damage {plan.damage}{doubled}{less}: {plan.expected:.1f} hits on average")
        parts += [f"{percent(out)} to put {target.name} out of the fight"] * (out >= 0.005)
    if manner == "paired":
        parts.append(f"The {figure.shield} strikes too, for {damage_of(bout, figure, 'off hand')}")
    if manner in ("throw", "shot"):
        met = missiles.in_the_way(bout, figure, target, manner)
        line = [_bystander(bout, figure, each, manner) for each in met]
        before, beyond = line[: met.index(target)], line[met.index(target) + 1 :]
        parts += [f"It must first pass {listed(before)}"] if before else []
        parts += [f"A miss flies on to {listed(beyond)}"] if beyond else []
    if target.brawl and not figure.brawl:
        parts.append("Anyone in the brawl may be struck")
    facts = {"paths": [list(line_between(bout, figure, target))], "needed": plan.needed}
    return Preview(". ".join(parts) + ".", chances, facts)


def _bystander(bout: Bout, figure: Figure, other: Figure, manner: Manner) -> str:
    plan = blows.aim(bout, figure, other, manner)
    chance = dice.chance_to_hit_a_friend(plan.needed) if other.side == figure.side else plan.chance
    return f"{other.name} ({percent(chance)} to be hit)"


def _grapple(bout: Bout, figure: Figure, target: Figure) -> Preview:
    is_behind = aspect_of(bout, figure, target) == "rear"
    chance = 1 if target.brawl else 4 / 5 if is_behind else 4 / 6
    down = Bout(bout.setting, bout.state.copy())
    knife = hands.knife(bout, figure.weapon, figure.shield)
    plan = strike(
        down,
        down.change(figure, weapon=knife, shield="", brawl=target.place, posture="prone"),
        down.change(target, brawl=target.place, posture="prone"),
    )
    text = (
        f"{percent(chance)} to bring {target.name} down, "
        f"and then {percent(plan.chance)} to hit, needing {plan.working}."
    )
    lost = [f"the {i}" for i in (figure.weapon, figure.shield) if i and not hands.knife(bout, i)]
    return Preview(
        text + (f" {figure.name} drops {listed(lost)}." if lost else ""), {"brawl": chance}
    )
