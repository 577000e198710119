"""Matches that start from a given position, with loaded dice."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

import grognard
from grognard.engine.dice import Cup, Roll
from grognard.engine.journal import Tally
from grognard.engine.match import Head
from grognard.engine.standing import Standing
from grognard.games.ogre.state import Unit, code_of
from tests.games.short_match import ShortMatch


class LoadedCup(Cup):
    def __init__(self, key, counted, match):
        super().__init__(key, counted)
        self.match = match

    def roll(self, stream, sides):
        dice = self.match.bot_dice if stream.startswith("bot:") else self.match.dice
        if not dice and self.match.then_fair:
            return super().roll(stream, sides)
        assert dice, f"An unexpected roll of a {sides}-sided die ({stream})"
        assert dice[0] <= sides, f"A {sides}-sided die cannot show {dice[0]}"
        self.rolls.append(Roll(stream, 0, sides, dice[0]))
        return dice.pop(0)


class Table(ShortMatch):
    """A match with short ways to give orders and to look at the map."""

    dice = bot_dice = ()
    then_fair = True

    def _cup(self):
        return LoadedCup(self._key, self.journal.tally.rolls, self)

    def do(self, *orders):
        """Play for whoever is to move, and return what the referee says."""
        events = [event for order in orders for event in self.play(self.to_move[0], order)]
        return " ".join(event["text"] for event in events)

    def end_turn(self):
        turn = self.turn
        while self.turn == turn and not self.outcome:
            self.do("end")

    def refusal(self, order):
        """Why the order is refused. A preview must agree, and nothing may change."""
        before = self.view(None), self.log(None), list(self.dice)
        with pytest.raises(grognard.IllegalAction) as refused:
            self.do(order)
        assert self.peek(order) == {"legal": False, "text": str(refused.value)}
        assert (self.view(None), self.log(None), list(self.dice)) == before
        return str(refused.value)

    def offers(self, start=""):
        return [order for order in self.actions(self.to_move[0]) if order.startswith(start)]

    def reach(self, name):
        return {order[-4:] for order in self.offers(f"move {name} ")}

    def bot_phase(self, bot):
        """Have the bot play one phase, which must use up the loaded dice."""
        return self._watch(lambda: self.delegate("attacker", bot))

    def bot_turn(self):
        return self._watch(lambda: self.advance(one_turn=True))

    def _watch(self, play):
        since = self.version(None)
        play()
        assert not self.dice, "Some of the referee's dice were never rolled"
        assert not self.bot_dice, "Some of the bot's dice were never rolled"
        steps = self.log(None, since)
        self.reasons = [step["reason"] for step in steps if step["reason"]]
        return [step["action"] for step in steps if step["action"] != "end"]

    @property
    def units(self):
        return {name: unit["hex"] for name, unit in self.view(None)["units"].items()}

    @property
    def disabled(self):
        return [name for name, unit in self.view(None)["units"].items() if unit["disabled"]]

    @property
    def ogre(self):
        return self.view(None)["ogres"]["attacker"]

    @property
    def defending_ogre(self):
        return self.view(None)["ogres"]["defender"]

    def condition(self, name):
        return "destroyed" if name not in self.units else "disabled" * (name in self.disabled)


def opening(scenario="basic", *, seed=1, bots=None, shelf=None, dice=(), **options):
    """A new match, before anybody has acted."""
    terms = grognard.new_match("ogre", scenario, options, bots=bots, shelf=shelf).terms
    match = Table(terms, str(seed), bots=bots)
    match.dice = list(dice)
    return match


def position(
    pieces,
    phase="attacker movement",
    *,
    scenario="basic",
    turn=2,
    dice=(),
    bot=None,
    bot_dice=(),
    seed=None,
    **options,
):
    """A match at the position described, such as "ogre 0815 treads 41, 3 inf 0713".

    Units are numbered in the order given, and "disabled" may follow a hex. An Ogre may have
    "treads N", and then either "with" the only weapons it has left or "without" some. The other
    Ogre is the "defending ogre". Unless a "cp" or "no cp" is given, there is a command post out of
    the way in 1501. Without a seed, any roll beyond the loaded dice fails the test.
    """
    blank = _blank(scenario, **options)
    state = blank.rules.start()
    state.active, state.phase = phase.split(" ", 1)
    state.turn = state.last_stir = turn
    if scenario != "duel" and not re.search(r"\bcp\b", pieces):
        pieces += ", cp 1501"
    numbers = Counter()
    for piece in map(str.strip, pieces.split(",")):
        if found := re.fullmatch(r"(defending )?ogre (\d{4})(.*)", piece):
            seat = "defender" if found[1] else "attacker"
            state.ogres[seat] = _ogre(state.ogres[seat], found[2], found[3])
        elif piece not in ("no cp", ""):
            many, kind, place, disabled = _UNIT.fullmatch(piece).groups()
            for _ in range(int(many or 1)):
                numbers[kind] += 1
                name = "CP" if kind == "cp" else f"{kind.upper()}{numbers[kind]}"
                # It will recover when the defender's next turn begins.
                state.units[name] = Unit(kind, place, 1 if disabled else 0)
    head = Head(Standing(state).to_json(), {"attacker": bot} if bot else {}, {}, Tally())
    match = Table(blank.terms, str(seed), head=head)
    match.dice, match.bot_dice, match.then_fair = list(dice), list(bot_dice), seed is not None
    return match


def route(orders):
    """An Ogre's orders in short: "0818, ram 0817, leave"."""
    return ", ".join(order.replace("OGRE ", "").removeprefix("move ") for order in orders)


def bracketed(diagram):
    """The hexes that a diagram puts in [brackets]."""
    return set(re.findall(r"\[(\d{4})\]", diagram))


def assert_shares(results, chances):
    """Each result comes up as often as its chance says, within three standard deviations."""
    counts = Counter(results)
    total = counts.total()
    assert counts.keys() == chances.keys()
    for result, chance in chances.items():
        spread = 3 * (chance * (1 - chance) / total) ** 0.5
        assert counts[result] / total == pytest.approx(chance, abs=spread), result


_UNIT = re.compile(r"(\d )?([a-z]+) (\d{4})( disabled)?")


@cache
def _blank(scenario, **options):
    return grognard.new_match("ogre", scenario, options)


def _ogre(new, place, damage):
    treads, word, listed = re.fullmatch(
        r"(?: treads (\d+))?(?: (with|without) (.*))?", damage
    ).groups()
    named = set((listed or "").split())
    weapons = tuple(
        name
        for name in new.weapons
        if bool({name.lower(), code_of(name)} & named) == (word == "with")
    )
    treads = int(treads or new.treads)
    return replace(new, hex=place, status="active", treads=treads, weapons=weapons)
