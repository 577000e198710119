"""Who has won, and how well."""

from grognard.engine.rules import Outcome
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, DEFENDER, POST_ID, Position, Seat, enemy_of
from grognard.kit.words import sentence


def outcome(setting: Setting, position: Position) -> Outcome | None:
    if not position.turn:
        return None
    return _duel(setting, position) if setting.is_duel else _assault(setting, position)


def surviving_strength(setting: Setting, position: Position) -> int:
    return sum(setting.kinds[unit.kind].attack for unit in position.units.values())


def _won(seat: Seat, level: str, margin: int, how: str) -> Outcome:
    return Outcome(
        (seat,), level, f"{sentence(level)}: {how}.", {seat: margin, enemy_of(seat): -margin}
    )


def _assault(setting: Setting, position: Position) -> Outcome | None:
    ogre = position.ogres[ATTACKER]
    if not position.units and not position.ogre_on_map(DEFENDER):
        return _won(ATTACKER, "complete Ogre victory", 3, "every defender is destroyed")
    if ogre.status in ("escaped", "destroyed"):
        escaped = ogre.status == "escaped"
        fate = "the Ogre has escaped" if escaped else "the Ogre is destroyed"
    elif position.stopped:
        escaped = ogre.treads > 0
        fate = f"the fighting has stopped with the Ogre {'still mobile' if escaped else 'immobile'}"
    else:
        return None
    if POST_ID not in position.units:
        how = f"the command post is destroyed, and {fate}"
        if escaped:
            return _won(ATTACKER, "Ogre victory", 2, how)
        return _won(ATTACKER, "marginal Ogre victory", 1, how)
    how = f"the command post stands, and {fate}"
    if escaped:
        return _won(DEFENDER, "marginal defence victory", 1, how)
    strength = surviving_strength(setting, position)
    if strength >= setting.data.victory.complete_strength:
        how += f", with {strength} attack strength left"
        return _won(DEFENDER, "complete defence victory", 3, how)
    return _won(DEFENDER, "defence victory", 2, how)


def _duel(setting: Setting, position: Position) -> Outcome | None:
    alive = [seat for seat, ogre in position.ogres.items() if ogre.status != "destroyed"]
    if len(alive) == 1:
        return _won(alive[0], "victory", 2, f"the {alive[0]}'s Ogre has destroyed its enemy")
    if alive and not position.stopped:
        return None
    worth = {
        seat: (sum(setting.weapons[name].attack for name in ogre.weapons), ogre.treads)
        for seat, ogre in position.ogres.items()
    }
    if worth[ATTACKER] == worth[DEFENDER]:
        how = "the fighting has stopped with the Ogres even" if alive else "both are destroyed"
        return Outcome((), "draw", f"A draw: {how}.", {ATTACKER: 0, DEFENDER: 0})
    seat = max(worth, key=worth.__getitem__)
    return _won(seat, "victory on points", 1, f"the fighting has stopped with the {seat} stronger")
