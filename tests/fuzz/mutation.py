"""Small changes to a valid sample, which leave enough of it to get past the first check."""

import copy
import json
import re

NUMBERS = (0, 1, -1, 2, 3, 7, 12, 20, 40, 99, 100, 255, 999, 1000, 10**4, 10**6, 10**9, 2**63 - 1)
FIGURES = (
    *map(str, NUMBERS),
    *("-0", "00", "0.0", "1.5", "1,5", ".", "1e308", "1e-320", "1e999", "nan", "inf", "1/0", "0d0"),
    *("9" * 20, "9" * 400, "9" * 4400, "0." + "0" * 400 + "1", "1_0", "0x10", "999d999"),
    *("\u00b2", "\u0663", "\u00bd", "\uff15", "\u2460"),
)
ODDITIES = (
    *" \t\n\"'\\,;:.=-+*/%#@|()[]{}<>&",
    *("", "\0", "\x1b[2J", "\x85", "\u2028", "\u202e", "\ufeff", "\uffff", "\u0301", "\u2212"),
    *("\u0130", "\u0131", "\u017f", "\u00df", "\u212a", "\U0001f3b2", "{0}", "{x}", "%s", "<b>"),
)
HALF_A_PAIR = "\ud800"  # no file's bytes decode to it, but JSON can spell it
_WORD = re.compile(r"[^\W\d]+|\d+|\s+|.", re.S)


def text(chance, sample, others=()):
    """`others` lend their words."""
    words = _WORD.findall(chance.choice([sample, *others])) or [""]
    for _ in range(chance.choice((1, 1, 1, 2, 2, 4))):
        change = _lines if "\n" in sample and chance.random() < 0.25 else _words
        sample = change(chance, sample, words)
    return sample


def _words(chance, sample, words):
    parts = _WORD.findall(sample) or [""]
    at = chance.randrange(len(parts))
    end = at + chance.choice((1, 1, 2, 3, 6))
    figures = [n for n, part in enumerate(parts) if part.isdigit()] or [at]
    match chance.randrange(10):
        case 0 | 1:
            parts[chance.choice(figures)] = chance.choice(FIGURES)
        case 2:
            parts[chance.choice(figures)] = str(chance.randrange(30))
        case 3:
            alike = [word for word in words if word.isalpha() == parts[at].isalpha()]
            parts[at] = chance.choice(alike or words)
        case 4:
            first = chance.randrange(len(words))
            parts[at:at] = words[first : first + chance.randrange(1, 8)]
        case 5:
            parts[at : at + chance.randrange(2)] = [chance.choice(ODDITIES)]
        case 6:
            del parts[at:end]
        case 7:
            parts[at:end] *= chance.choice((2, 2, 3, 40, 1500))
        case 8:
            del parts[at:]
        case _:
            parts[at] = parts[at].swapcase()
    return "".join(parts)


def _lines(chance, sample, words):
    lines = sample.split("\n")
    at, to = chance.randrange(len(lines)), chance.randrange(len(lines))
    match chance.randrange(4):
        case 0:
            del lines[at : at + chance.choice((1, 1, 5))]
        case 1:
            lines[to:to] = [lines[at]] * chance.choice((1, 1, 2, 50))
        case 2:
            lines[at], lines[to] = lines[to], lines[at]
        case _:
            lines[at] = _words(chance, lines[at], words)[: chance.randrange(200)]
    return "\n".join(lines)


def file(chance, sample, others=()):
    """The bytes of a changed text, now and then in another encoding or damaged."""
    encoding = chance.choice(("utf-8",) * 12 + ("utf-16", "cp1252"))
    content = text(chance, sample, others).encode(encoding, "replace")
    return damaged(chance, content) if chance.random() < 0.05 else content


def damaged(chance, content):
    at = chance.randrange(len(content) + 1)
    rest = content[at + chance.randrange(3) :] if chance.random() < 0.8 else b""
    return content[:at] + chance.randbytes(chance.randrange(3)) + rest


def swollen(chance, sample):
    """One short piece repeated, which shows any work that grows faster than the input."""
    if isinstance(sample, bytes):
        return _swollen(chance, sample.decode(errors="replace"), 60_000).encode()
    if isinstance(sample, dict):
        name = chance.choice(list(sample))
        return sample | {name: _swollen(chance, sample[name], chance.choice((50, 250, 3000)))}
    if isinstance(sample, tuple):
        return *sample[:-1], _swollen(chance, sample[-1], 9000)
    return _swollen(chance, sample, 300)


def _swollen(chance, sample, size):
    parts = _WORD.findall(sample)
    at = chance.randrange(len(parts))
    own = "".join(parts[at : at + chance.choice((1, 1, 2, 2, 3, 4, 8, 30))])
    odd = chance.choice(ODDITIES[:25]) + chance.choice(("", "", " ", "a", "1", "\\"))
    piece = chance.choice((own, own, odd, odd, " ", "\n", " \n"))
    parts.insert(at, piece * (size // len(piece)) + chance.choice(("", "", "x", "?")))
    return "".join(parts)


def data(chance, sample):
    """Plain data with a few values changed, most often to others of the same type."""
    root = [copy.deepcopy(sample)]
    for _ in range(chance.choice((1, 1, 1, 2, 3))):
        places = list(_places(root, ()))
        # By shape first, or a map's thousand hexes would crowd out its one width.
        shape = chance.choice(list(dict.fromkeys(shape for shape, _, _ in places)))
        _, holder, key = chance.choice([place for place in places if place[0] == shape])
        others = [each[name] for _, each, name in places]
        kin = [each[name] for its, each, name in places if its[-1:] == shape[-1:]]
        if holder is not root and chance.random() < 0.1:
            del holder[key]
        elif holder is not root and chance.random() < 0.1:
            holder[key] = copy.deepcopy(chance.choice(kin))
        else:
            holder[key] = copy.deepcopy(_changed(chance, holder[key], others))
    return root[0]


def _places(holder, shape):
    is_list = isinstance(holder, list)
    for key, value in enumerate(holder) if is_list else holder.items():
        inner = (*shape, "*" if is_list or len(holder) > 30 or not key.islower() else key)
        yield inner, holder, key
        if isinstance(value, dict | list):
            yield from _places(value, inner)


def _changed(chance, value, others):
    texts = [each for each in others if isinstance(each, str)] or [""]
    if chance.random() < 0.08:
        return chance.choice((None, True, 0, 0.5, 1e308, "", "x", [], [[]], {}, {"": {}}, [value]))
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return chance.choice((value + 1, value - 1, 0, value * 2, *chance.choices(NUMBERS, k=3)))
    if isinstance(value, str):
        if chance.random() < 0.5:
            return chance.choice(texts)
        return text(chance, value, texts) + HALF_A_PAIR * (chance.random() < 0.03)
    if not value:
        name, other = chance.choice(texts), chance.choice(others)
        return {list: [other], dict: {name: other}}.get(type(value), other)
    if isinstance(value, list):
        part, many = value[: chance.randrange(len(value))], value[:1] * 40
        return chance.choice(([], part, value[::-1], value + value[-1:], value + many))
    name = chance.choice(list(value))
    names = [key for each in others if isinstance(each, dict) for key in each]
    new = chance.choice((chance.choice(names), chance.choice(texts), text(chance, name, names)))
    rest = {key: item for key, item in value.items() if key != name}
    return chance.choice(({}, rest | {new: value[name]}, value | {new: value[name]}))


def as_json(document):
    return json.dumps(document).encode()


def as_toml(document):
    """TOML has no null, so a None is left out."""
    pairs = _pairs(document) if isinstance(document, dict) else []
    return "\n".join(pairs).encode(errors="replace")


def _pairs(table):
    return [f"{_toml(key)} = {_toml(item)}" for key, item in table.items() if item is not None]


def _toml(value):
    if isinstance(value, dict):
        return f"{{{', '.join(_pairs(value))}}}"
    if isinstance(value, list):
        return f"[{', '.join(_toml(item) for item in value if item is not None)}]"
    return json.dumps(value, ensure_ascii=False)
