"""What an action would do, before it is taken."""

from collections import Counter

from grognard.engine.rules import Preview
from grognard.games.stomp import attacks, contests, giant, marching
from grognard.games.stomp.actions import (
    Action,
    Attack,
    Blast,
    Club,
    End,
    Move,
    Send,
    Show,
    Step,
    Throw,
)
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import HALVES, Position, View
from grognard.kit.words import count, listed, percent, sentence


def preview(setting: Setting, view: View, action: Action) -> Preview:
    match action:
        case Step(foot, heel, toe):
            harm = _harm(view, giant.trodden(view, action))
            return _drawn(f"The {foot} foot to {heel} and {toe}: {harm}.", [heel, toe])
        case Blast(place):
            return Preview(f"A shot at {place}: {_harm(view, [place])}.")
        case Club(place):
            return Preview(_clubbing(setting, view, place))
        case Move(name, place):
            cost, path = marching.route_of(setting, view, action)
            left = marching.points_left(setting, view, name)
            text = f"{name} to {place}, for {cost} of his {count(left, 'movement point')}."
            return _drawn(text, [view.elves[name].hex, *path])
        case Send():
            moves = marching.plan_send(setting, view, action)
            paths = ([view.elves[move.elf].hex, move.hex] for move in moves)
            return _drawn(f"{count(len(moves), 'elf', 'elves')} towards {action.hex}.", *paths)
        case Throw(name, place):
            catcher = view.standing().get(place, place)
            return _drawn(f"{name} throws his rope to {catcher}.", [view.elves[name].hex, place])
        case Attack(name, half):
            weapon, chance = attacks.weapon(setting, view, name, half), 1 / setting.spear_fingers
            text = f"{name}'s {weapon} at the {half}: {percent(chance)} to pin it."
            line = [view.elves[name].hex, view.feet[half]]
            return Preview(text, {"pinned": chance, "miss": 1 - chance}, {"paths": [line]})
        case End() if view.phase in ("march", "attack"):
            return Preview(_assault(setting, view))
        case Show(fingers):
            label = f"Show {', '.join(map(str, fingers)) or 'fingers at random'}"
            return Preview(f"{label}. The elves succeed on a match.", facts={"label": label})
    return Preview(sentence(f"{action}."))


def _drawn(text: str, *paths: list[str]) -> Preview:
    return Preview(text, facts={"paths": list(paths)})


def _harm(view: View, places: list[str]) -> str:
    victims = giant.victims(view, places)
    dug = [place for place in places if place in view.tunnels.union(view.pits, view.faces)]
    harm = f"crushes {listed(victims) if victims else 'nobody'}"
    return f"{harm}, and caves in {listed(dug)}" if dug else harm


def _clubbing(setting: Setting, view: View, place: str) -> str:
    text = f"The club blocks {place}."
    if name := view.standing().get(place):
        ways = giant.dodges(setting, view, place)
        fate = f"must dodge to {listed(ways, 'or')}" if ways else "cannot dodge, and is crushed"
        text += f" {name} {fate}."
    return text + " The cannon breaks." * bool(view.shots)


def _assault(setting: Setting, view: View) -> str:
    trial = Position.of(view)
    trial.attacks = attacks.completed(setting, view)
    attackers = Counter(trial.attacks.values())
    pins = {h: contests.pin_chance(setting, attackers[h]) for h in HALVES if attackers[h]}
    odds = [f"{percent(chance)} to pin the {half}" for half, chance in pins.items()]
    if any(contest.half is None for contest in contests.contests(setting, trial)):
        topple = 1 / setting.data.fingers.lasso
        for chance in pins.values():
            topple *= chance
        odds.append(f"{percent(topple)} to topple him")
    return f"{listed(odds)}." if odds else "The elves' turn ends, with no attack."
