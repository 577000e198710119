"""Rolling an attack, and the attacks made at arm's length."""

from collections.abc import Iterator

from grognard.engine.luck import Luck
from grognard.games.melee import dice, hands, injury
from grognard.games.melee.bout import Bout
from grognard.games.melee.dice import Result
from grognard.games.melee.state import Figure
from grognard.games.melee.strikes import (
    Manner,
    Strike,
    damage_of,
    line_between,
    own_modifiers,
    parries,
    range_modifiers,
    strike,
)
from grognard.kit.words import count, listed

_VERBS = {"rush": "rushes", "throw": "throws at", "shot": "shoots at"}
_RESULTS = "a miss", "a hit", "a hit for double damage", "a hit for triple damage"


def aim(bout: Bout, attacker: Figure, target: Figure, manner: Manner) -> Strike:
    """To hit an enemy, or to miss a friend."""
    plan, is_friend = strike(bout, attacker, target, manner), attacker.side == target.side
    if is_friend:
        plan = plan._replace(dice=3)
    if is_friend and manner in ("throw", "shot"):  # how he stands does not help to miss him
        kept = (*own_modifiers(bout, attacker), *range_modifiers(bout, attacker, target, manner))
        plan = plan._replace(modifiers=kept)
    return plan


def roll_at(bout: Bout, attacker: Figure, target: Figure, manner: Manner) -> tuple[Strike, Result]:
    plan, is_friend = aim(bout, attacker, target, manner), attacker.side == target.side
    rolled = dice.total(bout.referee, plan.dice)
    if is_friend:
        result, does = dice.to_miss(rolled, plan.needed), "tries to miss"
    else:
        result, does = dice.to_hit(rolled, plan.needed, plan.dice), _VERBS.get(manner, "strikes at")
    source, mark = line_between(bout, attacker, target)
    text = f"{attacker.name} {does} {target.name}, needing {plan.working}"
    flash = {} if result.times else {"flash": "Miss", "effect": "miss"}
    text = f"{text}, and rolls {rolled}: {_RESULTS[result.times]}."
    bout.say("attack", attacker, text, sources=[source], at=mark, **flash)
    if not is_friend:
        good = dice.hitting_ways(plan.needed, plan.dice)
        luck = Luck(attacker.side, "hits", min(1, result.times), (6**plan.dice - good, good))
        bout.referee.weigh((luck,))
        if plan.dice == 4:  # it has had the good of its guard, and cannot now do otherwise
            bout.note(target, has_acted=True)
    return plan, result


def deal(bout: Bout, attacker: Figure, target: Figure, plan: Strike, times: int) -> int:
    """Roll the damage of a hit. The answer is the hits that got through."""
    if injury.touch(bout, attacker, target):
        return 0
    rolled = dice.total(bout.referee, plan.damage.dice)
    force, target = plan.force(rolled, times), bout[target.name]
    hits, parts = (
        max(0, force - plan.stops),
        [f"{plan.damage} gives {max(0, rolled + plan.damage.adds)}"],
    )
    if (factor := times + len(plan.doublings)) > 1:
        parts.append(f"times {factor}" + (f" ({listed(plan.doublings)})" if plan.doublings else ""))
    parts += ["halved"] * plan.is_practice + [f"less {plan.stops}"] * bool(plan.stops)
    text = f"{', '.join(parts)}: {target.name} takes {count(hits, 'hit') if hits else 'no hits'}"
    effect = "kill" if target.st - hits <= 1 else "hit" if hits else "miss"
    bout.say(
        "damage",
        attacker,
        f"{text}, leaving ST {target.st - hits}." if hits else f"{text}.",
        at=bout.body(target).place,
        flash=count(hits, "hit") if hits else "Stopped",
        effect=effect,
    )
    kind = bout.kind(target)
    if bout.setting.scales_per_turn and kind.family == "hive":
        bout.note(target, soaked=min(kind.stops, target.turn.soaked + force))
    injury.wound(bout, target, hits)
    return hits


def suffer(bout: Bout, figure: Figure, result: Result, hand: str = "weapon") -> None:
    """A weapon that is dropped or broken. Nothing happens to claws, or to a sword that is fixed."""
    item = getattr(bout[figure.name], hand)
    if result.mishap == "drop":
        hands.drop(bout, figure, hand)
    elif result.mishap and item:
        bout.say("drop", figure, f"{figure.name}'s {item} breaks.")
        hands.let_go(bout, figure, hand)


def others(bout: Bout, figure: Figure) -> Iterator[tuple[str]]:
    return ((enemy.name,) for enemy in bout.enemies(figure.side))


def bar_target(bout: Bout, figure: Figure, name: str) -> str:
    if bout[name].side == figure.side:
        return f"{name} is on your own side."
    if not bout[name].is_active:
        return f"{name} is out of the fight."
    if not figure.brawl and not bout.fights(figure):
        return f"{figure.name} does not fight{' as things are' * bool(bout.kind(figure).damage)}."
    return ""


def _bar_reach(bout: Bout, figure: Figure, name: str) -> str:
    if refusal := bar_target(bout, figure, name):
        return refusal
    if figure.brawl:
        return "A brawler can attack only the others in the brawl." * (
            bout[name].brawl != figure.brawl
        )
    is_in_front = not bout.front(figure).isdisjoint(bout.hexes(bout[name]))
    return "" if is_in_front else f"{name} is not in one of {figure.name}'s front hexes."


def is_armed(bout: Bout, figure: Figure) -> bool:
    """With something to strike or parry with."""
    weapon = bout.weapon(figure)
    if weapon or bout.kind(figure).family == "folk":
        return bool(weapon and not weapon.is_missile)
    return bout.fights(figure)


def bar_attack(bout: Bout, figure: Figure, name: str) -> str:
    if refusal := _bar_reach(bout, figure, name):
        return refusal
    if not figure.brawl and not is_armed(bout, figure):
        return f"{figure.name} has no weapon ready to strike with."
    return "" if damage_of(bout, figure).dice else f"{figure.name} can do no damage as things are."


def attack(bout: Bout, figure: Figure, name: str, manner: Manner = "blow") -> None:
    """A miss from outside a brawl may strike another enemy in it, and then a friend."""
    targets = [bout[name]]
    if not figure.brawl:
        rest = (each for each in bout.brawlers(bout[name]) if each.name != name)
        targets += sorted(rest, key=lambda each: each.side == figure.side)
    for target in targets:
        plan, result = roll_at(bout, figure, target, manner)
        if result.mishap:
            suffer(bout, figure, result, "shield" if manner == "off hand" else "weapon")
            return
        if result.times:
            if deal(bout, figure, target, plan, result.times) and target.side != figure.side:
                bout.note(
                    figure, struck=tuple(sorted({*bout[figure.name].turn.struck, target.name}))
                )
            return


def bar_double(bout: Bout, figure: Figure, name: str) -> str:
    if not parries(bout, figure):
        return "Two blows need a main-gauche in the other hand."
    return bar_attack(bout, figure, name)


def double(bout: Bout, figure: Figure, name: str) -> None:
    attack(bout, figure, name, "paired")
    if bout[name].is_active and bout[figure.name].is_active:
        attack(bout, figure, name, "off hand")


def bar_rush(bout: Bout, figure: Figure, name: str) -> str:
    target = bout[name]
    if figure.shield not in bout.data.shields:
        return "A rush needs a shield ready."
    if figure.mount or target.mount or target.posture != "standing":
        return "Only a figure on its feet can rush, or be rushed."
    if target.design.st > 2 * figure.design.st:
        return f"{name} is more than twice as strong as {figure.name}, and would not feel it."
    return _bar_reach(bout, figure, name)


def saving_dice(figure: Figure, target: Figure) -> int:
    return 3 if figure.design.st >= target.design.st else 2


def rush(bout: Bout, figure: Figure, name: str) -> None:
    target = bout[name]
    if roll_at(bout, figure, target, "rush")[1].times and not injury.touch(bout, figure, target):
        injury.stumble(bout, target, "is struck by the shield", saving_dice(figure, target))
