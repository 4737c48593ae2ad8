"""Anything that can be filmed: pictures, sounds and music, each asked for by time."""

from typing import Protocol

from gpu_puzzles.audio.music import Tune
from gpu_puzzles.director.editing import Edit
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.present.shot_view import Filming, Vantage
from gpu_puzzles.sim.clock import tick_at


class FrameSource(Protocol):
    """A recording asks in order of time, so one simulation serves both picture and sound."""

    def frame(self, time: float, size: tuple[int, int], look: Look) -> Frame: ...

    def sounds(self, after: float, until: float) -> list[Sound]:
        """Those that start in this stretch, which is under a second long."""

    def music(self, time: float) -> tuple[Tune | None, float]:
        """The tune and its tension."""


class ReplaySource:
    def __init__(self, builder: FrameBuilder, held: Vantage | None = None) -> None:
        self.builder = builder
        self._filming = held and Filming(held)

    def frame(self, time: float, size: tuple[int, int], look: Look) -> Frame:
        return self.builder.frame(time, size, look, filming=self._filming)

    def sounds(self, after: float, until: float) -> list[Sound]:
        self.builder.run.seek(tick_at(until))
        return self.builder.sounds(after, until)

    def music(self, time: float) -> tuple[Tune | None, float]:
        self.builder.run.seek(tick_at(time))
        return self.builder.presentation.tune, self.builder.presented.tension.at(time)


class EditedSource(ReplaySource):
    """A replay through the director's camera. Its times are still the game's."""

    def __init__(self, edit: Edit) -> None:
        super().__init__(edit.builder)
        self.edit = edit

    def frame(self, time: float, size: tuple[int, int], look: Look) -> Frame:
        filming = self.edit.filming(self.edit.time_map.film_time(time), size, look)
        return self.builder.frame(time, size, look, filming=filming)
