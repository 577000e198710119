"""A scenario with its options applied: all that stays the same through one match."""

from dataclasses import dataclass

from grognard.engine.codec import Json, decode
from grognard.engine.errors import DataError
from grognard.engine.game import Terms
from grognard.engine.options import Option
from grognard.games.ogre.board import SOUTH, shared_board
from grognard.games.ogre.data import INFANTRY, POST, Positive, ScenarioData, WeaponType
from grognard.games.ogre.state import ATTACKER, DEFENDER, Ogre, Seat
from grognard.kit import scenario_data

SQUADS_TO_A_HEX = 3
RAMS_A_TURN = 2


@dataclass(frozen=True)
class PostRule:
    """McCue's limits on the command post, which a match takes from its player's shelf."""

    centre_line: bool = False
    ladder_row: Positive | None = None


def read_data(data: dict[str, Json]) -> ScenarioData:
    return scenario_data.read(ScenarioData, data)


def options_for(data: ScenarioData) -> tuple[Option, ...]:
    duel = data.victory.goal == "duel"
    mark = Option(
        "mark",
        "Ogre mark",
        "The mark of both Ogres." if duel else "The mark of the attacking Ogre.",
        data.attacker.mark,
        choices=tuple(data.marks),
    )
    numbering = Option(
        "numbering",
        "Hex numbers",
        "Modern numbers are column and row. The original ones run along two diagonals.",
        "modern",
        choices=("modern", "original"),
    )
    if duel:
        return mark, numbering
    armour = data.defender.armour
    handicaps = (
        Option(
            "fewer_armour",
            "Fewer armour units",
            "A handicap for a skilled defender. Two fewer is the usual one.",
            0,
            high=armour,
        ),
        Option("howitzer_cap", "Most howitzers", "Leave it empty for no limit.", None, high=armour),
    )
    automata = (
        Option(
            "ladder",
            "McCue's ladder",
            "Against McCue's Ogre, each win moves your command post two hexes forward for the "
            "next game, and each loss two back.",
            True,
        ),
        Option(
            "chase_infantry",
            "Collins's Ogre chases infantry",
            "The other reading of his rules: it turns aside to overrun infantry as well as to ram.",
            False,
        ),
    )
    return mark, *handicaps, *(() if data.defender.mark else automata), numbering


class Setting:
    def __init__(self, terms: Terms) -> None:
        self.data = data = read_data(terms.scenario_data)
        self.options = options = terms.options
        try:
            self.board = shared_board(data.map, options["numbering"])
        except DataError as error:
            raise error.under("scenario_data") from None
        self.kinds, self.combat = data.units, data.combat
        self.is_duel = data.victory.goal == "duel"
        self.is_hidden = data.hidden_damage
        self.armour_units = data.defender.armour - options.get("fewer_armour", 0)
        self.howitzer_cap: int | None = options.get("howitzer_cap")
        self.marks: dict[Seat, str] = {ATTACKER: options["mark"]}
        if data.defender.mark:
            mirror = self.is_duel and data.defender.mark == data.attacker.mark
            self.marks[DEFENDER] = options["mark"] if mirror else data.defender.mark
        # In record-sheet order, since a file's keys may come in any order at all.
        self.weapon_kinds = dict(sorted(data.weapons.items(), key=_sheet_order))
        self.weapons: dict[str, WeaponType] = {
            name: weapon
            for code, weapon in data.weapons.items()
            for name in _numbered(
                code, max(mark.weapons.get(code, 0) for mark in data.marks.values())
            )
        }
        try:
            self.post_rule = decode(PostRule, terms.from_shelf)
        except DataError as error:
            raise error.under("from_shelf") from None
        self.post_hexes = self._post_hexes()

    def new_ogre(self, seat: Seat) -> Ogre:
        mark = self.data.marks[self.marks[seat]]
        fitted = ((code, mark.weapons.get(code, 0)) for code in self.weapon_kinds)
        weapons = [name for code, how_many in fitted for name in _numbered(code, how_many)]
        return Ogre(self.marks[seat], mark.treads, tuple(weapons))

    def allowance(self, ogre: Ogre) -> int:
        return self.data.marks[ogre.mark].allowance(ogre.treads)

    def is_armour(self, kind: str) -> bool:
        return kind != INFANTRY and kind != POST

    def is_howitzer(self, kind: str) -> bool:
        return self.is_armour(kind) and not self.kinds[kind].move

    def ogre_name(self, seat: Seat) -> str:
        return f"the {seat}'s Ogre" if DEFENDER in self.marks else "the Ogre"

    @property
    def post_is_fixed(self) -> bool:
        return self.post_rule.ladder_row is not None

    def _post_hexes(self) -> tuple[str, ...]:
        board, rule = self.board, self.post_rule
        allowed = [name for name in board.open if board.areas[name] != SOUTH]
        if rule.centre_line:
            allowed = [name for name in allowed if board.hexes[name].q == board.centre_column]
        if not allowed:
            raise DataError("leaves no hex for the command post", "scenario_data", "map")
        if (row := rule.ladder_row) is not None:
            return (min(allowed, key=lambda name: abs(board.rows[name] - row)),)
        return tuple(allowed)


def _sheet_order(entry: tuple[str, WeaponType]) -> tuple[bool, bool, int, str]:
    code, weapon = entry
    return weapon.antipersonnel, weapon.one_shot, -weapon.attack, code


def _numbered(code: str, how_many: int) -> list[str]:
    return [f"{code.upper()}{number}" for number in range(1, how_many + 1)]
