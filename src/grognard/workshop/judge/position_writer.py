"""A position as text, for a game master to read and edit."""

from collections.abc import Iterable, Iterator

from grognard.games.diplomacy.board import ARMY_FLEET, Board, Unit
from grognard.games.diplomacy.position import by_power
from grognard.games.diplomacy.situation import Situation
from grognard.games.diplomacy.variant import NEUTRAL
from grognard.workshop.judge.setting import ELIMINATE_AT_SEA, Setting


def position_text(setting: Setting) -> str:
    now = setting.now
    lines = [f"Variant: {setting.scenario.name}"]
    if now.board.may_eliminate:
        lines.append(f"Option: {ELIMINATE_AT_SEA} = yes")
    lines.append(f"Phase: {setting.turn}")
    if now.winner:
        lines.append(f"Winner: {now.winner}")
    for power in (*now.board.powers, NEUTRAL):
        if facts := [f"  {fact}" for fact in _facts(now, power)]:
            lines += ["", power, *facts]
    return "\n".join(lines) + "\n"


def _facts(now: Situation, power: str) -> Iterator[str]:
    board = now.board
    units = [_share(board, power, now.units_in(province)) for province in sorted(now.at)]
    if any(units) or power != NEUTRAL:
        yield f"Units: {_list(filter(None, units))}"
    for _, retreat in sorted(now.retreats.items()):
        if unit := _share(board, power, retreat.units):
            yield f"Dislodged: {unit} to {_list(map(board.short, retreat.options))}"
    if power == NEUTRAL:
        return
    yield f"Centres: {_list(map(board.short, by_power(now.owners).get(power, ())))}"
    if (homes := by_power(now.homes).get(power, [])) != by_power(board.homes).get(power, []):
        yield f"Homes: {_list(map(board.short, homes))}"
    held = [(centre, each.years) for centre, each in now.tenures.items() if each.power == power]
    if held:
        yield f"Tenure: {_list(f'{board.short(centre)} {years}' for centre, years in sorted(held))}"


def _share(board: Board, power: str, units: tuple[Unit, ...]) -> str:
    """The power's part of a piece: all of it, half of a mixed army/fleet, or none."""
    own = [unit for unit in units if unit.power == power]
    if not own:
        return ""
    return f"{ARMY_FLEET if len(own) > 1 else own[0].kind} {board.short(own[-1].place)}"


def _list(items: Iterable[str]) -> str:
    return ", ".join(items) or "none"
