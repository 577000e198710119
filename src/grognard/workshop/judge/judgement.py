"""One phase judged, as plain data."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grognard.engine.codec import Json
from grognard.games.diplomacy.position import Position
from grognard.games.diplomacy.situation import ADJUSTMENT, MOVEMENT, Situation
from grognard.games.diplomacy.table.scene import result_picture
from grognard.games.diplomacy.telling import changes
from grognard.kit.scene import Scene
from grognard.kit.words import count, listed, sentence
from grognard.workshop.judge.papers import Paper, Pile, Remark
from grognard.workshop.judge.position_writer import position_text
from grognard.workshop.judge.setting import Setting


class Ruling(NamedTuple):
    power: str
    order: str
    succeeded: bool
    reason: str


@dataclass(frozen=True)
class Judgement:
    before: Setting
    after: Setting
    rulings: list[Ruling]
    refused: list[Remark]
    passed_over: list[Remark]
    warnings: list[str]
    notes: list[str]
    """On whose orders were taken to be whose."""
    changes: list[str]
    """Of centres, home centres and survivors."""
    scene: Scene

    def to_json(self) -> dict[str, Json]:
        return {
            "phase": self.before.now.phase,
            "results": [each._asdict() for each in self.rulings],
            "refused": [each._asdict() for each in self.refused],
            "passed_over": [each._asdict() for each in self.passed_over],
            "warnings": self.warnings,
            "notes": self.notes,
            "changes": self.changes,
            "position": position_json(self.after),
        }


def judge(setting: Setting, papers: Sequence[Paper]) -> Judgement:
    """Whatever is refused is ignored, and the phase is judged without it."""
    now, board = setting.now, setting.now.board
    pile = Pile(now)
    for paper in papers:
        pile.add(paper)
    result = Position(now).adjudicate({power: map(str, own) for power, own in pile.orders.items()})
    void = {(each.power, each.order): each.reason for each in result.refused}
    clashing = [
        remark._replace(why=why.removeprefix("ignored: "))
        for order, remark in pile.taken
        if (why := void.get((remark.power, order.spelt(board.short))))
    ]
    silent = [board.title(power) for power in now.powers_to_order if power not in pile.orders]
    silence = [f"There are no orders from {listed(silent)}."] if silent else []
    after = result.position.situation
    return Judgement(
        setting,
        Setting(setting.scenario, after),
        [Ruling(r.power, r.order, r.succeeded, r.reason) for r in result.reports if r.legal],
        sorted(pile.refused + clashing, key=lambda remark: (remark.source, remark.line)),
        pile.passed_over,
        [*pile.warnings, *result.warnings, *silence],
        [
            f"{source}: orders under no heading went to whoever commands each unit: "
            f"{listed(map(board.title, sorted(powers)))}."
            for source, powers in pile.unheaded.items()
        ],
        [text for _, text in changes(now, after)],
        result_picture(result),
    )


def dues(setting: Setting) -> list[str]:
    """Who has won, or else what retreats or adjustments are to be ordered."""
    now, board = setting.now, setting.now.board
    if now.winner:
        held = count(now.control()[now.winner], "centre")
        return [sentence(f"{board.title(now.winner)} has won, with {held}.")]
    if now.stage == MOVEMENT:
        return []
    if now.stage == ADJUSTMENT:
        return [sentence(_adjustment(now, power)) for power in now.powers_to_order]
    return [
        sentence(f"{board.title(each.power)} must retreat {each.kind} {board.short(each.place)} ")
        + f"to {listed(map(board.short, each.options), 'or')}, or disband it."
        for each in sorted(now.retreats.values())
    ]


def _adjustment(now: Situation, power: str) -> str:
    title, due = now.board.title(power), now.adjustment(power)
    if due < 0:
        return f"{title} must remove {count(-due, 'unit')}."
    sites = [now.board.short(site) for site in now.building_sites(power)]
    where = listed(sites, "and" if len(sites) == due else "or")
    return f"{title} may build {count(due, 'unit')}, in {where}."


def standings(setting: Setting) -> list[tuple[str, int, int]]:
    """Each power's centres and units, the largest first."""
    now = setting.now
    dislodged = Counter(unit.power for each in now.retreats.values() for unit in each.units)
    rows = [(p, now.centre_counts[p], now.unit_counts[p] + dislodged[p]) for p in now.board.powers]
    return sorted(rows, key=lambda row: -row[1])


def position_json(setting: Setting) -> dict[str, Json]:
    now, position = setting.now, Position(setting.now)
    adjusting = now.powers_to_order if now.stage == ADJUSTMENT else ()
    return {
        "variant": setting.scenario.name,
        "phase": now.phase,
        "units": [list(unit) for unit in position.units],
        "retreats": [{"unit": list(unit), "to": to} for unit, to in position.retreats.items()],
        "centers": position.centers,
        "homes": position.homes,
        "tenures": {centre: each._asdict() for centre, each in sorted(now.tenures.items())},
        "adjustments": {power: now.adjustment(power) for power in adjusting},
        "winner": now.winner,
        "text": position_text(setting),
    }
