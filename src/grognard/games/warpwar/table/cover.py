"""The picture on the home page: the Kchul come down on Eldon's planet."""

from dataclasses import replace

from grognard.games.warpwar import shipyard
from grognard.games.warpwar.rules import WarpWarRules
from grognard.games.warpwar.ships import Parts, Ship
from grognard.games.warpwar.state import ELDON, ORBIT, Battle, Ground
from grognard.games.warpwar.table.scene import scene
from grognard.kit.scene import Scene


def cover(rules: WarpWarRules) -> Scene:
    state = rules.start()
    for parts in (Parts(pd=14, beam=8, screen=8), Parts(pd=4, tubes=3, missiles=9)):
        shipyard.commission(rules.setting, state, Ship(ELDON, ORBIT), parts)
    state.phase, state.battle_turn, state.battle = "orders", 1, Battle(ORBIT)
    state.ground = Ground(exposed=(8,), hidden=(4,), missiles=(6,))
    table = scene(rules, rules.view(state, ELDON))
    _, top, _, height = table.chart.box
    wide = replace(table.chart, box=(-0.8 * height, top, 1.6 * height, height))
    return replace(table, chart=wide, pieces=tuple(replace(p, status="") for p in table.pieces))
