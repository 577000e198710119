"""A position as a scene, for the table and for the judge's maps."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from grognard.games.diplomacy.board import Unit
from grognard.games.diplomacy.orders import BUILD, Order, exact
from grognard.games.diplomacy.position import Result
from grognard.games.diplomacy.rules import DiplomacyRules
from grognard.games.diplomacy.situation import ADJUSTMENT, MOVEMENT, RETREAT, Situation, phase_name
from grognard.games.diplomacy.state import View
from grognard.games.diplomacy.table import arrows, pieces
from grognard.games.diplomacy.table.chart import atlas
from grognard.games.diplomacy.table.choices import choices
from grognard.games.diplomacy.table.pieces import seat_of
from grognard.kit.scene import Graph, Line, Note, Panel, Scene, Table
from grognard.kit.words import count


def scene(rules: DiplomacyRules, view: View) -> Scene:
    """The last turn's arrows stay on the map until the first new order is written."""
    position, board = rules.position(view), rules.board
    now, written = position.situation, rules.written(view)
    power = rules.powers.get(view.seat or "")
    due = _unordered(now, power, written) if power else []
    if written:
        drawn = [(view.seat or "", order, True) for order in written]
    else:
        past = ((each, exact(board, each.order)) for each in view.results)
        drawn = [(seat_of(each.power), order, each.succeeded) for each, order in past if order]
    shown = picture(now, drawn, past=not written, waiting=due)
    panels = (*shown.panels, *_history(now, view), _key(now))
    if power is None:
        return replace(shown, panels=panels)
    new = [Unit(power, order.kind, order.place) for order in written if order.verb == BUILD]
    built = (
        replace(now, at={board.province_of[u.place]: u for u in new}, aboard={}) if new else None
    )
    home = {*now.pieces[power], *(c for c, owner in now.owners.items() if owner == power)}
    return replace(
        shown,
        prompt=_prompt(now, power, due, written),
        unfinished=_unfinished(now, power, due, written),
        pieces=(*shown.pieces, *(pieces.pieces(built) if built else ())),
        choices=tuple(choices(position, power, written)),
        panels=panels,
        focus=tuple(sorted(home.union(*(board.neighbours[each] - board.seas for each in home)))),
    )


def picture(
    now: Situation,
    orders: Iterable[arrows.Drawn] = (),
    *,
    past: bool = False,
    waiting: Sequence[str] = (),
) -> Scene:
    board, (centres, counts) = now.board, pieces.centres(now)
    return Scene(
        atlas(board).chart,
        tuple(map(seat_of, board.powers)),
        phase_name(now.phase),
        "The powers write their orders.",
        tuple(pieces.pieces(now, waiting)),
        panels=(_powers(now),),
        sides=tuple(map(board.title, board.powers)),
        tints=pieces.tints(now),
        marks=(*centres, *arrows.marks(board, orders, past=past)),
        captions=tuple(counts),
    )


def result_picture(result: Result) -> Scene:
    """The new position, with arrows for what was ordered and what failed."""
    drawn = [(seat_of(r.power), r.parsed, r.succeeded) for r in result.reports if r.parsed]
    shown = picture(result.position.situation, drawn, past=True)
    return replace(shown, title=f"After {phase_name(result.before.phase)}")


def _unordered(now: Situation, power: str, written: list[Order]) -> list[str]:
    if now.stage == MOVEMENT:
        own = now.pieces[power]
    else:
        own = [province for province, each in now.retreats.items() if each.power == power]
    ordered = {now.board.province_of.get(order.place) for order in written}
    return [province for province in own if province not in ordered]


def _prompt(now: Situation, power: str, due: list[str], written: list[Order]) -> str:
    if now.stage == MOVEMENT and due:
        rest = f" {count(len(due), 'unit has', 'units have')} no order yet, and would hold."
        return "Click a unit, and then where it is to go." + rest * bool(written)
    if now.stage == RETREAT and due:
        return "Click a dislodged unit, and then where it is to retreat. With no order it disbands."
    if now.stage == ADJUSTMENT:
        allowance = now.adjustment(power)
        if (left := abs(allowance) - len(written)) > 0:
            if allowance > 0:
                return f"You may build {count(left, 'unit')}. Click a lit home centre."
            return f"Click {count(left, 'unit')} to disband, or the farthest from home will go."
    return "Your orders are written. Change any that you like, and then press Ready."


def _unfinished(now: Situation, power: str, due: list[str], written: list[Order]) -> str:
    if now.stage == ADJUSTMENT:
        left = abs(allowance := now.adjustment(power)) - len(written)
        what = f"{count(left, 'build' if allowance > 0 else 'removal')} left to order"
        return f"You have {what}. Hand in your orders anyway?" if left > 0 else ""
    fate = "hold" if now.stage == MOVEMENT else "be disbanded"
    return f"{count(len(due), 'unit')} with no order will {fate}. Go on?" if due else ""


def _powers(now: Situation) -> Panel:
    board, held = now.board, now.centre_counts
    ranked = sorted(board.powers, key=lambda power: -held[power])
    rows = tuple(
        (
            f"{power} ({board.variant.powers[power].letter})",
            str(held[power]),
            str(now.unit_counts[power]),
        )
        for power in ranked
    )
    table = Table(("Power", "Centres", "Units"), rows, seats=tuple(map(seat_of, ranked)))
    return Panel("The powers", (table,), f"{board.variant.victory} centres win")


def _history(now: Situation, view: View) -> list[Panel]:
    years = sorted(view.counts, key=lambda year: (len(year), year))
    lines = tuple(
        Line(seat_of(power), data.letter, tuple(view.counts[year].get(power, 0) for year in years))
        for power, data in sorted(now.board.variant.powers.items())
    )
    graph = Graph(("Start", *years[1:]), lines)
    return [Panel("Centres by year", (graph,), reference=True)] if len(years) > 1 else []


def _key(now: Situation) -> Panel:
    rules = now.board.rules
    notes = [
        "A shield is an army and a ship a fleet. A star is a home centre, in the colour of the "
        "power that builds there, and a dot any other centre.",
        "An arrow is a move, and a dashed line a support. A cross marks what failed.",
        "To cross water, order an army and a fleet to form an A/F on the same coast."
        if rules.army_fleets
        else "A dotted line is a convoy.",
    ]
    if rules.garrisons:
        notes.append(
            "A grey shield is a neutral garrison. It takes a supported attack to storm one."
        )
    if rules.years_to_adopt_neutral or rules.years_to_adopt_home:
        notes.append("1/4 on a centre: held for one of the four years that make it a home centre.")
    return Panel("Reading the map", tuple(map(Note, notes)), reference=True)
