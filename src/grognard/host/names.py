"""What a member may be called, and the short lines that he may write on things."""

import re
import unicodedata

from grognard.engine.errors import GrognardError, quoted

LONGEST_NAME = 32
RESERVED = frozenset(
    "all anonymous bot computer everybody everyone grognard local me nobody open you "  # noqa: SIM905
    "random recruit regular veteran".split()
)
# Cyrillic and Greek letters, and digits, that are easily taken for the Latin ones. I passes for l.
_LOOKALIKES = str.maketrans(
    "\u0430\u0432\u0441\u0501\u0435\u043c\u043e\u0440\u0442\u0443\u04cf\u0456"
    "\u03b1\u03b2\u03b5\u03b9\u03bc\u03bf\u03c401i",
    "abcdemoptyllabelmotoll",
)
_INVISIBLE = re.compile("FILLER|VARIATION SELECTOR|JOINER|INHERENT")


def folded(name: str) -> str:
    """The same for every letter case and Unicode form of a name."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).strip()


def checked(name: str) -> str:
    """A new member's name, as it will be kept."""
    name = unicodedata.normalize("NFKC", name).strip()
    if not (0 < len(name) <= LONGEST_NAME and name[0].isalnum() and all(map(_is_allowed, name))):
        raise GrognardError(
            f"A name is 1 to {LONGEST_NAME} letters, digits, dots, hyphens and underscores, "
            "and begins with a letter or a digit."
        )
    alphabets = {unicodedata.name(letter, "").partition(" ")[0] for letter in name}
    if len(alphabets & {"LATIN", "GREEK", "CYRILLIC", "CHEROKEE", "ARMENIAN"}) > 1:
        raise GrognardError("A name keeps to one alphabet, so that it cannot pass for another.")
    if _passes_for_the_house(name):
        raise GrognardError(
            f"The name {quoted(name)} could be taken for the moderator, a bot or a word that "
            "Grognard uses. Choose another."
        )
    return name


def one_line(text: str, what: str, longest: int, *, required: bool = True) -> str:
    text = " ".join(text.split())
    if required and not text:
        raise GrognardError(f"{what} cannot be blank.")
    if len(text) > longest or any(unicodedata.category(each) in ("Cc", "Cs") for each in text):
        raise GrognardError(f"{what} is at most {longest} characters of plain text.")
    return text


def _is_allowed(character: str) -> bool:
    kind = unicodedata.category(character)
    is_writing = kind[0] == "L" or kind in ("Mn", "Mc", "Nd")
    return character in "._-" or (
        is_writing and not _INVISIBLE.search(unicodedata.name(character, ""))
    )


def _passes_for_the_house(name: str) -> bool:
    look = _look(name)
    return (
        look in map(_look, RESERVED)
        or "moderator" in look
        or re.match(r"bot[-._0-9]", folded(name)) is not None
    )


def _look(name: str) -> str:
    """Without accents and punctuation, and with one letter for all that look alike."""
    letters = unicodedata.normalize("NFKD", folded(name))
    return "".join(filter(str.isalnum, letters)).translate(_LOOKALIKES)
