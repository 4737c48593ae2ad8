"""Where a viewer is in a replay and how fast it moves, while the replay is indexed behind it."""

from gpu_puzzles import catalog
from gpu_puzzles.base.durations import clock_text
from gpu_puzzles.director.editing import Brief, Edit, edit_stretch
from gpu_puzzles.director.indexer import ReplayIndexer
from gpu_puzzles.director.moments import Moment, highlights
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS, TICK_RATE, tick_at
from gpu_puzzles.sim.replay import Replay

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
FASTEST_AUDIBLE_SPEED = 2.0
# What indexing may take of each frame: while the replay plays, and while a seek waits for it.
INDEX_SECONDS, URGENT_INDEX_SECONDS = 0.005, 0.025
MOMENT_LEAD_SECONDS = 1.0
JUST_REACHED_SECONDS = 1.0
FIRST_EDIT_SECONDS = 20.0  # of the index
FEWEST_MARKS, MOST_MARKS, SECONDS_A_MARK, SMALLEST_MARK_WEIGHT = 3, 24, 15.0, 0.5
_RANK_EVERY_MOMENTS = 40  # while indexing, so that ranking stays off most frames


class Playback:
    def __init__(self, replay: Replay) -> None:
        self.builder = catalog.frame_builder(replay)
        self.indexer = ReplayIndexer(self.builder)
        self.marks: list[Moment] = []  # the big moments
        self.seconds = 0.0
        self.speed = 1.0
        self.paused = False
        self.directed = False
        self.slow_motion = True  # while it is directed
        self.calm = False  # with reduced motion, nothing ramps
        self._edit: tuple[object, Edit] | None = None  # with what it was made from
        self._awaited: float | None = None  # a seek past the end of the index
        self._ranked = 0

    @property
    def length(self) -> float:
        """A damaged replay ends at its last good hash."""
        return self.indexed if self.indexer.damage else self.builder.run.replay.length / TICK_RATE

    @property
    def indexed(self) -> float:
        return self.indexer.tick / TICK_RATE

    @property
    def destination(self) -> float:
        return self.seconds if self._awaited is None else self._awaited

    @property
    def can_take_over(self) -> bool:
        return self._awaited is None and self.builder.run.summary.outcome == "playing"

    @property
    def edit(self) -> Edit | None:
        """It is made anew each time that the index has doubled, which is well ahead of the view."""
        if not self.directed or self.calm:
            return None
        doublings = int(self.indexed / FIRST_EDIT_SECONDS).bit_length()
        made_from = (self.indexer.done, doublings, self.slow_motion)
        if not self._edit or self._edit[0] != made_from:
            brief = Brief(0.0, self.length, ramps=self.slow_motion)
            self._edit = made_from, edit_stretch(self.builder, self.indexer.moments, brief)
        return self._edit[1]

    @property
    def status(self) -> str:
        if self._awaited is not None:
            return f"seeking {clock_text(self._awaited)}"
        if self.seconds >= self.length:
            return f"the replay ends · {self.indexer.damage or self.builder.presented.status}"
        if self.paused:
            return f"paused at {clock_text(self.seconds, hundredths=True)}"
        return f"watching at {self.speed:g}×"

    def index(self) -> None:
        """Works on the index for a slice of a frame."""
        indexer = self.indexer
        if indexer.done:
            return
        urgent = self.indexed < self.destination + self.speed * MAX_FRAME_SECONDS
        indexer.work(URGENT_INDEX_SECONDS if urgent else INDEX_SECONDS)
        if indexer.done or len(indexer.moments) >= self._ranked + _RANK_EVERY_MOMENTS:
            self._ranked = len(indexer.moments)
            count = min(MOST_MARKS, FEWEST_MARKS + int(self.length / SECONDS_A_MARK))
            big = (one for one in indexer.moments if one.weight >= SMALLEST_MARK_WEIGHT)
            self.marks = sorted(highlights(big, count=count))

    def advance(self, elapsed: float) -> list[Sound]:
        """Returns the sounds that start."""
        if self._awaited is not None:
            self.seek(self._awaited)
            return []
        before = self.seconds
        step = 0.0 if self.paused else clamp(elapsed, 0.0, MAX_FRAME_SECONDS) * self.speed
        if step and (edit := self.edit):
            step = edit.time_map.game_time(edit.time_map.film_time(before) + step) - before
        self._go(before + step)
        self.paused |= self.seconds >= self.length
        if self.speed > FASTEST_AUDIBLE_SPEED:
            return []
        return self.builder.sounds(before, self.seconds)

    def seek(self, seconds: float) -> None:
        seconds = clamp(seconds, 0.0, self.length)
        self._awaited = seconds if seconds > self.indexed else None
        if self._awaited is None or self.seconds > self.indexed:
            self._go(seconds)

    def seek_moment(self, forward: bool) -> None:
        """Going back skips the moment that has only just been reached, as a music player does."""
        here = self.destination
        openings = [max(0.0, mark.start - MOMENT_LEAD_SECONDS) for mark in self.marks]
        if forward:
            self.seek(min((at for at in openings if at > here), default=here))
        else:
            self.seek(max((at for at in openings if at < here - JUST_REACHED_SECONDS), default=0.0))

    def toggle_pause(self) -> None:
        if self.paused and self.seconds >= self.length:
            self.seek(0.0)
        self.paused = not self.paused

    def shift_speed(self, steps: int) -> None:
        self.speed = SPEEDS[int(clamp(SPEEDS.index(self.speed) + steps, 0, len(SPEEDS) - 1))]

    def _go(self, seconds: float) -> None:
        self.seconds = min(seconds, self.indexed)
        self.builder.run.seek(tick_at(self.seconds))
