"""A game's `--set` keys: their types, ranges and defaults."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gpu_puzzles.base.errors import WrongCallError, quoted

Value = bool | int | float | str
Options = Mapping[str, Any]

_TRUTH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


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
    by_mode: Mapping[str, Value] = field(default_factory=dict)
    # The option screen moves a number by this much; 0 keeps the option off the screen.
    menu_step: float = 0
    menu_modes: tuple[str, ...] = ()  # the modes whose screen shows it; empty for all
    # A matter of handling: it keeps a score comparable, and may change in mid-game,
    # where it arrives as an input named after its key.
    handling: bool = False

    def default_in(self, mode: str) -> Value:
        return self.by_mode.get(mode, self.default)

    def accept(self, given: object) -> Value:
        """Checks a value, which may still be the text that a person typed."""
        value = self._convert(given)
        if value is None:
            raise WrongCallError(f"{self.key} must be {self._wanted()}, not {quoted(given)}")
        return value

    def _convert(self, given: object) -> Value | None:
        if not isinstance(given, Value):
            return None
        text = str(given).strip()
        if isinstance(self.default, bool):
            return _TRUTH.get(text.lower())
        if isinstance(self.default, str):
            cases = text, text.lower(), text.upper()
            return next((case for case in cases if re.fullmatch(self.pattern, case)), None)
        try:
            number = int(text) if isinstance(self.default, int) else float(text)
        except ValueError:
            return None
        return number if self.low <= number <= self.high else None

    def _wanted(self) -> str:
        if isinstance(self.default, bool):
            return "true or false"
        if isinstance(self.default, str):
            return self.meaning
        kind = "a whole number" if isinstance(self.default, int) else "a number"
        return f"{kind} from {self.low:g} to {self.high:g}"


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
