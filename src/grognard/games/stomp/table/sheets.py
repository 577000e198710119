"""The panels beside the garden: the score, the sandals and the diggings."""

from collections import Counter
from collections.abc import Iterator, Mapping

from grognard.games.stomp import contests, ropes
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import ELVES, GIANT, HALVES, Half, View
from grognard.games.stomp.table.pieces import progress
from grognard.kit.scene import Meter, Note, Panel, Table, Widget
from grognard.kit.words import count, percent


def panels(setting: Setting, view: View, aims: Mapping[str, Half]) -> Iterator[Panel]:
    data, attackers = setting.data, Counter(aims.values())
    score: list[Widget] = [
        Meter("Elves crushed", view.crushed, data.victory.crushed),
        Meter("Turn", view.turn, data.victory.last_turn),
    ]
    if data.lasers:
        score.append(Meter("Cannon shots left", view.shots, max(1, setting.cannon_shots)))
    yield Panel("The giant", tuple(score), "Thunderpumper", GIANT)

    def state(half: Half) -> str:
        if half in view.pinned:
            return "pinned"
        chance = percent(contests.pin_chance(setting, attackers[half]))
        return f"{chance} to pin, with {attackers[half]}" if attackers[half] else "free"

    rows = tuple((half.capitalize(), view.feet[half], state(half)) for half in HALVES)
    placed = "are in place" if ropes.are_in_place(setting, view) else "are not yet in place"
    odds = (
        f"An attack pins 1 time in {setting.spear_fingers}. With all four halves pinned and a rope "
        f"at each foot, the lasso topples him 1 time in {data.fingers.lasso}. The ropes {placed}."
    )
    widgets = Table(("Sandal", "Hex", "State"), rows), Note(odds)
    yield Panel("The elves", widgets, f"{len(view.elves)} in the garden", ELVES)
    if data.camp:
        yield Panel("Tunnels", tuple(_tunnels(setting, view, data.camp.escapes)), seat=ELVES)


def _tunnels(setting: Setting, view: View, escapes: int) -> Iterator[Widget]:
    yield Meter("Escaped", view.escaped, escapes)
    if view.tunnels:
        dug = (f"{h}{' (entrance)' * (h in view.entrances)}" for h in sorted(view.tunnels))
        yield Note(f"{count(len(view.tunnels), 'hex', 'hexes')} dug: {', '.join(dug)}.")
    if works := tuple(progress(setting, view)):
        yield Table(("Hex", "Work", "Done"), works)
