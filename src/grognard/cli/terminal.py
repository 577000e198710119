"""The table in a terminal: draws the scene as text and reads what is typed."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path

from rich.console import Console
from rich.markdown import Markdown
from rich.text import Text

from grognard.cli.output import printable
from grognard.engine.errors import GrognardError, quoted
from grognard.engine.match import Match
from grognard.kit import scene_text
from grognard.kit.hindsight import look_back
from grognard.kit.scene import Choice, Field, OneOf, Pick, Scene
from grognard.kit.scene import Text as TextField
from grognard.kit.table_game import TableGame, scene_of
from grognard.kit.words import percent, sentence

_forget_typing: Callable[[], None] | None = None
with contextlib.suppress(ImportError):
    import readline  # it gives input() a history

    _forget_typing = getattr(readline, "clear_history", None)

_COLOURS = ("red", "bright_blue", "cyan", "white", "green", "magenta", "yellow")
_ACTIONS_LISTED = 40
_QUIT = ("quit", "exit")
# Home, wipe the screen, and wipe the lines that have scrolled off it.
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"
_HELP = """\
Type an action, or the number of one on the menu. Also:
  actions [WORDS]  legal actions, or those that hold the words
  ? ACTION         its odds or cost, without doing it
  board, units     the map, where ==== / \\ and > are barriers; the same in words
  look PLACE       what is in a hex or a province
  erase ORDER      where orders are secret, strike one out; 'ready' hands them in
  hint             what a bot would do, and why
  bot, bot rest    have a bot play this phase, or the rest of the game
  undo, resign, rules
  save [FILE]      the game is saved after every action; this can name another file
  quit"""


def _label(choice: Choice, menu: list[Choice]) -> str:
    is_one_of_several = sum(each.button == choice.button for each in menu) > 1
    return f"{choice.button} ({choice.mode})" if is_one_of_several else choice.button


class Terminal:
    def __init__(self, match: Match, path: Path | None, *, to_stderr: bool = False) -> None:
        self.match, self.path = match, path
        self.console = Console(stderr=to_stderr, markup=False, highlight=False, emoji=False)
        self._seat: str | None = None
        self._seen = {seat: match.version(seat) for seat in (*match.seats, None)}
        self._turn = self._moment = ""
        self._people = {seat for seat in match.seats if seat not in match.bots}
        self._menu: list[Choice] = []
        self._commands: dict[str, Callable[[str, str], object]] = {
            "help": lambda seat, rest: self._say(_HELP),
            "actions": self._list_actions,
            "?": self._preview,
            "board": lambda seat, rest: self._draw(scene_of(match, seat)),
            "units": lambda seat, rest: self._say(scene_text.describe(scene_of(match, seat))),
            "look": self._look,
            "hint": self._hint,
            "bot": self._call_bot,
            "undo": lambda seat, rest: match.undo(seat),
            "resign": self._resign,
            "rules": self._show_rules,
            "save": self._save_as,
        }

    def run(self) -> None:
        match = self.match
        self._save()
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            while self._catch_up():
                seat = self._seat if self._seat in match.to_move else match.to_move[0]
                if seat != self._seat and not self._hand_over(seat):
                    break
                self._seat = seat
                self._show(seat)
                line = self._read(f"{seat}> ")
                if line.lower() in _QUIT:
                    break
                try:
                    self._obey(seat, line)
                except GrognardError as refusal:
                    self._say(str(refusal), "yellow")
                self._narrate()
        if match.outcome:
            self._narrate()
            self._say(f"Game over. {match.outcome.summary}", "bold")
            self._review()
            self._say(f"The seed of the dice was {match.seed}.", "dim")
        self._save()
        if self.path and not match.outcome:
            self._say(f'\nSaved. To go on: grognard play --resume "{self.path}"')
            self._warn_of_secrets()
        elif self.path:
            self._say(f"The record is in {self.path}")

    def _hand_over(self, seat: str) -> bool:
        """Keep one person's secrets from the next. False if he would rather quit."""
        if not self.match.holds_secrets or len(self._people) < 2:
            return True
        side = self.match.rules.side(seat)
        if self._seat is not None:
            if self._read(f"Press Enter to clear the screen for {side}. ").lower() in _QUIT:
                return False
            self._clear()
        self._say(f"Pass the keyboard to {side}. Everybody else should look away.", "bold")
        self._turn = ""
        return self._read(f"Press Enter if you are {side}. ").lower() not in _QUIT

    def _clear(self) -> None:
        if _forget_typing:
            _forget_typing()  # or the Up key would show the last player's orders
        is_plain = self.console.is_dumb_terminal or self.console.legacy_windows
        if self.console.is_terminal and not is_plain:
            self.console.file.write(_CLEAR)
            self.console.file.flush()
        else:
            self.console.line(self.console.height)

    def _warn_of_secrets(self) -> None:
        if self.match.holds_secrets:
            self._say("The file holds every side's secrets.", "yellow")

    def _review(self) -> None:
        match = self.match
        if match.rules.has_secrets:
            self._say(scene_text.describe(scene_of(match, None)))
        hindsight = look_back(match, self._seat)
        if hindsight.turning_points:
            self._say("\nTurning points", "bold")
        for point in hindsight.turning_points:
            self._say(f"  {point.turn}: {point.swing}")
            self._say("\n".join(f"    {line}" for line in point.story), "dim")
        if hindsight.fortunes:
            self._say("\nThe dice", "bold")
        for fortune in hindsight.fortunes:
            self._say(f"  {sentence(fortune.seat)}. {fortune}")

    def _catch_up(self) -> bool:
        self.match.advance()
        self._save()
        return not self.match.outcome

    def _save(self) -> None:
        if self.path:
            self.match.save(self.path)

    def _say(self, text: str, style: str = "") -> None:
        self.console.print(printable(text), style=style, soft_wrap=True)

    def _read(self, prompt: str) -> str:
        if self.console.stderr:
            self.console.print(prompt, end="")
        return input("" if self.console.stderr else prompt).strip().lstrip("\ufeff")

    def _narrate(self) -> None:
        for entry in self.match.log(self._seat, self._seen[self._seat]):
            if entry["turn"] != self._turn:
                self._turn = entry["turn"]
                self._say(f"\n-- {self._turn} --", "bold")
            if entry["reason"]:
                self._say(f"[{entry['reason']}]", "dim")
            for event in entry["events"]:
                if event["kind"] != "outcome":
                    self._say(event["text"])
        # With nothing hidden, every seat has now been told everything.
        for seat in [self._seat] if self.match.rules.has_secrets else self._seen:
            self._seen[seat] = self.match.version(seat)

    def _show(self, seat: str) -> None:
        scene = scene_of(self.match, seat)
        menu = [c for c in scene.choices if c.button and not (c.path or c.erases)]
        labels = [_label(choice, menu) for choice in menu]
        moment = f"{seat} {scene.title} {labels}"
        self._menu = menu
        if moment == self._moment:
            self._narrate()
            return
        if not self._moment:
            self._say(f"The dice's seed has the hash {self.match.commitment}.", "dim")
        self._moment = moment
        self._draw(scene)
        self._narrate()  # after the board, which would push it off the screen
        offers = [f"{number} {label}" for number, label in enumerate(labels, 1)]
        others = f", 'help', or: {', '.join(offers)}" if offers else ", or 'actions' for a list."
        self._say(f"{scene.title}. Type an action{others}", "bold")

    def _draw(self, scene: Scene) -> None:
        self.console.print()
        for row in scene_text.map_rows(scene):
            line = Text()
            for text, seat in row:
                style = f"bold {_COLOURS[scene.seats.index(seat)]}" if seat else "dim"
                style = "" if scene.diagram else style
                line.append(printable(text).ljust(scene_text.CELL_WIDTH), style)
            line.rstrip()
            self.console.print(line, soft_wrap=True)
        if not scene.chart.cell_shape and (roll_call := scene_text.roll_call(scene)):
            self._say(roll_call)
        for panel in scene.panels:
            if not panel.reference:
                self._say("\n".join(scene_text.panel_lines(panel)))

    def _obey(self, seat: str, line: str) -> None:
        word, _, rest = ("? " + line[1:] if line.startswith("?") else line).partition(" ")
        if command := self._commands.get(word.lower()):
            command(seat, rest.strip())
        elif line:
            numbered = {str(number): choice for number, choice in enumerate(self._menu, 1)}
            text = self._fill_in(numbered[line]) if line in numbered else line
            preview = self.match.preview(seat, text)
            meant, draft = preview.get("action"), self.match.draft(seat)
            questions = [c.confirm for c in self._menu if c.confirm and c.example() == meant]
            if all(map(self._agrees, questions)):
                self.match.play(seat, text)
            if (written := self.match.draft(seat)) and written != draft:
                self._say(f"{preview['text']}\nYour orders: {'; '.join(written)}")

    def _fill_in(self, choice: Choice) -> str:
        """The choice's action, with an answer asked for each field of its form."""
        for budget in choice.budgets:
            self._say(f"{budget.label}: {budget.limit - budget.fixed} to share out.")
        return choice.action.format(**{field.name: self._ask(field) for field in choice.fields})

    def _ask(self, field: Field) -> str:
        if isinstance(field, OneOf):
            values = {each.label.lower(): each.value for each in field.options}
            labels = ", ".join(each.label for each in field.options)
            usual = next(each.label for each in field.options if each.value == field.value)
            question = printable(f"{field.label} ({labels}) [{usual}] ")
            answer = (len(values) > 1 and self._read(question)) or usual
            return values.get(answer.lower(), answer)
        if isinstance(field, TextField):
            return self._read(printable(f"{field.label} [{field.value}] ")) or field.value
        if isinstance(field, Pick):
            label, usual = field.label, " ".join(field.ticked)
        else:
            label, usual = f"{field.group} {field.label}".strip(), str(field.value)
        answer = self._read(printable(f"{label} [{usual}] ")) or usual
        return "+".join(answer.replace(",", " ").split())

    def _hint(self, seat: str, rest: str) -> None:
        hint = self.match.hint(seat)
        self._say(f"{hint['action']}  ({hint['reason']})" if hint["reason"] else hint["action"])
        self._preview(seat, hint["action"])

    def _agrees(self, question: str) -> bool:
        return self._read(f"{printable(question)} [y/N] ").lower() in ("y", "yes")

    def _list_actions(self, seat: str, words: str) -> None:
        wanted = words.lower().split()
        found = [a for a in self.match.actions(seat) if all(word in a.lower() for word in wanted)]
        self._say("\n".join(found[:_ACTIONS_LISTED]) or "No legal action holds those words.")
        if len(found) > _ACTIONS_LISTED:
            self._say(f"...and {len(found) - _ACTIONS_LISTED} more. Add words to narrow them.")

    def _preview(self, seat: str, text: str) -> None:
        if not text:
            self._say(_HELP)
            return
        preview = self.match.preview(seat, text)
        chances = [f"{percent(p)} {what}" for what, p in preview.get("chances", {}).items()]
        self._say(f"{preview['text']} {', '.join(chances)}".rstrip())
        if grid := preview.get("grid"):
            self._say("\n".join(scene_text.grid_lines(grid)))

    def _look(self, seat: str, name: str) -> None:
        scene = scene_of(self.match, seat)
        cells = [cell for cell in scene.chart.cells if cell.description]
        known = {cell.description.partition(",")[0].lower(): cell for cell in cells}
        cell = (known | {cell.id.lower(): cell for cell in cells}).get(name.lower())
        if cell is None:
            raise GrognardError(f"{quoted(name)} is not on the board.")
        pieces = [p.description for p in scene.pieces if cell.id in (p.cell, *p.covers)]
        self._say("\n".join([f"{cell.id}: {cell.description}", *pieces]))

    def _call_bot(self, seat: str, rest: str) -> None:
        if rest.lower() == "rest":
            self.match.hand_over(seat, self.match.game.stand_in)
        else:
            self.match.delegate(seat, rest or None)

    def _resign(self, seat: str, rest: str) -> None:
        if self._agrees("Resign the game?"):
            self.match.resign(seat)

    def _show_rules(self, seat: str, rest: str) -> None:
        assert isinstance(self.match.game, TableGame)
        self.console.print(Markdown(self.match.game.rules_page()))

    def _save_as(self, seat: str, name: str) -> None:
        path = Path(name.strip("\"'")).expanduser() if name else self.path
        if path is None:
            raise GrognardError("Name a file: save FILE.")
        if path == self.path or not os.path.lexists(path) or self._agrees(f"Replace {path}?"):
            self.match.save(path)
            self.path = path
            self._say(f"Saved in {path}")
            self._warn_of_secrets()
