"""Any game as a PettingZoo environment."""

import random
from collections.abc import Mapping
from typing import Any, ClassVar

from grognard.engine.bot import BotChoice
from grognard.engine.errors import IllegalAction, SetupError
from grognard.engine.match import Match
from grognard.engine.opening import new_match
from grognard.kit import scene_text
from grognard.kit.table_game import scene_of

try:
    import numpy
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ImportError:
    raise ImportError("This needs PettingZoo. In a clone: pip install '.[learning]'") from None

MOST_ACTIONS = 4096


class Environment(AECEnv):  # type: ignore[misc]
    """Action i is the i-th text on offer. The seats in `bots` are no agents."""

    metadata: ClassVar[dict[str, Any]] = {"name": "grognard_v0", "render_modes": ["ansi"]}

    def __init__(
        self,
        game: str,
        scenario: Any = None,
        options: Mapping[str, object] | None = None,
        bots: Mapping[str, BotChoice] | None = None,
        *,
        most_actions: int = MOST_ACTIONS,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self._terms, self._bots = (game, scenario, options), bots
        self._seeds = random.Random()
        self.render_mode, self._most_actions = render_mode, most_actions
        self.match: Match = new_match(*self._terms, bots=bots)
        self.possible_agents = [seat for seat in self.match.seats if seat not in self.match.bots]
        if not self.possible_agents:
            raise SetupError("Every seat has a bot, which leaves none for an agent.")
        size = len(self._features(self.possible_agents[0]))
        self.action_spaces = {seat: spaces.Discrete(most_actions) for seat in self.possible_agents}
        self.observation_spaces = {
            seat: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), numpy.float32),
                action_mask=spaces.Box(0, 1, (most_actions,), numpy.int8),
            )
            for seat in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Any = None) -> None:
        if seed is not None:
            self._seeds.seed(seed)
        dice = self._seeds.getrandbits(64) if seed is None else seed
        self.match = new_match(*self._terms, dice, self._bots)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._catch_up()

    def step(self, action: int | None) -> None:
        seat = self.agent_selection
        if self.terminations[seat]:
            self._was_dead_step(action)
            return
        offered = self.infos[seat]["actions"]
        if action is None or not 0 <= action < len(offered):
            raise IllegalAction(f"Action {action} is masked: only {len(offered)} are on offer.")
        self.match.play(seat, offered[action])
        self._cumulative_rewards[seat] = 0
        self._catch_up()

    def observe(self, agent: str) -> dict[str, Any]:
        mask = numpy.zeros(self._most_actions, numpy.int8)
        mask[: len(self.infos.get(agent, {}).get("actions", ()))] = 1
        return {
            "observation": numpy.array(self._features(agent), numpy.float32),
            "action_mask": mask,
        }

    def render(self) -> str | None:
        return scene_text.describe(scene_of(self.match, None)) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this of whatever renders."""

    def _catch_up(self) -> None:
        match = self.match
        match.advance()
        outcome = match.outcome
        if not outcome:
            self.agent_selection = match.to_move[0]
        self.terminations = dict.fromkeys(self.agents, outcome is not None)
        winners = outcome.winners if outcome else ()
        lost = -1.0 if outcome and (winners or outcome.is_defeat) else 0.0
        self.rewards = {seat: 1 / len(winners) if seat in winners else lost for seat in self.agents}
        self.infos: dict[str, dict[str, list[str]]] = {
            seat: {"actions": []} for seat in self.agents
        }
        if not outcome:
            seat = self.agent_selection
            self.infos[seat]["actions"] = match.actions(seat)[: self._most_actions]
        self._accumulate_rewards()

    def _features(self, seat: str) -> list[float]:
        match = self.match
        features = match.game.features(match.rules, match.standing.view(match.rules, seat))
        if features is None:
            raise SetupError(f"{match.game.title} does not offer its views as features.")
        return features
