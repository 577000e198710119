"""Who has won, and what the survivors have learned."""

from dataclasses import replace
from statistics import fmean

from grognard.engine.codec import Json, encode
from grognard.engine.rules import Outcome
from grognard.games.melee import designs, hive
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure
from grognard.kit.words import count, listed, sentence

ODDS = 3
"""The gap in average ST + DX that earns more experience."""


def _real(bout: Bout, seat: str) -> list[Figure]:
    return [each for each in bout if each.side == seat and each.nature == "real"]


def _holders(bout: Bout) -> list[str]:
    return [seat for seat in bout.setting.seats if any(e.is_active for e in _real(bout, seat))]


def is_decided(bout: Bout) -> bool:
    return len(_holders(bout)) < 2


def scores(bout: Bout) -> dict[str, int]:
    """In a raid. A hive counts the bodies that it has got out, and any other side its kills.

    Whoever is left with the field finishes off the unconscious, or loads every Worker. At its
    leisure a hive can cut up a large body, so that to kill one and run away wins nothing.
    """
    found, holders = {}, _holders(bout)
    for seat in bout.setting.seats:
        has_the_field = holders == [seat]
        if bout.setting.is_hive(seat):
            carriers = [each for each in bout.friends(seat) if bout.kind(each).laden]
            lying = sum(not each.is_active for each in bout.on_the_floor())
            to_hand = lying + sum(len(each.load) for each in carriers)
            last_load = min(to_hand, hive.MOST_BODIES * len(carriers)) * has_the_field
            found[seat] = sum(each.gone == "taken" for each in bout) + last_load
        else:
            enemies = _real(bout, bout.setting.enemy(seat))
            found[seat] = sum(e.st <= (has_the_field and not e.gone) for e in enemies)
    return found


def outcome(bout: Bout) -> Outcome | None:
    setting, state = bout.setting, bout.state
    if not state.ending:
        return None
    holders, points = _holders(bout), scores(bout) if setting.bout == "raid" else {}
    winners = tuple(holders) if len(holders) == 1 else ()
    if len(set(points.values())) > 1:
        winners = (max(points, key=points.__getitem__),)
    turns = count(state.turn, "turn")
    how = "time runs out" if state.ending == "time" else "nobody is left"
    if len(holders) == 1:
        how = f"{setting.title(holders[0])} holds the field"
    parts = [f"After {turns}, {how}."]
    if points:
        tally = listed(f"{setting.title(seat)} scores {points[seat]}" for seat in setting.seats)
        result = f"{setting.title(winners[0])} wins" if winners else "it is a draw"
        parts.append(sentence(f"{tally}, so {result}."))
    elif not winners:
        parts.append("It is a draw.")
    earned = {seat: _earned(bout, seat, winners) for seat in setting.seats}
    return Outcome(
        winners, "victory" if winners else "draw", " ".join(parts), points, earned=earned
    )


def survives(bout: Bout, figure: Figure) -> bool:
    """The unconscious are spared in the arena, and elsewhere if their friends have them."""
    if bout.setting.bout == "practice" or figure.st > 1:
        return True
    is_abandoned = figure.side not in _holders(bout) and bout.setting.bout != "arena"
    return figure.st == 1 and not figure.gone and not is_abandoned


def experience(bout: Bout, figure: Figure, winners: tuple[str, ...]) -> int:
    own, other = (
        fmean(each.design.st + each.design.dx for each in _real(bout, seat))
        for seat in (figure.side, bout.setting.enemy(figure.side))
    )
    has_won = figure.side in winners
    if bout.setting.bout == "practice":
        return 10 * figure.is_active
    if bout.setting.bout == "death":
        return (70 if other - own > ODDS else 50) * has_won
    fled_unhurt = figure.gone == "left" and not figure.hits
    return (30 if has_won else -10 if fled_unhurt else 20) + 10 * (other - own >= ODDS)


def _earned(bout: Bout, seat: str, winners: tuple[str, ...]) -> dict[str, Json]:
    folk = [each for each in _real(bout, seat) if bout.kind(each).family == "folk"]
    wiser = [
        replace(each.design, experience=max(0, min(99_999, total)))
        for each in folk
        if survives(bout, each)
        for total in [each.design.experience + experience(bout, each, winners)]
    ]
    return {
        "fighters": encode(wiser, sparse=True),
        "lost": [each.name for each in folk if not survives(bout, each)],
        "brought": {each.name: designs.learning(each.design) for each in folk},
        "met_a_hive": bout.setting.is_hive(bout.setting.enemy(seat)),
    }
