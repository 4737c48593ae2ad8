"""A few seconds of a game, played by its real rules: a lesson, or the preview of a mode."""

from types import MappingProxyType
from typing import NamedTuple

from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.sim.options import Options

WHOLE = Rect(0.0, 0.0, 1.0, 1.0)


class Move(NamedTuple):
    seconds: float
    action: str
    value: int | None = None  # with None it is a tap of the action's key


class Vignette(NamedTuple):
    script: tuple[Move, ...] | None = None  # with None the casual bot plays
    board: str | None = None  # as in a board file
    mode: str | None = None
    options: Options = MappingProxyType({})
    seed: int = 1
    opens_at: float = 4.0  # seconds, like the next two
    ends_at: float = 30.0  # then it starts over
    still_at: float = 4.0  # what reduced motion shows
    part: Rect = WHOLE  # to keep in view, in shares of the board's framing, from its top left


class Lesson(NamedTuple):
    title: str
    text: str
    vignette: Vignette


def taps(start: float, gap: float, *actions: str) -> tuple[Move, ...]:
    return tuple(Move(start + gap * index, action) for index, action in enumerate(actions))
