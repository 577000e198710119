"""What an action would do: every modifier and chance, before any die is rolled."""

from typing import cast

from grognard.engine.rules import Preview
from grognard.games.melee import blows, brawls, dice, hands, missiles, movement, muster, verbs
from grognard.games.melee.actions import Action, Build, Deed
from grognard.games.melee.arena import Pose
from grognard.games.melee.bout import Bout
from grognard.games.melee.data import Design, Facing
from grognard.games.melee.reach import Gait, allowance
from grognard.games.melee.state import Figure
from grognard.games.melee.strikes import (
    MANNERS,
    adjusted_dx,
    aspect_of,
    damage_of,
    line_between,
    strike,
)
from grognard.kit.words import count, listed, percent, sentence

_PLAIN = {
    "end": "Those who have not moved stay where they are.",
    "first": "Your figures move before the enemy's.",
    "second": "The enemy moves first, and you answer.",
    "stand": "It stands up, and does nothing else this turn.",
    "leave": "It leaves the bout for good.",
    "mount": "Mounting takes the rider's whole turn.",
    "dismount": "Dismounting takes the rider's whole turn.",
    "welcome": "Says whether any enemy may come to grips with it.",
    "dodge": "Missiles and thrown weapons need 4 dice to hit it.",
    "defend": "Blows need 4 dice to hit it.",
    "kneel": "It can still shoot a bow, but is all rear until it stands.",
    "lie": "A crossbow shoots at +1, but the figure is all rear until it stands.",
    "take": "While it stoops, it is all rear.",
    "disengage": "Quicker enemies strike first, and slower ones lose their blow.",
    "draw": "It draws its dagger on 1 to 3: 50%.",
    "push": "The enemy goes back a hex.",
    "press": "The enemy goes back a hex, and your figure follows.",
}


def preview(bout: Bout, seat: str, action: Action) -> Preview:
    if isinstance(action, Build) or action.verb in ("enlist", "train", "rename"):
        after = Bout(bout.setting, muster.after(bout, seat, action))
        new = (e for e in muster.party(after, seat) if e.design not in (o.design for o in bout))
        figure = next(new, None) or after[cast(Build, action).design.name]
        return Preview(f"{figure.name}: {summary(after, figure)}.{_unspent(bout, figure.design)}")
    if action.verb in verbs.GAITS:
        return _move(bout, action)
    if action.verb in MANNERS:
        return _attack(bout, action)
    if action.verb == "grapple":
        return _grapple(bout, bout[action.figure], bout[action.words[0]])
    if action.verb == "break":
        needed = brawls.needed_to_break(bout, bout[action.figure])
        return Preview(
            f"It needs {needed} on one die: {percent(needed / 6)}.", {"free": needed / 6}
        )
    if action.verb == "disbelieve":
        chance = dice.chance_within(3, bout[action.figure].design.iq)
        return Preview(
            f"If {action.words[0]} is not real, it vanishes {percent(chance)} of the time."
        )
    if action.verb == "end" and bout.state.phase == "muster":
        return Preview("Your side is ready.")
    return Preview(_PLAIN.get(action.verb) or sentence(f"{action}."))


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
        return "A shift: it can still attack, defend or disengage"
    if cost > allowance(bout, figure, gait) // 2:
        return "Too far to do anything else"
    if gait == "fly":
        return "It must land to attack"
    weapon = bout.weapon(figure)
    if weapon and weapon.is_missile:
        return "It can still shoot" if cost <= 1 else "Too far to shoot"
    return "It can still attack" if bout.fights(figure) else "It can still act"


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
        parts.append(f"It pushes back {listed(name for name, _ in way.shoves)}")
    elif way.is_halted:
        parts.append("It is engaged there")
    entered = set(bout.arena.footprint(bout.kind(figure).size, pose).hexes) - set(
        bout.hexes(figure)
    )
    if gait != "fly" and not bout.fallen(figure).isdisjoint(entered):
        safe = dice.chance_within(3, min(15, adjusted_dx(bout, figure)))
        parts.append(f"It may trip on a body: {percent(1 - safe)}")
    return Preview(". ".join(parts) + ".", facts={"paths": [[figure.place, *way.path]]})


def _attack(bout: Bout, deed: Deed) -> Preview:
    figure, target, manner = bout[deed.figure], bout[deed.words[0]], MANNERS[deed.verb]
    plan = strike(bout, figure, target, manner)
    parts = [f"{percent(plan.chance)} to hit {target.name}, needing {plan.working}"]
    chances = {"hit": plan.chance, "miss": 1 - plan.chance}
    if manner == "rush":
        saving = blows.saving_dice(figure, target)
        safe = dice.chance_within(saving, min(adjusted_dx(bout, target), 4 * saving + 3))
        parts.append(f"If hit, it falls {percent(1 - safe)} of the time")
    else:
        doubled = f", doubled for the {listed(plan.doublings)}" if plan.doublings else ""
        less = ", halved" * plan.is_practice + f", less {plan.stops}" * bool(plan.stops)
        out = sum(chance for hits, chance in plan.spread().items() if hits >= target.st - 1)
        parts.append(f"Damage {plan.damage}{doubled}{less}: {plan.expected:.1f} hits on average")
        parts += [f"{percent(out)} to put it out of the fight"] * (out >= 0.005)
    if manner == "paired":
        parts.append(f"The {figure.shield} strikes too, for {damage_of(bout, figure, 'off hand')}")
    if manner in ("throw", "shot"):
        line = [each.name for each in missiles.in_the_way(bout, figure, target, manner)]
        before, beyond = line[: line.index(target.name)], line[line.index(target.name) + 1 :]
        parts += [f"It must first pass {listed(before)}"] if before else []
        parts += [f"A miss flies on to {listed(beyond)}"] if beyond else []
    if target.brawl and not figure.brawl:
        parts.append("Anyone in the brawl may be struck")
    facts = {"paths": [list(line_between(bout, figure, target))], "needed": plan.needed}
    return Preview(". ".join(parts) + ".", chances, facts)


def _grapple(bout: Bout, figure: Figure, target: Figure) -> Preview:
    is_behind = aspect_of(bout, figure, target) == "rear"
    chance = 1 if target.brawl else 4 / 5 if is_behind else 4 / 6
    text = f"{percent(chance)} to bring {target.name} down, and then attack at +4."
    lost = [f"the {i}" for i in (figure.weapon, figure.shield) if i and not hands.knife(bout, i)]
    return Preview(text + (f" It drops {listed(lost)}." if lost else ""), {"brawl": chance})
