"""The findings as plain text."""

from collections.abc import Iterator, Sequence

from grognard.kit.words import count
from grognard.workshop.balance.results import (
    Findings,
    cast_in_words,
    rate_in_words,
    series_of,
    settings_of,
    unwon,
    verdict,
)


def as_text(found: Findings) -> str:
    return "\n".join(_lines(found))


def headline(found: Findings) -> str:
    cut_short = "" if found["complete"] else ", cut short"
    return (
        f"{count(found['games'], 'game')}{cut_short}, with {cast_in_words(found['bots'])}. "
        f"Seed {found['seed']}, {found['seconds']:.1f} seconds."
    )


def faults(found: Findings) -> Iterator[tuple[str, str]]:
    """Which game crashed, and why."""
    for series in series_of(found):
        where = f", {found['sweep']['key']}={series['setting']}" if found["sweep"] else ""
        if series is found["comparison"]:
            where += f", with {cast_in_words(series['bots'])}"
        for fault in series["faults"]:
            yield f"Seed {fault['seed']}{where}", fault["error"]


def _lines(found: Findings) -> Iterator[str]:
    yield f"{found['game']}, {found['scenario']}: {headline(found)}"
    if found["games"]:
        yield from _sweep(found) if found["sweep"] else _single(found)
    if (other := found["comparison"]) and other["games"]:
        yield f"\nCompared with {cast_in_words(other['bots'])}, in {count(other['games'], 'game')}"
        yield from _wins(other)
    if crashed := list(faults(found)):
        yield "\nCrashes"
        yield from (f"  {game}: {error}" for game, error in crashed)
    yield f"\n{verdict(found)}"
    yield from (f"Warning: {warning}" for warning in found["warnings"])


def _single(found: Findings) -> Iterator[str]:
    yield "\nWins, with 95% intervals"
    yield from _wins(found)
    yield "\nVictory levels"
    yield from _columns(
        [
            (
                f"{level['winner'] or 'nobody'}: {level['name']}",
                str(level["games"]),
                f"{level['games'] / found['games']:.1%}",
            )
            for level in found["levels"]
        ]
    )
    length = found["length"]
    yield (
        f"\nLength in player turns: mean {length['mean']:.1f}, median {length['median']}, "
        f"from {length['shortest']} to {length['longest']}"
    )
    if found["tallies"]:
        yield "\nIn an average game"
        yield from _columns(
            [
                (name, f"{tally['mean']:.2f}", f"± {tally['margin']:.2f}")
                for name, tally in found["tallies"].items()
            ]
        )


def _wins(series: Findings) -> Iterator[str]:
    rows = [(s, str(series["wins"][s]), rate_in_words(r)) for s, r in series["win_rates"].items()]
    if series["draws"]:
        rows.append((unwon(series), str(series["draws"]), rate_in_words(series["draw_rate"])))
    return _columns(rows)


def _sweep(found: Findings) -> Iterator[str]:
    seats = list(found["wins"])
    rows = [[found["sweep"]["key"], "games", *seats, unwon(found), "length"]]
    for series in settings_of(found):
        if series["games"]:
            rates = series["win_rates"]
            rows.append(
                [
                    series["setting"],
                    str(series["games"]),
                    *(rate_in_words(rates[seat]) if seat in rates else "" for seat in seats),
                    str(series["draws"]),
                    f"{series['length']['mean']:.1f}",
                ]
            )
    yield "\nWins, with 95% intervals"
    yield from _columns(rows)


def _columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        cells = (cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True))
        yield "  " + "   ".join([first.ljust(widths[0]), *cells])
