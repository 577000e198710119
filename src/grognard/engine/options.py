"""A scenario's options, and how their values are read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from grognard.engine.errors import SetupError, pick, quoted

Value = bool | int | str | None

_SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


@dataclass(frozen=True)
class Option:
    """A switch, one of `choices`, or a number from `low` to `high`.

    A number whose default is None may be left unset.
    """

    name: str
    label: str
    help: str
    default: Value
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 0

    @property
    def kind(self) -> str:
        if self.choices:
            return "choice"
        return "switch" if isinstance(self.default, bool) else "number"

    def read(self, value: object) -> Value:
        """The value, whether it comes typed from a program or as text from a person."""
        if self.kind == "choice":
            return pick(self.name, value, self.choices)
        text = str(value).strip().lower()
        if self.kind == "switch":
            if text in _SWITCH:
                return _SWITCH[text]
            raise SetupError(f"The option {self.name} is yes or no, not {quoted(value)}.")
        if self.default is None and text in ("", "none"):
            return None
        if text.isdecimal() and len(text) < 10 and self.low <= int(text) <= self.high:
            return int(text)
        raise SetupError(
            f"The option {self.name} is a whole number from {self.low} to {self.high}, "
            f"not {quoted(value)}."
        )


def resolve(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """Every option's value: the one given, or else its default."""
    by_name = {option.name: option for option in options}
    values = {option.name: option.default for option in options}
    for key, value in given.items():
        name = pick("option", str(key).replace("-", "_"), by_name)
        values[name] = by_name[name].read(value)
    return values
