"""The sequence of play: recovery, movement, fire, and the GEVs' second move."""

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.ogre import movement, setup, targeting
from grognard.games.ogre.data import POST
from grognard.games.ogre.names import verb
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import (
    ATTACKER,
    DEFENDER,
    POST_ID,
    Papers,
    Position,
    Seat,
    State,
    Unit,
    enemy_of,
)
from grognard.kit.words import listed


def start(setting: Setting) -> State:
    ogres = {seat: setting.new_ogre(seat) for seat in setting.marks}
    if setting.is_hidden:
        return State(0, ATTACKER, ATTACKER, "secret table", ogres, papers=Papers())
    if setting.is_duel:
        return State(0, ATTACKER, ATTACKER, "initiative", ogres)
    units = {POST_ID: Unit(POST, setting.post_hexes[0])} if setting.post_is_fixed else {}
    return State(0, DEFENDER, ATTACKER, "set-up", ogres, units)


def roll_initiative(state: State, referee: Referee) -> None:
    die = referee.roll()
    state.first = ATTACKER if die <= 3 else DEFENDER
    referee.announce("initiative", f"Rolled {die}: the {state.first} moves first.", dice=[die])
    _begin_turn(state, state.first, referee)


def check_end(setting: Setting, position: Position) -> None:
    if position.phase == "set-up" and (missing := setup.missing(setting, position)):
        raise IllegalAction(missing)
    if must_enter(position):
        edge = "south" if position.active == ATTACKER else "north"
        raise IllegalAction(f"Your Ogre must enter first, at any hex of the {edge} edge.")


def must_enter(position: Position) -> bool:
    ogre = position.ogres.get(position.active)
    return position.phase == "movement" and ogre is not None and ogre.status == "waiting"


def end_phase(setting: Setting, state: State, referee: Referee) -> None:
    """Go on to the next phase in which there could be anything to do."""
    state.moved = {}
    if state.phase == "set-up":
        _begin_turn(state, state.first, referee)
        return
    if state.phase == "movement" and _might_fire(setting, state):
        state.phase = "fire"
        return
    if state.phase != "second move":
        state.phase = "second move"
        if movement.movers(setting, state):
            return
    victory = setting.data.victory
    if state.active != state.first and (
        state.turn >= victory.last_turn or state.turn - state.last_stir >= victory.quiet_turns
    ):
        state.stopped = True
    else:
        _begin_turn(state, enemy_of(state.active), referee)


def _might_fire(setting: Setting, position: Position) -> bool:
    """Judged by the weapons an Ogre was built with, so that no skipped phase betrays damage."""
    places = movement.enemy_hexes(position)
    guns = targeting.ready_guns(setting, position)
    reaches = [(gun.hex, gun.range) for name, gun in guns.items() if name in position.units]
    if own := position.ogre_hex(position.active):
        built = setting.new_ogre(position.active).weapons
        reaches.append((own, max((setting.weapons[name].range for name in built), default=0)))
    return any(
        setting.board.ranges(place)[start] <= reach for start, reach in reaches for place in places
    )


def _begin_turn(state: State, seat: Seat, referee: Referee) -> None:
    state.turn += seat == state.first
    state.active, state.phase = seat, "movement"
    state.fired, state.swept, state.rams = frozenset(), frozenset(), 0
    if seat != DEFENDER:
        return
    disabled = {name: unit for name, unit in state.units.items() if unit.disabled}
    for name, unit in disabled.items():
        state.units[name] = Unit(unit.kind, unit.hex, unit.disabled - 1)
    if recovered := [name for name, unit in disabled.items() if unit.disabled == 1]:
        referee.announce("recovery", f"{listed(recovered)} {verb(recovered, 'recover')}.")
