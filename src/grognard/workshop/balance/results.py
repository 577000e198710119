"""What a study has found, as plain JSON. Every kind of report is made from this."""

from bisect import bisect_left
from itertools import accumulate

from grognard.engine.codec import Json, encode
from grognard.engine.registry import find_game
from grognard.kit.words import count, listed, sentence
from grognard.workshop.balance.counts import Counts
from grognard.workshop.balance.intervals import margin_of_mean, wilson
from grognard.workshop.balance.study import Series, Study

Findings = dict[str, Json]


def findings(study: Study) -> Findings:
    design, best = study.design, study.most_even
    settings = [_series(series) for series in study.settings]
    terms = study.settings[0].trial.terms
    rules = find_game(terms.game).rules(terms)
    sides = {seat: rules.side(seat) for seat in rules.seats}
    found: Findings = {
        "game": design.game,
        "scenario": design.scenario.name,
        "sides": sides,
        "seed": design.seed,
        "complete": study.is_done,
        "seconds": round(study.seconds, 3),
        "precision": design.precision,
        "sweep": None,
        "comparison": None,
        "warnings": [],
    }
    if design.sweep:
        rivals = [
            series.trial.setting
            for series in study.settings
            if best and series is not best and series.counts.games and not _disputed(best, series)
        ]
        found["sweep"] = {
            "key": design.sweep.key,
            "most_even": best and best.trial.setting,
            "as_even": rivals,
            "settings": settings,
        }
        found |= _together(settings)
    else:
        found |= settings[0]
    if (other := study.comparison) and other.counts.tried and best:
        seats = _disputed(best, other)
        found["comparison"] = {**_series(other), "disagrees": bool(seats)}
        if seats:
            found["warnings"].append(_disagreement(best, other, seats[0], sides))
    if crashes := sum(series.counts.crashes for series in study.series):
        found["warnings"].append(f"{count(crashes, 'game')} crashed, and no figure counts them.")
    if design.precision and study.is_done:
        short = [series for series in study.settings if not series.is_precise(series.counts)]
        if short:
            found["warnings"].append(
                f"The study ended before it reached a precision of {design.precision:.1%}."
            )
    return found


def settings_of(found: Findings) -> list[Findings]:
    settings: list[Findings] = found["sweep"]["settings"] if found["sweep"] else [found]
    return settings


def series_of(found: Findings) -> list[Findings]:
    return [*settings_of(found), *([found["comparison"]] if found["comparison"] else ())]


def cast_in_words(players: dict[str, str]) -> str:
    if len(players) > 2 and len(bots := set(players.values())) == 1:
        return f"{bots.pop()} in every seat"
    return listed(f"{bot} as {seat}" for seat, bot in players.items())


def unwon(series: Findings) -> str:
    """What the games are called that no seat won."""
    return "defeats" if len(series["wins"]) == 1 else "draws"


def rate_in_words(rate: Findings) -> str:
    return f"{rate['rate']:.1%} ({rate['low']:.1%} to {rate['high']:.1%})"


def verdict(found: Findings) -> str:
    """The study's answer in a sentence or two."""
    if not found["games"]:
        return "No game was finished."
    if sweep := found["sweep"]:
        text = f"The most even setting is {sweep['key']}={sweep['most_even']}."
        if sweep["as_even"]:
            text += f" These games are too few to tell it from {listed(sweep['as_even'], 'or')}."
        return text
    ranked = sorted(found["wins"], key=found["wins"].get, reverse=True)
    first, last = found["wins"][ranked[0]], found["wins"][ranked[-1]]
    leader = found["sides"][ranked[0]]
    if len(ranked) == 1:
        return sentence(f"{leader} wins {rate_in_words(found['win_rates'][ranked[0]])}.")
    # Draws favour nobody, so the question is whether a seat has more than its share of the wins.
    if first > last and wilson(first, sum(found["wins"].values()))[0] > 1 / len(ranked):
        return f"With these bots the scenario favours {leader}."
    return "With these bots no seat is ahead by more than chance would explain."


def _series(series: Series) -> Findings:
    counts, seats = series.counts, series.seats
    wins = {seat: counts.wins.get(seat, 0) for seat in seats}
    draws = counts.games - sum(wins.values())
    order = {seat: place for place, seat in enumerate(seats)}
    levels = sorted(
        counts.levels, key=lambda level: (order.get(level.winner or "", len(seats)), -level.games)
    )
    return {
        "setting": series.trial.setting or None,
        "bots": series.trial.players,
        "options": encode(series.trial.terms.options),
        "games": counts.games,
        "wins": wins,
        "draws": draws,
        "crashes": counts.crashes,
        "win_rates": {seat: _rate(won, counts.games) for seat, won in wins.items()},
        "draw_rate": _rate(draws, counts.games),
        "levels": encode(levels),
        "length": _length(counts),
        "tallies": {
            name: {
                "total": total,
                "mean": round(total / counts.games, 4),
                "margin": round(margin_of_mean(total, counts.squares[name], counts.games), 4),
            }
            for name, total in counts.totals.items()
        },
        "losses": {kind: dict(sorted(at.items())) for kind, at in sorted(counts.losses.items())},
        "faults": encode(counts.faults),
    }


def _together(settings: list[Findings]) -> Findings:
    sums = {key: sum(each[key] for each in settings) for key in ("games", "draws", "crashes")}
    seats = dict.fromkeys(seat for each in settings for seat in each["wins"])
    wins = {seat: sum(each["wins"].get(seat, 0) for each in settings) for seat in seats}
    return {"bots": settings[0]["bots"], "wins": wins, **sums}


def _rate(successes: int, games: int) -> Findings:
    low, high = wilson(successes, games)
    rate = successes / games if games else 0.0
    return {"rate": round(rate, 4), "low": round(low, 4), "high": round(high, 4)}


def _length(counts: Counts) -> Findings | None:
    if not counts.games:
        return None
    games = dict(sorted((int(turns), games) for turns, games in counts.lengths.items()))
    turns, so_far = list(games), list(accumulate(games.values()))
    return {
        "mean": round(sum(length * n for length, n in games.items()) / counts.games, 2),
        "median": turns[bisect_left(so_far, counts.games / 2)],
        "shortest": turns[0],
        "longest": turns[-1],
        "games": {str(length): n for length, n in games.items()},
    }


def _disputed(one: Series, other: Series) -> list[str]:
    """The seats whose two intervals do not even touch."""

    def apart(seat: str) -> bool:
        lows, highs = zip(
            *(wilson(each.counts.wins.get(seat, 0), each.counts.games) for each in (one, other)),
            strict=True,
        )
        return bool(max(lows) > min(highs))

    return [seat for seat in one.seats if apart(seat)]


def _disagreement(one: Series, other: Series, seat: str, sides: dict[str, str]) -> str:
    first, second = (
        f"{rate_in_words(_rate(each.counts.wins.get(seat, 0), each.counts.games))} with "
        f"{cast_in_words(each.trial.players)}"
        for each in (one, other)
    )
    return (
        f"Two levels of bot disagree about the balance: {sides.get(seat, seat)} wins {first}, "
        f"but {second}. The result depends on the players' skill."
    )
