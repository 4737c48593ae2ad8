"""What a game gives the frame builder so that it can be seen, heard and played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from gpu_puzzles.audio.music import Tune
from gpu_puzzles.fx.color import Color
from gpu_puzzles.fx.cues import Callout
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.place import Place
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.present.angles import Angles
from gpu_puzzles.present.controls import Binding, Controls
from gpu_puzzles.present.overlay.layout import Layout
from gpu_puzzles.present.piece_colors import PieceColors
from gpu_puzzles.present.versus.look import VersusLook
from gpu_puzzles.present.vignette import Lesson, Vignette
from gpu_puzzles.sim.game import Events, S, Setup
from gpu_puzzles.sim.notes import Note
from gpu_puzzles.sim.options import Options
from gpu_puzzles.ui.title_card import Best

A = TypeVar("A")  # a game's animation: its pieces' identities and tracks
N = TypeVar("N")  # its bots' note


class Prompt(NamedTuple):
    command: str
    label: str
    key: str  # the live binding, as it is shown
    clickable: bool = True


class UserState(NamedTuple):
    """What belongs to the person at the screen. Recordings have none of it."""

    best: Best | None = None
    part_bests: Mapping[str, int] = {}  # see `Game.part_scores`
    hint: Note | None = None  # the bot's answer, until the next move
    prompts: tuple[Prompt, ...] = ()
    legend: float = 1.0  # the opacity of the prompts as a legend of keys
    buttons: float = 0.0  # and as buttons
    pointer: tuple[float, float] | None = None  # in HUD units
    held: frozenset[str] = frozenset()  # commands
    paused: bool = False
    daily: bool = False
    own: Any = None  # from the game's `Controls.view_state`


NO_USER = UserState()


class Stat(NamedTuple):
    label: str
    value: str


class DrawContext(NamedTuple, Generic[S, A, N]):
    """The instant that a game is asked to draw. It does not know the camera."""

    setup: Setup
    state: S
    tick: int
    history: Sequence[S]  # the last ticks' states, newest first, for trails and interpolation
    blend: float  # how far to go from `previous` to `state`
    animation: A
    time: float  # for tracks; with reduced motion, late enough that all have come to rest
    entry_age: float  # since the game came on screen, which in attract mode is part-way in
    look: Look
    user: UserState
    pointer: tuple[float, float] | None  # the user's, on the board
    by_bot: bool
    note: N | None  # the playing bot's latest, or else the hint; None while advice is not shown
    note_age: float

    @property
    def previous(self) -> S:
        return self.history[min(1, len(self.history) - 1)]


class Hud(NamedTuple):
    """What a game's own HUD parts draw on."""

    canvas: Canvas
    layout: Layout
    camera: Camera  # in the board's coordinates, for pinning things to it
    accent: Color
    callouts: list[Callout]  # a part may add one that no cue could know, as it depends on the look


class Staging(NamedTuple):
    """Where the boards are in their scene."""

    bounds: Rect  # of them all
    board: Rect  # of one, in its own coordinates
    spots: tuple[tuple[float, float], ...] = ((0.0, 0.0),)  # each one's origin


class Practice(NamedTuple):
    """The game in the well beside the settings of a game of falling pieces."""

    mode: str
    board: str  # a low stack with every colour in it
    options: Options


@dataclass(frozen=True)
class Presentation(Generic[S, A, N]):
    tagline: str
    how_to_play: tuple[str, ...]  # what its lessons do not show
    modes: Mapping[str, str]  # a line about each
    place: Place
    accent: Color
    bindings: tuple[Binding, ...]
    controls: Callable[[Setup], Controls[S]]
    open: Callable[[S, Effects], A]
    present: Callable[[A, S, Events, Effects], A]  # called only on ticks that have events
    framing: Callable[[S, UserState], Rect]  # the part of the board to keep in view
    draw: Callable[[Board, DrawContext[S, A, N]], None]
    stats: Callable[[S], Sequence[Stat]]  # up to four; the HUD shows the first two
    tension: Callable[[S], float]  # from 0 to 1, for the place and the music
    verdict: Callable[[S], tuple[str, str]]  # a finished game's headline and the line under it
    hud: Mapping[HudPart, Callable[[Hud, DrawContext[S, A, N]], None]] = field(default_factory=dict)
    changing_accent: Callable[[DrawContext[S, A, N]], Color] | None = None
    tune: Tune | None = None
    angles: Angles = Angles()  # noqa: RUF009 (it is immutable)
    piece_colors: PieceColors[Any] | None = None  # where a person may set them
    practice: Practice | None = None
    versus: VersusLook | None = None
    lessons: tuple[Lesson, ...] = ()
    # A mode that has none is previewed by the casual bot, with the person's options.
    mode_previews: Mapping[str, Vignette] = field(default_factory=dict)
