"""Missiles and thrown weapons, and everybody whom they pass on their way."""

from grognard.games.melee import blows, hands
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure
from grognard.games.melee.strikes import Manner, adjusted_dx, line_between, strike

_FLIES_ON = {"throw": 10, "shot": 99}


def in_the_way(bout: Bout, figure: Figure, target: Figure, manner: Manner) -> list[Figure]:
    """In the order in which they are rolled for, with the target among them."""
    upright = {
        place: each
        for each in bout.on_the_floor()
        if each.is_upright and each.name != bout.body(figure).name
        for place in bout.hexes(each)
    }
    upright |= dict.fromkeys(bout.hexes(target), target)
    met = (upright[p] for p in _flight(bout, figure, target, manner) if p in upright)
    return list({each.name: each for each in met}.values())


def _flight(bout: Bout, figure: Figure, target: Figure, manner: Manner) -> list[str]:
    return bout.arena.flight(*line_between(bout, figure, target), _FLIES_ON[manner])


def _bar_aim(bout: Bout, figure: Figure, name: str) -> str:
    if bout.setting.bout == "practice":
        return "Nothing is shot or thrown in a practice bout."
    if refusal := blows.bar_target(bout, figure, name):
        return refusal
    source, mark = line_between(bout, figure, bout[name])
    if source == mark or not bout.arena.is_in_arc(bout.body(figure).pose, mark):
        return f"{name} is not in {figure.name}'s forward arc."
    return "" if bout.arena.sees(source, mark) else "There is a wall between them."


def bar_throw(bout: Bout, figure: Figure, name: str) -> str:
    if not ((weapon := bout.weapon(figure)) and weapon.thrown):
        return f"{figure.name} has no weapon ready that can be thrown."
    return _bar_aim(bout, figure, name)


def bar_shoot(bout: Bout, figure: Figure, name: str) -> str:
    weapon = bout.weapon(figure)
    if not (weapon and weapon.is_missile):
        return f"{figure.name} has no missile weapon ready."
    if weapon.reload and figure.reload:
        return f"The {figure.weapon} must be reloaded first."
    if figure.posture == "prone" and weapon.sort != "crossbow":
        return "Only a crossbow can be shot from the ground."
    if figure.posture == "kneeling" and weapon.sort not in ("bow", "crossbow"):
        return "Only a bow or a crossbow can be shot kneeling."
    return _bar_aim(bout, figure, name)


def throw(bout: Bout, figure: Figure, name: str) -> None:
    place = _flight(bout, figure, bout[name], "throw")[-1]
    for target in in_the_way(bout, figure, bout[name], "throw"):
        there = line_between(bout, figure, target)[1]
        result = blows.roll_at(bout, figure, target, "throw")[1]
        if result.mishap == "break":
            blows.suffer(bout, figure, result)
            return
        if result.times:
            _hit(bout, figure, target, "throw", result.times)
        if result.times or result.mishap:
            place = there
            break
    if not bout[figure.name].gone:  # an image vanishes when it hits
        bout.say("drop", figure, f"The {figure.weapon} comes to rest in {place}.")
        hands.let_go(bout, figure, "weapon", place)


def shoot(bout: Bout, figure: Figure, name: str) -> None:
    weapon = bout.weapon(figure)
    assert weapon
    is_quick = bool(weapon.quicker_at) and adjusted_dx(bout, figure) >= weapon.quicker_at
    if weapon.reload:
        bout.change(figure, reload=weapon.reload - is_quick)
    is_first = not figure.turn.has_second_arrow and not bout.was_engaged(figure)
    bout.note(figure, has_second_arrow=is_quick and is_first and not weapon.reload)
    for number, target in enumerate(in_the_way(bout, figure, bout[name], "shot")):
        result = blows.roll_at(bout, figure, target, "shot")[1]
        if result.times:
            _hit(bout, figure, target, "shot", result.times)
        elif number == 0 and weapon.sort != "rock":  # after that, only the arrow is ruined
            blows.suffer(bout, figure, result)
        if result.times or result.mishap:
            return


def _hit(bout: Bout, figure: Figure, target: Figure, manner: Manner, times: int) -> None:
    if brawlers := bout.brawlers(target):
        target = brawlers[bout.referee.roll(len(brawlers)) - 1]
        bout.say("attack", figure, f"Of those in the brawl, it strikes {target.name}.")
    blows.deal(bout, figure, target, strike(bout, figure, target, manner), times)
