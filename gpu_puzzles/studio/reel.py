"""A reel is anything that can be filmed: pictures, sounds and music, each asked for by time."""

from typing import Protocol

from gpu_puzzles.audio.music import Tune
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.clock import tick_at
from gpu_puzzles.stage import Stage


class Reel(Protocol):
    """A recording asks in order of time, so one simulation serves both picture and sound."""

    def frame(self, time: float, size: tuple[int, int], look: Look) -> Frame: ...

    def sounds(self, after: float, until: float) -> list[Sound]:
        """Those that start in this stretch, which is under a second long."""

    def music(self, time: float) -> tuple[Tune | None, float]:
        """The tune and its tension."""


class ReplayReel:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def frame(self, time: float, size: tuple[int, int], look: Look) -> Frame:
        return self.stage.frame(time, size, look)

    def sounds(self, after: float, until: float) -> list[Sound]:
        self.stage.run.seek(tick_at(until))
        return self.stage.sounds(after, until)

    def music(self, time: float) -> tuple[Tune | None, float]:
        self.stage.run.seek(tick_at(time))
        return self.stage.presentation.tune, self.stage.show.tension.at(time)
