"""Where a fighter goes: into the best blow that it can reach, or else towards one."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from grognard.engine.bot import Decision
from grognard.games.melee import blows, brawls, movement, verbs
from grognard.games.melee.arena import FACINGS, Pose
from grognard.games.melee.bots import worth
from grognard.games.melee.bots.field import Temper, has_last_word, nearest, step, travel, walks_to
from grognard.games.melee.bout import Bout
from grognard.games.melee.reach import Gait, Way, allowance
from grognard.games.melee.state import Figure
from grognard.games.melee.strikes import aspect_of, strike

_MOST_STANCES = 14
PATIENCE = 12
"""The turn by which every figure goes straight in."""


class Stance(NamedTuple):
    merit: float
    gait: Gait
    pose: Pose
    reason: str


def fight(bout: Bout, figure: Figure, temper: Temper) -> Decision | None:
    if best := best_stance(bout, figure, temper):
        return step(figure, best.gait, best.pose, best.reason)
    return advance(bout, figure, temper)


def best_stance(bout: Bout, figure: Figure, temper: Temper) -> Stance | None:
    is_engaged, trial = bool(bout.engagers(figure)), Bout(bout.setting, bout.state.copy())
    fallen, found = bout.fallen(figure), []
    gaits: tuple[Gait, ...] = ("move", "charge")
    for gait in gaits[: 1 if temper.is_hive and _would_be_alone(bout, figure) else 2]:
        most = allowance(bout, figure, gait)
        for pose, way in _contacts(bout, figure, gait, most if gait == "charge" else most // 2):
            placed = _place(trial, figure, gait, pose, way, is_engaged)
            gain, target = offence(trial, placed)
            if not target and not is_engaged:
                continue
            treads = way.cost and not fallen.isdisjoint(trial.hexes(placed))
            merit = gain * (0.5 if treads else 1) - 0.4 * treads - 0.002 * way.cost
            merit -= temper.caution * danger(trial, placed)
            merit += 0.05 * len(way.shoves) - 0.04 * (gait == "charge")
            found.append((merit, gait, pose, way, target))
    if not found:
        return None
    merit, gait, pose, way, target = max(found, key=lambda each: each[0])
    if (
        not is_engaged
        and not temper.is_hive
        and merit + temper.eagerness + bout.state.turn / 50 < 0
    ):
        return None
    placed = _place(trial, figure, gait, pose, way, is_engaged)
    return Stance(merit, gait, pose, _reason(trial, placed, target, temper))


def _would_be_alone(bout: Bout, figure: Figure) -> bool:
    """A long charge would take it out of the line, to where no friend can strike this turn."""
    walks = walks_to(bout, bout.enemies(figure.side))
    others = [each for each in _rank(bout, figure.side) if each.name != figure.name]
    return bool(others) and all(
        walks[each.place] > 1 + allowance(bout, each) // 2 for each in (figure, *others)
    )


def _contacts(bout: Bout, figure: Figure, gait: Gait, most: int) -> Iterator[tuple[Pose, Way]]:
    """The likeliest poses with an enemy in front, and the one that it is in."""
    arena, size, enemies = bout.arena, bout.kind(figure).size, bout.enemies(figure.side)
    walks = walks_to(bout, enemies)
    if gait == "move":
        yield figure.pose, Way(0, ())
    if walks[figure.place] > max(1, most) + size:
        return
    marks = {place for each in enemies for place in bout.hexes(each)}
    fronts = [bout.front(each) for each in enemies]
    ways, found = movement.destinations(bout, figure, gait), []
    for pose, way in ways.items():
        if way.cost > max(1, most) or walks[pose.place] > 1 + len(way.shoves):
            continue
        poses = [pose] if size > 1 else _facings(bout, pose.place, marks)
        for each in poses:
            footprint = arena.footprint(size, each)
            if way.shoves or not marks.isdisjoint(footprint.front):
                exposure = sum(not front.isdisjoint(footprint.hexes) for front in fronts)
                found.append((exposure + len(marks - footprint.front) / 4, way.cost, each, way))
    yield from ((pose, way) for *_, pose, way in sorted(found)[:_MOST_STANCES])


def _facings(bout: Bout, place: str, marks: set[str]) -> list[Pose]:
    """For each enemy beside the hex, the way to face him that turns its back on fewest others."""
    arena, ranges = bout.arena, bout.arena.ranges(place)
    near = [
        (FACINGS.index(arena.towards(place, mark)), ranges[mark])
        for mark in sorted(marks)
        if 0 < ranges[mark] <= 4
    ]

    def exposure(facing: int) -> float:
        return sum((0, 0.2, 2, 4, 2, 0.2)[(way - facing) % 6] / gap**2 for way, gap in near)

    best = {min(((way + n) % 6 for n in (0, 1, -1)), key=exposure) for way, gap in near if gap == 1}
    return [Pose(place, FACINGS[facing]) for facing in sorted(best)]


def _place(trial: Bout, figure: Figure, gait: Gait, pose: Pose, way: Way, engaged: bool) -> Figure:
    """Stand it there, as if it had moved."""
    most, is_landing = allowance(trial, figure, gait), figure.posture == "flying"
    is_dive = "diver" in trial.kind(figure).traits and not engaged and way.cost >= movement.DIVE
    turn = replace(
        figure.turn,
        has_moved=True,
        was_engaged=engaged,
        allowance=most,
        spent=way.cost,
        has_travelled=pose.place != figure.place,
        gait="charge"
        if gait == "charge"
        else ""
        if not is_landing
        else "dive"
        if is_dive
        else "flight",
    )
    return trial.change(figure, place=pose.place, facing=pose.facing, posture="standing", turn=turn)


def _beside(bout: Bout, figure: Figure) -> list[Figure]:
    footprint = bout.footprint(figure)
    near = footprint.around.union(footprint.hexes)
    return [each for each in bout.enemies(figure.side) if not near.isdisjoint(bout.hexes(each))]


def offence(bout: Bout, figure: Figure) -> tuple[float, Figure | None]:
    """The best that it and its rider can do from where they stand, and to whom."""
    total, mark, beside = 0.0, None, _beside(bout, figure)
    for striker in filter(None, (bout.rider(figure), figure)):
        found = []
        if beside and not verbs.bar_option(bout, striker, "attack"):
            for each in beside:
                if not blows.bar_attack(bout, striker, each.name):
                    found.append((worth.blow(bout, striker, each), each))
                elif not blows.is_armed(bout, striker) and not brawls.bar_grapple(
                    bout, striker, each.name
                ):
                    found.append((worth.grapple(bout, striker, each), each))
        if striker.mount and worth.is_archer(bout, striker):
            targets = (bout[deed.words[0]] for deed in verbs.open_to(bout, striker, ["shoot"]))
            found += [(worth.shot(bout, striker, each), each) for each in targets]
        if found:
            gain, mark = max(found, key=lambda each: each[0])
            total += gain
    return total, mark


def danger(bout: Bout, figure: Figure) -> float:
    """The blows that it must expect from those beside it, who may have others to strike."""
    total, hexes, is_settled = 0.0, bout.hexes(figure), has_last_word(bout, figure.side)
    friends = [bout.hexes(each) for each in bout.friends(figure.side) if each.name != figure.name]
    for enemy in _beside(bout, figure):
        if not worth.can_strike(bout, enemy) or not bout.has_a_front(enemy) or enemy.turn.has_acted:
            continue
        front = bout.front(enemy)
        is_faced = not front.isdisjoint(hexes)
        if is_settled and (not is_faced or verbs.bar_option(bout, enemy, "attack")):
            continue
        rivals = sum(not front.isdisjoint(each) for each in friends)
        total += worth.blow(bout, enemy, figure) / (1 + rivals * (0.6 if is_faced else 1.5))
    return total


def _reason(bout: Bout, figure: Figure, target: Figure | None, temper: Temper) -> str:
    if not target:
        return "Turns to meet the enemy."
    name, plan = target.name, strike(bout, figure, target)
    if figure.turn.gait in ("charge", "dive"):
        does = "Charges" if figure.turn.gait == "charge" else "Dives on"
        return f"{does} {name}, for double damage."
    if plan.doublings:
        return f"Takes the pole weapon to {name}: in a charge it does double damage."
    if not bout.has_a_front(target):
        return f"Strikes at {name}, who is down and easy to hit."
    if (aspect := aspect_of(bout, figure, target)) != "front":
        return f"Gets round to {name}'s {aspect}, for a better chance and no shield."
    if figure.turn.was_engaged:
        return f"Keeps {name} in front, and as few enemies as may be behind."
    return f"Goes straight for the food: {name}." if temper.is_hive else f"Closes with {name}."


def is_fleeing(bout: Bout, enemy: Figure, hunter: Figure) -> bool:
    is_running = bout.body(enemy).is_upright and not bout.engagers(enemy)
    return is_running and aspect_of(bout, hunter, enemy) == "rear"


def advance(bout: Bout, figure: Figure, temper: Temper) -> Decision | None:
    """No blow can be struck this turn, so it makes ready for the next."""
    enemies, kind = bout.enemies(figure.side), bout.kind(figure)
    armed = [each for each in enemies if bout.fights(each)]
    quarry, walks = nearest(bout, figure, armed or enemies), walks_to(bout, enemies)
    is_pursuit = is_fleeing(bout, quarry, figure)
    gait: Gait = "fly" if kind.flying and not bout.engagers(figure) else "move"
    wanted = temper.stand_off if has_last_word(bout, figure.side) else temper.hang_back
    # Every turn brings it nearer, so that an enemy who edges away is caught in the end.
    wanted = min(wanted, max(2, min(walks[figure.place] - 2, PATIENCE - bout.state.turn)))
    is_joined = any(walks[each.place] <= 1 for each in _rank(bout, figure.side))
    wanted = min(2, wanted) if is_joined else wanted
    reason = f"Advances on {quarry.name}, but not so near as to be taken from behind."
    if wanted <= 2 or walks[figure.place] - allowance(bout, figure, gait) > wanted:
        reason = f"Advances on {quarry.name}."
    if temper.is_hive:
        reason = f"Heads straight for the nearest food, which is {quarry.name}."
    if is_pursuit:
        wanted, reason = 1, f"Pursues {quarry.name}, who is running away."
    elif "diver" in kind.traits:
        wanted = max(movement.DIVE + 1, min(bout.flying_ma(figure) // 2, walks[figure.place] - 1))
        reason = f"Takes to the air, to dive on {quarry.name}."
    elif not is_joined and bout.state.turn <= temper.waits and _outshoots(bout, figure.side):
        wanted = max(2, walks[figure.place] - 2)
        reason = "Stays near the archers, and lets the enemy come on under their fire."
    elif not any(worth.can_strike(bout, e) and bout.gap(e, quarry) <= 6 for e in enemies):
        wanted, reason = 1, f"Runs up to {quarry.name}, who has nothing ready to strike with."
    if temper.keeps_line and not is_pursuit and (line := _line(bout, figure)) > wanted:
        if walks[figure.place] - allowance(bout, figure, gait) < line:
            reason = f"Advances on {quarry.name} no faster than the rest, to keep together."
        wanted = line
    zones = [zone for each, zone in bout.zones_against(figure.side) if worth.can_strike(bout, each)]
    friends = [each for each in bout.friends(figure.side) if each.name != figure.name]
    company = walks_to(bout, [each for each in friends if bout.fights(each)] or [figure])
    half = allowance(bout, figure) // 2
    is_shot_at = not verbs.OPTIONS["dodge"].bar(bout, figure) and under_fire(bout, figure)

    def cost(pose: Pose, way: Way) -> float:
        gap = walks[pose.place]
        exposed = sum(pose.place in zone for zone in zones)
        may_dodge = is_shot_at and way.cost <= half and gap <= half + 1
        return abs(gap - wanted) + 3 * exposed + 0.15 * company[pose.place] - 4 * may_dodge

    return travel(bout, figure, cost, reason, gait)


def _outshoots(bout: Bout, side: str) -> bool:
    own, other = (
        sum(worth.is_archer(bout, each) for each in figures)
        for figures in (bout.friends(side), bout.enemies(side))
    )
    return own > other and bout.setting.bout != "practice"


def _rank(bout: Bout, side: str) -> list[Figure]:
    """Those who make up its line."""
    return [
        each
        for each in bout.friends(side)
        if each.place and each.is_upright and worth.can_strike(bout, each) and not each.is_disrupted
        if "steed" not in bout.kind(each).traits and not bout.kind(each).commands
    ]


def _line(bout: Bout, figure: Figure) -> int:
    """How near the enemy it may go and not leave the slowest behind. None waits in a fight."""
    walks, rank = walks_to(bout, bout.enemies(figure.side)), _rank(bout, figure.side)
    if not rank or bout.state.turn > 8 or any(walks[each.place] <= 2 for each in rank):
        return 0
    return max(walks[e.place] - (0 if e.turn.has_moved else allowance(bout, e)) for e in rank) - 1


def under_fire(bout: Bout, figure: Figure) -> bool:
    return any(
        worth.is_archer(bout, each) and not each.reload
        for each in bout.enemies(figure.side)
        if bout.arena.sees(bout.body(each).place, bout.body(figure).place)
    )
