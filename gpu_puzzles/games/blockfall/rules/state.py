"""The state of Blockfall, and the events that its rules report."""

from enum import IntEnum
from typing import Literal, NamedTuple

from gpu_puzzles.games.blockfall.rules.pieces import Piece
from gpu_puzzles.games.blockfall.rules.scoring import Award, Tally
from gpu_puzzles.games.blockfall.rules.versions import Rules
from gpu_puzzles.games.blockfall.rules.well import Well
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.game import Outcome
from gpu_puzzles.sim.key_repeat import HeldKeys
from gpu_puzzles.sim.rng import Rng
from gpu_puzzles.sim.versus.garbage import Garbage

LINES_A_LEVEL = 10
SPRINT_LINES = 40
MOST_PREVIEWS = 5


class Mode(NamedTuple):
    flash_ticks: int
    fall_ticks: int
    fall_seconds_a_row: float = 0.0
    staged: bool = False  # it has rubble, pictures, extra rows and a hard drop that glides
    goal: int = 0  # the lines that win; with a goal the level stands still
    versus: bool = False  # clears attack, and the level rises with time

    def fall_ticks_for(self, rows: int) -> int:
        return self.fall_ticks + ticks(self.fall_seconds_a_row * rows)


MODES = {
    "stages": Mode(ticks(0.4), ticks(0.1), 0.04, staged=True),
    "marathon": Mode(ticks(0.15), ticks(0.1)),
    "sprint": Mode(0, 0, goal=SPRINT_LINES),
    "versus": Mode(ticks(0.15), ticks(0.1), versus=True),
}


class Handling(NamedTuple):
    """The options that may change in mid-game, by their keys."""

    das_ms: int
    arr_ms: int
    soft_drop_ms: int
    hold: int
    ghost: int
    previews: int


class Phase(IntEnum):
    STEER = 0
    GLIDE = 1  # a hard drop on its way down
    FLASH = 2
    FALL = 3
    STAGE_CLEAR = 4


class Timers(NamedTuple):
    """Those of the piece in play."""

    lowest: int = 0  # the lowest row that it has reached; a new one renews its resets
    gravity: int = 0
    resting: int = 0  # ticks toward its lock
    resets: int = 0


class State(NamedTuple):
    rules: Rules
    mode: Mode
    top_speed: int
    handling: Handling
    rng: Rng
    well: Well
    queue: str
    level: int
    piece: Piece | None = None
    timers: Timers = Timers()
    held: str = ""
    swapped: bool = False  # the piece in play came from or by a hold
    phase: Phase = Phase.STEER
    wait: int = 0  # ticks left of a phase without a piece
    clearing: tuple[int, ...] = ()  # the rows that flash
    keys: HeldKeys = HeldKeys()
    early: tuple[str, ...] = ()  # turns and holds that were pressed before their piece came
    drops_from: int = 0  # the tick before which a hard drop is taken to be late for the last piece
    tally: Tally = Tally()
    progress: int = 0  # lines toward the next level
    tick: int = 0  # stands still once the game is over
    outcome: Outcome = "playing"
    garbage: Garbage = Garbage()
    hole: int | None = None  # the column that is open in the last row that rose
    dealt_at: int = 0  # in versus, the tick on which the last lock or clear was over

    @property
    def speed(self) -> int:
        return min(self.level, self.top_speed)

    @property
    def can_hold(self) -> bool:
        return bool(self.handling.hold) and not self.swapped


class Appeared(NamedTuple):
    piece: Piece
    from_hold: bool


class Moved(NamedTuple):
    dx: int
    dy: int
    cause: Literal["shift", "gravity", "soft", "glide"]
    landed: bool  # it has just come to rest on something


class Turned(NamedTuple):
    before: Piece
    after: Piece
    way: int


class Swapped(NamedTuple):
    kind: str  # of the piece that is now held


class HardDropped(NamedTuple):
    piece: Piece  # where it lands
    rows: int


class Locked(NamedTuple):
    piece: Piece
    award: Award
    hard: bool


class Removed(NamedTuple):
    before: Well
    rows: tuple[int, ...]
    falls: tuple[int, ...]  # for each row that is left


class LevelledUp(NamedTuple):
    pass


class StageCleared(NamedTuple):
    swept: Well


class StageStarted(NamedTuple):
    pass


class Ended(NamedTuple):
    pass
