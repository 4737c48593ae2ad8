"""A game's `--set` keys: their types, ranges and defaults."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from msgspec import Meta

from gpu_puzzles.base.errors import RefusalError, WrongCallError, quoted
from gpu_puzzles.base.values import convert

Value = bool | int | float | str
Options = Mapping[str, Any]


@dataclass(frozen=True)
class Option:
    """The type of `default` is the option's type."""

    key: str
    label: str
    default: Value
    low: float = 0
    high: float = 0
    pattern: str = ""  # what a text value must match
    meaning: str = ""  # the pattern, in words
    choices: tuple[str, ...] = ()  # in place of a pattern
    by_mode: Mapping[str, Value] = field(default_factory=dict)
    # The option screen moves a number by this much; 0 keeps the option off the screen.
    menu_step: float = 0
    menu_modes: tuple[str, ...] = ()  # the modes whose screen shows it; empty for all
    # A matter of handling: it keeps a score comparable, and may change in mid-game,
    # where it arrives as an input named after its key.
    handling: bool = False

    def default_in(self, mode: str) -> Value:
        return self.by_mode.get(mode, self.default)

    @property
    def schema(self) -> Any:
        """Its type, as msgspec checks it."""
        kind: Any = type(self.default)
        if self.choices:
            return Literal[self.choices]
        if kind is str:
            return Annotated[
                str, Meta(pattern=rf"\A(?:{self.pattern})\Z", description=self.meaning)
            ]
        return bool if kind is bool else Annotated[kind, Meta(ge=self.low, le=self.high)]

    def accept(self, given: object) -> Value:
        """Checks a value, which may still be the text that a person typed."""
        try:
            value: Value = convert(given, self.schema)
        except RefusalError as error:
            raise WrongCallError(f"{self.key} {error}") from error
        return value


def resolve(known: Sequence[Option], mode: str, given: Mapping[str, object]) -> dict[str, Value]:
    """Every option's value: the given one, checked, or else the mode's default."""
    keys = [option.key for option in known]
    for key in given:
        if key not in keys:
            raise WrongCallError(
                f"there is no option {quoted(key)}; this game has: {', '.join(keys) or 'none'}"
            )
    return {
        option.key: option.accept(given.get(option.key, option.default_in(mode)))
        for option in known
    }
