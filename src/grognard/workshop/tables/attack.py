"""One attack, resolved with its working shown."""

from dataclasses import dataclass
from fractions import Fraction

from grognard.engine.dice import PUBLIC, Cup, Dice, dice_key
from grognard.engine.errors import GrognardError, pick
from grognard.kit.combat_table import CombatTable, Strength
from grognard.workshop.tables.results import meaning, result_of

# Mike Kennedy's men to a combat factor, in two games by Avalon Hill.
MEN = {"waterloo": 700, "gettysburg": 1400}
MOST_MEN = 1_000_000


@dataclass(frozen=True)
class Attack:
    column: str
    dice: list[int]
    result: str
    attacker_loses: int
    defender_loses: int
    working: list[str]


def men_to_a_factor(men: int | str) -> int:
    text = str(men).strip().replace(",", "")
    if not any(letter.isdigit() for letter in text):
        return MEN[pick("scale of men", text, MEN)]
    if not (text.isdecimal() and len(text) < 8 and 1 <= int(text) <= MOST_MEN):
        raise GrognardError(f"A factor stands for a whole number of men, from 1 to {MOST_MEN:,}.")
    return int(text)


def resolve(
    table: CombatTable,
    strengths: tuple[int, int],
    modifier: int,
    roll: int | None,
    seed: str,
    men: int | None,
) -> Attack:
    attack, defence = strengths
    column = table.column(attack, defence, modifier)
    working = [_comparison(table, attack, defence)]
    dice, place = table.throw(column, Dice(Cup(dice_key(seed, ()), {}), PUBLIC).roll)
    if dice:
        thrown = f"{' + '.join(map(str, dice))} = " * (len(dice) > 1)
        thrown = f"{thrown}{sum(dice)} (seed {seed})"
        if roll is not None:
            if roll not in table.totals:
                raise GrognardError(
                    f"{table.dice_name} rolls {table.totals[0]} to {table.totals[-1]}, not {roll}."
                )
            dice, place, thrown = [roll], table.totals.index(roll), str(roll)
        total = sum(dice) + modifier
        changed = f", and {modifier:+} makes {total}" if modifier else ""
        row = table.row_names()[table.row_of(total)]
        working.append(f"The roll of {table.dice_name} is {thrown}{changed}: row {row}.")
    code = column.results[place]
    if column.is_forbidden:
        return Attack(column.odds, [], code, 0, 0, [*working, "The attack is forbidden."])
    automatic = "" if dice else ", with no roll,"
    working.append(f"The result{automatic} is {code}: {meaning(table, code)}.")
    lost, killed = map(int, result_of(table, code).losses(attack, defence, table.exchange))
    for side, loss, had in (("attacker", lost, attack), ("defender", killed, defence)):
        if loss:
            people = f": {loss * men:,} men in eliminated units" if men else ""
            working.append(f"The {side} loses {loss} of {had}{people}.")
    if (lost or killed) and lost < attack and killed < defence:
        working.append(f"Next time, {_comparison(table, attack - lost, defence - killed)}")
    return Attack(column.odds, dice, code, lost, killed, working)


def _comparison(table: CombatTable, attack: int, defence: int) -> str:
    column = table.column(attack, defence)
    if not table.by_odds:
        exact = f" is {attack - defence:+}"
    elif attack and defence:
        ratio = Fraction(attack, defence)
        exact = f" is {figure(ratio)} to 1" if ratio >= 1 else f" is 1 to {figure(1 / ratio)}"
    else:
        exact = ""
    where = f"the {column.odds} column" if column.odds in table.columns else column.odds
    better = " or better" if column.odds == table.automatic_at else ""
    return f"{attack} against {defence}{exact}: {where}{better}."


def figure(number: Strength) -> str:
    return f"{float(number):,.2f}".rstrip("0").rstrip(".")
