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
from grognard.kit.scene import Choice, Scene
from grognard.kit.table_game import TableGame, scene_of
from grognard.kit.words import percent

with contextlib.suppress(ImportError):
    import readline  # noqa: F401  (it gives input() a history)

_COLOURS = ("red", "bright_blue", "green", "magenta", "yellow", "cyan", "white")
_CELL_WIDTH = 5
_ACTIONS_LISTED = 40
_HELP = """\
Type an action, or the number of one on the menu. Also:
  actions [WORDS]  legal actions, or those that hold the words
  ? ACTION         its odds or cost, without doing it
  board, units     the map; every piece and record sheet in words
  look HEX         what is in a hex
  hint             what a bot would do, and why
  bot, bot rest    have a bot play this phase, or the rest of the game
  undo, resign, rules
  save [FILE]      the game is saved after every action; this can name another file
  quit"""


class Terminal:
    def __init__(self, match: Match, path: Path | None, *, to_stderr: bool = False) -> None:
        self.match, self.path = match, path
        self.console = Console(stderr=to_stderr, markup=False, highlight=False, emoji=False)
        self._seat: str | None = None
        self._seen = {seat: match.version(seat) for seat in (*match.seats, None)}
        self._turn = self._moment = ""
        self._menu: list[Choice] = []
        self._commands: dict[str, Callable[[str, str], object]] = {
            "help": lambda seat, rest: self._say(_HELP),
            "actions": self._list_actions,
            "?": self._preview,
            "board": lambda seat, rest: self._draw(scene_of(match, seat)),
            "units": lambda seat, rest: self._say(scene_text.describe(scene_of(match, seat))),
            "look": self._look,
            "hint": lambda seat, rest: self._say("{action}  ({reason})".format(**match.hint(seat))),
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
                self._seat = seat = self._seat if self._seat in match.to_move else match.to_move[0]
                self._narrate()
                self._show(seat)
                line = self._read(f"{seat}> ")
                if line.lower() in ("quit", "exit"):
                    break
                try:
                    self._obey(seat, line)
                except GrognardError as refusal:
                    self._say(str(refusal), "yellow")
                self._narrate()
        if match.outcome:
            self._narrate()
            self._say(f"Game over. {match.outcome.summary}", "bold")
            self._say(f"The seed of the dice was {match.seed}.", "dim")
        self._save()
        if self.path and not match.outcome:
            self._say(f'\nSaved. To go on: grognard play --resume "{self.path}"')
        elif self.path:
            self._say(f"The record is in {self.path}")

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
        menu = [choice for choice in scene.choices if choice.button and not choice.path]
        moment = f"{seat} {scene.title} {[choice.button for choice in menu]}"
        self._menu = menu
        if moment == self._moment:
            return
        if not self._moment:
            self._say(f"The dice's seed has the hash {self.match.commitment}.", "dim")
        self._moment = moment
        self._draw(scene)
        offers = [f"{number} {choice.button}" for number, choice in enumerate(menu, 1)]
        self._say(f"{scene.title}. Type an action, 'help', or: {', '.join(offers)}", "bold")

    def _draw(self, scene: Scene) -> None:
        self.console.print()
        for row in scene_text.map_rows(scene):
            line = Text()
            for text, seat in row:
                style = f"bold {_COLOURS[scene.seats.index(seat)]}" if seat else "dim"
                line.append(printable(text).ljust(_CELL_WIDTH), style)
            line.rstrip()
            self.console.print(line, soft_wrap=True)
        for panel in scene.panels:
            if not panel.reference:
                self._say("\n".join(scene_text.panel_lines(panel)))

    def _obey(self, seat: str, line: str) -> None:
        word, _, rest = ("? " + line[1:] if line.startswith("?") else line).partition(" ")
        if command := self._commands.get(word.lower()):
            command(seat, rest.strip())
        elif line:
            numbered = {str(number): choice for number, choice in enumerate(self._menu, 1)}
            text = numbered[line].example() if line in numbered else line
            meant = self.match.preview(seat, text).get("action")
            questions = [c.confirm for c in self._menu if c.confirm and c.example() == meant]
            if all(map(self._agrees, questions)):
                self.match.play(seat, text)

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

    def _look(self, seat: str, name: str) -> None:
        scene = scene_of(self.match, seat)
        cell = next((cell for cell in scene.chart.cells if cell.id.lower() == name.lower()), None)
        if cell is None:
            raise GrognardError(f"{quoted(name)} is not on the board.")
        pieces = [piece.description for piece in scene.pieces if piece.cell == cell.id]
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
