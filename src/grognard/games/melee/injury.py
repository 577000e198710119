"""Hits and what follows from them: falls, fainting, death, and figures that were never there."""

from grognard.games.melee import dice
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure
from grognard.games.melee.strikes import WEAK, adjusted_dx
from grognard.kit.words import count


def wound(bout: Bout, victim: Figure, hits: int) -> None:
    victim = bout[victim.name]
    if not hits or not victim.is_active:
        return
    before, felled_by = victim.turn.hits, bout.kind(victim).felled_by
    bout.change(victim, hits=victim.hits + hits)
    victim = bout.note(victim, hits=before + hits)
    if bout.setting.bout == "practice" and victim.st <= WEAK:
        bout.say("out", victim, f"{victim.name} is down to ST {victim.st}, and withdraws.")
        remove(bout, victim, "left")
    elif not victim.is_active:
        fate = "falls unconscious" if victim.st == 1 else "is killed"
        bout.say("out", victim, f"{victim.name} {fate}.")
        if victim.nature == "real":
            knock_down(bout, victim)
        else:
            vanish(bout, victim)
    elif before < felled_by <= victim.turn.hits:
        taken = count(victim.turn.hits, "hit")
        bout.say("fall", victim, f"{victim.name} has taken {taken} this turn, and is knocked down.")
        knock_down(bout, victim)
    if not bout[victim.name].is_active:
        for phantom in bout:
            if phantom.maker == victim.name and not phantom.gone:
                vanish(bout, phantom)


def knock_down(bout: Bout, figure: Figure) -> None:
    turn = bout[figure.name].turn
    done = turn.intent if turn.has_acted else None
    figure = bout.note(figure, intent=done, has_acted=True, has_second_arrow=False)
    if figure.mount:
        bout.note(figure, fall="struck")
        return
    was_flying = figure.posture == "flying"
    figure = bout.change(figure, posture="prone", brawl=figure.brawl * figure.is_active)
    lay_low(bout, figure)
    part_brawlers(bout)
    if was_flying and figure.st > 0:
        hits = bout.referee.roll()
        bout.say(
            "fall", figure, f"{figure.name} drops from the air, for {count(hits, 'hit')} more."
        )
        if figure.is_active:
            wound(bout, figure, hits)
        else:
            bout.change(figure, hits=figure.hits + hits)
            bout.say("out", figure, f"{figure.name} is killed.")


def lay_low(bout: Bout, figure: Figure) -> None:
    """What happens to the rider and the load of a figure that has gone down."""
    if (rider := bout.rider(figure)) and not rider.turn.fall:
        bout.note(rider, fall="thrown", has_acted=True, has_second_arrow=False)
    for name in figure.load:
        bout.change(bout[name], gone="", place=figure.place)
        bout.say("drop", figure, f"{figure.name} lets go of {name}.")
    bout.change(figure, load=())


def keeps_feet(bout: Bout, figure: Figure, cause: str, dice_rolled: int = 3) -> bool:
    """A saving roll against adjDX. The highest totals always fail."""
    needed = min(adjusted_dx(bout, figure), 15 if dice_rolled == 3 else 11)
    rolled = dice.total(bout.referee, dice_rolled)
    result = "stays up" if rolled <= needed else "falls"
    bout.say("save", figure, f"{figure.name} {cause}, needs {needed}, rolls {rolled} and {result}.")
    return rolled <= needed


def stumble(bout: Bout, figure: Figure, cause: str, dice_rolled: int = 3) -> None:
    figure = bout[figure.name]
    if figure.is_active and figure.is_upright and not keeps_feet(bout, figure, cause, dice_rolled):
        knock_down(bout, figure)


def touch(bout: Bout, *figures: Figure) -> bool:
    """Whether any of them was an image, and so is gone."""
    images = [each for each in figures if each.nature == "image"]
    for image in images:
        vanish(bout, image)
    return bool(images)


def vanish(bout: Bout, figure: Figure) -> None:
    if not bout[figure.name].gone:
        bout.say("vanish", figure, f"{figure.name} was an {figure.nature}, and vanishes.")
        remove(bout, figure, "vanished")
        bout.state.dropped = tuple(e for e in bout.state.dropped if e.owner != figure.name)


def remove(bout: Bout, figure: Figure, how: str) -> None:
    """Take it off the floor, leaving its rider and its load where it stood."""
    figure = bout[figure.name]
    if rider := bout.rider(figure):
        posture = "standing" if rider.is_active else "prone"
        bout.change(rider, mount="", place=figure.place, facing=figure.facing, posture=posture)
        bout.note(rider, has_moved=True, has_acted=True, has_second_arrow=False, fall="")
    lay_low(bout, figure)
    bout.change(figure, gone=how, place="", brawl="", mount="")
    bout.note(figure, fall="")
    part_brawlers(bout)


def part_brawlers(bout: Bout) -> None:
    """A brawl is over when only one side is left in it."""
    for figure in bout:
        if figure.brawl and all(each.side == figure.side for each in bout.brawlers(figure)):
            bout.change(figure, brawl="")
