"""The sequence of play at Eldon's planet, alone or as a match of two games, and the verdict."""

from dataclasses import replace

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.engine.rules import Outcome
from grognard.games.warpwar import kchul
from grognard.games.warpwar.actions import Enter
from grognard.games.warpwar.data import Verdict
from grognard.games.warpwar.owning import own_record
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import (
    BLUE,
    ELDON,
    KCHUL,
    ORBIT,
    RED,
    RESERVE,
    Battle,
    Forces,
    Ground,
    Position,
    Stand,
    State,
    View,
)
from grognard.kit.words import count, listed


def start(setting: Setting) -> State:
    state = State(turn=1, phase="build", active=ELDON)
    if computer := setting.data.computer:
        state.points = {ELDON: setting.siege.points}
        kchul.arrive(setting, state, computer.start)
    else:
        _open_game(setting, state, 2)
    return state


def turn_name(setting: Setting, position: Position) -> str:
    if position.phase == "build":
        name = f"Strategic turn {position.turn}"
    else:
        name = f"Battle turn {position.battle_turn}{', damage' * (position.phase == 'damage')}"
    if setting.is_solitaire:
        return name
    if position.phase == "build" and position.turn == 1:
        return f"Set-up, game {position.game}"
    return f"Game {position.game}: {name.lower()}"


def end_phase(setting: Setting, state: State, referee: Referee) -> None:
    if state.phase == "entry":
        state.phase = "orders"
        return
    state.spare_missiles = 0
    if state.active == KCHUL:
        state.points[KCHUL], state.active = 0, ELDON
    elif state.turn == 1 and state.game == 2:
        waiting = Forces(state.ships, state.records, state.ground, state.points[ELDON])
        _open_game(setting, state, 1)
        state.waiting = waiting
    else:
        _begin_battles(setting, state, referee)


def _open_game(setting: Setting, state: State, game: int) -> None:
    assert setting.data.raiders
    state.game = 1 if game == 1 else 2
    state.turn, state.battle_turn, state.phase, state.active = 1, 0, "build", KCHUL
    state.ships, state.records, state.numbers, state.wrecks = {}, {}, {}, {}
    state.ground, state.battle, state.waiting = Ground(), None, None
    state.points = {ELDON: setting.siege.points, KCHUL: setting.data.raiders.points}


def _begin_battles(setting: Setting, state: State, referee: Referee) -> None:
    if state.turn == 1:
        for name, ship in state.ships.items():
            state.ships[name] = replace(
                ship, at=ship.at or (ORBIT if ship.side == ELDON else RESERVE)
            )
        eldon, raiders = (count(len(state.fleet(side)), "ship") for side in setting.sides)
        referee.announce("battle", f"Eldon has {eldon} in orbit. The Kchul come with {raiders}.")
    _look_for_cover(state, referee)
    _next_battle_turn(state)


def _next_battle_turn(state: State) -> None:
    state.battle_turn += 1
    state.battle = Battle(ORBIT, state.battle_turn)
    state.phase, state.active = (
        ("entry", KCHUL) if state.fleet(KCHUL, RESERVE) else ("orders", ELDON)
    )


def _look_for_cover(state: State, referee: Referee) -> None:
    is_bare = not any(state.records[name].has_firepower for name in state.fleet(ELDON))
    if is_bare != state.ground.is_bare:
        state.ground = replace(state.ground, is_bare=is_bare)
        if is_bare and any(state.ground.hidden):
            referee.announce("exposed", "No ship of Eldon's can fire, so every gun can be seen.")


def check_enter(view: View, action: Enter) -> None:
    for name in action.ships:
        own_record(view, name)
        if view.ships[name].at != RESERVE:
            raise IllegalAction(f"{name} is already in the battle.")


def enter(state: State, action: Enter, referee: Referee) -> None:
    for name in action.ships:
        state.ships[name] = replace(state.ships[name], at=ORBIT)
    referee.announce("arrival", f"The Kchul bring in {listed(action.ships)}.")
    if not state.fleet(KCHUL, RESERVE):
        state.phase = "orders"


def next_round(setting: Setting, state: State, referee: Referee) -> None:
    _look_for_cover(state, referee)
    is_beaten = state.ground.is_bare and not state.ground.guns
    if is_beaten or state.battle_turn >= setting.last_turn:
        worth = sum(state.records[name].now.points for name in state.fighting(KCHUL))
        state.stands = (*state.stands, Stand(state.battle_turn, worth, not is_beaten))
        _end_game(setting, state, referee)
    elif state.battle_turn % setting.siege.battle_turns:
        _next_battle_turn(state)
    else:
        _strategic_turn(setting, state, referee)


def _strategic_turn(setting: Setting, state: State, referee: Referee) -> None:
    state.turn, state.phase, state.battle = state.turn + 1, "build", None
    state.points[ELDON] += setting.siege.income
    if setting.tech(state.turn) > setting.tech(state.turn - 1):
        referee.announce(
            "tech", f"Whatever is built now is of tech level {setting.tech(state.turn)}."
        )
    if raiders := setting.data.raiders:
        state.points[KCHUL], state.active = raiders.income, KCHUL
    else:
        state.active = ELDON
        kchul.reinforce(setting, state, referee)


def _end_game(setting: Setting, state: State, referee: Referee) -> None:
    if not (waiting := state.waiting):
        state.phase = "over"
        return
    referee.announce("stand", f"{_how_it_ended(state.stands[0])} Now Blue is Eldon.")
    _open_game(setting, state, 2)
    state.ships, state.records = dict(waiting.ships), dict(waiting.records)
    state.sort_ships()
    state.ground, state.points = waiting.ground, {ELDON: waiting.saved, KCHUL: 0}
    state.numbers = {name[0]: int(name[1:]) for name in state.ships}  # the last is the highest
    _begin_battles(setting, state, referee)


def _how_it_ended(stand: Stand) -> str:
    if stand.held_out:
        return f"Eldon still holds out after battle turn {stand.turns}."
    return f"Eldon is beaten in battle turn {stand.turns}."


def verdict(setting: Setting, turns: int) -> Verdict:
    return [each for each in setting.siege.verdicts if each.from_turn <= turns][-1]


def outcome(setting: Setting, state: State) -> Outcome:
    if setting.is_solitaire:
        (stand,) = state.stands
        found = verdict(setting, stand.turns)
        text, scores = f"{_how_it_ended(stand)} {found.text}", {ELDON: stand.turns}
        return Outcome(
            (ELDON,) * found.is_win, found.level, text, scores, is_defeat=not found.is_win
        )
    reds, blues = state.stands
    scores = {RED: reds.turns, BLUE: blues.turns}
    text = f"As Eldon, Red lasted {count(reds.turns, 'battle turn')} and Blue {blues.turns}."
    if (red := (reds.turns, reds.held_out)) != (blue := (blues.turns, blues.held_out)):
        winner = RED if red > blue else BLUE
        if reds.turns == blues.turns:
            text += f" Only {winner.title()} was still unbeaten."
        return Outcome((winner,), "longer stand", f"{text} {winner.title()} wins.", scores)
    # Each player's Kchul fought in the other's stand.
    text += (
        f" As the Kchul, Red ended with {blues.kchul_points} BP and Blue with {reds.kchul_points}."
    )
    if blues.kchul_points == reds.kchul_points:
        return Outcome((), "draw", f"{text} The match is drawn.", scores)
    winner = RED if blues.kchul_points > reds.kchul_points else BLUE
    return Outcome((winner,), "tie-break", f"{text} {winner.title()} wins.", scores)
