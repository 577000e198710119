"""The sequence of play. A phase in which there is nothing to choose is passed over."""

from grognard.engine.events import Referee
from grognard.games.stomp import attacks, contests, giant, tunnels, victory
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import State


def end(setting: Setting, state: State, referee: Referee) -> None:
    if state.phase == "set-up":
        referee.announce("set-up", "The elves are in their places.")
        next_turn(setting, state)
    elif state.phase == "stomp":
        referee.announce("end", "The giant keeps his club raised.")
        after_swing(setting, state, referee)
    else:
        _end_elves_turn(setting, state, referee)


def after_swing(setting: Setting, state: State, referee: Referee) -> None:
    if victory.outcome(setting, state):
        return
    if len(state.pinned) > 1:
        state.phase = "pull"
        return
    for half in state.pinned:
        giant.pull(state, half, referee)
    after_pull(state)


def after_pull(state: State) -> None:
    state.phase = "dodge" if giant.dodger(state) else "march"


def _end_elves_turn(setting: Setting, state: State, referee: Referee) -> None:
    tunnels.work(setting, state, referee)
    state.attacks = attacks.completed(setting, state)
    if contests.contests(setting, state):
        state.phase = "contest"
        referee.announce("end", "The elves attack. Both sides show fingers.")
    else:
        referee.announce("end", "The elves end their turn.")
        next_turn(setting, state)


def next_turn(setting: Setting, state: State) -> None:
    if not state.ending and state.turn == setting.data.victory.last_turn:
        state.ending = "time"
    if not state.ending:
        state.turn, state.phase, state.club = state.turn + 1, "stomp", None
    state.stepped, state.caught, state.used = frozenset(), frozenset(), frozenset()
    state.moved, state.attacks = {}, {}
