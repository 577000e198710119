"""The findings as HTML: a part for the Workshop's page, or a whole file that needs nothing else."""

from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files

from grognard.engine.match import Match
from grognard.kit import svg
from grognard.kit.table_game import TableGame, scene_of
from grognard.kit.words import count, listed, sentence
from grognard.workshop.balance import charts
from grognard.workshop.balance.results import (
    Findings,
    cast_in_words,
    findings,
    settings_of,
    unwon,
    verdict,
)
from grognard.workshop.balance.study import Series, Study
from grognard.workshop.balance.summary import faults, headline

_COLOURS = 7


def as_page(study: Study) -> str:
    title = escape(f"{study.game.title}: {study.design.scenario.title}")
    styles = (files(__package__) / "static" / "report.css").read_text(encoding="utf-8")
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta name="color-scheme" content="light dark">'
        f"<title>{title} · Balance study</title><style>{svg.stylesheet()}{styles}</style></head>"
        f'<body class="report-page"><main><h1>{title}</h1>{as_part(study)}</main></body></html>\n'
    )


def as_part(study: Study) -> str:
    return f'<div class="report">{"".join(_sections(study, findings(study)))}</div>'


def _sections(study: Study, found: Findings) -> Iterator[str]:
    yield f'<p class="verdict">{escape(verdict(found))}</p>'
    given = listed([f"{key}={value}" for key, value in study.design.options.items()] or [""])
    yield _note(headline(found) + (f" Options: {given}." if given else ""))
    yield from (f'<p class="warning">{escape(warning)}</p>' for warning in found["warnings"])
    if crashed := list(faults(found)):
        items = "".join(f"<li>{escape(game)}: {escape(error)}</li>" for game, error in crashed)
        yield _section("Crashes", f"<ul>{items}</ul>")
    best = study.most_even
    if best is None:
        return
    yield _section("Who wins", _who_wins(found))
    shown = settings_of(found)[study.settings.index(best)]
    if found["sweep"]:
        yield _section("Setting by setting", _side_by_side(found))
        yield _note(f"The rest is for the most even setting, {_label(found, shown)}.")
    figures = _section("Victory levels", _levels(shown)) + _section("Length", _length(shown))
    if shown["tallies"]:
        figures += _section("In an average game", _tallies(shown))
    yield f'<div class="halves"><div>{figures}</div>{_where_units_die(study, best, shown)}</div>'


def _who_wins(found: Findings) -> str:
    parts = []
    for series in settings_of(found):
        if series["games"]:
            caption = ""
            if sweep := found["sweep"]:
                most_even = ", the most even" if series["setting"] == sweep["most_even"] else ""
                caption = f"{_label(found, series)}{most_even} ({count(series['games'], 'game')})"
            parts.append(_wins(series, caption))
    if (other := found["comparison"]) and other["games"]:
        caption = f"Compared with {cast_in_words(other['bots'])} ({count(other['games'], 'game')})"
        parts.append(_wins(other, caption))
    return "".join(parts) + _note("Whiskers are 95% intervals. The dashed line is an even share.")


def _wins(series: Findings, caption: str) -> str:
    rates = [(seat, _tone(series, seat), rate) for seat, rate in series["win_rates"].items()]
    even = (1 - series["draw_rate"]["rate"]) / len(rates) if len(rates) > 1 else 0.5
    if series["draws"]:
        rates.append((unwon(series), "", series["draw_rate"]))
    return _bars(
        (
            (
                sentence(name),
                charts.bar(rate["rate"], tone, (rate["low"], rate["high"]), even if tone else None),
                f"{rate['rate']:.1%}",
                f"{rate['low']:.1%} to {rate['high']:.1%}",
            )
            for name, tone, rate in rates
        ),
        caption,
    )


def _levels(series: Findings) -> str:
    names = [level["name"] for level in series["levels"]]
    rows = []
    for level in series["levels"]:
        name, share = sentence(level["name"]), level["games"] / series["games"]
        if names.count(level["name"]) > 1:
            name += f" ({level['winner'] or 'drawn'})"
        bar = charts.bar(share, _tone(series, level["winner"]))
        rows.append((name, bar, f"{share:.1%}", count(level["games"], "game")))
    return _bars(rows)


def _length(series: Findings) -> str:
    length = series["length"]
    words = (
        f"Games by their length in player turns: mean {length['mean']:.1f}, "
        f"median {length['median']}, from {length['shortest']} to {length['longest']}."
    )
    games = {int(turns): number for turns, number in length["games"].items()}
    return charts.histogram(games, words) + _note(words)


def _tallies(series: Findings) -> str:
    most = max(abs(tally["mean"]) for tally in series["tallies"].values()) or 1
    return _bars(
        (
            sentence(name),
            charts.bar(abs(tally["mean"]) / most, ""),
            f"{tally['mean']:.2f}",
            f"± {tally['margin']:.2f}",
        )
        for name, tally in series["tallies"].items()
    )


def _side_by_side(found: Findings) -> str:
    played = [series for series in settings_of(found) if series["games"]]
    rows = {"Player turns": [f"{series['length']['mean']:.1f}" for series in played]}
    for name in dict.fromkeys(name for series in played for name in series["tallies"]):
        means = (series["tallies"].get(name, {"mean": 0})["mean"] for series in played)
        rows[sentence(name)] = [f"{mean:.2f}" for mean in means]
    head = "".join(f'<th scope="col">{escape(series["setting"])}</th>' for series in played)
    body = "".join(
        f'<tr><th scope="row">{escape(name)}</th>{"".join(f"<td>{c}</td>" for c in cells)}</tr>'
        for name, cells in rows.items()
    )
    return (
        '<div class="wide" tabindex="0" role="group" aria-label="Averages by setting">'
        f'<table class="grid"><tr><th scope="col">{escape(found["sweep"]["key"])}</th>{head}</tr>'
        f"{body}</table></div>"
    )


def _where_units_die(study: Study, series: Series, shown: Findings) -> str:
    if not isinstance(study.game, TableGame):
        return ""
    chart = scene_of(Match(series.trial.terms, "0"), None).chart
    losses: dict[str, dict[str, int]] = {}
    for cell in chart.cells:
        if kinds := {kind: at[cell.id] for kind, at in shown["losses"].items() if cell.id in at}:
            losses[cell.id] = kinds
    if not losses:
        return ""
    totals = {cell: sum(kinds.values()) for cell, kinds in losses.items()}
    worst = sorted(totals, key=lambda cell: -totals[cell])[:3]
    limits = charts.shade_limits(totals[worst[0]])
    key = "".join(
        f'<li class="heat-{charts.shade(high, limits)}">'
        f"{high if low + 1 == high else f'{low + 1} to {high}'}</li>"
        for low, high in zip([0, *limits], limits, strict=False)
    )
    words = (
        f"Units lost in {count(shown['games'], 'game')}. "
        f"Most fell in {listed(f'{cell} ({totals[cell]})' for cell in worst)}."
    )
    return _section(
        "Where units die",
        f'{charts.loss_map(chart, losses, limits)}<ul class="key">{key}</ul>{_note(words)}',
    )


def _bars(rows: Iterable[tuple[str, str, str, str]], caption: str = "") -> str:
    """Each row is a name, a bar, its figure, and a remark on the figure."""
    body = "".join(
        f'<tr><th scope="row">{escape(name)}</th><td class="picture">{bar}</td>'
        f'<td class="figure"><b>{figure}</b> <span>{remark}</span></td></tr>'
        for name, bar, figure, remark in rows
    )
    heading = f"<caption>{escape(caption)}</caption>" if caption else ""
    return f'<table class="bars">{heading}{body}</table>'


def _label(found: Findings, series: Findings) -> str:
    return f"{found['sweep']['key']}={series['setting']}"


def _tone(series: Findings, seat: str | None) -> str:
    return "" if seat is None else f"side-{list(series['wins']).index(seat) % _COLOURS}"


def _section(title: str, body: str) -> str:
    return f"<section><h2>{title}</h2>{body}</section>"


def _note(text: str) -> str:
    return f'<p class="note">{escape(text)}</p>'
