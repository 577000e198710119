"""The picture on the home page: the Ogre meets the main line."""

from dataclasses import replace

from grognard.games.ogre.rules import OgreRules
from grognard.games.ogre.state import ATTACKER, Unit
from grognard.games.ogre.table.scene import scene
from grognard.kit.scene import Arrow, Scene

_UNITS = {
    "HVY1": Unit("hvy", "0710"),
    "HVY2": Unit("hvy", "0912", disabled=1),
    "MSL1": Unit("msl", "1009"),
    "GEV1": Unit("gev", "1011"),
    "GEV2": Unit("gev", "0612"),
    "HWZ1": Unit("hwz", "0509"),
    **dict.fromkeys(("INF1", "INF2", "INF3"), Unit("inf", "0809")),
}


def cover(rules: OgreRules) -> Scene:
    state = rules.start()
    state.turn, state.phase, state.active, state.units = 4, "second move", ATTACKER, _UNITS
    state.ogres[ATTACKER] = replace(state.ogres[ATTACKER], hex="0811", status="active")
    trail = Arrow(("0713", "0813", "0812"), "strike")
    return replace(scene(rules, rules.view(state, None)), arrows=(trail,), focus=("0811", "0810"))
