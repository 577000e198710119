"""Which provinces or powers a name could mean."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from grognard.games.diplomacy.board import Board
from grognard.games.diplomacy.reading.words import DASH, KEYWORDS, Word, words_of
from grognard.games.diplomacy.variant import NEUTRAL

_LONGEST_NAME = 40
_LIKENESS, _MOST_GUESSES = 0.66, 4


class Names:
    """Things by their codes and their names, in which spaces, dots and hyphens do not count."""

    def __init__(self, named: dict[str, Sequence[str]], codes: Sequence[str] = ()) -> None:
        self.whole: dict[str, set[str]] = {}
        self.begun: dict[str, set[str]] = {}
        self.phrases: dict[str, list[tuple[list[str], str]]] = {}
        """Names of several words, by first letter, with and without their "of"."""
        self.codes, self.most_words = frozenset(codes), 1
        for thing, names in named.items():
            for name in names:
                self._add(thing, [word.text for word in words_of(name) if word.text != DASH])

    def _add(self, thing: str, parts: list[str]) -> None:
        key = "".join(parts)
        self.whole.setdefault(key, set()).add(thing)
        self.most_words = max(self.most_words, 2 * len(parts) - 1)
        for length in range(1, len(key) + 1):
            self.begun.setdefault(key[:length], set()).add(thing)
        if len(parts) > 1:
            brief = [part for part in parts if part != "of"]
            self.phrases.setdefault(key[0], []).extend([(parts, thing), (brief, thing)])

    def match(
        self, words: Sequence[Word], at: int, *, exactly: bool = False
    ) -> tuple[set[str], int]:
        """What the longest name that begins here could mean, and where it ends."""
        best: tuple[set[str], int] = set(), at
        parts: list[str] = []
        has_dash = False
        for end, word in enumerate(words[at : at + self.most_words + 1], at + 1):
            if parts and word.pause.strip("."):
                break
            if word.text == DASH and parts:
                has_dash = True
                continue
            if not word.text.isalnum():
                break
            parts.append(word.text)
            key = "".join(parts)
            if len(parts) > 1 and self._is_spelt(parts):
                best = self.whole[key], end
            elif len(parts) > 1 and (has_dash or self._are_apart(parts)):
                continue
            elif key in self.codes or key in self.whole:
                best = {key} if key in self.codes else self.whole[key], end
            elif not exactly and word.text not in KEYWORDS and (found := self._shortened(parts)):
                best = found, end
        return best

    def _are_apart(self, parts: list[str]) -> bool:
        """Swe Den is not Sweden, and the S of "Black S A Rum" is no sea."""
        return not KEYWORDS.isdisjoint(parts[1:]) or self.codes.issuperset(parts)

    def _is_spelt(self, parts: list[str]) -> bool:
        """Word for word, as a name must be if a dash is in it: Swe-Den is a move."""
        phrases = self.phrases.get(parts[0][0], ())
        return "".join(parts) in self.whole and any(parts == phrase for phrase, _ in phrases)

    def _shortened(self, parts: list[str]) -> set[str]:
        """Such as "Norweg", or word by word, such as "Eng Chan"."""
        found = set(self.begun.get("".join(parts), ())) if parts[0] not in KEYWORDS else set()
        for phrase, thing in self.phrases.get(parts[0][0], ()) if len(parts) > 1 else ():
            if len(parts) <= len(phrase) and all(map(str.startswith, phrase, parts)):
                found.add(thing)
        return found

    def like(self, *spellings: str) -> list[str]:
        """The things that one of these may be a misspelling of, the likeliest first."""
        scores: dict[str, float] = {}
        for spelling in spellings:
            matcher = SequenceMatcher(b=spelling[:_LONGEST_NAME])
            for key, things in (*self.whole.items(), *((code, {code}) for code in self.codes)):
                matcher.set_seq1(key)
                if (most := matcher.quick_ratio()) >= _LIKENESS:
                    score = (most + matcher.ratio()) / 2
                    for thing in things if score >= _LIKENESS else ():
                        scores[thing] = max(score, scores.get(thing, 0))
        ranked = sorted(scores, key=lambda thing: (-scores[thing], thing))
        return [each for each in ranked if scores[each] > scores[ranked[0]] - 0.17][:_MOST_GUESSES]


@lru_cache(maxsize=16)
def provinces_of(board: Board) -> Names:
    named = board.provinces.items()
    return Names({code: (each.name, *each.aliases) for code, each in named}, list(board.provinces))


@lru_cache(maxsize=16)
def powers_of(board: Board) -> Names:
    named = {power: (power, *each.aliases) for power, each in board.variant.powers.items()}
    return Names({**named, NEUTRAL: (NEUTRAL, "Neutrals")})
