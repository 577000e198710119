"""The panels: record cards, the order of action, the raid's score, and the printed tables."""

from collections.abc import Iterator

from grognard.games.melee import dice, sequence, victory, wording
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure
from grognard.games.melee.strikes import adjusted_dx, damage_of, own_modifiers
from grognard.kit.scene import Meter, Note, Panel, Table, Tick, Track, Widget
from grognard.kit.words import listed, percent, sentence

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


def _gear(bout: Bout, figure: Figure) -> str:
    kind, weapon = bout.kind(figure), bout.weapon(figure)
    parts = [figure.design.kind]
    if weapon or (kind.family != "folk" and kind.damage):
        damage = damage_of(bout, figure, "shot" if weapon and weapon.is_missile else "blow")
        parts += [f"{figure.weapon or 'does'} {damage}"] * bool(damage.dice)
    armour, shield = (
        bout.data.armour.get(figure.design.armour),
        bout.data.shields.get(figure.shield),
    )
    parts += filter(None, (figure.shield, figure.design.armour))
    stops = kind.stops + sum(each.stops for each in (armour, shield) if each)
    parts += [f"stops {stops}"] * bool(stops)
    return ", ".join(parts) + (f"; spare {listed(figure.slung)}" if figure.slung else "")


def _scores(bout: Bout, figure: Figure) -> str:
    dx = f"DX {figure.design.dx}"
    if any(own_modifiers(bout, figure)):
        dx = f"adjDX {adjusted_dx(bout, figure)} of {figure.design.dx}"
    flying = bout.flying_ma(figure)
    return f"{dx}, MA {bout.ma(figure)}" + (f"/{flying}" if flying else "")


def description(bout: Bout, figure: Figure) -> str:
    states = _states(bout, figure)
    if figure.is_active:
        facing = [f"facing {bout.body(figure).facing}"] * figure.is_upright
        states = [f"ST {figure.st} of {figure.design.st}", _scores(bout, figure), *facing, *states]
    return f"{figure.name} ({_gear(bout, figure)}): {', '.join(states)}"


def _card(bout: Bout, figure: Figure) -> Iterator[Widget]:
    states = ", ".join(_states(bout, figure))
    if not figure.is_active:
        yield Note(f"{figure.name}: {states}.")
        return
    boxes: list[Tick] = ["whole" if n < figure.st else "lost" for n in range(figure.design.st)]
    yield Track(figure.name, _scores(bout, figure), tuple(boxes))
    points = figure.design.experience
    parts = _gear(bout, figure), states, f"{points} experience" * bool(points)
    yield Note(" ".join(sentence(f"{part}.") for part in parts if part))


def panels(bout: Bout, seat: str | None) -> Iterator[Panel]:
    state, setting = bout.state, bout.setting
    if state.phase == "act" and not state.ending:
        waiting = sequence.order_of_action(bout)
        rows = tuple((each.name, str(sequence.quickness(bout, each))) for each in waiting)
        table = Table(("Still to act", "adjDX"), rows, seats=tuple(each.side for each in waiting))
        yield Panel("Order of action", (table,), compact=True)
    scores = victory.scores(bout) if setting.bout == "raid" else {}
    for side in sorted(setting.seats, key=lambda each: each != seat):
        cards = tuple(w for each in bout if each.side == side for w in _card(bout, each))
        counted = "Bodies carried out" if setting.is_hive(side) else "Kills"
        score = f"{counted}: {scores[side]}" if scores else ""
        yield Panel(sentence(setting.title(side)), cards, score, side, dense=True)
    light = f"In {setting.light}" * (setting.light != "light")
    clock = Meter("Turn", state.turn, bout.data.last_turn)
    yield Panel("The bout", (clock,), light, compact=True) if state.turn else _arms(bout)
    yield _TO_HIT


def _arms(bout: Bout) -> Panel:
    data = bout.data
    weapons = tuple(
        (name + " (2 hands)" * (it.hands == 2), it.damage, str(it.st or "any"))
        for name, it in sorted(data.weapons.items(), key=lambda item: (item[1].st, item[0]))
    )
    worn = (
        *((name, str(it.stops), str(it.dx), str(it.ma)) for name, it in data.armour.items()),
        *((name, str(it.stops), str(it.dx), "") for name, it in data.shields.items()),
    )
    tables = (
        Table(("Weapon", "Damage", "ST"), weapons),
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
        Note("A stand's rim is thick and pointed in front, thin at the sides, and dotted behind."),
    ),
    reference=True,
    compact=True,
)
