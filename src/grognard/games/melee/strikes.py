"""One attack before the dice are rolled: its modifiers, its damage and what stands against it."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from grognard.games.melee import dice
from grognard.games.melee.arena import Aspect
from grognard.games.melee.bout import Bout
from grognard.games.melee.dice import Damage
from grognard.games.melee.state import Figure

Manner = Literal["blow", "paired", "off hand", "rush", "throw", "shot"]
"""A paired blow is the main weapon's, when the main-gauche strikes too from the off hand."""
MANNERS: dict[str, Manner] = {
    "attack": "blow",
    "double": "paired",
    "rush": "rush",
    "throw": "throw",
    "shoot": "shot",
}
"""By verb."""
Modifier = tuple[str, int]
WEAK = 3
"""The ST at which a figure loses DX."""
_GLOOM = {"shadow": -4, "darkness": -6}


class Strike(NamedTuple):
    dx: int
    modifiers: tuple[Modifier, ...]
    dice: int
    damage: Damage
    doublings: tuple[str, ...]
    """Each adds the damage once more."""
    stops: int
    is_practice: bool

    @property
    def needed(self) -> int:
        return self.dx + sum(amount for _, amount in self.modifiers)

    @property
    def chance(self) -> float:
        return dice.hitting_ways(self.needed, self.dice) / int(6**self.dice)

    @property
    def working(self) -> str:
        """As in: 11 on 3 dice (DX 12, leather -2, side +2)."""
        parts = (f"DX {self.dx}", *(f"{cause} {amount:+}" for cause, amount in self.modifiers))
        return f"{self.needed} on {self.dice} dice ({', '.join(parts)})"

    def force(self, rolled: int, times: int) -> int:
        """The damage before protection. `times` is what the roll to hit gave."""
        force = max(0, rolled + self.damage.adds) * (times + len(self.doublings))
        return force // 2 if self.is_practice else force

    def spread(self) -> dict[int, float]:
        """The chance of each number of hits, a miss being none."""
        return _spread(self._replace(dx=max(2, min(20, self.needed)), modifiers=()))

    @property
    def expected(self) -> float:
        return sum(hits * chance for hits, chance in self.spread().items())


@cache
def _spread(strike: Strike) -> dict[int, float]:
    spread: dict[int, float] = {}
    for aimed, ways in dice.ways(strike.dice).items():
        times = dice.to_hit(aimed, strike.needed, strike.dice).times
        for rolled, more in dice.ways(strike.damage.dice).items():
            hits = max(0, strike.force(rolled, times) - strike.stops) if times else 0
            spread[hits] = spread.get(hits, 0) + ways * more / 6 ** (
                strike.dice + strike.damage.dice
            )
    return spread


def strike(bout: Bout, attacker: Figure, target: Figure, manner: Manner = "blow") -> Strike:
    is_ranged = manner in ("throw", "shot")
    aspect = aspect_of(bout, attacker, target)
    is_guarded = target.option == ("dodge" if is_ranged else "defend") and target.is_upright
    modifiers = (
        *own_modifiers(bout, attacker, manner in ("paired", "off hand")),
        *_situation(bout, attacker, target, manner, aspect),
        *(range_modifiers(bout, attacker, target, manner) if is_ranged else ()),
    )
    return Strike(
        attacker.design.dx,
        modifiers,
        4 if is_guarded else 3,
        damage_of(bout, attacker, manner),
        ()
        if manner not in ("blow", "paired") or attacker.brawl
        else tuple(_doublings(bout, attacker, target)),
        _protection(bout, target, aspect, is_ranged),
        bout.setting.bout == "practice",
    )


def adjusted_dx(bout: Bout, figure: Figure) -> int:
    """With all that does not depend on a target."""
    return figure.design.dx + sum(amount for _, amount in own_modifiers(bout, figure))


def own_modifiers(bout: Bout, figure: Figure, strikes_twice: bool = False) -> Iterator[Modifier]:
    data, light = bout.data, bout.setting.light
    for item in (figure.design.armour, figure.shield):
        if (worn := data.armour.get(item) or data.shields.get(item)) and worn.dx:
            yield item, worn.dx
    if strikes_twice:
        yield "two weapons", -4
    elif parries(bout, figure):
        yield figure.shield, -2
    if figure.is_staggered:
        yield "hurt last turn", -2
    if figure.st <= WEAK:
        yield "badly wounded", -3
    if light in _GLOOM:
        yield light, -2 if bout.kind(figure).family == "hive" else _GLOOM[light]


def parries(bout: Bout, figure: Figure) -> bool:
    """Whether it holds a main-gauche beside another weapon."""
    return figure.shield in bout.data.weapons and bool(figure.weapon)


def line_between(bout: Bout, attacker: Figure, target: Figure) -> tuple[str, str]:
    """The hexes from which and at which it aims: the nearest that are in its arc and sight."""
    arena, pose = bout.arena, bout.body(attacker).pose
    sources = bout.hexes(attacker) if attacker.mount else (pose.place,)
    pairs = [(source, place) for source in sources for place in bout.hexes(target)]
    if len(pairs) > 1:
        pairs.sort(key=lambda pair: arena.ranges(pair[0])[pair[1]])
        if arena.ranges(pairs[0][0])[pairs[0][1]] > 1:
            pairs.sort(key=lambda pair: not (arena.is_in_arc(pose, pair[1]) and arena.sees(*pair)))
    return pairs[0]


def aspect_of(bout: Bout, attacker: Figure, target: Figure) -> Aspect:
    if not bout.has_a_front(target):
        return "rear"
    body, source = bout.body(target), line_between(bout, attacker, target)[0]
    if source in bout.footprint(body).front:
        return "front"
    aspect = bout.arena.aspect(bout.kind(body).size, body.pose, source)
    return "front" if aspect == "side" and "writhing" in bout.kind(target).traits else aspect


def is_charging(bout: Bout, figure: Figure) -> bool:
    """It came at least a hex from being free, and not too far to attack."""
    turn = bout.body(figure).turn
    is_in_time = turn.gait == "charge" or turn.spent <= turn.allowance // 2
    weapon = bout.weapon(figure)
    likely = figure.option or ("shoot" if weapon and weapon.is_missile else "attack")
    means_to = likely in ("attack", "double", "rush", "grapple") and bout.fights(figure)
    is_afoot = bout.body(figure).posture == "standing"
    return turn.has_travelled and not turn.was_engaged and is_in_time and means_to and is_afoot


def _has_a_pole(bout: Bout, figure: Figure) -> bool:
    return bool((weapon := bout.weapon(figure)) and weapon.sort == "pole")


def _situation(
    bout: Bout, attacker: Figure, target: Figure, manner: Manner, aspect: Aspect
) -> Iterator[Modifier]:
    if attacker.brawl:
        yield "hand-to-hand", 4
    elif manner != "shot" and aspect != "front":
        cause = aspect if bout.has_a_front(target) else "target down"
        yield cause, 4 if aspect == "rear" else 2
    is_still = not bout.body(attacker).turn.has_travelled
    if manner == "blow" and is_still and _has_a_pole(bout, attacker) and is_charging(bout, target):
        yield "set against a charge", 2
    if "writhing" in bout.kind(target).traits:
        yield "writhing target", -3
    if target.mount:
        yield "at a rider", -2
    if bout.is_aloft(target):
        yield "target in the air", -4


def range_modifiers(
    bout: Bout, attacker: Figure, target: Figure, manner: Manner
) -> Iterator[Modifier]:
    arena, (source, mark) = bout.arena, line_between(bout, attacker, target)
    if manner == "throw":
        yield "range", -arena.ranges(source)[mark]
    elif (megahexes := arena.megahex(source).distance(arena.megahex(mark))) > 2:
        yield "range", -((megahexes - 1) // 2)
    if "marksman" in bout.kind(attacker).traits:
        yield attacker.design.kind, 3
    if attacker.posture == "prone":
        yield "prone", 1
    if not target.is_upright:
        bodies = {p for each in bout.on_the_floor() if not each.is_active for p in bout.hexes(each)}
        before = bodies.intersection(arena.flight(source, mark)[:-1])
        if before.intersection(arena.neighbours[mark]):
            yield "behind a body", -4


def _doublings(bout: Bout, attacker: Figure, target: Figure) -> Iterator[str]:
    if attacker.turn.gait in ("charge", "dive"):
        yield attacker.turn.gait
    if _has_a_pole(bout, attacker) and (is_charging(bout, attacker) or is_charging(bout, target)):
        yield "pole weapon"


def damage_of(bout: Bout, attacker: Figure, manner: Manner = "blow") -> Damage:
    kind = bout.kind(attacker)
    weapon = bout.data.weapons.get(attacker.shield if manner == "off hand" else attacker.weapon)
    if manner == "rush":
        return Damage(0)
    if weapon:
        damage = Damage.read((attacker.brawl and weapon.hand_to_hand) or weapon.damage)
        is_axeman = "axeman" in kind.traits and weapon.sort == "axe"
        is_marksman = "marksman" in kind.traits and manner in ("throw", "shot")
        return Damage(damage.dice, damage.adds + is_axeman + is_marksman)
    if kind.family == "folk":
        return _bare_hands(bout, attacker)
    if "steed" in kind.traits and not bout.rider(attacker):
        return Damage(0)
    damage = Damage.read(kind.hand_to_hand if attacker.brawl else kind.damage)
    if "giant" in kind.traits and not attacker.brawl:
        tens = max(1, attacker.design.st // 10)
        damage = Damage(damage.dice * tens, damage.adds * tens)
    if attacker.is_disrupted:
        return min(damage, Damage.read(kind.disrupted), key=lambda each: each.mean)
    return damage


def _bare_hands(bout: Bout, figure: Figure) -> Damage:
    enemies = [each for each in bout.brawlers(figure) if each.side != figure.side]
    if len(bout.brawlers(figure)) - len(enemies) != 1:
        return Damage(1, -3)
    theirs = sum(each.design.st for each in enemies)
    return Damage(1, -3 + (figure.design.st > theirs) - (figure.design.st < theirs))


def _protection(bout: Bout, target: Figure, aspect: Aspect, is_ranged: bool) -> int:
    data = bout.data
    stops = max(0, bout.kind(target).stops - target.turn.soaked)
    if armour := data.armour.get(target.design.armour):
        stops += armour.stops
    if aspect == "front" and parries(bout, target) and not is_ranged:
        stops += 1
    covering = {"front": (target.shield,), "side": (), "rear": target.slung}[aspect]
    return stops + max((data.shields[i].stops for i in covering if i in data.shields), default=0)
