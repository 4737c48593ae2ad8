"""How long it has been since anything happened, for all that waits on that."""

import math

SETTLE_SECONDS = 0.8  # after the last stir, a still screen is drawn for this long
WOKEN_SECONDS = 120.0  # in quiet hours, the show is on for this long after any input
POINTER_LINGERS_SECONDS = 2.0
WAKING_PIXELS = 12.0  # a pointer that moves less has only been jogged


class Activity:
    def __init__(self) -> None:
        self.screen_seconds = 0.0  # since this screen opened
        self.idle_seconds = 0.0  # since then, or since a person last did something on it
        self._untouched_seconds = math.inf  # on any screen
        self._unstirred_seconds = self._pointer_seconds = 0.0
        self._pointer_rest: tuple[float, float] | None = None

    @property
    def settled(self) -> bool:
        return self._unstirred_seconds > SETTLE_SECONDS

    @property
    def woken(self) -> bool:
        return self._untouched_seconds < WOKEN_SECONDS

    @property
    def pointer_unused(self) -> bool:
        return self._pointer_seconds > POINTER_LINGERS_SECONDS

    def update(self, elapsed: float, holding: bool) -> None:
        """Someone who is `holding` a key is not idle."""
        self.screen_seconds += elapsed
        self.idle_seconds = 0.0 if holding else self.idle_seconds + elapsed
        self._untouched_seconds += elapsed
        self._unstirred_seconds += elapsed
        self._pointer_seconds += elapsed

    def stir(self) -> None:
        """The picture may have changed."""
        self._unstirred_seconds = 0.0

    def open_screen(self) -> None:
        self.screen_seconds = self.idle_seconds = 0.0

    def touch(self) -> None:
        self.idle_seconds = self._untouched_seconds = 0.0

    def point(self, pixels: tuple[float, float], only_moved: bool) -> bool:
        """Returns whether a person meant it."""
        self._pointer_seconds = 0.0
        rest = self._pointer_rest or pixels
        meant = not only_moved or math.dist(rest, pixels) > WAKING_PIXELS
        self._pointer_rest = pixels if meant else rest
        return meant
