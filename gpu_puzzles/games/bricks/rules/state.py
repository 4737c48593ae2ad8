"""What a game of Bricks consists of, and the events that it reports."""

from enum import IntEnum
from typing import NamedTuple

from gpu_puzzles.games.bricks.rules import endless
from gpu_puzzles.games.bricks.rules.field import Grid, Level
from gpu_puzzles.games.bricks.rules.physics import Ball, Contact, Paddle
from gpu_puzzles.sim.game import Outcome

BASE_SPEED, TOP_SPEED = 190.0, 590.0
SLOW_SHARE = 0.65
FIRST_LIVES = 3
NO_POWERS = (0, 0, 0, 0)


class Power(IntEnum):
    WIDE = 0
    SLOW = 1
    STICKY = 2
    PIERCING = 3
    LIFE = 4


class Course(NamedTuple):
    """What stays the same through a game."""

    seed: int
    levels: tuple[Level, ...]  # none in `rush`, whose levels come from the seed
    paddle_width: float
    spin_gain: float
    speed_step: float
    ramp_every: int

    def level(self, index: int) -> Level:
        return self.levels[index] if self.levels else endless.level(self.seed, index)


class Capsule(NamedTuple):
    x: float
    y: float
    power: Power


class State(NamedTuple):
    course: Course
    level: int  # from 0
    grid: Grid
    paddle: Paddle
    target: float | None = None  # where the pointer or a bot wants the paddle
    held: tuple[int, ...] = ()  # directions, the latest last
    balls: tuple[Ball, ...] = ()
    capsules: tuple[Capsule, ...] = ()
    fuses: tuple[tuple[int, int], ...] = ()  # (cell, the tick it is due)
    powers: tuple[int, ...] = NO_POWERS  # the tick on which each timed power ends
    tick: int = 0
    resumes: int = 0  # the tick on which the pause after a lost ball or a level ends
    serials: int = 0
    launches: int = 0  # places in the tables of angles
    splits: int = 0
    broken: int = 0  # in this level and life
    combo: int = 0  # bricks since the last return
    lives: int = FIRST_LIVES
    score: int = 0
    returns: int = 0
    balls_lost: int = 0
    level_scores: tuple[tuple[int, int], ...] = ()  # (level, points) for each one cleared
    level_start_score: int = 0
    skipped: bool = False
    outcome: Outcome = "playing"

    def has(self, power: Power) -> bool:
        return self.tick < self.powers[power]

    @property
    def speed(self) -> float:
        course = self.course
        ramped = min(BASE_SPEED + course.speed_step * (self.broken // course.ramp_every), TOP_SPEED)
        return ramped * SLOW_SHARE if self.has(Power.SLOW) else ramped


class Bounced(NamedTuple):
    ball: int
    contact: Contact


class Cracked(NamedTuple):
    cell: int
    left: int


class Broke(NamedTuple):
    cell: int
    x: float
    y: float
    kind: int
    points: int
    combo: int
    by_fuse: bool


class Launched(NamedTuple):
    x: float


class Recalled(NamedTuple):
    x: float
    y: float


class Caught(NamedTuple):
    capsule: Capsule


class Drained(NamedTuple):
    x: float
    last: bool  # it costs a life


class LevelCleared(NamedTuple):
    bonus: int


class LevelStarted(NamedTuple):
    pass


class SpedUp(NamedTuple):
    pass


class Served(NamedTuple):
    pass
