"""A judgement as text, to print or to paste into a mail."""

from collections.abc import Iterable
from itertools import groupby

from grognard.kit.words import count
from grognard.workshop.judge.judgement import Judgement, dues, standings
from grognard.workshop.judge.papers import Remark

_LONGEST_QUOTE = 100


def report_text(judgement: Judgement) -> str:
    """What was refused comes first, where nobody can publish the rest without seeing it."""
    after = judgement.after
    sections = [
        refusals_text(judgement),
        _section("Warnings", judgement.warnings),
        _section("Notes", judgement.notes),
        _section("Passed over, as no orders", map(_located, judgement.passed_over)),
        f"Results of {judgement.before.turn}",
        *(
            _section(power, (f"{' ' if r.succeeded else '*'} {r.order} ({r.reason})" for r in own))
            for power, own in groupby(judgement.rulings, lambda ruling: ruling.power)
        ),
        _section(
            "Centres",
            [*judgement.changes, ", ".join(f"{power} {n}" for power, n, _ in standings(after))],
        ),
        "\n".join(dues(after))
        if after.now.winner
        else "\n  ".join([f"Next: {after.turn}", *dues(after)]),
    ]
    return "\n\n".join(filter(None, sections)) + "\n"


def refusals_text(judgement: Judgement) -> str:
    title = f"!! {count(len(judgement.refused), 'ORDER', 'ORDERS')} REFUSED"
    return _section(title, (f"{_located(each)}: {each.why}" for each in judgement.refused))


def _located(remark: Remark) -> str:
    text = remark.text[:_LONGEST_QUOTE] + "..." * (len(remark.text) > _LONGEST_QUOTE)
    return f"{remark.source}, line {remark.line}: {text}"


def _section(title: str, lines: Iterable[str]) -> str:
    body = [f"  {line}" for line in lines]
    return "\n".join([title, *body]) if body else ""
