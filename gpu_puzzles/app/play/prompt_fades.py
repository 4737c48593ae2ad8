"""When the keys' legend and the on-screen buttons show."""

from collections.abc import Iterable

from gpu_puzzles.fx.easing import clamp

PRESSES_TO_LEARN = 12  # then the legend goes, even if some of its keys were never tried
LEGEND_LINGERS_SECONDS, BUTTONS_LINGER_SECONDS = 1.0, 2.5
FADE_IN_SECONDS, FADE_OUT_SECONDS = 0.12, 0.6


class PromptFades:
    """`legend` and `buttons` are opacities."""

    def __init__(self, commands: Iterable[str]) -> None:
        """`commands` are those that the legend has to teach."""
        self.legend, self.buttons = 1.0, 0.0
        self._untried, self._presses = set(commands), 0
        self._legend_left, self._buttons_left = LEGEND_LINGERS_SECONDS, 0.0

    @property
    def settled(self) -> bool:
        return not (self._buttons_left > 0.0 or self.buttons)

    def pressed(self, command: str) -> None:
        """A key or a pad's button."""
        self._untried.discard(command)
        self._presses += 1
        self._buttons_left = 0.0

    def pointed(self) -> None:
        self._buttons_left = BUTTONS_LINGER_SECONDS

    def played_by_pointer(self) -> None:
        self._presses += 1

    def update(self, elapsed: float, paused: bool) -> None:
        """A pause brings the legend back."""
        if not self._untried or self._presses >= PRESSES_TO_LEARN:
            self._legend_left -= elapsed
        self._buttons_left -= elapsed
        self.legend = _faded(self.legend, paused or self._legend_left > 0.0, elapsed)
        self.buttons = _faded(self.buttons, self._buttons_left > 0.0, elapsed)


def _faded(opacity: float, wanted: bool, elapsed: float) -> float:
    return clamp(opacity + elapsed / (FADE_IN_SECONDS if wanted else -FADE_OUT_SECONDS))
