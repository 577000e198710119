"""Webster's status routine: what has happened since a seat last looked, and how things stand."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from grognard.engine.codec import Json
from grognard.engine.match import Match
from grognard.host.hosted import Hosted
from grognard.host.models import Seat
from grognard.host.schedule import stamp
from grognard.kit import scene_text
from grognard.kit.scene import Arrow, Scene
from grognard.kit.table_game import scene_of
from grognard.kit.words import sentence

# How far back a report goes when there is nothing new.
_RECENT_STEPS, _RECENT_TURNS = 150, 2
_MOST_ARROWS = 40


class Happening(NamedTuple):
    text: str
    side: int | None
    failed: bool


@dataclass(frozen=True)
class Report:
    title: str
    standing: str
    has_news: bool
    turns: list[tuple[str, list[Happening]]]
    """What happened, turn by turn. With no news, the latest turns again."""
    orders: list[str]
    scene: Scene

    def as_text(self) -> str:
        lines = [self.title, self.standing, ""]
        if not self.has_news:
            lines += ["Nothing has happened since you last looked. The latest turns were:", ""]
        for turn, happenings in self.turns:
            lines += [turn, *(f"  {each.text}" for each in happenings), ""]
        if self.orders:
            lines += ["Your orders, as understood", *(f"  {order}" for order in self.orders), ""]
        return "\n".join(
            [*lines, scene_text.map_text(self.scene), scene_text.describe(self.scene), ""]
        )


def report(hosted: Hosted, seat: Seat | None, since: int | None = None) -> Report:
    """Since that version or, by default, since the seat's last look, which this now is."""
    match, name = hosted.match, seat.name if seat else None
    version = match.version(name)
    if since is None:
        since = seat.seen if seat else 0
    if seat:
        mark_seen(seat, version)
    entries = match.log(name, since)
    turns = by_turn(match, entries)
    has_news = bool(turns)
    if not has_news:
        turns = by_turn(match, match.log(name, max(0, version - _RECENT_STEPS)))[-_RECENT_TURNS:]
    paths = [event["path"] for entry in entries for event in entry["events"] if "path" in event]
    arrows = [Arrow(tuple(path)) for path in paths if len(path) > 1][-_MOST_ARROWS:]
    scene = scene_of(match, name, replace(match.standing, drafts={}))  # it maps what has happened
    reader = match.rules.side(name) if name else "a spectator"
    return Report(
        f"{hosted.table.title}. Report for {reader}",
        standing(hosted),
        has_news,
        turns,
        match.draft(name) if name else [],
        scene if scene.arrows else replace(scene, arrows=tuple(arrows)),
    )


def mark_seen(seat: Seat, version: int) -> None:
    if version > seat.seen and seat.user_id is not None:
        mine = Seat.objects.filter(pk=seat.pk, user_id=seat.user_id, seen__lt=version)
        mine.update(seen=version)


def standing(hosted: Hosted) -> str:
    """Whose move it is and by when, in a line."""
    table, match = hosted.table, hosted.match
    if match.outcome:
        return match.outcome.summary
    if hosted.halt:
        return f"{match.turn}. {hosted.halt}"
    zone = table.house_rules.schedule.zone
    due = f", by {stamp(table.deadline, zone)}" if table.deadline else ""
    return f"{match.turn}. {sentence(hosted.sides(list(match.to_move)))} to move{due}."


def by_turn(match: Match, entries: list[dict[str, Json]]) -> list[tuple[str, list[Happening]]]:
    sides = {seat: number for number, seat in enumerate(match.seats)}

    def happening(event: dict[str, Json]) -> Happening:
        side = sides.get(event.get("side", ""))
        return Happening(event["text"], side, failed=event.get("succeeded") is False)

    told = (entry for entry in entries if entry["events"])
    return [
        (turn, [happening(event) for entry in group for event in entry["events"]])
        for turn, group in groupby(told, lambda entry: entry["turn"])
    ]
