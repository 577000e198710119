"""What a seat sees of the bout, and can do there."""

from grognard.games.melee.bout import Bout
from grognard.games.melee.rules import MeleeRules
from grognard.games.melee.state import View
from grognard.games.melee.table import act_choices, cards, move_choices, muster_choices
from grognard.games.melee.table.floor import SIDE, centre, chart
from grognard.games.melee.table.pieces import pieces
from grognard.kit.scene import Choice, Mark, Overlay, Scene, Zone
from grognard.kit.svg import circle

_PHASES = {
    "muster": ("muster", muster_choices.mustering),
    "initiative": ("initiative", move_choices.initiative),
    "move": ("{side} moves", move_choices.moving),
    "act": ("{actor} acts", act_choices.acting),
    "retreat": ("forced retreats", act_choices.forcing),
    "fall": ("a rider falls", act_choices.falling),
}


def scene(rules: MeleeRules, view: View) -> Scene:
    bout, phase, setting = rules.bout(view), rules.phase(view), rules.setting
    doing, offer = _PHASES[phase]
    is_asked = not view.ending and view.seat in rules.to_move(view)
    prompt, choices = offer(bout) if is_asked else ("Waiting.", [])
    waiting = move_choices.waiting(bout) if phase == "move" else []
    odds = act_choices.odds(bout) if is_asked and phase == "act" else {}
    title = setting.title(view.active)
    doing = doing.format(side=title, actor=view.actor) if not view.ending else "the end"
    return Scene(
        chart(bout.arena, bout.data.in_the_open, setting.light),
        rules.seats,
        f"Turn {view.turn} · {doing}" if view.turn else f"Muster · {title}",
        prompt,
        tuple(pieces(bout, waiting if is_asked else (), odds)),
        overlays=(_fronts(bout, view.seat or view.active),),
        panels=tuple(cards.panels(bout, view.seat)),
        choices=tuple(choices),
        focus=_focus(bout, phase, choices),
        marks=_spotlight(bout),
        sides=tuple(map(setting.title, rules.seats)),
        tints={place: seat for seat in rules.seats for place in setting.entrance(seat)},
    )


def _focus(bout: Bout, phase: str, choices: list[Choice]) -> tuple[str, ...]:
    """Everybody, until they meet. Then the fray, and all that the choices have to do with."""
    if phase == "muster":
        return ()
    # A run at full MA can cross the floor, which on a phone is too much to keep in sight.
    near = (each for each in choices if phase != "move" or each.tone != "plain")
    spots = {spot for each in near for step in each.path for spot in step}
    named = {bout.state.actor, *spots, *(word for c in choices for word in c.action.split())}
    shown = [each for each in bout if each.is_active]
    fray = [each for each in shown if each.brawl or bout.engagers(each)]
    if fray or bout.state.actor:
        shown = [each for each in shown if each in fray or each.name in named]
    held = {place for each in shown for place in bout.hexes(each)}
    return tuple(sorted(held | (spots & bout.arena.hexes.keys())))


def _spotlight(bout: Bout) -> tuple[Mark, ...]:
    """A ring round the figure whose action it is."""
    actor = bout.state.figures.get(bout.state.actor)
    places = bout.hexes(actor) if actor else ()
    rings = "".join(circle(centre(bout.arena.hexes[place]), SIDE + 4) for place in places)
    return (Mark(rings, "spotlight"),) * bool(rings)


def _fronts(bout: Bout, seat: str) -> Overlay:
    enemies = [each for each in bout.enemies(seat) if each.place and bout.has_a_front(each)]
    front = {place for _, zone in bout.zones_against(seat) for place in zone}
    rear = {place for each in enemies for place in bout.footprint(each).rear} - front
    side = {place for each in enemies for place in bout.footprint(each).side} - front - rear
    zones = {"Front: you stop": front, "Side: +2": side, "Rear: +4": rear}
    return Overlay("Enemy facing", tuple(Zone(k, tuple(sorted(v))) for k, v in zones.items()))
