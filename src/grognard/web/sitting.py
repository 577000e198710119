"""A match as the table's client is sent it. static/grognard/js/types.d.ts has the same shapes."""

import hashlib
from dataclasses import replace

from django.contrib.auth.models import User

from grognard.engine import review
from grognard.engine.codec import Json, encode
from grognard.engine.match import Match
from grognard.engine.standing import Standing
from grognard.host import moves, press, reports, shelves, votes
from grognard.host.config import club
from grognard.host.hosted import Hosted
from grognard.host.models import Table
from grognard.kit import scene_text, svg
from grognard.kit.scene import Scene
from grognard.kit.table_game import TableGame, scene_of


def seat_to_show(hosted: Hosted, user: User, last: str | None) -> str | None:
    """For a user with several seats, the table turns to whichever must move."""
    own = hosted.seats_of(user)
    candidates = [seat for seat in hosted.waiting_for if seat in own] or own
    return last if last in candidates else next(iter(candidates), None)


class Sitting:
    """One user at the table, who last looked from the seat `last`.

    Between people at one screen who have secrets from each other the table does not turn by itself.
    The client gets the spectator's view and the `next_seat`, and asks for that seat when its player
    has come.
    """

    def __init__(self, hosted: Hosted, user: User, last: str | None) -> None:
        self.hosted, self.match, self.user, self.last = hosted, hosted.match, user, last
        self.own = hosted.seats_of(user)
        self.secrets = self.match.holds_secrets
        seat = seat_to_show(hosted, user, last)
        is_passing = self.secrets and seat != last and len(self.own) > 1
        self.seat = None if is_passing else seat
        self.next_seat = seat if is_passing and seat in hosted.waiting_for else None
        self.club = self._club_news() if club() else None
        facts = (self.seat, self.match.version(self.seat), self.match.to_move, self.club)
        self.tag = f'"{hashlib.sha256(repr(facts).encode()).hexdigest()[:20]}"'
        """Changes when anything that the user may know of does."""

    def _logs_differ(self) -> bool:
        """Even in an open game, each seat's log has its own drafts in it."""
        return len(set(map(self.match.version, (None, *self.match.seats)))) > 1

    def whole(self, since: int) -> dict[str, Json]:
        """The present, and the log since the client's version."""
        hosted, match, seat = self.hosted, self.match, self.seat
        outcome, version = match.outcome, match.version(seat)
        # The log is sent afresh when it is another seat's, or when the end has opened it.
        has_secrets = match.rules.has_secrets
        is_another = seat != self.last and (has_secrets or self._logs_differ())
        if since > version or is_another or (has_secrets and outcome):
            since = 0
        scene = scene_of(match, seat)
        if bar := seat and moves.barred(hosted, seat):
            scene = replace(scene, prompt=bar, choices=(), keepsake=None, foregone="")
        keepsake = scene.keepsake and {
            **encode(scene.keepsake),
            "kept": shelves.kept(self.user, hosted.table.game, scene.keepsake.kind),
        }
        if seat and self.club:
            reports.mark_seen(hosted.seats[seat], version)
        return {
            "tag": self.tag,
            "seat": seat,
            "next_seat": self.next_seat,
            "secrets": self.secrets,
            "seats": match.seats,
            "sides": {each: match.rules.side(each) for each in match.seats},
            "version": version,
            "seen": hosted.seats[seat].seen if seat and self.club else version,
            "to_move": match.to_move,
            "bots": match.bots,
            "bots_to_move": bool(hosted.unattended),
            "can_undo": bool(seat and not bar and seat not in match.bots and match.can_undo(seat)),
            "simultaneous": hosted.is_simultaneous,
            "outcome": outcome and outcome.to_json(),
            "seed": match.seed,
            "since": since,
            "log": match.log(seat, since),
            "frame": frame(scene),
            "prompt": scene.prompt,
            "choices": encode(scene.choices, sparse=True),
            "overlays": encode(scene.overlays),
            "keepsake": keepsake,
            "foregone": scene.foregone,
            "keys": match.game.keys if isinstance(match.game, TableGame) else (),
            "club": self.club,
        }

    def _club_news(self) -> dict[str, Json]:
        hosted, table = self.hosted, self.hosted.table
        can_vote = table.stage == Table.Stage.PLAYING and self.seat in hosted.surviving_people
        return {
            "stage": table.stage,
            "halt": hosted.halt,
            "deadline": table.deadline and table.deadline.isoformat(),
            "in_grace": table.in_grace,
            "can_vote": can_vote,
            "paused": bool(table.pause),
            "can_resume": can_vote and table.pause == Table.Pause.CONSENT,
            "proposals": encode(votes.proposals(hosted, self.own)),
            "unread": press.unread_at(table, self.user),
        }


def frame(scene: Scene) -> dict[str, Json]:
    """One moment, to look at but not to act in."""
    return {
        "chart": svg.chart_key(scene.chart),
        "title": scene.title,
        "colours": scene.seats,
        "svg": svg.piece_layer(scene),
        "tints": svg.tint_styles(scene),
        "pieces": [
            {name: getattr(piece, name) for name in ("id", "cell", "seat", "description", "status")}
            | ({"covers": piece.covers} if piece.covers else {})
            | ({"landmark": piece.landmark} if piece.landmark else {})
            for piece in scene.pieces
        ],
        "panels": encode(scene.panels),
        "focus": svg.focus_box(scene),
        "text": scene_text.describe(scene),
    }


def _past_scenes(match: Match, seat: str | None, first: int, last: int) -> dict[int, Scene]:
    scenes = {}
    for version, state in review.past_states(match.journal, match.standing, seat):
        if first <= version <= last:
            scenes[version] = scene_of(match, seat, Standing.from_json(match.rules, state))
        if version <= first:
            break
    return scenes


def past_frames(match: Match, seat: str | None, first: int, last: int) -> dict[int, Json]:
    return {at: frame(scene) for at, scene in _past_scenes(match, seat, first, last).items()}


def chart(match: Match, seat: str | None, version: int | None = None) -> dict[str, Json]:
    """The board as it was at a version, since a game may have several. By default, as it is."""
    past = {} if version is None else _past_scenes(match, seat, version, version)
    printed = (next(iter(past.values()), None) or scene_of(match, seat)).chart
    return {
        "key": svg.chart_key(printed),
        "svg": svg.chart_layer(printed),
        "box": printed.box,
        "icons": printed.icons,
        "cells": {
            cell.id: {name: getattr(cell, name) for name in ("x", "y", "description", "within")}
            for cell in printed.cells
        },
    }
