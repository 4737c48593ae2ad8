"""What a game gives the stage so that it can be seen, heard and played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from gpu_puzzles.audio.music import Tune
from gpu_puzzles.fx.color import Color
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.controls import Binding, Controls
from gpu_puzzles.present.layout import Layout
from gpu_puzzles.sim.game import Events, Note, S, Setup

V = TypeVar("V")  # a game's animation


class Prompt(NamedTuple):
    command: str
    label: str
    key: str  # the live binding, as it is shown
    clickable: bool = True


class UserState(NamedTuple):
    """What belongs to the person at the screen. Recordings have none of it."""

    best: int | None = None
    part_bests: Mapping[str, int] = {}  # see `Game.parts`
    hint: Note | None = None  # the bot's answer, until the next move
    prompts: tuple[Prompt, ...] = ()
    pointer: tuple[float, float] | None = None  # in HUD units
    held: frozenset[str] = frozenset()  # commands
    paused: bool = False
    own: Any = None  # from the game's `Controls.overlay`


NO_USER = UserState()


class Stat(NamedTuple):
    label: str
    value: str


@dataclass(frozen=True, slots=True)
class DrawContext(Generic[S, V]):
    """The instant that a view is asked to draw."""

    setup: Setup
    state: S
    history: Sequence[S]  # the last ticks' states, newest first, for trails and interpolation
    blend: float  # how far to go from `previous` to `state`
    animation: V
    time: float  # for tracks; with reduced motion, late enough that all have come to rest
    layout: Layout
    user: UserState
    by_bot: bool
    note: Note | None  # the playing bot's latest, or else the hint. From a file: trust nothing
    note_age: float
    entry_age: float = 0.0  # since the game came on screen, which in attract mode is part-way in

    @property
    def previous(self) -> S:
        return self.history[min(1, len(self.history) - 1)]


@dataclass(frozen=True)
class Presentation(Generic[S, V]):
    tagline: str
    how_to_play: tuple[str, ...]
    modes: Mapping[str, str]  # a line about each
    backdrop: str  # a shader file with `vec3 backdrop(vec2 point)`
    accent: Color
    bindings: tuple[Binding, ...]
    controls: Callable[[Setup], Controls[S]]
    open: Callable[[S, Effects], V]
    present: Callable[[V, S, Events, Effects], V]  # called only on ticks that have events
    framing: Callable[[S, UserState], Rect]  # the part of the world to keep in view
    draw: Callable[[Frame, DrawContext[S, V]], None]
    stats: Callable[[S], Sequence[Stat]]  # up to four, the most important first
    tension: Callable[[S], float]  # from 0 to 1, for the backdrop and the music
    verdict: Callable[[S], tuple[str, str]]  # a finished game's headline and the line under it
    tune: Tune | None = None
