"""A match as the table's client is sent it. static/grognard/js/types.d.ts has the same shapes."""

from grognard.engine import review
from grognard.engine.codec import Json, encode
from grognard.engine.match import Match
from grognard.engine.standing import Standing
from grognard.host import shelves
from grognard.host.models import Table
from grognard.kit import scene_text, svg
from grognard.kit.scene import Scene
from grognard.kit.table_game import scene_of


def own_seats(table: Table, match: Match) -> list[str]:
    """Those that people play, or played until they handed them to a bot."""
    return [seat for seat in match.seats if seat in table.people or seat not in match.bots]


def seat_to_show(table: Table, match: Match, last: str | None) -> str | None:
    """At one screen, the table turns to whichever person must move."""
    own = own_seats(table, match)
    due = [seat for seat in match.to_move if seat not in match.bots_to_move]
    candidates = due or own
    return last if last in candidates else next(iter(candidates), None)


def sitting(table: Table, match: Match, last: str | None, since: int) -> dict[str, Json]:
    """The present, and the log since the client's version.

    Between people who have secrets from each other the table does not turn by itself. The client
    gets the spectator's view and the `next_seat`, and asks for that seat when its player has come.
    """
    seat, next_seat, outcome = seat_to_show(table, match, last), None, match.outcome
    secrets = match.rules.has_secrets
    if secrets and not outcome and seat != last and len(own_seats(table, match)) > 1:
        is_due = seat in match.to_move and seat not in match.bots_to_move
        seat, next_seat = None, (seat if is_due else None)
    # The log is sent afresh when it is another seat's, or when the end has opened it.
    if since > match.version(seat) or (secrets and (seat != last or outcome)):
        since = 0
    scene = scene_of(match, seat)
    keepsake = scene.keepsake and {
        **encode(scene.keepsake),
        "kept": shelves.kept(table.owner, table.game, scene.keepsake.kind),
    }
    return {
        "seat": seat,
        "next_seat": next_seat,
        "secrets": secrets and not outcome,
        "seats": match.seats,
        "version": match.version(seat),
        "to_move": match.to_move,
        "bots": match.bots,
        "bots_to_move": bool(match.bots_to_move),
        "can_undo": seat is not None and seat not in match.bots and match.can_undo(seat),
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
    }


def frame(scene: Scene) -> dict[str, Json]:
    """One moment, to look at but not to act in."""
    return {
        "chart": svg.chart_key(scene.chart),
        "title": scene.title,
        "svg": svg.piece_layer(scene),
        "pieces": [
            {name: getattr(piece, name) for name in ("id", "cell", "seat", "description", "status")}
            for piece in scene.pieces
        ],
        "panels": encode(scene.panels),
        "focus": svg.focus_box(scene),
        "text": scene_text.describe(scene),
    }


def past_frames(match: Match, seat: str | None, first: int, last: int) -> dict[int, Json]:
    frames = {}
    for version, state in review.past_states(match.journal, match.standing, seat):
        if first <= version <= last:
            frames[version] = frame(scene_of(match, seat, Standing.from_json(match.rules, state)))
        if version <= first:
            break
    return frames


def chart(match: Match, seat: str | None) -> dict[str, Json]:
    printed = scene_of(match, seat).chart
    return {
        "key": svg.chart_key(printed),
        "svg": svg.chart_layer(printed),
        "box": printed.box,
        "shape": printed.cell_shape,
        "icons": printed.icons,
        "cells": {c.id: {"x": c.x, "y": c.y, "description": c.description} for c in printed.cells},
    }
