"""The combat table turned to face the player: what his fire would do to each answer."""

from grognard.engine.codec import Json
from grognard.games.warpwar import ground, gunnery
from grognard.games.warpwar.gunnery import Shot
from grognard.games.warpwar.orders import GUNS, Order, Plan, Tactic
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import View

_DRIVES, _AHEAD = 10, 4
_ESCAPES = "\N{NORTH EAST ARROW}"


def of_ship(setting: Setting, view: View, order: Order) -> dict[str, Json]:
    return _facts(setting, view, list(gunnery.ship_shots(view, order)))


def of_ground(setting: Setting, view: View, plan: Plan) -> dict[str, Json]:
    guns = ground.manned(view.ground, plan.guns)
    return _facts(setting, view, list(gunnery.ground_shots(setting, view, plan, guns)))


def _facts(setting: Setting, view: View, shots: list[Shot]) -> dict[str, Json]:
    """The lines of fire, and a grid for the target that gets the most."""
    if not shots:
        return {}
    lines = dict.fromkeys((shot.firer, shot.target) for shot in shots)
    target = max(
        (target for _, target in lines),
        key=lambda name: sum(s.strength * s.number for s in shots if s.target == name),
    )
    aimed = [shot for shot in shots if shot.target == target]
    grid = _at_guns(setting, aimed) if target == GUNS else _at_ship(setting, view, aimed)
    return {"paths": list(lines), "grid": grid}


def _at_ship(setting: Setting, view: View, shots: list[Shot]) -> dict[str, Json]:
    target = shots[0].target
    ship = view.ships[target]
    slowest = max(0, max(shot.drive for shot in shots) + _AHEAD - _DRIVES)
    drives = range(slowest, slowest + _DRIVES)
    tactics: list[Tactic] = ["attack", "dodge"]
    if ship.is_warpship:
        tactics.append("retreat")

    def result(tactic: Tactic, drive: int) -> str:
        answer = {target: Order(target, tactic, drive)}
        blows = [gunnery.at_ship(setting, shot, answer) for shot in shots]
        is_free = all(b.result == "escapes" or b.shot.weapon != "beam" for b in blows)
        hits = sum(blow.hits for blow in blows)
        return str(hits) if hits else _ESCAPES if tactic == "retreat" and is_free else ""

    rows = [[tactic.title(), *(result(tactic, drive) for drive in drives)] for tactic in tactics]
    caption = f"Hits on {target}, by what it does."
    caption += f" {_ESCAPES} It gets away." * ship.is_warpship
    grid: dict[str, Json] = {"head": ["Drive", *map(str, drives)], "rows": rows}
    if (last := ship.last) and last.tactic in tactics and last.drive in drives:
        grid["ringed"] = [tactics.index(last.tactic), drives.index(last.drive) + 1]
        caption += f" Last round: {last.tactic} {last.drive}."
    return {**grid, "caption": caption}


def _at_guns(setting: Setting, shots: list[Shot]) -> dict[str, Json]:
    guns = ground.Gun(0, True, shots[0].firer), ground.Gun(0, True)
    landing = (
        sum(shot.number for shot in shots if gunnery.at_gun(setting, shot, gun).lands)
        for gun in guns
    )
    return {
        "caption": "Each shot that hits destroys one gun.",
        "head": ["The gun", "fires", "is idle"],
        "rows": [["Shots that hit", *(str(number or "") for number in landing)]],
    }
