"""From the papers that were handed in to each power's legal orders."""

from pathlib import PurePath
from typing import NamedTuple

from grognard.engine.errors import IllegalAction
from grognard.games.diplomacy.board import ARMY_FLEET
from grognard.games.diplomacy.legality import vet
from grognard.games.diplomacy.orders import BUILD, DISBAND, WAIVE, Order
from grognard.games.diplomacy.reading import Reading, read_everything
from grognard.games.diplomacy.reading.cursor import Cursor
from grognard.games.diplomacy.situation import ADJUSTMENT, RETREAT, Situation
from grognard.workshop.judge.phases import names_another_season


class Paper(NamedTuple):
    source: str
    """A file's name. If it names one power, orders under no heading are that power's."""
    text: str


class Remark(NamedTuple):
    source: str
    line: int
    power: str
    text: str
    why: str


class Pile:
    def __init__(self, now: Situation) -> None:
        self.now = now
        self.orders: dict[str, list[Order]] = {}
        self.taken: list[tuple[Order, Remark]] = []
        self.refused: list[Remark] = []
        self.passed_over: list[Remark] = []
        self.warnings: list[str] = []
        self.unheaded: dict[str, set[str]] = {}
        """By source, the powers that were given orders because the units were theirs."""

    def add(self, paper: Paper) -> None:
        author = self._author(paper.source)
        if not paper.text.strip():
            self.warnings.append(f"{paper.source}: there is nothing in it.")
        for reading in read_everything(self.now.board, paper.text):
            power = reading.power or author
            remark = Remark(paper.source, reading.line, power, reading.text, reading.problem)
            if reading.passed_over:
                self.passed_over.append(remark)
                if names_another_season(reading.text, self.now.phase):
                    self._warn(remark, "these orders may be for another turn.")
            else:
                self._take(reading, remark)

    def _take(self, reading: Reading, remark: Remark) -> None:
        if (written := reading.order) is None:
            self.refused.append(remark)
            return
        power = remark.power
        try:
            power = power or self._commander(written)
            order = vet(self.now, power, written, self.orders.get(power, ()))
        except IllegalAction as refusal:
            self.refused.append(remark._replace(why=str(refusal)))
            return
        self.orders.setdefault(power, []).append(order)
        self.taken.append((order, remark._replace(power=power)))
        if not remark.power:
            self.unheaded.setdefault(remark.source, set()).add(power)
        kinds = ((written.kind, order.kind), (written.aided_kind, order.aided_kind))
        if any(given and real not in (given, ARMY_FLEET) for given, real in kinds):
            self._warn(remark, f"taken as {order.spelt(self.now.board.short)}.")

    def _warn(self, remark: Remark, doubt: str) -> None:
        self.warnings.append(f"{remark.source}, line {remark.line}: {remark.text}: {doubt}")

    def _author(self, source: str) -> str:
        board = self.now.board
        words, named = Cursor(board, PurePath(source).stem), set()
        while words.more:
            words.cross()
            if power := words.power():
                named.add(power)
            else:
                words.at += 1
        return named.pop() if len(named) == 1 and named <= set(board.powers) else ""

    def _commander(self, order: Order) -> str:
        """If the order is nobody's, any power will do to be told why it is refused."""
        now, anybody = self.now, self.now.board.powers[0]
        province = now.board.province_of.get(order.place, "")
        if now.stage == RETREAT:
            return now.retreats[province].power if province in now.retreats else anybody
        if now.stage != ADJUSTMENT:
            commander = now.commander(province) if province in now.at else anybody
            return commander if commander in now.board.powers else anybody
        if order.verb not in (BUILD, DISBAND, WAIVE):
            return anybody
        if order.verb == BUILD:
            if province not in now.homes:
                raise IllegalAction(f"{now.board.name(province)} is nobody's home centre.")
            return now.homes[province]
        if order.verb == DISBAND and province not in now.at:
            raise IllegalAction(f"There is no unit in {now.board.name(province)}.")
        units = now.units_in(province) if order.verb == DISBAND else ()
        powers = {unit.power for unit in units if unit.kind == order.kind or len(units) == 1}
        powers = (powers or {unit.power for unit in units}) & set(now.board.powers)
        if len(powers) != 1:
            raise IllegalAction("Say whose order it is: put a power's name before it.")
        return powers.pop()
