"""Reading typed actions. What is left out, such as a facing, is filled in from the position."""

import re
from collections.abc import Iterable
from contextlib import suppress

from grognard.engine.errors import DataError, IllegalAction, quoted
from grognard.games.melee import designs, mounts, movement, muster
from grognard.games.melee.actions import END, FIRST, SECOND, Action, Build, Deed
from grognard.games.melee.arena import FACINGS
from grognard.games.melee.bout import Bout
from grognard.games.melee.data import Design
from grognard.games.melee.state import Figure
from grognard.games.melee.verbs import GAITS, VERBS, Noun
from grognard.kit.cursor import Words
from grognard.kit.words import listed

_ALONE = {"end": END, "done": END, "first": FIRST, "second": SECOND}
_SYNONYMS = {"hit": "attack", "strike": "attack", "fire": "shoot", "turn": "face", "shift": "move"}
_COMPASS = dict(zip(("n", "ne", "se", "s", "sw", "nw"), FACINGS, strict=True))
_FILLERS = "to", "at", "the", "a", "with", "and", "facing", "into", "up", "down", "free"


def parse(bout: Bout, text: str) -> Action:
    words = Words(text)
    known = (*_ALONE, "pass", "build", *muster.VERBS, *VERBS, *_SYNONYMS)
    verb = words.one_of(known, "an action, such as move, attack, defend or end")
    verb = _SYNONYMS.get(verb, verb)
    action: Action
    if verb in _ALONE:
        action = _ALONE[verb]
    elif verb == "pass":
        action = Deed(verb, _figure(bout, words).name if words.next else bout.state.actor)
    elif verb == "build":
        action = _build(bout, words)
    elif verb in muster.VERBS:
        action = _mustering(bout, verb, words)
    else:
        action = _deed(bout, verb, words)
    words.finish()
    return action


def _skip(bout: Bout, words: Words) -> None:
    items = (Words(item).next for item in (*bout.data.weapons, *bout.data.shields))
    names = {*map(str.lower, bout.state.figures), *items}
    while words.next in _FILLERS and words.next not in names:
        words.pop()


def _figure(bout: Bout, words: Words) -> Figure:
    _skip(bout, words)
    figures = {each.name.lower(): each for each in bout}
    return figures[words.one_of(figures, f"a figure: {listed(bout.state.figures, 'or')}")]


def _phrase(words: Words, phrases: Iterable[str]) -> str:
    longest_first = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    return next((phrase for phrase in longest_first if words.take_phrase(phrase)), "")


def _deed(bout: Bout, verb: str, words: Words) -> Deed:
    """The figure whose action it is need not be named."""
    takes, rider = VERBS[verb].takes, mounts.falling(bout)
    actor = rider.name if rider else bout.state.actor
    _skip(bout, words)
    names = {name.lower() for name in bout.state.figures}
    is_target = takes[:1] == ("figure",) and words.after_next not in names
    is_unnamed = actor and (words.next not in names or (is_target and words.next != actor.lower()))
    figure = bout[actor] if is_unnamed else _figure(bout, words)
    if not figure.is_active and not figure.turn.fall:
        raise IllegalAction(f"{figure.name} is out of the fight.")
    found: list[str] = []
    for noun in takes:
        found.append(_noun(bout, verb, figure, noun, words, found))
    return Deed(verb, figure.name, tuple(found))


def _noun(
    bout: Bout, verb: str, figure: Figure, noun: Noun, words: Words, before: list[str]
) -> str:
    _skip(bout, words)
    if noun == "figure":
        return _figure(bout, words).name
    if noun == "item":
        if item := _phrase(words, (*bout.data.weapons, *bout.data.shields)):
            return item
        raise words.refusal("a weapon or a shield")
    is_hex = words.next.upper() in bout.arena.hexes
    if noun == "hex":
        if not is_hex:
            raise words.refusal(f"a hex of the floor, such as {bout.body(figure).place}")
        return words.pop().upper()
    place = before[0] if before else bout.body(figure).place
    if is_hex:
        return bout.arena.towards(place, words.pop().upper())
    if facing := _phrase(words, FACINGS) or _COMPASS.get(words.take(*_COMPASS), ""):
        return facing
    if not before or (words.next and not words.take("best")):
        raise words.refusal("a direction, such as north or sw, or a hex to face")
    for gait in GAITS:
        if gait == verb:
            return movement.best_facing(
                bout, figure, movement.destinations(bout, figure, gait), place
            )
    return dict(movement.steps(bout, figure)).get(place, figure.facing)


def _name(bout: Bout, words: Words) -> str:
    known = (*bout.state.figures, *(each.name for each in bout.setting.for_hire.values()))
    if not re.fullmatch("[a-z]{2,12}[0-9]{0,2}", words.next):
        raise words.refusal("a name of 2 to 12 letters")
    word = words.pop()
    return next((name for name in known if name.lower() == word), word.title())


def _mustering(bout: Bout, verb: str, words: Words) -> Deed:
    name = _name(bout, words)
    if verb == "train":
        return Deed(verb, name, (words.one_of(("st", "dx")),))
    if verb == "rename":
        if words.after_next:
            words.take("as", "to")
        return Deed(verb, name, (_name(bout, words),))
    return Deed(verb, name)


def _build(bout: Bout, words: Words) -> Build:
    """The first weapon named is in hand. So is a shield, unless that weapon takes both."""
    data, name = bout.data, _name(bout, words)
    old = bout.state.figures.get(name)
    kind = _phrase(words, data.kinds) or (old.design.kind if old else "human")
    scores, held, slung = dict[str, int](), {"armour": "", "weapon": "", "shield": ""}, []
    is_slung = False
    while words.next:
        if words.take("none", "and", "with"):
            continue
        if words.take("slung"):
            is_slung = True
        elif score := words.labelled(("st", "dx", "iq")):
            if not 0 < score[1] < 100:
                raise IllegalAction(f"{score[0].upper()} must be from 1 to 99.")
            if scores.setdefault(*score) != score[1]:
                raise IllegalAction(f"{score[0].upper()} is given twice.")
        elif item := _phrase(words, (*data.armour, *data.weapons, *data.shields)):
            is_off_hand = item in data.shields or (
                held["weapon"] and item in designs.off_hand_items(data)
            )
            part = "armour" if item in data.armour else "shield" if is_off_hand else "weapon"
            if part == "armour" and held[part]:
                raise IllegalAction(f"A figure wears one armour: {held[part]} or {item}.")
            if part != "armour" and (is_slung or held[part]):
                slung.append(item)
            else:
                held[part] = item
        else:
            raise words.refusal("ST, DX or IQ with a number, or armour, a weapon or a shield")
    if held["weapon"] and held["shield"] and data.weapons[held["weapon"]].hands == 2:
        slung.insert(0, held.pop("shield"))
    if kind not in data.kinds:
        raise IllegalAction(
            f"There is no kind {quoted(kind)}. Name one of {listed(data.kinds, 'or')}."
        )
    if old and not scores and kind == old.design.kind:
        scores = {key: getattr(old.design, key) for key in ("st", "dx", "iq")}
    st, dx, iq = (scores.get(key, 0) for key in ("st", "dx", "iq"))
    gear = held["armour"], held["weapon"], held.get("shield", ""), tuple(slung)
    design = Design(name, kind, st, dx, iq, *gear, old.design.gained if old else 0)
    with suppress(DataError):  # the check will say what is wrong
        design = designs.completed(data, design)
    return Build(design)
