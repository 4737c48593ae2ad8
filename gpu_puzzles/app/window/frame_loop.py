"""When frames are made, and at what quality. It makes no GL call, so tests can model a driver."""

from collections.abc import Callable, Hashable, Iterator
from itertools import islice
from typing import Protocol

from gpu_puzzles.app.application import Application
from gpu_puzzles.app.frame_times import FrameStats
from gpu_puzzles.app.screens.base import Screen
from gpu_puzzles.app.window import collector
from gpu_puzzles.app.window.governor import Governor
from gpu_puzzles.app.window.loading import Loading
from gpu_puzzles.base.errors import DriverError
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import TIERS

USUAL_HZ, FASTEST_HZ = 60.0, 240.0  # assumed, and allowed, where a display does not tell its rate
RESTING_POLL_SECONDS = 0.04
EARLY_SECONDS = 0.0015  # a frame may be ready this long before the last one is shown
# Between frames, for events. Cocoa hands over one at a time, and none while a frame is due.
EVENT_SECONDS = 0.0003


class Output(Protocol):
    """The window's back buffer."""

    def wait(self) -> None:
        """Blocks until the frame that was swapped last has left the queue."""

    def draw(self, frame: Frame) -> FrameStats: ...

    def warm(self, frame: Frame) -> Iterator[None]:
        """Gets ready to draw such a frame, a slice each time that it is advanced."""


class FrameLoop:
    """Starts one frame each refresh, timed to be ready just as the last one is shown.

    A faster pace would fill the driver's queue, and each queued frame is a frame of lag.
    """

    def __init__(
        self, app: Application, output: Output, first_quality: str, clock: Callable[[], float]
    ) -> None:
        self.refresh_hz: float | None = None
        self._app, self._output, self._clock = app, output, clock
        self._governors: dict[tuple[Size, Hashable], Governor] = {}
        self._due = self.updated_at = clock()
        self._painted_at: float | None = None
        self._warming: Iterator[None] = iter(())
        self._loading: Loading | None = None
        self._loaded: tuple[Screen, str | None, str] | None = None  # with its game and tier
        self._shown: Frame | None = None
        self._refusal: tuple[str, DriverError] | None = None  # the first, until a tier works
        app.automatic_quality = first_quality

    def update(self) -> None:
        before, self.updated_at = self.updated_at, self._clock()
        self._app.refresh_seconds = 1 / (self.refresh_hz or USUAL_HZ)
        if self._loading:  # no game may go on unseen
            self._app.stir()
        else:
            self._app.update(self.updated_at - before)

    def paint(self, size: Size) -> None:
        app, started = self._app, self._clock()
        frame, stats = self._draw(size)
        if self._loading:
            self._painted_at = None
            return
        if self._refusal:
            (failed, cause), self._refusal = self._refusal, None
            app.notify(f"Using {app.look.quality} quality, since at {failed} {cause}")
        before, self._painted_at, self._shown = self._painted_at, started, frame
        if before is not None:
            app.frame_times.add(started - before, app.look.quality, stats)
            if app.settings["quality"] == "auto":
                self._govern(size, started - before, stats.gpu_seconds)

    def seconds_to_next_frame(self) -> float:
        """Ask once after each swap. A late frame is not made up for."""
        now = self._clock()
        self._due = max(self._due + 1 / (self.refresh_hz or FASTEST_HZ), now + EVENT_SECONDS)
        return self._due - now

    def rest(self) -> float:
        """In place of a frame. Returns the seconds until the next update."""
        self._painted_at, self._due = None, self._clock()
        return RESTING_POLL_SECONDS

    def _draw(self, size: Size) -> tuple[Frame, FrameStats]:
        """A tier that the driver fails on gives way to the next, within the same frame."""
        app = self._app
        while True:
            try:
                frame = self._next_frame(size)
                built = self._clock()
                self._output.wait()
                self._due += max(0.0, self._clock() - built - EARLY_SECONDS)
                if not self._loading:
                    self._warm(size)
                return frame, self._output.draw(frame)
            except DriverError as error:
                if app.look.quality == next(iter(TIERS)):
                    raise
                self._refusal = self._refusal or (app.look.quality, error)
                app.give_up_quality()
                self._loading = self._shown = None
                self._warming = iter(())  # it is of the tier that failed, and would fail the next

    def _next_frame(self, size: Size) -> Frame:
        """A new screen, game or tier may have seconds of shaders to compile, so it is loaded."""
        app = self._app
        case = (app.screen, app.screen.game, app.look.quality)
        if case != self._loaded or (self._loading and self._loading.frame.view.size != size):
            if self._loaded and self._loaded[0] is not app.screen:
                collector.catch_up()
            first, turns = app.frame(size), app.options.show_file.turns
            behind = self._shown if self._shown and self._shown.view.size == size else None
            self._loaded = case
            self._loading = Loading(first, self._output.warm(first), behind, turns)
        if not self._loading:
            return app.frame(size)
        frame = self._loading.advance(self._clock)
        if frame is self._loading.frame:
            self._loading = None
        return frame

    def _warm(self, size: Size) -> None:
        """One slice of the work for a place that is to come."""
        if not list(islice(self._warming, 1)) and (frame := self._app.upcoming(size)):
            self._warming = self._output.warm(frame)

    def _govern(self, size: Size, interval: float, gpu_seconds: float) -> None:
        """Each size and kind of screen has its own cost, and so its own governor."""
        app = self._app
        case = (size, app.screen.workload)
        if case not in self._governors:
            self._governors = {c: g for c, g in self._governors.items() if c[0] == size}
            self._governors[case] = Governor(app.look.quality)
        self._governors[case].measure(interval, gpu_seconds, app.refresh_seconds)
        app.automatic_quality = self._governors[case].quality
