"""The panels: record cards, the order of action, the raid's score, and the printed tables."""

from collections.abc import Iterator

from grognard.engine.rules import Outcome
from grognard.games.melee import dice, sequence, victory, wording
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure
from grognard.games.melee.strikes import adjusted_dx, damage_of, own_modifiers
from grognard.kit.scene import Note, Panel, Table, Tick, Track, Widget
from grognard.kit.words import count, listed, percent, sentence

_GONE = {
    "left": "has left",
    "carried": "being carried",
    "taken": "carried off",
    "vanished": "vanished",
}
_DOING = {"dodge": "dodging", "defend": "defending", "take": "stooping"}
_GAITS = {"charge": "charging", "dive": "diving"}


def badges(bout: Bout, figure: Figure) -> Iterator[str]:
    """Its states in a word each, the most telling first."""
    if not figure.is_active:
        yield "dead" if figure.st < 1 else "out cold"
        return
    states = (
        "brawling" if figure.brawl else figure.posture * (figure.posture != "standing"),
        "disrupted" * figure.is_disrupted,
        _GAITS.get(figure.turn.gait, ""),
        _DOING.get(figure.option, ""),
        figure.nature * (figure.nature != "real"),
        "reeling" * figure.is_staggered,
        "unloaded" * bool(figure.reload and (weapon := bout.weapon(figure)) and weapon.reload),
    )
    yield from filter(None, states)


def _states(bout: Bout, figure: Figure) -> list[str]:
    if figure.gone:
        return [_GONE[figure.gone]]
    states = list(badges(bout, figure))
    states += [f"riding {figure.mount}"] if figure.mount else []
    states += [f"carrying {listed(figure.load)}"] if figure.load else []
    if figure.is_active and bout.state.turn:
        states += ["engaged"] * bool(not figure.brawl and bout.engagers(figure))
        states += ["will brawl"] * figure.is_willing
        if (
            (intent := figure.turn.intent)
            and not figure.turn.has_acted
            and intent.verb not in _DOING
        ):
            states.append(f"means to {wording.meaning(intent)}")
    return states


def _harm(bout: Bout, figure: Figure) -> list[str]:
    kind, weapon = bout.kind(figure), bout.weapon(figure)
    if not (weapon or (kind.family != "folk" and kind.damage)):
        return ["unarmed"] * (kind.family == "folk")
    damage = damage_of(bout, figure, "shot" if weapon and weapon.is_missile else "blow")
    return [f"{figure.weapon or 'does'} {damage}"] * bool(damage.dice)


def _stops(bout: Bout, figure: Figure) -> list[str]:
    worn = bout.data.armour.get(figure.design.armour), bout.data.shields.get(figure.shield)
    stops = bout.kind(figure).stops + sum(each.stops for each in worn if each)
    return [f"stops {stops}"] * bool(stops)


def _kind(figure: Figure) -> list[str]:
    """Unless its name says as much."""
    return [figure.design.kind] * (figure.design.kind not in figure.name.lower())


def _gear(bout: Bout, figure: Figure) -> str:
    flying = bout.flying_ma(figure)
    parts = [
        *_kind(figure),
        *_harm(bout, figure),
        *filter(None, (figure.shield, figure.design.armour)),
        *_stops(bout, figure),
        *[f"flies {flying}"] * bool(flying),
    ]
    return ", ".join(parts) + (f"; spare {listed(figure.slung)}" if figure.slung else "")


def _scores(bout: Bout, figure: Figure) -> str:
    """As on a record card, with adjDX in brackets."""
    adjusted = f" ({adjusted_dx(bout, figure)})" * any(own_modifiers(bout, figure))
    return f"DX {figure.design.dx}{adjusted}, MA {bout.ma(figure)}"


def description(bout: Bout, figure: Figure) -> str:
    """Short, since on a phone it lies over the floor."""
    states = _states(bout, figure)
    if figure.is_active:
        states = [
            f"ST {figure.st}",
            f"adjDX {adjusted_dx(bout, figure)}",
            *_harm(bout, figure),
            *_stops(bout, figure),
            *[f"facing {bout.body(figure).facing}"] * figure.is_upright,
            *states,
        ]
    return f"{', '.join([figure.name, *_kind(figure)])}: {', '.join(states)}"


def _learning(bout: Bout, figure: Figure, outcome: Outcome | None) -> str:
    points = figure.design.experience
    if not outcome or figure.nature != "real" or bout.kind(figure).family != "folk":
        return f"{points} experience" * bool(points)
    if not victory.survives(bout, figure):
        return ""
    gain = victory.experience(bout, figure, outcome.winners)
    change = f"{'loses' if gain < 0 else 'earns'} {abs(gain)} experience"
    return change + f", and has {max(0, points + gain)}" * bool(points)


def _card(bout: Bout, figure: Figure, outcome: Outcome | None) -> Iterator[Widget]:
    states, learning = ", ".join(_states(bout, figure)), _learning(bout, figure, outcome)
    boxes: list[Tick] = ["whole" if n < figure.st else "lost" for n in range(figure.design.st)]
    yield Track(figure.name, _scores(bout, figure) if figure.is_active else states, tuple(boxes))
    parts = (_gear(bout, figure), states, learning) if figure.is_active else (learning,)
    if any(parts):
        yield Note(" ".join(sentence(f"{part}.") for part in parts if part))


def panels(bout: Bout, seat: str | None) -> Iterator[Panel]:
    setting, outcome = bout.setting, victory.outcome(bout)
    if bout.state.turn and not outcome:
        yield _turn(bout)
    scores = victory.scores(bout) if setting.bout == "raid" else {}
    for side in sorted(setting.seats, key=lambda each: each != seat):
        own = sorted((each for each in bout if each.side == side), key=lambda e: not e.is_active)
        cards = tuple(widget for each in own for widget in _card(bout, each, outcome))
        icon = "hive" if setting.is_hive(side) else "party"
        counted = ("body out", "bodies out") if setting.is_hive(side) else ("kill", "kills")
        score = count(scores[side], *counted) if scores else ""
        yield Panel(sentence(setting.title(side)), cards, score, side, icon, dense=True)
    if not bout.state.turn:
        yield _arms(bout)
    yield _TO_HIT


def _turn(bout: Bout) -> Panel:
    state, setting = bout.state, bout.setting
    order = "Initiative, movement, actions by adjDX, and forced retreats."
    if state.phase == "move":
        first, second = setting.title(state.first), setting.title(setting.enemy(state.first))
        order = sentence(f"{first} moves, then {second}, and then all act by adjDX.")
    elif state.phase == "act" and (waiting := sequence.order_of_action(bout)):
        turns = (f"{each.name} {sequence.quickness(bout, each)}" for each in waiting)
        order = f"To act, by adjDX: {', '.join(turns)}."
    light = f"in {setting.light}" * (setting.light != "light")
    title = f"Turn {state.turn} of {bout.data.last_turn}"
    return Panel(title, (Note(order),), light, compact=True, dense=True)


def _arms(bout: Bout) -> Panel:
    data = bout.data
    weapons = tuple(
        (name + "*" * (it.hands == 2), it.damage, str(it.st or "any"))
        for name, it in sorted(data.weapons.items(), key=lambda item: (item[1].st, item[0]))
    )
    worn = (
        *((name, str(it.stops), str(it.dx), str(it.ma)) for name, it in data.armour.items()),
        *((name, str(it.stops), str(it.dx), "") for name, it in data.shields.items()),
    )
    tables = (
        Table(("Weapon", "Damage", "ST"), weapons),
        Note("* Takes both hands."),
        Table(
            ("Protection", "Stops", "DX", "MA"), tuple(sorted(worn, key=lambda r: (not r[3], r[1])))
        ),
    )
    return Panel("Arms and armour", tables, reference=True, compact=True)


_NEEDED = 6, 8, 10, 12, 14
_TO_HIT = Panel(
    "To hit",
    (
        Table(
            ("adjDX", *map(str, _NEEDED)),
            tuple(
                (f"{n} dice", *(percent(dice.hitting_ways(dx, n) / 6**n) for dx in _NEEDED))
                for n in (3, 4)
            ),
        ),
        Note(
            "Four dice against one who defends, or dodges a missile. From the side +2, the rear +4."
        ),
        Note("A roll of 3 does triple damage and 4 double. 17 drops the weapon, and 18 breaks it."),
        Note("5 hits in a turn cost 2 DX in the next, and 8 knock down. At ST 3, DX is 3 less."),
        Note("A stand is pale and pointed in front, shaded at the sides, and dark behind."),
        Note("On a card the boxes are ST, and adjDX is in brackets."),
    ),
    reference=True,
    compact=True,
)
