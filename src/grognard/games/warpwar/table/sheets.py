"""The panels beside the board: how the game stands, and the ships' record sheets."""

from grognard.games.warpwar import damage, scores, siege, telling
from grognard.games.warpwar.actions import Damage
from grognard.games.warpwar.combat import QUIET_ROUNDS
from grognard.games.warpwar.combat_table import TACTICS
from grognard.games.warpwar.orders import Plan
from grognard.games.warpwar.setting import Setting, side_name
from grognard.games.warpwar.ships import NOTHING, PARTS, Part, Parts
from grognard.games.warpwar.state import ELDON, KCHUL, RESERVE, View
from grognard.games.warpwar.table import counters, star_chart
from grognard.kit.scene import Meter, Note, Panel, Table, Tick, Track, Widget
from grognard.kit.words import count, listed, sentence

PART_NAMES: dict[Part, str] = {part: part.title() for part in PARTS} | {"pd": "Power"}
_LETTERS = ("PD", "B", "S", "T", "M")
_LONGEST_PLACE = 10


def track_spot(name: str, part: Part) -> str:
    return f"{name}-{part}"


def panels(setting: Setting, view: View, plan: Plan | None) -> tuple[Panel, ...]:
    own = view.side or setting.sides[0]
    found = [_standing(setting, view)]
    for side in sorted(setting.sides, key=lambda side: side != own):
        found += _fleet(setting, view, side, plan)
        if side == ELDON and (view.ground.guns or any(view.ground.missiles)):
            found.append(_ground(setting, view, plan))
    if setting.is_solitaire:
        records = [_best_scores(setting, view), _verdicts(setting, view)]
        found = [*records, *found] if view.stands else [*found, *records]
    if setting.on_map and not view.battle and setting.map.warplines:
        found.append(_warplines(setting))
    return (*found, _combat_table(setting))


def _standing(setting: Setting, view: View) -> Panel:
    widgets: list[Widget] = []
    if view.side in view.points and (view.points[view.side] or view.phase == "build"):
        subtitle = f"{view.points[view.side]} BP in hand"
    else:
        subtitle = ""
    if setting.on_map:
        needed = setting.campaign.to_win
        widgets += [Meter(f"{s.title()}'s points", view.scores[s], needed) for s in setting.sides]
        tech = f" New ships are of level {setting.tech(view.turn)}." * bool(setting.tech(view.turn))
        widgets.append(Note(f"Turn {view.turn} of {setting.last_turn}.{tech}"))
        if view.battle and view.battle.quiet:
            label = f"Quiet rounds before {view.active.title()} withdraws"
            widgets.append(Meter(label, view.battle.quiet, QUIET_ROUNDS))
        return Panel("The war", tuple(widgets), subtitle, compact=True)
    turn = view.battle_turn
    goals = [v.from_turn for v in setting.siege.verdicts if v.is_win and v.from_turn > turn]
    if setting.is_solitaire and goals and goals[0] <= setting.last_turn and not view.stands:
        level = siege.verdict(setting, goals[0]).level
        widgets.append(Meter(f"Turns to “{level}”", turn, goals[0]))
    else:
        widgets.append(Meter("Battle turns", turn, setting.last_turn))
    if not setting.is_solitaire:
        for seat, stand in zip(setting.seats, view.stands, strict=False):
            widgets.append(Note(f"As Eldon, {seat.title()} lasted {count(stand.turns, 'turn')}."))
    if view.battle and view.phase != "over":
        left = -turn % setting.siege.battle_turns
        when = f"after {count(left, 'more turn')}" if left else "after this turn"
        widgets.append(Note(f"Both sides build and repair {when}."))
    return Panel(
        "The stand" if setting.is_solitaire else f"Game {view.game} of 2",
        tuple(widgets),
        subtitle,
        compact=True,
    )


def _fleet(setting: Setting, view: View, side: str, plan: Plan | None) -> list[Panel]:
    names = view.fleet(side)
    if setting.on_map and view.battle:
        names = [each for name in view.fighting(side) for each in damage.hold(view, name)]
    if not names:
        return []
    is_open = all(name in view.records for name in names)
    if is_open and setting.seat_of(view, side):  # the paper Kchul are too many for a sheet each
        return [_sheet(setting, view, name, plan) for name in names]
    is_on_map = setting.on_map and not view.battle
    head = ("Ship", *_LETTERS, *["Hit"] * (not is_open), "At" if is_on_map else "Last")
    rows = []
    for name in names:
        ship = view.ships[name]
        parts = view.records[name].now if is_open else ship.shown
        figures = [*list(parts)[: len(_LETTERS)], *[ship.damage] * (not is_open)]
        if is_on_map:
            news = setting.map.called(ship.at)[:_LONGEST_PLACE] or "aboard"
        else:
            news = (
                "reserve"
                if ship.at == RESERVE
                else counters.manoeuvre(ship.last)
                if ship.last
                else "-"
            )
        label = name + f" L{ship.tech}" * bool(ship.tech)
        rows.append((label, *(str(number or "-") for number in figures), news))
    subtitle = count(len(names), "ship") if is_open else "the most it has shown"
    seat = counters.colour(setting, view, side)
    table = Table(head, tuple(rows))
    return [Panel(sentence(side_name(side)), (table,), subtitle, seat, compact=True)]


def _sheet(setting: Setting, view: View, name: str, plan: Plan | None) -> Panel:
    ship, record = view.ships[name], view.records[name]
    chosen, falling = _damage(view, name)
    after, at_worst = record.now.after(chosen), record.now.after(falling)
    widgets: list[Widget] = []
    for part in PARTS:
        if record.built[part]:
            runs: tuple[tuple[Tick, int], ...] = (
                ("whole", at_worst[part]),
                ("threatened", after[part] - at_worst[part]),
                ("struck", record.now[part] - after[part]),
                ("lost", record.built[part] - record.now[part]),
            )
            boxes = tuple(tick for tick, number in runs for _ in range(number))
            note = f"-{loss}" if (loss := record.now[part] - at_worst[part]) else ""
            widgets.append(Track(PART_NAMES[part], note, boxes, track_spot(name, part)))
    if plan and name in plan.ships:
        widgets.append(Note(f"{telling.order_in_words(plan.ships[name])}."))
    where = setting.map.called(ship.at) if setting.on_map else "reserve" * (ship.at == RESERVE)
    facts = [
        f"aboard {record.carrier}" if record.carrier else where,
        f"level {ship.tech}" * bool(ship.tech),
    ]
    return Panel(
        name,
        tuple(widgets),
        ", ".join(filter(None, facts)) or ship.kind,
        counters.colour(setting, view, ship.side),
        counters.icon(view, name, ship),
        compact=True,
    )


def _damage(view: View, name: str) -> tuple[Parts, Parts]:
    """The points that the player has put on this ship, and all that would fall on it."""
    victim = view.records[name].carrier or name
    if view.phase != "damage" or victim not in damage.owed(view, view.side):
        return NOTHING, NOTHING
    shares = (written(view, victim), damage.completed(view, victim, view.draft))
    chosen, falling = (damage.shares_of(each).get(name, NOTHING) for each in shares)
    return chosen, falling


def written(view: View, name: str) -> Damage:
    placed = (each for each in view.draft if isinstance(each, Damage) and each.ship == name)
    return next(placed, Damage(name))


def _ground(setting: Setting, view: View, plan: Plan | None) -> Panel:
    ground = view.ground
    stocks = {
        "Exposed guns": ground.exposed,
        "Hidden guns": ground.hidden,
        "Missiles": ground.missiles,
    }
    levels = range(max(map(len, stocks.values())))
    rows = tuple(
        (label, *(str(stock[n] if n < len(stock) else 0) for n in levels))
        for label, stock in stocks.items()
        if view.side != KCHUL or any(stock)
    )
    widgets: list[Widget] = [Table(("Tech level", *map(str, levels)), rows)]
    if ground.is_bare and any(ground.hidden):
        widgets.append(Note("No ship can fire, so even the hidden guns can be seen."))
    if plan and view.side == ELDON and ground.guns:
        widgets.append(Note(f"{telling.guns_in_words(plan.guns, list(plan.ships))}."))
    seat = setting.seat_of(view, ELDON)
    return Panel("The planet", tuple(widgets), "", seat, "gun", compact=True)


def _best_scores(setting: Setting, view: View) -> Panel:
    """An equal score ranks below those that came before it."""
    entries = [(turns, "") for turns in scores.best(setting.from_shelf)]
    entries += [(stand.turns, ELDON) for stand in view.stands]
    entries.sort(key=lambda entry: -entry[0])
    rows = tuple(
        (
            str(n) if n <= scores.PLACES else "-",
            str(turns),
            "this game" if seat else siege.verdict(setting, turns).level,
        )
        for n, (turns, seat) in enumerate(entries, 1)
    )
    table = Table(("Place", "Turns", "Verdict"), rows, seats=tuple(seat for _, seat in entries))
    widget = table if rows else Note("None yet, under these options.")
    return Panel("Best scores", (widget,), reference=not view.stands, compact=True)


def _verdicts(setting: Setting, view: View) -> Panel:
    verdicts, reached = setting.siege.verdicts, siege.verdict(setting, max(1, view.battle_turn))
    ends = [f" to {each.from_turn - 1}" for each in verdicts[1:]] + [" or more"]
    rows = tuple((f"{v.from_turn}{end}", v.level) for v, end in zip(verdicts, ends, strict=True))
    table = Table(("Turns", "Verdict"), rows, seats=tuple(ELDON * (v is reached) for v in verdicts))
    return Panel("Verdicts", (table,), reference=True, compact=True)


def _warplines(setting: Setting) -> Panel:
    stars = setting.map
    lines = [
        f"{name} to {listed(map(stars.called, onward))}"
        for place, name in sorted(stars.stars.items())
        if (onward := [end for end in star_chart.far_ends(stars, place) if end > place])
    ]
    return Panel("Warplines", (Note("; ".join(lines) + "."),), compact=True)


def _combat_table(setting: Setting) -> Panel:
    rows = []
    for tactic in TACTICS:
        low = None
        for row in setting.table.rows(tactic):
            rows.append((f"{tactic} {_span(low, row.up_to)}", *row.results))
            low = None if row.up_to is None else row.up_to + 1
    note = Note(
        "Down: the firer, and his drive less the target's. Across: the target. Missiles attack."
    )
    table = Table(("Firer", *TACTICS), tuple(rows))
    return Panel("Combat table", (note, table), reference=True, compact=True)


def _span(low: int | None, high: int | None) -> str:
    if low is None:
        return "" if high is None else f"\N{LESS-THAN OR EQUAL TO} {high}"
    if high is None:
        return f"\N{GREATER-THAN OR EQUAL TO} {low}"
    return str(low) if low == high else f"{low} to {high}"
