"""What a seat sees of the garden, and can do there."""

from collections.abc import Mapping

from grognard.games.stomp import attacks, giant, victory
from grognard.games.stomp.rules import StompRules
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import ELVES, FEET, Half, State, View
from grognard.games.stomp.table import elf_choices, fingers, giant_choices, pieces, sheets
from grognard.games.stomp.table.garden import centre, chart
from grognard.kit.scene import Mark, Overlay, Scene, Zone
from grognard.kit.svg import polyline

_PHASES = {
    "set-up": ("", elf_choices.arranging),
    "stomp": ("the giant stomps", giant_choices.stomping),
    "pull": ("the giant pulls a spear", giant_choices.pulling),
    "dodge": ("an elf dodges", elf_choices.dodging),
    "march": ("the elves move", elf_choices.marching_on),
    "attack": ("the elves take aim", elf_choices.marching_on),
    "contest": ("fingers", fingers.showing),
}


def scene(rules: StompRules, view: View) -> Scene:
    setting = rules.setting
    doing, offer = _PHASES[view.phase]
    is_over = victory.outcome(setting, view) is not None
    is_asked = not is_over and view.seat in rules.to_move(State.of(view))
    prompt, choices = offer(setting, view) if is_asked else ("Waiting.", [])
    aims = attacks.completed(setting, view) if view.active == ELVES and not is_over else {}
    diggings, captions = pieces.diggings(setting, view)
    return Scene(
        chart(setting.garden, view.blasted),
        rules.seats,
        f"Turn {view.turn} · {doing}" if view.turn else "Set-up",
        prompt,
        tuple(pieces.pieces(setting, view, _waiting(view) if is_asked else set())),
        overlays=(_reach(setting, view),),
        panels=tuple(sheets.panels(setting, view, aims)),
        choices=tuple(choices),
        focus=_focus(setting, view),
        marks=(*diggings, *_lines_of_attack(setting, view, aims)),
        captions=captions,
    )


def _waiting(view: View) -> set[str]:
    if view.phase == "stomp":
        return {pieces.foot_spot(foot) for foot in FEET if giant.can_step(view, foot)}
    if view.phase == "march":
        return {name for name, elf in view.elves.items() if not (elf.digs or name in view.moved)}
    return set()


def _focus(setting: Setting, view: View) -> tuple[str, ...]:
    """The ground round his feet, unless something could happen anywhere."""
    if view.phase in ("set-up", "march", "attack") or (view.phase == "stomp" and view.shots):
        return ()
    return tuple(giant.club_hexes(setting, view))


def _reach(setting: Setting, view: View) -> Overlay:
    """Where each foot could come down as it is pinned now, wherever the other goes."""
    hexes = {
        place
        for foot, halves in FEET.items()
        for sandal in giant.sandals(setting, view, foot)
        for half, place in zip(halves, sandal, strict=True)
        if half not in view.pinned
    }
    return Overlay("Reach", (Zone("Under his feet", tuple(sorted(hexes))),))


def _lines_of_attack(setting: Setting, view: View, aims: Mapping[str, Half]) -> list[Mark]:
    marks = []
    for name, half in aims.items():
        ends = (centre(setting.garden, h) for h in (view.elves[name].hex, view.feet[half]))
        is_spear = attacks.weapon(setting, view, name, half) == "spear"
        marks.append(Mark(polyline(ends), "thrust" if is_spear else "thrust laser"))
    return marks
