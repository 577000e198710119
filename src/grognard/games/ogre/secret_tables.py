"""McCue's secret tables: the combat table with each column's results in another order."""

import re
from functools import cached_property, lru_cache
from itertools import combinations
from math import prod

from grognard.engine.dice import Dice
from grognard.engine.errors import IllegalAction
from grognard.games.ogre.actions import MakeTable
from grognard.games.ogre.data import DESTROYED
from grognard.games.ogre.state import Rolls, SecretTable, Shot
from grognard.kit.combat_table import CombatTable
from grognard.kit.words import count, listed


class Tables:
    """Every table that a player could make, numbered so that a set of them is one bit mask."""

    def __init__(self, combat: CombatTable) -> None:
        self.combat = combat
        self.faces = range(1, len(combat.rows) + 1)
        self.printed: SecretTable = {
            odds: tuple(face for face in self.faces if combat.rows[face - 1][n] == DESTROYED)
            for n, odds in enumerate(combat.columns)
        }
        self.orders: dict[str, list[Rolls]] = {
            odds: list(combinations(self.faces, len(rolls))) for odds, rolls in self.printed.items()
        }
        # A column that always or never hits leaves nothing to choose.
        self.free = [odds for odds, orders in self.orders.items() if len(orders) > 1]
        self.total = prod(map(len, self.orders.values()))
        self.every = (1 << self.total) - 1

    # Making one

    @property
    def unchanged(self) -> MakeTable:
        return MakeTable(tuple(self.printed[odds] for odds in self.free))

    def parse(self, text: str) -> MakeTable:
        if text == "random":
            return MakeTable()
        if not re.fullmatch(r"[0-9]{1,20}([ +,;/&]+[0-9]{1,20})*", text):
            raise IllegalAction(
                "Say “table random”, or give the rolls that hit in each column. "
                f"The printed one is: {self.unchanged}."
            )
        groups = re.split("[,;/]" if re.search("[,;/]", text) else " ", text)
        number = "[0-9]" if len(self.faces) < 10 else "[0-9]+"
        return MakeTable(tuple(tuple(sorted(map(int, re.findall(number, g)))) for g in groups))

    def check(self, action: MakeTable) -> None:
        if action.columns is None:
            return
        if len(action.columns) != len(self.free):
            raise IllegalAction(
                f"Give the rolls that hit in {count(len(self.free), 'column')}, "
                f"with commas between the columns. The printed table is: {self.unchanged}."
            )
        for odds, rolls in zip(self.free, action.columns, strict=True):
            if rolls not in self.orders[odds]:
                raise IllegalAction(
                    f"The {odds} column must hit on exactly "
                    f"{count(len(self.printed[odds]), 'roll')} from 1 to {len(self.faces)}."
                )

    def make(self, action: MakeTable, dice: Dice) -> SecretTable:
        columns = action.columns
        if columns is None:
            columns = tuple(dice.choice(self.orders[odds]) for odds in self.free)
        return self.printed | dict(zip(self.free, columns, strict=True))

    def is_sound(self, table: SecretTable) -> bool:
        return table.keys() == self.orders.keys() and all(
            rolls in self.orders[odds] for odds, rolls in table.items()
        )

    def describe(self, table: SecretTable) -> str:
        return "; ".join(f"{odds} on {listed(map(str, table[odds]), 'or')}" for odds in self.free)

    # Reading one

    def hits(self, table: SecretTable, shot: Shot) -> bool:
        return shot.roll in table[shot.odds] if shot.roll else self.is_sure_hit(shot)

    def is_sure_hit(self, shot: Shot) -> bool:
        """A ram, or a kill at odds that need no roll: everybody knows what it did."""
        if shot.roll:
            return False
        automatic = shot.odds == self.combat.automatic_at
        result = self.combat.automatic if automatic else self.combat.below
        return shot.is_ram or result == DESTROYED

    # Sets of them

    def hit_by(self, shot: Shot) -> int:
        """The tables on which the shot is a hit."""
        if shot.roll:
            return self._hitting[shot.odds, shot.roll]
        return self.every if self.is_sure_hit(shot) else 0

    def one_of(self, tables: int, dice: Dice) -> int:
        """The number of a table drawn from the set, found by halving."""
        rank, number = dice.roll(tables.bit_count()) - 1, 0
        while half := tables.bit_length() // 2:
            lower = tables & ((1 << half) - 1)
            if rank < (below := lower.bit_count()):
                tables = lower
            else:
                tables, rank, number = tables >> half, rank - below, number + half
        return number

    def numbered(self, number: int) -> SecretTable:
        table = {}
        for odds, orders in self.orders.items():
            number, place = divmod(number, len(orders))
            table[odds] = orders[place]
        return table

    @cached_property
    def _hitting(self) -> dict[tuple[str, int], int]:
        masks, run = {}, 1
        for odds, orders in self.orders.items():
            for face in self.faces:
                ones, period = (1 << run) - 1, run * len(orders)
                mask = sum(ones << (run * n) for n, rolls in enumerate(orders) if face in rolls)
                while period < self.total:
                    mask, period = mask | mask << period, 2 * period
                masks[odds, face] = mask & self.every
            run *= len(orders)
        return masks


@lru_cache(maxsize=4)
def tables_for(combat: CombatTable) -> Tables:
    return Tables(combat)
