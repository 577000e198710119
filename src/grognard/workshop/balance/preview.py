"""A first look at a scenario."""

from contextlib import suppress

from grognard.engine.game import Scenario
from grognard.engine.opening import new_match
from grognard.engine.registry import default_rules
from grognard.kit.scene import Scene
from grognard.kit.table_game import TableGame, scene_of
from grognard.workshop.balance.time_limit import OutOfTime, time_limit

_MOST_TURNS, _SECONDS = 6, 3


def opening_scene(game: TableGame, scenario: Scenario, *, with_bots: bool = True) -> Scene:
    """The board once the stand-in has put something on it for every seat, if that is soon."""
    bots = dict.fromkeys(default_rules(game, scenario).seats, game.stand_in)
    match = new_match(game.name, scenario, seed=0)
    scene = scene_of(match, None)
    if not with_bots:
        return scene
    # Forces that defeat the bot leave the board as it is; a study would say what went wrong.
    with suppress(Exception, OutOfTime), time_limit(_SECONDS):
        match = new_match(game.name, scenario, seed=0, bots=bots)
        for _ in range(_MOST_TURNS):
            if {piece.seat for piece in scene.pieces} >= bots.keys():
                break
            match.advance(one_turn=True)
            scene = scene_of(match, None)
    return scene
