"""The hive's own business: Workers and their loads, a Basic's safety, and withdrawal."""

from grognard.engine.bot import Decision
from grognard.games.melee import hive, mounts, movement
from grognard.games.melee.arena import Pose
from grognard.games.melee.bots import worth
from grognard.games.melee.bots.field import Temper, nearest, order, travel, walks_home, walks_to
from grognard.games.melee.bout import Bout
from grognard.games.melee.reach import Gait, Way, allowance
from grognard.games.melee.state import Figure

_SAFE = 8
"""How far a Basic keeps from the enemy."""
_BEHIND = 3
"""And how far a Worker does."""


def is_staff(bout: Bout, figure: Figure) -> bool:
    """A Basic, or the mount that carries one."""
    return bool(bout.kind(bout.rider(figure) or figure).commands)


def warriors(bout: Bout, side: str) -> list[Figure]:
    return [e for e in bout.friends(side) if bout.fights(e) and not is_staff(bout, e)]


def withdrawal(bout: Bout, side: str, temper: Temper) -> str:
    """Why the side is leaving, if it is."""
    if bout.setting.bout == "death":
        return ""
    if not warriors(bout, side):
        return "no fighter is left"
    own = [each for each in bout if each.side == side and each.nature == "real"]
    if not temper.is_hive or not any(bout.kind(e).commands and e.st > 1 for e in own):
        return ""
    workers = [each for each in own if bout.kind(each).laden]
    living = [each for each in workers if each.st > 1]
    # An enemy is a body to be gained whether he is carried, down or still fighting.
    prizes = sum(each.side != side and each.gone not in ("left", "vanished") for each in bout)
    is_vain = workers and not living and bout.setting.bout == "raid"
    if is_vain or sum(each.st <= 0 for each in own) > prizes:
        return "it stands to lose more bodies than it can gain"
    if living and all(each.gone or len(each.load) >= hive.FULL for each in living):
        return "every Worker has a full load"
    return ""


def go_home(bout: Bout, figure: Figure, reason: str) -> Decision | None:
    if not movement.bar_leave(bout, figure):
        return order("leave", figure, reason)
    home = walks_home(bout, figure.side)
    gait: Gait = "fly" if bout.flying_ma(figure) and not bout.engagers(figure) else "move"
    return travel(bout, figure, lambda to, way: home[to.place] + 4 * way.is_halted, reason, gait)


def bearers(bout: Bout, side: str) -> list[Figure]:
    return [each for each in bout.friends(side) if each.load]


def escort(bout: Bout, figure: Figure, reason: str) -> Decision | None:
    """Between the laden Workers and the enemy."""
    near, enemy = (
        walks_to(bout, bearers(bout, figure.side)),
        walks_to(bout, bout.enemies(figure.side)),
    )

    def cost(pose: Pose, way: Way) -> float:
        return abs(near[pose.place] - 1) + 0.3 * enemy[pose.place] + 4 * way.is_halted

    return travel(bout, figure, cost, reason)


def wanted(bout: Bout, worker: Figure, is_leaving: bool) -> list[Figure]:
    """The bodies that it would take. In a withdrawal the hive's own are left."""
    if len(worker.load) >= hive.MOST_BODIES or bout.setting.bout != "raid":
        return []
    return [each for each in hive.food(bout) if not is_leaving or each.side != worker.side]


def work(bout: Bout, worker: Figure, leaving: str) -> Decision | None:
    food, home = wanted(bout, worker, bool(leaving)), walks_home(bout, worker.side)
    if leaving or len(worker.load) >= hive.FULL:
        # A detour of one hex there is one more back, and the head reaches a hex farther.
        from_here = walks_to(bout, [worker])
        handy = [e for e in food if from_here[e.place] + home[e.place] <= home[worker.place] + 2]
        if (
            handy
            and from_here[nearest(bout, worker, handy).place] <= allowance(bout, worker) // 2 + 1
        ):
            body = nearest(bout, worker, handy)
            return _go_for(bout, worker, [body], f"Stops for {body.name}, who lies on its way out.")
        full = "It has its two bodies, and takes them home."
        return go_home(bout, worker, f"The hive withdraws: {leaving}." if leaving else full)
    enemy = walks_to(bout, bout.enemies(worker.side))
    if food := [each for each in food if not _is_spoken_for(bout, worker, each)]:
        clear = [each for each in food if enemy[each.place] > 1] or food
        body = nearest(bout, worker, clear)
        return _go_for(bout, worker, [body], f"Goes to gather {body.name}.")
    front = walks_to(bout, warriors(bout, worker.side) or [worker])
    line = min((enemy[bout.body(e).place] for e in warriors(bout, worker.side)), default=0)

    def cost(pose: Pose, way: Way) -> float:
        too_near = max(0, max(_BEHIND, line + 2) - enemy[pose.place])
        return max(2, front[pose.place]) + 2 * too_near + 0.6 * home[pose.place]

    return travel(
        bout, worker, cost, "Follows close behind the fighters, ready for the first body."
    )


def _is_spoken_for(bout: Bout, worker: Figure, body: Figure) -> bool:
    return any(
        each.name != worker.name and not hive.bar_gather(bout, each, body.name)
        for each in bout.friends(worker.side)
        if each.place and each.is_upright and len(each.load) < hive.FULL
    )


def _go_for(bout: Bout, worker: Figure, bodies: list[Figure], reason: str) -> Decision | None:
    walks, half = walks_to(bout, bodies), allowance(bout, worker) // 2
    home = walks_home(bout, worker.side)

    def cost(pose: Pose, way: Way) -> float:
        gap = max(1, walks[pose.place])
        return (
            gap
            - 4 * (gap == 1 and way.cost <= half)
            + 1.5 * way.is_halted
            + 0.05 * home[pose.place]
        )

    return travel(bout, worker, cost, reason)


def shelter(bout: Bout, figure: Figure) -> Decision | None:
    """A Basic keeps out of reach and out of the archers' sight, but near enough to command."""
    arena, enemies = bout.arena, bout.enemies(figure.side)
    for steed in bout.friends(figure.side):
        if "steed" in bout.kind(steed).traits and not mounts.bar_mount(bout, figure, steed.name):
            return order("mount", figure, "A Basic is safer on a Spyder.", steed.name)
    enemy, own = walks_to(bout, enemies), walks_to(bout, warriors(bout, figure.side) or [figure])
    archers = [bout.body(each).place for each in enemies if worth.is_archer(bout, each)]
    seen: dict[str, int] = {}

    def cost(pose: Pose, way: Way) -> float:
        if (place := pose.place) not in seen:
            seen[place] = sum(arena.sees(each, place) for each in archers)
        return (
            2 * max(0, _SAFE - enemy[place])
            + 0.5 * max(0, own[place] - 5)
            + seen[place]
            + way.cost / 9
        )

    return travel(bout, figure, cost, "Keeps the Basic out of the fighting, to go on commanding.")


def attend(bout: Bout, mount: Figure) -> Decision | None:
    """A Spyder with nobody on it goes to a Basic who is on foot."""
    basics = [e for e in bout.friends(mount.side) if bout.kind(e).commands and not e.mount]
    if not basics:
        return shelter(bout, mount) if any(map(bout.rider, bout.friends(mount.side))) else None
    walks = walks_to(bout, basics)
    return travel(bout, mount, lambda to, _: walks[to.place], "Goes to the Basic, to be ridden.")
