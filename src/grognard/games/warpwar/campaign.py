"""The sequence of play on the star map, and who wins."""

from dataclasses import replace

from grognard.engine.events import Referee
from grognard.engine.rules import Outcome
from grognard.games.warpwar import movement, shipyard
from grognard.games.warpwar.combat import QUIET_ROUNDS
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.starmap import ENDS
from grognard.games.warpwar.state import BLUE, ENEMY, RED, Battle, Position, State
from grognard.kit.words import count, listed


def start(setting: Setting) -> State:
    points = dict.fromkeys(setting.sides, setting.campaign.points)
    scores = dict.fromkeys(setting.sides, 0)
    return State(turn=1, phase="home", active=BLUE, points=points, scores=scores, north=RED)


def turn_name(setting: Setting, position: Position) -> str:
    if position.phase == "home":
        return "Set-up"
    name = f"Turn {position.turn}, {position.active}"
    if not (battle := position.battle):
        return name
    name += f": {setting.map.called(battle.at)}, round {battle.round}"
    return f"{name}, damage" if position.phase == "damage" else name


def choose_home(setting: Setting, state: State, end: str, referee: Referee) -> None:
    state.north = BLUE if end == ENDS[0] else RED
    homes = {s: listed(map(setting.map.called, setting.bases(state, s))) for s in setting.sides}
    referee.announce("home", f"Blue takes the {end}, with {homes[BLUE]}. Red has {homes[RED]}.")
    state.phase, state.active = "build", RED


def end_phase(setting: Setting, state: State, referee: Referee) -> None:
    if state.phase == "build":
        if not shipyard.saves(setting, state.active):
            state.points[state.active] = 0
        state.phase, state.spare_missiles = "move", 0
    elif state.phase == "move":
        _next_battle(setting, state, referee)
    else:
        _next_turn(setting, state, referee)


def contested(setting: Setting, position: Position) -> list[str]:
    red, blue = (movement.held_stars(setting, position, side) for side in setting.sides)
    return sorted(red & blue)


def begin_battle(setting: Setting, state: State, at: str, referee: Referee) -> None:
    state.battle, state.phase = Battle(at), "orders"
    mover, other = (listed(state.fleet(s, at)) for s in (state.active, ENEMY[state.active]))
    referee.announce("battle", f"Battle at {setting.map.called(at)}: {mover} against {other}.")


def after_fire(state: State, referee: Referee) -> None:
    """After three rounds without damage, the moving player must give up."""
    battle = state.battle
    assert battle
    picked_up = [order.load for name in battle.leaving if (order := state.ships[name].last)]
    gone = {*battle.leaving, *picked_up}
    staying = [name for side in (RED, BLUE) for name in state.fighting(side) if name not in gone]
    if battle.quiet < QUIET_ROUNDS or len({state.ships[name].side for name in staying}) < 2:
        return
    going = [name for name in state.fighting(state.active) if state.ships[name].is_warpship]
    leaving = tuple(dict.fromkeys([*battle.leaving, *going]))
    state.battle = replace(battle, leaving=leaving, is_stalemate=True)
    text = f"{QUIET_ROUNDS} rounds have done no damage, so {state.active.title()} must withdraw."
    referee.announce("stalemate", text)


def next_round(setting: Setting, state: State, referee: Referee) -> None:
    battle = state.battle
    assert battle
    left = [side for side in setting.sides if state.fighting(side)]
    if len(left) > 1:
        state.battle, state.phase = replace(battle, round=battle.round + 1), "orders"
        return
    holder = left[0].title() if left else "Nobody"
    referee.announce(
        "battle", f"The battle is over. {holder} holds {setting.map.called(battle.at)}."
    )
    state.battle, state.wrecks = None, {}
    _next_battle(setting, state, referee)


def _next_battle(setting: Setting, state: State, referee: Referee) -> None:
    state.moved = {}
    if len(stars := contested(setting, state)) > 1:
        state.phase = "battles"
    elif stars:
        begin_battle(setting, state, stars[0], referee)
    elif _might_transfer(setting, state):
        state.phase = "transfer"
    else:
        _next_turn(setting, state, referee)


def _might_transfer(setting: Setting, state: State) -> bool:
    """By what the enemy has seen, since he would learn from a step that was skipped."""
    ships = (state.ships[name] for name in state.fleet(state.active))
    at_a_star = any(ship.is_warpship and ship.at in setting.map.stars for ship in ships)
    return at_a_star and f"{state.active[0].upper()}S" in state.numbers


def _next_turn(setting: Setting, state: State, referee: Referee) -> None:
    campaign = setting.campaign
    if state.active == BLUE and state.turn == campaign.last_turn:
        state.phase = "over"
        return
    state.turn += state.active == BLUE
    state.active = side = ENEMY[state.active]
    if held := [at for at in setting.bases(state, ENEMY[side]) if state.fleet(side, at)]:
        state.scores[side] += len(held)
        score = f"{state.scores[side]} of the {count(campaign.to_win, 'point')} needed"
        bases = listed(map(setting.map.called, held))
        referee.announce("score", f"{side.title()} holds {bases}, and has {score}.", side=side)
    if state.scores[side] >= campaign.to_win or _is_spent(setting, state):
        state.phase = "over"
    elif state.turn == 1 or campaign.income:
        state.points[side] += campaign.income if state.turn > 1 else 0
        state.phase = "build"
    else:
        state.phase = "move"


def _is_spent(setting: Setting, state: State) -> bool:
    """Neither side has a ship that can move or fire, or will ever build one."""
    if state.turn == 1 or setting.campaign.income:
        return False
    for name, record in state.records.items():
        now = record.now
        if now.pd and (state.ships[name].is_warpship or now.beam or (now.tubes and now.missiles)):
            return False
    return True


def outcome(setting: Setting, state: State) -> Outcome:
    scores = {side: state.scores[side] for side in setting.sides}
    leader = max(scores, key=scores.__getitem__)
    tally = f"{scores[leader]} to {scores[ENEMY[leader]]}"
    if scores[leader] >= setting.campaign.to_win:
        return Outcome(
            (leader,), "victory", f"{leader.title()} wins in turn {state.turn}, {tally}.", scores
        )
    if _is_spent(setting, state):
        return Outcome((), "draw", "A draw: neither side has a ship that can move or fire.", scores)
    if scores[leader] > scores[ENEMY[leader]]:
        text = f"Time runs out after turn {state.turn}. {leader.title()} wins on points, {tally}."
        return Outcome((leader,), "on points", text, scores)
    return Outcome((), "draw", f"Time runs out after turn {state.turn}: a draw, {tally}.", scores)
