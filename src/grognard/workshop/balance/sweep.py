"""Changing one value of a scenario or a shelf, named by its dotted key."""

import re

from grognard.engine.codec import Json, encode
from grognard.engine.errors import SetupError, dotted, pick, quoted
from grognard.engine.scenario_file_spelling import known_key, respelt
from grognard.engine.scenario_file_syntax import mended, read_toml


def split_values(text: str) -> list[str]:
    """At the commas that are outside brackets and quotes."""
    values, depth = [""], 0
    for piece in re.findall(r'"[^"]*"|.', text, re.DOTALL):
        depth += (piece in ("[", "{")) - (piece in ("]", "}"))
        if piece == "," and not depth:
            values.append("")
        else:
            values[-1] += piece
    return [value.strip() for value in values]


def with_value(data: dict[str, Json], key: str, text: str, *, anywhere: bool = False) -> Json:
    """A copy of `data` with the value set. Only the last key may be new, unless `anywhere`."""
    steps = [step.strip() for step in re.findall(r"[^.\[\]]+", key)]
    if not steps:
        raise SetupError(f"{quoted(key)} is not a key.")
    changed = holder = encode(data)
    path: list[str | int] = []
    for step in steps[:-1]:
        path.append(_place(holder, step, path, may_be_new=anywhere))
        holder = holder.setdefault(path[-1], {}) if isinstance(holder, dict) else holder[path[-1]]
    last = _place(holder, steps[-1], path, may_be_new=True)
    old = holder.get(last) if isinstance(holder, dict) else holder[last]
    holder[last] = respelt(_read(text, old), [old], values=True)
    return changed


def _place(holder: Json, step: str, path: list[str | int], *, may_be_new: bool) -> str | int:
    if isinstance(holder, dict):
        name = known_key(step, holder)
        return name if may_be_new else pick(f"{dotted(path) or 'scenario'} key", name, holder)
    if not isinstance(holder, list):
        raise SetupError(f"{dotted(path)} is a single value, so it has no {quoted(step)}.")
    if not (step.isdecimal() and len(step) < 9 and int(step) < len(holder)):
        raise SetupError(
            f"{dotted(path)} is a list, numbered 0 to {len(holder) - 1}; it has no {quoted(step)}."
        )
    return int(step)


def _read(text: str, old: Json) -> Json:
    """As TOML would read it, except that text needs no quotes."""
    try:
        value = read_toml(mended(f"value = {text}"))["value"]
    except (ValueError, RecursionError):
        return text
    return text if isinstance(old, str) and not isinstance(value, str) else value
