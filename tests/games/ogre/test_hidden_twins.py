"""Twin duels that differ only in one side's secrets must look the same from everywhere else."""

import random
from itertools import cycle

import pytest

import grognard
from grognard.engine import review
from grognard.games.ogre.game import GAME
from grognard.games.ogre.state import code_of, enemy_of
from grognard.kit.table_game import scene_of
from grognard.web.sitting import past_frames
from tests.games.ogre.hidden import HIGH, LOW
from tests.games.ogre.positions import opening

PROBES = [
    *(f"fire all at {part}" for part in ("MB1", "SB1", "SB4", "M1", "M2", "AP1", "sb", "treads")),
    *("send all ogre", "ram OGRE ogre", "leave", "end"),
]
# The quick ones: a bot's strength has nothing to do with what it is shown.
BOTS = [
    bot
    for bot in GAME.bots_for(opening("hidden-duel").rules, "defender")
    if bot not in ("regular", "veteran")
]


def received(match, seat):
    """All that the seat, or a spectator, can get from the match just now."""
    version = match.version(seat)
    things = {
        "moment": (match.turn, match.phase, match.to_move, version),
        "view": match.view(seat),
        "log": match.log(seat, max(0, version - 2)),
        "scene": scene_of(match, seat),
    }
    if seat:
        things["actions"] = match.actions(seat), match.can_undo(seat)
        things["previews"] = [match.preview(seat, text) for text in PROBES]
        things["news"] = review.news(match.journal, seat)
    return things


def look_alikes(twins, seat, chance):
    """An order for each twin that is called alike, with different guns where they can be."""
    first, second = (twin.actions(seat) for twin in twins)
    shared = [order for order in first if order in second]
    closing = twins[0].preview(seat, "send all ogre")
    if closing["legal"] and (move := f"move OGRE {closing['paths'][0][-1]}") in shared:
        return move, move
    fighting = [order for order in shared if order.startswith(("fire", "ram"))]
    order = chance.choice(fighting or (["end"] if "end" in shared else shared))

    def kinds(text):
        return [code_of(gun) for gun in text.split()[1].split("+")], text.split()[-1]

    alike = [o for o in second if o.startswith("fire") and fighting and kinds(o) == kinds(order)]
    return order, alike[-1] if alike else order


@pytest.mark.parametrize(("secretive", "bot"), list(zip(cycle(["attacker", "defender"]), BOTS)))
def test_nothing_that_the_other_side_gets_depends_on_a_secret(secretive, bot):
    other, chance = enemy_of(secretive), random.Random(1)
    twins = [grognard.new_match("ogre", "hidden-duel", seed=5) for _ in range(2)]
    before, differed = twins, False
    while not any(twin.outcome for twin in twins) and twins[0].standing.game.turn < 9:
        for onlooker in (other, None):
            assert received(twins[0], onlooker) == received(twins[1], onlooker)
        before = [twin.copy() for twin in twins]
        if twins[0].to_move == (other,):
            advice = [twin.hint(other, bot) for twin in twins]
            assert advice[0] == advice[1]
            for twin in twins:
                twin.delegate(other, bot)
        else:
            making = twins[0].phase == "secret table"
            orders = (HIGH, LOW) if making else look_alikes(twins, secretive, chance)
            for twin, order in zip(twins, orders, strict=True):
                twin.play(secretive, order)
        ogres = [twin.standing.game.ogres[secretive] for twin in twins]
        differed |= ogres[0] != ogres[1]
    assert differed
    for onlooker in (other, None):
        assert before[0].log(onlooker) == before[1].log(onlooker)
    assert past_frames(before[0], other, 0, 999) == past_frames(before[1], other, 0, 999)
