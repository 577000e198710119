"""A match with short ways to act for whoever is to move. Each game's `Table` adds its own."""

import pytest

from grognard import IllegalAction
from grognard.engine.match import Match


class ShortMatch(Match):
    @property
    def state(self):
        return self.standing.game

    def do(self, *actions):
        for action in actions:
            self.play(self.to_move[0], action)
        return self

    def peek(self, action):
        return self.preview(self.to_move[0], action)

    def allows(self, action):
        return self.peek(action)["legal"]

    def refusal(self, action):
        before = self.standing.to_json()
        with pytest.raises(IllegalAction) as refused:
            self.play(self.to_move[0], action)
        assert self.standing.to_json() == before
        return str(refused.value)

    def offered(self, start=""):
        return [each for each in self.actions(self.to_move[0]) if each.startswith(start)]
