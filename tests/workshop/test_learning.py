"""The PettingZoo environment."""

import pytest
from pettingzoo.test import api_test, seed_test

import grognard
from grognard.workshop.learning import Environment

# Advice that does not suit a board game: numbered agents, and observations with no mask.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@pytest.mark.parametrize(
    "case", ["ogre basic", "ogre duel", "ogre hidden-duel", "warpwar eldon", "warpwar basic"]
)
def test_it_passes_pettingzoos_own_tests(case, capsys):
    api_test(Environment(*case.split()), num_cycles=60)
    seed_test(lambda: Environment(*case.split()), num_cycles=30)
    assert "Passed API test" in capsys.readouterr().out


def test_action_i_is_the_ith_text_on_offer_and_the_rest_are_masked():
    env = Environment("ogre", bots={"defender": "greedy"}, render_mode="ansi")
    env.reset(seed=1)
    observation, *_, info = env.last()
    assert info["actions"] == env.match.actions("attacker")
    offered = len(info["actions"])
    assert observation["action_mask"].nonzero()[0].tolist() == list(range(offered))
    with pytest.raises(grognard.IllegalAction, match="masked"):
        env.step(offered)
    env.step(5)
    assert env.match.log(None)[-1]["action"] == info["actions"][5]
    assert (env.last()[0]["observation"] != observation["observation"]).any()
    assert "The Ogre, Mark III" in env.render()


def test_the_rewards_come_at_the_end():
    env, rewards = Environment("ogre"), {}
    env.reset(seed=1)
    for action in ("place cp 0801", "end", "move OGRE 0822", "leave"):
        assert not any(env.rewards.values())
        env.step(env.last()[-1]["actions"].index(action))
    for agent in env.agent_iter():
        rewards[agent] = env.last()[1]
        env.step(None)
    assert rewards == {"attacker": -1, "defender": 1}


def test_a_lost_solitaire_game_is_punished():
    env = Environment("warpwar", "eldon")
    env.reset(seed=1)
    for action in ("end", "ready"):
        env.step(env.last()[-1]["actions"].index(action))
    assert env.last()[1:3] == (-1, True)


def test_a_game_with_no_features_says_so(auction):
    with pytest.raises(grognard.SetupError, match="features"):
        Environment("auction")
