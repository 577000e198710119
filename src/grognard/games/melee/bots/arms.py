"""Bows and blades: where an archer stands, and when to change or pick up a weapon."""

from grognard.engine.bot import Decision
from grognard.games.melee import designs, missiles, movement
from grognard.games.melee.arena import Pose
from grognard.games.melee.bots import worth
from grognard.games.melee.bots.field import nearest, order, step, travel, walks_from, walks_to
from grognard.games.melee.bout import Bout
from grognard.games.melee.dice import Damage
from grognard.games.melee.reach import Way
from grognard.games.melee.state import Figure

FAIR_SHOT = 0.03
_BOWSHOT = 6
"""The range that an archer looks for."""


def _bite(bout: Bout, figure: Figure, item: str) -> float:
    """Its mean damage at arm's length, in those hands."""
    weapon = bout.data.weapons.get(item)
    if not item:
        return Damage.read(bout.kind(figure).damage).mean
    if not weapon or weapon.is_missile or designs.cannot_wield(bout.data, figure.design, item):
        return 0
    return Damage.read(weapon.damage).mean


def _spare(bout: Bout, figure: Figure) -> str:
    """The best slung weapon, if it is clearly better than what it holds."""
    best = max(figure.slung, key=lambda item: _bite(bout, figure, item), default="")
    held = _bite(bout, figure, figure.weapon)
    return best if best and _bite(bout, figure, best) > held + 2 * bool(held) else ""


def best_shot(bout: Bout, figure: Figure) -> float:
    targets = (e for e in bout.enemies(figure.side) if not missiles.bar_shoot(bout, figure, e.name))
    return max((worth.shot(bout, figure, each) for each in targets), default=0)


def _has_done_shooting(bout: Bout, figure: Figure) -> bool:
    if bout.setting.bout == "practice":
        return True
    if bout.was_engaged(figure):
        return best_shot(bout, figure) < 0.15
    gap = walks_to(bout, bout.enemies(figure.side))[bout.body(figure).place]
    return gap <= _BOWSHOT and (bool(figure.reload) or best_shot(bout, figure) < FAIR_SHOT)


def change(bout: Bout, figure: Figure) -> Decision | None:
    """What it should take in hand where it stands, in place of an attack."""
    if worth.is_archer(bout, figure) and not _has_done_shooting(bout, figure):
        return order("reload", figure, "There is time to reload.") if figure.reload else None
    spare = _spare(bout, figure)
    underfoot = [each.item for each in bout.state.dropped if each.place == figure.place]
    lying = max(underfoot, key=lambda item: _bite(bout, figure, item), default="")
    to_beat = max(_bite(bout, figure, spare), _bite(bout, figure, figure.weapon))
    if lying and _bite(bout, figure, lying) > to_beat + 1.5 * bool(to_beat):
        return order("take", figure, f"The {lying} is the best weapon to be had.", lying)
    if spare:
        return order("ready", figure, f"Close work calls for the {spare}.", spare)
    if figure.weapon:
        return (
            order("reload", figure, "There is no other weapon to use.") if figure.reload else None
        )
    bows = (item for item in figure.slung if item in bout.data.weapons)
    bow = next((item for item in bows if bout.data.weapons[item].is_missile), "")
    return order("ready", figure, f"The {bow} is the only weapon left.", bow) if bow else None


def fetch(bout: Bout, figure: Figure) -> Decision | None:
    """One that is free and poorly armed goes for a weapon on the floor."""
    own = max(_bite(bout, figure, item) for item in (figure.weapon, *figure.slung))
    better = [each for each in bout.state.dropped if _bite(bout, figure, each.item) > own + 2]
    if not better or worth.is_archer(bout, figure) or bout.engagers(figure):
        return None
    walks, held = walks_from(bout, figure.place), bout.held(figure)
    near = [e for e in better if e.place not in held and (walks[e.place] <= 2 or not own)]
    if not near:
        return None
    best = min(near, key=lambda each: walks[each.place])
    there = walks_from(bout, best.place)
    reason = f"Goes to pick up the {best.item}."
    return travel(bout, figure, lambda pose, _: 3 * there[pose.place], reason)


def aim(bout: Bout, figure: Figure) -> Decision | None:
    """An archer may step one hex and still shoot. If that gives no shot, he looks for one."""
    arena, trial = bout.arena, Bout(bout.setting, bout.state.copy())
    if figure.reload and _spare(bout, figure) and _has_done_shooting(bout, figure):
        return None
    enemies, fallen = bout.enemies(figure.side), bout.fallen(figure)
    walks, quarry = walks_to(bout, enemies), nearest(bout, figure, enemies)
    marks = sorted(enemies, key=lambda each: bout.gap(figure, each))[:4]
    found = []
    for start, way in movement.destinations(bout, figure).items():
        if way.cost > 1 or (way.cost and (way.is_halted or start.place in fallen)):
            continue
        for mark in marks:
            pose = Pose(start.place, arena.towards(start.place, bout.body(mark).place))
            placed = trial.change(figure, place=pose.place, facing=pose.facing, reload=0)
            if not missiles.bar_shoot(trial, placed, mark.name):
                room = 0.003 * min(walks[pose.place], _BOWSHOT) - 0.002 * way.cost
                found.append((worth.shot(trial, placed, mark), room, pose, mark.name))
    if found:
        gain, _, pose, name = max(found, key=lambda each: each[0] + each[1])
        if gain >= FAIR_SHOT or bout.engagers(figure):
            return step(figure, "move", pose, f"Takes the clearest line of fire, at {name}.")
    if _spare(bout, figure) and walks[figure.place] <= _BOWSHOT:
        return None
    target = bout.body(quarry).place
    friends = {p for e in bout.friends(figure.side) if e != figure for p in bout.hexes(e)}

    def cost(pose: Pose, way: Way) -> float:
        line = arena.flight(pose.place, target) if pose.place != target else []
        is_clear = target in line and friends.isdisjoint(line)
        return abs(walks[pose.place] - _BOWSHOT + 2) + 5 * (not is_clear) + 5 * way.is_halted

    return travel(bout, figure, cost, f"Looks for a clear shot at {quarry.name}.")
