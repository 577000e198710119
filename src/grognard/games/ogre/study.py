"""What Ogre gives a designer: things to count, and comments for its scenario files."""

from collections.abc import Mapping

from grognard.games.ogre.data import POST
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import View

SCENARIO_NOTES: Mapping[str, str] = {}


def tallies(setting: Setting, view: View) -> dict[str, int]:
    if setting.is_duel:
        return {}
    return {
        "post destroyed" if code == POST else f"{kind.name} lost": view.losses.get(code, 0)
        for code, kind in setting.kinds.items()
    }
