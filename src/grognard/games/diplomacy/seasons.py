"""The calendar: what follows each phase, and what changes hands as a season ends."""

from collections import Counter
from dataclasses import replace

from grognard.games.diplomacy.situation import (
    ADJUSTMENT,
    FALL,
    MOVEMENT,
    RETREAT,
    SPRING,
    WINTER,
    Situation,
    Tenure,
)


def move_on(now: Situation) -> Situation:
    """From a phase that has been played to the next in which anybody can act."""
    if now.retreats:
        return replace(now, phase=f"{now.season}{now.year}{RETREAT}")
    tenures = {p: t for p, t in now.tenures.items() if now.occupier(p) == t.power}
    spring = f"{SPRING}{now.year + 1}{MOVEMENT}"
    if now.season == WINTER:
        return replace(now, phase=spring, tenures=tenures)
    if now.season == SPRING:
        can_win = now.board.rules.victory_after_any_move
        winner = now.winner or (_winner(now, now.control()) if can_win else None)
        return replace(now, phase=f"{FALL}{now.year}{MOVEMENT}", tenures=tenures, winner=winner)
    occupied = (centre for centre in now.board.centres if centre in now.at)
    taken = {centre: power for centre in occupied if (power := now.occupier(centre))}
    owners = now.owners | taken
    homes, tenures = _adopt(now, taken, tenures)
    winter = replace(
        now,
        phase=f"{WINTER}{now.year}{ADJUSTMENT}",
        owners=owners,
        homes=homes,
        tenures=tenures,
        winner=now.winner or _winner(now, Counter(owners.values())),
    )
    return (
        winter if any(map(winter.adjustment, now.board.powers)) else replace(winter, phase=spring)
    )


def years_to_adopt(now: Situation, centre: str) -> int:
    rules = now.board.rules
    return rules.years_to_adopt_home if centre in now.homes else rules.years_to_adopt_neutral


def _adopt(
    now: Situation, occupiers: dict[str, str], tenures: dict[str, Tenure]
) -> tuple[dict[str, str], dict[str, Tenure]]:
    rules = now.board.rules
    if not (rules.years_to_adopt_home or rules.years_to_adopt_neutral):
        return now.homes, {}
    homes, counting = dict(now.homes), {}
    for centre, power in occupiers.items():
        if now.homes.get(centre) != power and (needed := years_to_adopt(now, centre)):
            years = tenures[centre].years + 1 if centre in tenures else 1
            if years >= needed:
                homes[centre] = power
            else:
                counting[centre] = Tenure(power, years)
    return homes, counting


def _winner(now: Situation, held: Counter[str]) -> str | None:
    """In a variant where two can reach the mark, play goes on while they are level."""
    leaders = held.most_common(2)
    if leaders and leaders[0][1] >= now.board.variant.victory:
        return leaders[0][0] if len(leaders) == 1 or leaders[0][1] > leaders[1][1] else None
    return None
