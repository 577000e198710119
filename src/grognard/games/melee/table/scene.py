"""What a seat sees of the bout, and can do there."""

from grognard.games.melee.bout import Bout
from grognard.games.melee.rules import MeleeRules
from grognard.games.melee.state import View
from grognard.games.melee.table import act_choices, cards, move_choices, muster_choices
from grognard.games.melee.table.floor import chart
from grognard.games.melee.table.pieces import pieces
from grognard.kit.scene import Overlay, Scene, Zone

_PHASES = {
    "muster": ("", muster_choices.mustering),
    "initiative": ("initiative", move_choices.initiative),
    "move": ("{} moves", move_choices.moving),
    "act": ("actions", act_choices.acting),
    "retreat": ("forced retreats", act_choices.forcing),
    "fall": ("a rider falls", act_choices.falling),
}


def scene(rules: MeleeRules, view: View) -> Scene:
    bout, phase, setting = rules.bout(view), rules.phase(view), rules.setting
    doing, offer = _PHASES[phase]
    is_asked = not view.ending and view.seat in rules.to_move(view)
    prompt, choices = offer(bout) if is_asked else ("Waiting.", [])
    waiting = move_choices.waiting(bout) if phase == "move" else [view.actor]
    odds = act_choices.odds(bout) if is_asked and phase == "act" else {}
    title = setting.title(view.active)
    return Scene(
        chart(bout.arena, bout.data.in_the_open),
        rules.seats,
        f"Turn {view.turn}: {doing.format(title)}" if view.turn else f"Muster: {title}",
        prompt,
        tuple(pieces(bout, waiting if is_asked else (), odds)),
        overlays=(_fronts(bout, view.seat or view.active),),
        panels=tuple(cards.panels(bout, view.seat)),
        choices=tuple(choices),
        focus=_focus(bout, phase, [cell for c in choices for step in c.path for cell in step]),
        sides=tuple(map(setting.title, rules.seats)),
        tints={place: seat for seat in rules.seats for place in setting.entrance(seat)},
    )


def _focus(bout: Bout, phase: str, spots: list[str]) -> tuple[str, ...]:
    """Everybody in the fight, and every hex that may be clicked."""
    if phase == "muster":
        return ()
    held = {place for each in bout if each.is_active for place in bout.hexes(each)}
    return tuple(sorted(held.union(spot for spot in spots if spot in bout.arena.hexes)))


def _fronts(bout: Bout, seat: str) -> Overlay:
    enemies = [each for each in bout.enemies(seat) if each.place and bout.has_a_front(each)]
    front = {place for _, zone in bout.zones_against(seat) for place in zone}
    rear = {place for each in enemies for place in bout.footprint(each).rear} - front
    side = {place for each in enemies for place in bout.footprint(each).side} - front - rear
    zones = {"Front: you stop": front, "Side: +2": side, "Rear: +4": rear}
    return Overlay("Enemy facing", tuple(Zone(k, tuple(sorted(v))) for k, v in zones.items()))
