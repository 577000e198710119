"""The turn: initiative, movement, actions by adjDX, and forced retreats."""

from dataclasses import replace

from grognard.games.melee import hands, hive, mounts, movement, phantoms, verbs, victory
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure, Turn
from grognard.games.melee.strikes import MANNERS, adjusted_dx, strike
from grognard.kit.words import listed, sentence

_PRESSING = [name for name, option in verbs.OPTIONS.items() if option.is_pressing]
_HOPELESS = 5
"""A throw that needs no more than this is not worth stopping for."""


def begin_turn(bout: Bout) -> None:
    state, setting = bout.state, bout.setting
    disrupted = hive.disrupted(bout)
    if newly := [name for name in disrupted if not bout[name].is_disrupted]:
        are = "are" if len(newly) > 1 else "is"
        bout.say("disrupted", bout[newly[0]], f"{listed(newly)} {are} disrupted.")
    for figure in bout:
        if figure.is_active and figure.option == "shoot" and bout.was_engaged(figure):
            hands.drop(bout, figure, "weapon")  # that was its last shot
        hands.change_hands(bout, figure)
    for figure in bout:
        kind, hits = bout.kind(figure), figure.turn.hits
        state.figures[figure.name] = replace(
            figure,
            is_staggered=hits >= kind.staggered_by,
            was_felled=hits >= kind.felled_by,
            is_disrupted=figure.name in disrupted,
            turn=Turn(),
        )
    state.turn, state.phase, state.actor, state.first = state.turn + 1, "initiative", "", ""
    rolls = [0, 0]
    while rolls[0] == rolls[1]:
        rolls = [bout.referee.roll() for _ in setting.seats]
    state.active = setting.seats[rolls[1] > rolls[0]]
    text = f"{setting.title(state.active)} wins the initiative, {max(rolls)} to {min(rolls)}."
    bout.referee.announce("initiative", sentence(text), side=state.active)


def choose_order(bout: Bout, moves_first: bool) -> None:
    state, chooser = bout.state, bout.state.active
    state.first = state.active = chooser if moves_first else bout.setting.enemy(chooser)
    state.phase = "move"
    text = sentence(f"{bout.setting.title(state.first)} moves first.")
    bout.referee.announce("initiative", text, side=chooser)


def end_movement(bout: Bout) -> None:
    state = bout.state
    for figure in bout.friends(state.active):
        movement.settle(bout, figure)
    if state.active == state.first:
        state.active = bout.setting.enemy(state.first)
        return
    state.phase = "act"
    for figure in bout:
        if figure.is_active:
            bout.note(figure, lot=bout.referee.roll(100))


def quickness(bout: Bout, figure: Figure) -> int:
    """Its adjDX for the order of action: that of its best attack, leaving range aside."""
    likely = [figure.option] if figure.option else ["attack", "shoot"]
    plans = [
        strike(bout, figure, bout[deed.words[0]], MANNERS[deed.verb])
        for deed in verbs.open_to(bout, figure, (verb for verb in likely if verb in MANNERS))
    ]
    speeds = (plan.needed - dict(plan.modifiers).get("range", 0) for plan in plans)
    return max(speeds, default=adjusted_dx(bout, figure))


def order_of_action(bout: Bout) -> list[Figure]:
    """Those still to act, as things stand. Second arrows come after all else."""
    waiting = [e for e in bout if e.is_active and (not e.turn.has_acted or e.turn.has_second_arrow)]
    return sorted(waiting, key=lambda e: (e.turn.has_acted, -quickness(bout, e), -e.turn.lot))


def has_a_choice(bout: Bout, figure: Figure) -> bool:
    """Whether there is anything for it to do but what it has declared."""
    for deed in verbs.open_to(bout, figure, _PRESSING):
        is_vain = deed.verb == "throw" and (
            strike(bout, figure, bout[deed.words[0]], "throw").needed <= _HOPELESS
        )
        if not is_vain and (deed != figure.turn.intent or figure.turn.has_second_arrow):
            return True
    return False


def let_pass(bout: Bout, figure: Figure) -> None:
    """It does what it declared, if it still can, and otherwise nothing."""
    intent = figure.turn.intent
    if bout.state.phase == "retreat":
        bout.note(figure, struck=())
    elif figure.turn.has_acted or figure.option in verbs.GUARDS:  # a guard was told when declared
        bout.note(figure, has_acted=True, has_second_arrow=False)
    elif intent and not verbs.bar(bout, intent):
        verbs.carry_out(bout, intent)
    else:
        bout.note(figure, has_acted=True, intent=None)


def proceed(bout: Bout) -> None:
    """Go on until somebody has something to decide."""
    state = bout.state
    while state.phase != "muster" and not state.ending:
        state.actor, is_won = "", victory.is_decided(bout)
        if rider := mounts.falling(bout):
            places = bout.empty_around(rider)
            if len(places) > 1 and not is_won:
                return
            mounts.land(bout, rider, *places[:1])
        elif is_won:
            state.ending = "field"
        elif state.phase in ("initiative", "move"):
            return
        elif state.phase == "act" and (waiting := order_of_action(bout)):
            if has_a_choice(bout, waiting[0]):
                state.actor = waiting[0].name
                return
            let_pass(bout, waiting[0])
        elif pusher := next((e for e in bout if any(verbs.open_to(bout, e, ["push"]))), None):
            state.phase, state.actor = "retreat", pusher.name
            return
        else:
            _end_turn(bout)


def _end_turn(bout: Bout) -> None:
    phantoms.fade(bout)
    if bout.state.turn >= bout.data.last_turn:
        bout.state.ending = "time"
    else:
        begin_turn(bout)
