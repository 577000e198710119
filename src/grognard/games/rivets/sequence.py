"""The order of a turn, and victory. A phase is skipped only for reasons that both sides can see."""

from dataclasses import replace

from grognard.engine.events import Referee
from grognard.engine.rules import Outcome
from grognard.games.rivets import combat, economy, missiles, programs, retreats
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import ENEMY, SIDES, Position, State


def begin_turn(setting: Setting, state: State, side: str, referee: Referee) -> None:
    state.active, state.phase = side, "scrap"
    state.turn += side == state.first
    state.moved = state.fired = state.attacked = ()
    for site in state.complexes.values():
        if site.launched:
            state.complexes[site.id] = replace(site, launched=0)
    after_scrapping(setting, state, referee)


def after_scrapping(setting: Setting, state: State, referee: Referee) -> None:
    if not economy.excess(setting, state, state.active):
        state.phase = "move"
        missiles.fly_on(setting, state, referee)
        economy.supply(setting, state)
        programs.forget_changeable(setting, state)


def fight_on(setting: Setting, state: State, referee: Referee) -> None:
    if state.phase == "over":
        return
    retreats.make_forced(setting, state, referee)
    if state.routs:
        state.phase = "retreat"
    elif combat.might_strike(setting, state) or any(missiles.launches(setting, state)):
        state.phase = "combat"
    else:
        end_turn(setting, state, referee)


def end_turn(setting: Setting, state: State, referee: Referee) -> None:
    if state.turn >= setting.house.last_turn and state.active != state.first:
        state.phase = "over"
    else:
        begin_turn(setting, state, ENEMY[state.active], referee)


def outcome(position: Position) -> Outcome:
    scores = {side: position.complexes[side].integrity for side in SIDES}
    loser, winner = sorted(SIDES, key=scores.__getitem__)
    if scores[loser] == scores[winner]:
        return Outcome((), "draw", "Time is up, and the complexes are equally sound.", scores)
    if not scores[loser]:
        text = f"{winner.title()} destroys the {loser} complex, and wins."
        return Outcome((winner,), "complex destroyed", text, scores)
    text = f"Time is up. {winner.title()} wins on integrity, {scores[winner]} to {scores[loser]}."
    return Outcome((winner,), "on integrity", text, scores)
