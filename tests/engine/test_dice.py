"""Dice that can be audited."""

import hashlib
import hmac
from collections import Counter

import pytest

import grognard
from grognard.engine.audit import audit
from grognard.engine.dice import Cup, Dice


def test_rolls_follow_the_documented_recipe():
    match = grognard.new_match("ogre", "duel", seed="oak")
    match.add_phrase("defender", "pine")
    (event,) = match.play("attacker", "roll")
    key = hashlib.sha256(b'["oak","pine"]').digest()
    assert event["dice"] == [int(hmac.new(key, b"public/0", "sha256").hexdigest(), 16) % 6 + 1]
    assert match.commitment == hashlib.sha256(b"oak").hexdigest()
    assert audit(match.record()).rolls == 1


def test_a_phrase_comes_before_the_first_roll_and_is_one_line():
    match = grognard.new_match("ogre", "duel", seed=1)
    with pytest.raises(grognard.IllegalAction, match="one line"):
        match.add_phrase("attacker", "two\nlines")
    match.play("attacker", "roll")
    with pytest.raises(grognard.IllegalAction, match="before the first roll"):
        match.add_phrase("attacker", "too late")


def test_every_pair_of_faces_is_as_likely():
    dice = Dice(Cup(b"key", {}), "public")
    pairs = Counter((dice.roll(), dice.roll()) for _ in range(7200))
    assert len(pairs) == 36
    assert sum((seen - 200) ** 2 / 200 for seen in pairs.values()) < 66.6  # chi-squared, p = 0.001


def test_streams_neither_match_nor_disturb_each_other():
    def rolls(cup, stream):
        return [cup.roll(stream, 1000) for _ in range(5)]

    busy = Cup(b"key", {})
    assert rolls(busy, "bot:attacker") != rolls(busy, "public") == rolls(Cup(b"key", {}), "public")
