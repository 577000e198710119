"""Reading actions as players type them. The forms are listed on the rules page."""

import re
from collections import deque
from collections.abc import Sequence

from grognard.engine.errors import IllegalAction, quoted
from grognard.games.ogre import movement, targeting
from grognard.games.ogre.actions import (
    Action,
    Deploy,
    End,
    Fire,
    Leave,
    Move,
    Names,
    Place,
    Placement,
    Ram,
    Remove,
    Roll,
    Send,
)
from grognard.games.ogre.data import POST
from grognard.games.ogre.secret_tables import tables_for
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.setup import OGRE_KIND
from grognard.games.ogre.state import DEFENDER, OGRE, TREADS, Position, code_of, enemy_of
from grognard.kit.words import plain

_SYNONYMS = {
    "overrun": "ram",
    "attack": "fire",
    "shoot": "fire",
    "done": "end",
    "pass": "end",
    "escape": "leave",
    "enter": "move",
}
_BARE: dict[str, Action] = {"end": End(), "leave": Leave(), "roll": Roll(), "clear": Deploy(())}
_EXAMPLES = {
    "place": "place hvy 0412, or place 3 inf 0603",
    "deploy": "deploy cp 0801, hvy 0412, 3 inf 0603",
    "remove": "remove HVY1",
    "move": "move HVY1 0512",
    "send": "send HVY1+GEV2 0815, or send all 0815",
    "ram": "ram OGRE 0512",
    "fire": "fire HVY1+MSL2 at MB1, or fire all at treads",
}
_FILLERS = frozenset({"to", "at", "on", "in", "into", "towards", "toward", "and", "the"})


def parse(setting: Setting, position: Position, text: str) -> Action:
    verb, _, rest = plain(text).partition(" ")
    verb = _SYNONYMS.get(verb, verb)
    if verb in _BARE:
        if rest:
            raise IllegalAction(f"“{verb}” takes nothing after it.")
        return _BARE[verb]
    if verb == "table":
        if not setting.is_hidden:
            raise IllegalAction("Only the duel with hidden damage has secret tables.")
        return tables_for(setting.combat).parse(rest)
    if verb not in _EXAMPLES:
        verbs = ", ".join([*_EXAMPLES, *_BARE, *["table"] * setting.is_hidden])
        raise IllegalAction(f"{quoted(verb)} is not an action. An action begins with: {verbs}.")
    if verb == "deploy":
        entries = [_words(entry) for entry in re.split("[,;]", rest)]
        if placements := tuple(_placement(setting, verb, entry) for entry in entries if entry):
            return Deploy(placements)
    words = _words(rest)
    if verb == "place":
        return Place(_placement(setting, verb, words))
    if verb == "remove" and words:
        return Remove(_units(position, words))
    if verb == "fire" and len(words) > 1:
        target = _target(setting, position, words[-1])
        return Fire(_guns(setting, position, words[:-1], target), target)
    if verb in ("move", "send", "ram") and words:
        return _movement(setting, position, verb, words)
    raise _usage(verb)


def _usage(verb: str) -> IllegalAction:
    return IllegalAction(f"That is not how to {verb}. For example: {_EXAMPLES[verb]}.")


def _words(text: str) -> list[str]:
    return [word for word in re.split(r"[\s+,;&]+", text) if word and word not in _FILLERS]


def _hex(setting: Setting, word: str) -> str:
    if word not in setting.board.hexes:
        numbering = setting.options["numbering"]
        raise IllegalAction(
            f"{quoted(word)} is not a hex of this map, which has four-digit {numbering} numbers."
        )
    return word


def _placement(setting: Setting, verb: str, words: Sequence[str]) -> Placement:
    number = 1
    if words and re.fullmatch("[1-9]", words[0]):
        number, words = int(words[0]), words[1:]
    if len(words) < 2:
        raise _usage(verb)
    wanted = " ".join(words[:-1])
    kinds = {kind.name.lower(): code for code, kind in setting.kinds.items()}
    kinds |= {code: code for code in (*setting.kinds, OGRE_KIND)}
    if wanted not in kinds:
        choices = ", ".join(setting.kinds)
        raise IllegalAction(f"{quoted(wanted)} is not a kind of unit. Choose from: {choices}.")
    return Placement(kinds[wanted], _hex(setting, words[-1]), number)


def _name(word: str) -> str:
    if not re.fullmatch("[a-z]{1,6}[0-9]{0,3}", word):
        raise IllegalAction(f"{quoted(word)} is not the name of a unit or weapon, such as HVY1.")
    return word.upper()


def _once_each(names: Sequence[str]) -> Names:
    if len(set(names)) < len(names):
        twice = next(name for name in names if names.count(name) > 1)
        raise IllegalAction(f"{twice} is named twice.")
    return tuple(names)


def _own_pieces(position: Position, word: str) -> list[str]:
    """A unit by its name, or the active seat's pieces by their hex."""
    if not word.isdecimal():
        return [_name(word)]
    if word == position.ogre_hex(position.active):
        return [OGRE]
    if position.active == DEFENDER and (names := position.units_at(word)):
        return names
    raise IllegalAction(f"You have nothing in {quoted(word)}.")


def _units(position: Position, words: Sequence[str]) -> Names:
    return _once_each([name for word in words for name in _own_pieces(position, word)])


def _movement(setting: Setting, position: Position, verb: str, words: Sequence[str]) -> Action:
    *who, where = words
    enemy = position.ogre_hex(enemy_of(position.active))
    if where == OGRE_KIND and enemy and who:
        where = enemy
    place = _hex(setting, where)
    if who == ["all"] and verb == "send":
        names = tuple(movement.movers(setting, position))
        if not names:
            raise IllegalAction("Nothing of yours can move.")
    elif who:
        names = _units(position, who)
    elif position.active in position.ogres:
        names = (OGRE,)
    else:
        raise _usage(verb)
    if verb != "ram":
        return Move(names, place) if verb == "move" else Send(names, place)
    if len(names) > 1:
        raise IllegalAction("Units ram one at a time, and infantry never do.")
    return Ram(names[0], place)


def _target(setting: Setting, position: Position, word: str) -> str:
    """By name or by hex. A weapon with no number is the first of its kind."""
    if word in ("tread", "treads"):
        return TREADS
    for target in targeting.targets(setting, position):
        if word == (target.hex if target.units else target.kind):
            return target.name
    if word in (OGRE_KIND, position.ogre_hex(enemy_of(position.active))):
        raise IllegalAction("An attack on an Ogre names one weapon, such as MB1, or the treads.")
    if word.isdecimal():
        raise IllegalAction(f"There is no enemy in {quoted(word)}.")
    return _name(word)


def _guns(setting: Setting, position: Position, words: Sequence[str], target: str) -> Names:
    """Names and hexes; `all`; or a kind with how many before it, as in `3 ap` and `all sb`."""
    kinds = {*setting.data.weapons, *setting.kinds} - {POST}
    names: list[str] = []
    rest = deque(words)
    while rest:
        word = rest.popleft()
        if word == "all":
            kind = rest.popleft() if rest and rest[0] in kinds else word
            names += _able(setting, position, kind, None, target, names)
        elif re.fullmatch("[1-9][0-9]?", word):
            if not rest or rest[0] not in kinds:
                raise _usage("fire")
            names += _able(setting, position, rest.popleft(), int(word), target, names)
        elif word in kinds:
            names += _able(setting, position, word, 1, target, names)
        else:
            names += _own_pieces(position, word)
    return _once_each(names)


def _able(
    setting: Setting, position: Position, kind: str, wanted: int | None, at: str, taken: list[str]
) -> list[str]:
    """The first `wanted` guns of the kind that bear on the target or, with None, all of them."""
    target = targeting.find_target(setting, position, at)
    guns = targeting.ready_guns(setting, position).values()
    able = [
        gun.name
        for gun in targeting.bearing(setting, position, guns, target)
        if kind in ("all", code_of(gun.name)) and gun.name not in taken
    ]
    if len(able) < (wanted or 1):
        what = "of your guns" if kind == "all" else f"of your {kind.upper()}"
        raise IllegalAction(f"{f'Only {len(able)}' if able else 'None'} {what} can fire at {at}.")
    return able[:wanted]
