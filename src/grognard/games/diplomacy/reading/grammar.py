"""One order, from its words."""

from grognard.engine.errors import quoted
from grognard.games.diplomacy.board import ARMY, ARMY_FLEET
from grognard.games.diplomacy.orders import (
    BUILD,
    CONVOY,
    DISBAND,
    ELIMINATE,
    FORM,
    HOLD,
    MOVE,
    SUPPORT,
    VIA_CONVOY,
    WAIVE,
    Order,
)
from grognard.games.diplomacy.reading.cursor import Cursor, Unreadable
from grognard.games.diplomacy.reading.words import (
    BUILDS,
    COLON,
    CONVOYS,
    DASH,
    DISBANDS,
    ELIMINATES,
    FORMS,
    HOLDS,
    MOVES,
    PLUS,
    SLASH,
    SUPPORTS,
    TOWARDS,
    VERBS,
    WAIVES,
)

_NUMBERS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4} | {str(n): n for n in range(1, 10)}


def orders(words: Cursor, listing: str) -> tuple[list[Order], str]:
    """The next order (several, for "waive 2"), and the verb that bare units after it would take.

    `listing` is that verb so far, as for the fleet of "Build A Par, F Bre".
    """
    if words.take(WAIVES) or words.take(BUILDS, WAIVES):
        return _waivers(words), listing
    if verb := list_verb(words):
        return [_adjustment(words, verb)], verb
    if words.take({"all", "everything", "everyone"}):
        raise Unreadable("Order each unit by name. A unit with no order holds anyway.")
    if words.take(HOLDS):
        return [Order(HOLD, *words.unit())], ""
    if len(words.peek()) > 1 and words.take(MOVES):
        words.take("from")
    is_added, start = words.take(PLUS), words.at
    kind, place = words.unit()
    end = words.at
    order = _deed(words, kind, place)
    verb = order.verb if order else BUILD if is_added else listing
    if verb == BUILD:  # read again, since here a wrong coast matters
        after, words.at = words.at, start
        words.unit(any_coast=False)
        words.at = after
    if order:
        return [order], ""
    words.at = end
    if verb:
        return [Order(verb, kind, place)], listing
    raise _no_verb(words, f"{kind} {words.board.short(place)}".lstrip())


def list_verb(words: Cursor) -> str:
    verb = BUILD if words.take(BUILDS) else DISBAND if words.take(DISBANDS) else ""
    if verb:
        words.take({COLON, DASH})
    return verb


def _no_verb(words: Cursor, unit: str) -> Unreadable:
    if words.pause or words.sees_kind():
        return Unreadable(
            f"Say what {unit} is to do, such as '{unit} H' or, in winter, "
            f"'Build {unit}' or 'Disband {unit}'."
        )
    word, is_place = words.written(words.at, words.at + 1), words.sees_place()
    words.at += 1
    if is_place:
        return Unreadable(f"Put - or S between {unit} and {quoted(word)}, to move or to support.")
    return Unreadable(f"{quoted(word)} is not an order that {unit} can be given.")


def _waivers(words: Cursor) -> list[Order]:
    number = 1
    if not words.pause and words.peek() in _NUMBERS:
        word = words.peek()
        if words.take(word, {"build", "builds"}) or (word != "a" and words.take(word)):
            number = _NUMBERS[word]
    elif not words.pause and words.take("build") and not words.pause:
        words.at -= 1  # it begins the next order
    return [Order(WAIVE)] * number


def _adjustment(words: Cursor, verb: str) -> Order:
    kind, place = words.unit(any_coast=verb == DISBAND)
    if not (kind or words.pause.strip("(")):
        start, kind = words.at, words.kind()
        if not words.pause:
            words.at, kind = start, ""
    return Order(verb, kind, place)


def _deed(words: Cursor, kind: str, place: str) -> Order | None:
    """What follows the unit."""
    if "," in words.pause and words.peek() not in HOLDS | SUPPORTS | CONVOYS | MOVES:
        return None
    if words.peek(1) in VERBS and not _sees_place_after(words):
        words.take({DASH, COLON, "to", "will"})
    if _forms(words):
        return Order(HOLD, kind, place, how=FORM)
    if words.take(ELIMINATES):
        for filler in ({"its", "the"}, {"foreign"}, {"army"}):
            _ = words.pause or words.take(filler)
        return Order(HOLD, kind, place, how=ELIMINATE)
    if words.take(HOLDS):
        return Order(HOLD, kind, place, how=FORM if _forms(words) else "")
    if "." not in words.pause and (verb := list_verb(words)):
        return Order(verb, kind, place)
    if words.take(SUPPORTS):
        return _aid(words, SUPPORT, kind, place)
    if words.take(CONVOYS):
        return _aid(words, CONVOY, kind, place)
    is_going = _goes(words)
    if words.take("otb") or words.take("off", "the", "board") or words.take("off", "board"):
        return Order(DISBAND, kind, place)
    if is_going:
        to, how = _journey(words, kind)
        return Order(MOVE, kind, place, to, how=how)
    return None


def _sees_place_after(words: Cursor) -> bool:
    """As in "F Mida - S Atlantic", where S is no support."""
    return bool(words.provinces.match(words.words, words.at + 1)[0])


def _goes(words: Cursor) -> bool:
    has_verb = words.take(MOVES)
    has_arrow = words.take(TOWARDS)
    words.take(TOWARDS)
    return has_verb or has_arrow


def _journey(words: Cursor, kind: str) -> tuple[str, str]:
    """Where it ends, and how."""
    to, how = words.place(any_coast=kind == ARMY), ""
    while not words.pause.strip(".)") and words.peek() in TOWARDS and _sees_place_after(words):
        if to not in words.board.seas:
            name = words.board.name(to)
            raise Unreadable(f"A unit moves one step, or by convoy over seas. {name} is no sea.")
        words.at += 1
        to, how = words.place(any_coast=True), VIA_CONVOY
    if _by_sea(words):
        how = VIA_CONVOY
    return to, FORM if not how and _forms(words) else how


def _by_sea(words: Cursor) -> bool:
    start = words.at
    if words.take("vc") or (words.take(CONVOYS) and words.pause):
        return True
    words.at = start
    words.take("convoyed")
    if not words.take({"via", "by"}):
        words.at = start
        return False
    if words.take(CONVOYS | {"sea"}) or words.pause.strip("("):
        return True
    _sea(words)
    while True:
        start, is_joined = words.at, words.take({DASH, "and", SLASH, PLUS})
        if not (is_joined or words.pause == ",") or not words.peek():
            words.at = start
            return True
        pause = words.words[words.at]
        try:
            words.cross()
            _sea(words)
            is_more = (
                bool(words.pause) or words.peek() == "and" or (is_joined and words.peek() == DASH)
            )
        except Unreadable:
            is_more = False
        if not is_more:  # it was the start of the next order
            words.words[start + is_joined], words.at = pause, start
            return True


def _sea(words: Cursor) -> None:
    if (place := words.unit()[1]) not in words.board.seas:
        raise Unreadable(f"A convoy goes by sea, and {words.board.name(place)} is no sea.")


def _forms(words: Cursor) -> bool:
    if not (words.take(FORMS) or words.take({"and", "to", PLUS, DASH}, FORMS)):
        return False
    start = words.at
    if not words.pause:
        _ = words.take("an") or (words.peek(1) == "army" and words.take("a"))
        if words.kind() != ARMY_FLEET or (not words.pause and words.sees_place()):
            words.at = start
    return True


def _aid(words: Cursor, verb: str, kind: str, place: str) -> Order:
    words.take(COLON)
    if verb == SUPPORT and words.take(HOLDS):
        words.take({"in", "at", "of"})
        aided_kind, aided = _aided(words)
        return Order(verb, kind, place, "", aided, aided_kind)
    if words.take(MOVES, "to") or words.take("to"):
        to = words.place()
        if not words.take("from"):
            raise Unreadable(f"Say which unit it is to {verb}, before where that unit goes.")
        aided_kind, aided = _aided(words)
        return Order(verb, kind, place, to, aided, aided_kind)
    must_move = words.take(MOVES, {"from", "of"})
    aided_kind, aided = _aided(words)
    to = ""
    if not words.pause.strip(".()"):
        if words.take(HOLDS) or words.take({"to", DASH, "in"}, HOLDS | {"place"}):
            must_move = False
        elif _goes(words):
            to, _ = _journey(words, aided_kind)
        else:
            _forms(words)
    if must_move and not to:
        raise Unreadable("Say where the move goes.")
    return Order(verb, kind, place, to, aided, aided_kind)


def _aided(words: Cursor) -> tuple[str, str]:
    """The unit, after any nationality, which changes nothing."""
    start = words.at
    if words.power() and not words.pause.strip(".()") and (words.sees_kind() or words.sees_place()):
        return _unit_and_nationality(words)
    words.at = start
    is_place = words.sees_place()
    if (power := words.power(exactly=False)) and words.sees_kind() and not words.pause.strip(".)"):
        if is_place and ")" not in words.pause:
            name = quoted(words.written(start, words.at))
            raise Unreadable(f"{name} could be {power} or a province. Write it in full.")
        return _unit_and_nationality(words)
    words.at = start
    return _unit_and_nationality(words)


def _unit_and_nationality(words: Cursor) -> tuple[str, str]:
    """It may also follow the unit, in brackets."""
    unit, start = words.unit(), words.at
    if "(" not in words.pause or not words.power():
        words.at = start
    return unit
