"""What a legal action would cost or risk, in a sentence or two."""

from grognard.engine.codec import Json
from grognard.engine.rules import Preview
from grognard.games.ogre import fire, movement, ramming, reach, setup
from grognard.games.ogre.actions import (
    Action,
    Deploy,
    End,
    Fire,
    Leave,
    MakeTable,
    Move,
    Ram,
    Roll,
    Send,
)
from grognard.games.ogre.secret_tables import tables_for
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, OGRE, POST_ID, Position, code_of
from grognard.kit.words import count


def preview(setting: Setting, position: Position, action: Action) -> Preview:
    match action:
        case Move() if position.phase != "set-up":
            return _move(setting, position, action)
        case Send():
            plan = movement.plan_send(setting, position, action)
            paths = [movement.trail(position, names[0], path) for names, path in plan]
            text = f"Moves {count(len(plan), 'counter')} towards {action.hex}."
            return Preview(text, facts={"paths": paths})
        case Ram():
            return ramming.preview(setting, position, action)
        case Fire():
            return fire.preview(setting, position, action)
        case Leave():
            post = "still stands" if POST_ID in position.units else "is destroyed"
            return Preview(f"Ends the game. The command post {post}.")
        case Roll():
            return Preview("On 1 to 3 the attacker moves first, on 4 to 6 the defender.")
        case MakeTable(columns):
            if columns is None:
                return Preview("Secret dice put each column in a random order.")
            tables = tables_for(setting.combat)
            table = dict(zip(tables.free, columns, strict=True))
            return Preview(f"Your Ogre will be hit at {tables.describe(table)}.")
        case End():
            return Preview(f"Ends the {position.phase} phase.")
    muster, force = setup.muster_after(setting, position, action), setting.data.defender
    facts: dict[str, Json] = {"armour": muster.armour, "squads": muster.squads}
    if isinstance(action, Deploy):
        facts["paths"] = [[place] for place in muster.hexes]
    return Preview(
        f"Armour {muster.armour} of {setting.armour_units}, squads {muster.squads} of "
        f"{force.squads}, Central strength {muster.central} of {force.central_strength}.",
        facts={**facts, "central": muster.central},
    )


def in_range(setting: Setting, position: Position, name: str, place: str) -> bool:
    """Whether a unit that ended its movement there could fire at the attacking Ogre."""
    ogre = position.ogre_hex(ATTACKER)
    if ogre is None or name == OGRE or position.phase != "movement":
        return False
    return setting.board.ranges(ogre)[place] <= setting.kinds[code_of(name)].range


def _move(setting: Setting, position: Position, action: Move) -> Preview:
    name, place = action.units[0], action.hex
    path = movement.check_move(setting, position, action)
    points = min(movement.points_left(setting, position, each) for each in action.units)
    notes = [f"To {place}: {len(path)} of {count(points, 'movement point')}."]
    if in_range(setting, position, name, place):
        notes.append("It can fire from there.")
    if name != OGRE:
        danger = reach.next_turn(setting, position, ATTACKER)
        if place in danger.rams:
            notes.append("The Ogre could run it down next turn.")
        elif place in danger.guns:
            notes.append("The Ogre's guns could reach it next turn.")
        elif place in danger.missiles:
            notes.append("Only a missile could reach it next turn.")
        else:
            notes.append("Out of the Ogre's reach.")
    facts = {"cost": len(path), "paths": [movement.trail(position, name, path)]}
    return Preview(" ".join(notes), facts=facts)
