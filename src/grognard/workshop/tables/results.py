"""What a result does to each side, and what that costs in strength."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from grognard.kit.combat_table import FORBIDDEN, CombatTable, Exchange, Strength
from grognard.kit.words import count, listed

EXCHANGES: dict[Exchange, str] = {
    "weaker": "the weaker side is eliminated, and the other loses as much",
    "defender": "the defender is eliminated, and the attacker loses as much",
    "half": "the defender is eliminated, and the attacker loses half as much",
    "both": "both sides are eliminated",
}
_WORDS = {"X": "DE", "D": "DD", "EXCHANGE": "EX", "ELIMINATED": "DE", "RETREAT": "DR"}
_NOTHING = ("", "NE", "-", "•", "·", "0", "NO EFFECT", "MISS", "NONE")
_SIDE = r"(-|[0-9]{0,2})(E|R[0-9]?)?"


@dataclass(frozen=True)
class Effect:
    eliminated: bool = False
    steps: int = 0
    retreat: int = 0
    disabled: bool = False

    @property
    def harm(self) -> tuple[bool, int, bool, int]:
        """For putting effects in order."""
        return self.eliminated, self.steps, self.disabled, self.retreat

    def words(self) -> list[str]:
        far = f" {self.retreat} hexes" if self.retreat > 1 else ""
        parts = {
            "is eliminated": self.eliminated,
            f"loses {count(self.steps, 'step')}": self.steps,
            "is disabled": self.disabled,
            f"retreats{far}": self.retreat,
        }
        return [words for words, applies in parts.items() if applies]


@dataclass(frozen=True)
class Result:
    attacker: Effect = Effect()
    defender: Effect = Effect()
    exchange: bool = False
    known: bool = True

    @property
    def rank(self) -> tuple[int, ...]:
        """Higher is better for the attacker."""
        own = (-part for part in self.attacker.harm)
        return self.defender.eliminated, self.exchange, *self.defender.harm, *own

    def losses(
        self, attack: Strength, defence: Strength, rule: Exchange
    ) -> tuple[Strength, Strength]:
        """The attacker's and the defender's. Strength stops at zero."""
        traded: tuple[Strength, Strength] = (0, 0)
        if self.exchange:
            least = min(attack, defence)
            traded = {
                "weaker": (least, least),
                "defender": (defence, defence),
                "half": (-(-Fraction(defence) // 2), defence),
                "both": (attack, defence),
            }[rule]
        return (
            attack if self.attacker.eliminated else min(attack, self.attacker.steps + traded[0]),
            defence if self.defender.eliminated else min(defence, self.defender.steps + traded[1]),
        )


def result_of(table: CombatTable, code: str) -> Result:
    alike = (usual for own, usual in table.key.items() if own.lower() == code.lower())
    return parse(table.key.get(code) or next(alike, code))


def meaning(table: CombatTable, code: str) -> str:
    result = result_of(table, code)
    if not result.known:
        return "the attack is forbidden" if code == FORBIDDEN else "not in the key"
    sides = {"attacker": result.attacker.words(), "defender": result.defender.words()}
    parts = [f"the {side} {listed(words)}" for side, words in sides.items() if words]
    if result.exchange:
        parts.insert(0, f"exchange: {EXCHANGES[table.exchange]}")
    return "; ".join(parts) or "no effect"


@lru_cache(maxsize=1024)
def parse(code: str) -> Result:
    code = code.upper().rstrip(".")
    if code in _NOTHING:
        return Result()
    if code.isdigit() and code.isascii():
        return Result(defender=Effect(steps=int(code)))
    if pair := re.fullmatch(f"{_SIDE} ?/ ?{_SIDE}", code):
        return Result(_half(pair[1], pair[2] or ""), _half(pair[3], pair[4] or ""))
    sides, exchange = {"A": Effect(), "D": Effect()}, False
    for word in re.split(r"[ /+&,]+", code):
        word = _WORDS.get(word, word)
        found = re.fullmatch(r"([ADB])(?:(E|D)|L([0-9]{1,2})?|[RB]([0-9])?|([0-9]))", word)
        if word == "EX":
            exchange = True
        elif found:
            for side in "AD" if found[1] == "B" else found[1]:
                sides[side] = _with(
                    sides[side], word[1], int(found[3] or found[4] or found[5] or 1)
                )
        elif word not in _NOTHING:
            return Result(known=False)
    return Result(sides["A"], sides["D"], exchange)


def _with(effect: Effect, letter: str, number: int) -> Effect:
    if letter == "E":
        return replace(effect, eliminated=True)
    if letter == "D":
        return replace(effect, disabled=True)
    return replace(effect, steps=number) if letter == "L" else replace(effect, retreat=number)


def _half(steps: str, more: str) -> Effect:
    """One side of a result such as 1/2R."""
    retreat = int(more[1:] or 1) if more.startswith("R") else 0
    return Effect(more == "E", int(steps) if steps.isdigit() else 0, retreat)
