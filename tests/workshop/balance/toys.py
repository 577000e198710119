"""A game that takes no time, and bots that misbehave. Worker processes import the bots too."""

import hashlib
import os
from dataclasses import dataclass

from grognard import Bot, Decision, Outcome
from grognard.engine.game import Game, Scenario
from grognard.engine.options import Option
from grognard.engine.rules import Rules
from grognard.games.ogre.bots.greedy import Greedy

# The smallest game of Ogre: a few hundredths of a second.
SKIRMISH = {
    "scenario": "duel",
    "options": {"mark": "I"},
    "bots": {"attacker": "greedy", "defender": "greedy"},
}


@dataclass
class Toss:
    roll: int = 0
    bonus: int = 0

    def copy(self):
        return Toss(self.roll, self.bonus)


class TossRules(Rules):
    """Heads wins on a roll of 1 to `need`, out of 100. Skill adds to that, and 100 is a draw."""

    seats = ("heads", "tails")
    state_type = Toss

    def __init__(self, terms):
        self.need = terms.scenario_data["coin"]["need"] + terms.options["edge"]

    def start(self):
        return Toss()

    def to_move(self, state):
        return ("heads",)

    def turn(self, state):
        return "The toss"

    def outcome(self, state):
        if not state.roll:
            return None
        winner = "heads" if state.roll <= self.need + state.bonus else "tails"
        return Outcome((), "=edge", "") if state.roll == 100 else Outcome((winner,), "<b>flat", "")

    def view(self, state, seat):
        return state.copy()

    def sample(self, view, dice):
        return view.copy()

    def actions(self, view):
        return ["toss"]

    def parse(self, view, text):
        return text

    def check(self, view, action):
        """Anything goes."""

    def default_orders(self, view):
        return ["toss"]

    def apply(self, state, seat, action, referee):
        if action != "dither":
            state.roll, state.bonus = referee.roll(100), 45 * (action == "flick")


def bot_that_plays(action):
    class Player(Bot):
        def decide(self, briefing):
            return [Decision(action)]

    return Player


class Coin(Game):
    name = title = summary = "coin"
    own_bots = {  # noqa: RUF012
        "recruit": bot_that_plays("toss"),
        "regular": bot_that_plays("flick"),
        "veteran": bot_that_plays("toss"),
        "ditherer": bot_that_plays("dither"),
    }
    stand_in = "recruit"

    @property
    def scenarios(self):
        return {"fair": Scenario("fair", "Fair", "", {"coin": {"need": 50, "faces": ["a", "b"]}})}

    def options(self, scenario_data):
        return (Option("edge", "Edge", "", 0, high=50),)

    def rules(self, terms):
        return TossRules(terms)

    def tallies(self, rules, view):
        return {"@roll": view.roll}


class Unlucky(Greedy):
    """Goes wrong in about one game in four, and always in the same games."""

    def decide(self, briefing):
        if not briefing.memory.get("begun"):
            briefing.memory["begun"] = True
            if hashlib.sha256(str(briefing.dice.roll(1000)).encode()).digest()[0] % 4 == 0:
                self.go_wrong()
        return super().decide(briefing)

    def go_wrong(self):
        print("about to go wrong")
        raise KeyError("no such plan")


class Fatal(Unlucky):
    def go_wrong(self):
        os._exit(3)


class Brooding(Bot):
    def decide(self, briefing):
        while True:
            try:
                sum(range(100))
            except Exception:
                continue
