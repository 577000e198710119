"""Hidden duels brought to the point of fighting."""

from grognard.games.ogre import belief
from tests.games.ogre.positions import opening

HIGH = "table 6, 5+6, 4+5+6, 3+4+5+6, 2+3+4+5+6"
LOW = "table 1, 1+2, 1+2+3, 1+2+3+4, 1+2+3+4+5"


def face_to_face(attacker=HIGH, defender=HIGH, **options):
    """The attacker to move in 0812, two hexes from the defender in 0810. No shot is yet fired."""
    match = opening("hidden-duel", dice=[1], **options)
    match.do(attacker, defender, "roll")
    for place in ("0820", "0803", "0817", "0806", "0814", "0809", "0812", "0810"):
        match.do(f"move {place}")
        match.end_turn()
    return match


def shoot(match, *shots):
    """Each is an order with its rolls, such as ("SB1 at SB2", 5)."""
    if match.phase == "movement":
        match.do("end")
    for order, *rolls in shots:
        match.dice = rolls
        match.do(f"fire {order}")
        assert not match.dice


def believed(match, what, onlooker="attacker", seat="defender"):
    view = match.standing.view(match.rules, onlooker)
    return getattr(belief, what)(match.rules.setting, view, seat)
