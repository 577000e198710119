"""Images and illusions, and disbelieving them."""

from dataclasses import replace

from grognard.games.melee import injury
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure, State

LIFE = 12
"""In turns."""
INTELLIGENT = 8


def masked(state: State, seat: str | None) -> dict[str, Figure]:
    """The figures as a seat sees them: an enemy is real until it vanishes."""
    return {
        name: figure
        if figure.nature == "real" or figure.side == seat or figure.gone == "vanished"
        else replace(figure, nature="real", maker="")
        for name, figure in state.figures.items()
    }


def doubts_freely(bout: Bout, figure: Figure) -> bool:
    return bout.kind(figure).family == "hive"


def bar_disbelieve(bout: Bout, figure: Figure, name: str) -> str:
    target = bout[name]
    if target.side not in bout.setting.conjurers or target.side == figure.side:
        return "Only an enemy can be disbelieved, and only where a scenario has illusions."
    if not target.is_active:
        return f"{name} is out of the fight."
    if bout.kind(figure).family == "beast" or figure.design.iq < INTELLIGENT:
        return f"{figure.name} has not the wit to disbelieve."
    return f"{figure.name} has tried once this turn." * figure.turn.has_doubted


def disbelieve(bout: Bout, figure: Figure, name: str) -> None:
    """The roll is made whatever the target is, and only its owner sees it."""
    target = bout[name]
    dice = bout.referee.secret_dice(target.side)
    rolled = sum(dice.roll() for _ in range(3))
    bout.note(figure, has_doubted=True)
    bout.say(
        "doubt", figure, f"{figure.name} tries to disbelieve {name}, with IQ {figure.design.iq}."
    )
    bout.referee.confide((target.side,), "doubt", f"The secret roll is {rolled}.")
    if rolled <= figure.design.iq and target.nature != "real":
        injury.vanish(bout, target)
    else:
        bout.say("doubt", figure, f"{name} is still there.")


def fade(bout: Bout) -> None:
    if bout.state.turn >= LIFE:
        for figure in bout:
            if figure.nature != "real":
                injury.vanish(bout, figure)
