"""The player's judgement, as numbers. tools/tune_ogre.py sets them by self-play.

The unit of worth is one point of attack strength, fired once.
"""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from grognard.engine.codec import decode


@dataclass(frozen=True)
class Defence:
    # Buying a force: the powers to which a unit's figures are raised.
    buy_range: float
    buy_defence: float
    buy_speed: float
    buy_escape: float
    """The bonus for a second move."""
    buy_fixed: float
    """The speed with which a unit that cannot move is credited."""
    # Moving
    directness: float
    """How surely the Ogre is expected to take the shortest way."""
    caution: float
    """The weight on the worst that the Ogre could do, against 1 on what it probably will."""
    urgency: float
    next_turn: float
    later_turns: float
    spread: float
    """How many hexes the Ogre may have strayed from its course, for each turn ahead."""
    loss: float
    loss_horizon: float
    range_worth: float
    escape_worth: float
    missile_fear: float
    ram_fear: float
    # Firing
    tread: float
    tread_urgency: float
    speed_band: float
    gun: float
    gun_range: float
    gun_horizon: float
    missile: float
    antipersonnel: float
    doom: float
    doom_fade: float


@dataclass(frozen=True)
class Attack:
    step: float
    field: float
    """How much longer a step counts for each point of attack strength that covers it."""
    exposure: float
    shots: float
    ram: float
    tread: float
    speed_band: float
    range_worth: float
    speed_worth: float
    infantry_worth: float
    left_behind: float
    disabled: float
    """A disabled unit is worth 1 / (1 + this) of a sound one."""
    missile: float
    last_missile: float


@dataclass(frozen=True)
class Duel:
    reply: float
    riposte: float
    blunting: float
    """How much of its reply the enemy loses for each point fired at it first."""
    missile: float
    tread: float
    impatience: float


@dataclass(frozen=True)
class Weights:
    defence: Defence
    attack: Attack
    duel: Duel
    post_chances: tuple[float, ...]
    duel_chances: tuple[float, ...]


@cache
def tuned() -> Weights:
    text = (files(__package__) / "weights.toml").read_text(encoding="utf-8")
    return decode(Weights, tomllib.loads(text))
