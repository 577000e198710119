"""The rules of three-board chess as the engine calls them."""

from grognard.engine.dice import Dice
from grognard.engine.errors import DataError, IllegalAction
from grognard.engine.events import Referee
from grognard.engine.game import Terms
from grognard.engine.rules import Outcome, Preview, Rules
from grognard.games.chess3d import endings, fen, notation, telling
from grognard.games.chess3d.cells import BLACK, LETTERS, NAMES, SEATS
from grognard.games.chess3d.notation import Action
from grognard.games.chess3d.position import origin_of, target_of
from grognard.games.chess3d.setting import Setting
from grognard.games.chess3d.state import State, View


class ChessRules(Rules[State, View, Action]):
    seats = tuple(SEATS.values())
    state_type = State

    def __init__(self, terms: Terms) -> None:
        self.setting = Setting(terms)
        if over := endings.ending(self.setting, self.start()):
            raise DataError(f"is a game that is over already, by {over}", "start")

    def side(self, seat: str) -> str:
        return seat.title()

    def start(self) -> State:
        position, number, _ = self.setting.start
        return State(fen.write(position, number))

    def restore(self, state: State) -> State:
        try:
            over = endings.ending(self.setting, state)
        except DataError as error:
            raise error.under("position") from None
        if over != state.ending:
            truth = f"is over by {over}" if over else "is not over"
            raise DataError(f"is {state.ending or 'missing'}, but the game {truth}", "ending")
        position = self.setting.study(state.position).position
        if len(state.last) == 1:
            raise DataError("must be two cells, or none", "last")
        if len(state.taken) + len(position.friends | position.enemies) > 2 * fen.MOST_MEN:
            raise DataError("has more men than a game can have begun with", "taken")
        if len(state.earlier) > position.quiet:
            raise DataError("goes back beyond the last capture or pawn move", "earlier")
        return state

    def to_move(self, state: State) -> tuple[str, ...]:
        return (SEATS[self.setting.study(state.position).position.side],)

    def turn(self, state: State) -> str:
        position, number, _ = self.setting.study(state.position)
        return f"Move {number}, {SEATS[position.side].title()}"

    def outcome(self, state: State) -> Outcome | None:
        return endings.outcome(self.setting, state)

    def view(self, state: State, seat: str | None) -> View:
        position = self.setting.study(state.position).position
        places = sorted(position.friends | position.enemies)
        return View(
            *(state.position, state.earlier, state.last, state.taken, state.ending),
            seat=seat,
            to_move=SEATS[position.side],
            men={NAMES[cell]: LETTERS[position.cells[cell]] for cell in places},
            is_check=position.is_check(),
        )

    def sample(self, view: View, dice: Dice) -> State:
        return State(view.position, view.earlier, view.last, view.taken, view.ending)

    def actions(self, view: View) -> list[Action]:
        position, _, moves = self.setting.study(view.position)
        return [notation.written(position, move) for move in moves]

    def parse(self, view: View, text: str) -> Action:
        return notation.parse(self.setting.study(view.position), text)

    def check(self, view: View, action: Action) -> None:
        if action.move not in self.setting.study(view.position).moves:
            raise IllegalAction(f"{action} is not a move in this position.")

    def preview(self, view: View, action: Action) -> Preview:
        return telling.preview(self.setting.study(view.position).position, action.move)

    def default_orders(self, view: View) -> list[Action]:
        """There is no passing, so the move that puts least at risk."""
        position, _, moves = self.setting.study(view.position)

        def risk(move: int) -> tuple[bool, int]:
            exposed = position.after(move).is_attacked(target_of(move), position.side ^ BLACK)
            return exposed, position.cells[origin_of(move)]

        return [notation.written(position, min(moves, key=risk))]

    def apply(self, state: State, seat: str, action: Action, referee: Referee) -> None:
        position, number, _ = self.setting.study(state.position)
        after, victim = position.after(action.move), position.victim(action.move)
        state.position = fen.write(after, number + (position.side == BLACK))
        state.earlier = (*state.earlier, endings.key_of(position)) if after.quiet else ()
        state.last = NAMES[origin_of(action.move)], NAMES[target_of(action.move)]
        state.taken += LETTERS.get(victim, "")
        state.ending = endings.ending(self.setting, state)
        threat = "Mate" if state.ending == "checkmate" else "Check" if after.is_check() else ""
        text = f"{action}: {telling.deed(position, action.move)}{threat and f' {threat}.'}"
        flash = {"at": NAMES[after.king], "flash": threat} if threat else {}
        referee.announce("move", text, side=seat, path=list(state.last), **flash)
