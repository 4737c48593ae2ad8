"""Plays a vignette, by its script or by the casual bot, over and over."""

from collections import defaultdict
from collections.abc import Sequence

from gpu_puzzles import catalog
from gpu_puzzles.app.previews.base import THUMBNAIL_MARGIN, GamePreview
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.bots.choosing import CASUAL
from gpu_puzzles.fx.easing import progress
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import Composition, FrameBuilder
from gpu_puzzles.present.presentation import NO_USER
from gpu_puzzles.present.vignette import WHOLE, Move, Vignette
from gpu_puzzles.sim.clock import TICK_RATE, tick_at, ticks
from gpu_puzzles.sim.game import Inputs, Setup
from gpu_puzzles.sim.replay import Header, Record, Replay

SLICE_TICKS = 90  # simulated in one frame, on the way to the opening
DIP_SECONDS, DIP_DIMMING = 0.25, 0.8  # it dims, to start over without a jump


def setup_of(name: str, vignette: Vignette) -> Setup:
    board = None if vignette.board is None else Source.of_text(vignette.board)
    return catalog.game(name).setup(vignette.mode, vignette.seed, vignette.options, board)


def scripted(name: str, vignette: Vignette, script: Sequence[Move]) -> Replay:
    setup = setup_of(name, vignette)
    controls, inputs = catalog.presentation(name).controls(setup), defaultdict[int, Inputs](tuple)
    for seconds, action, value in script:
        inputs[ticks(seconds)] += controls.tap(action) if value is None else ((action, value),)
    records = (Record(tick, "in", inputs[tick]) for tick in sorted(inputs))
    replay = Replay(Header(catalog.game(name), setup), records)
    replay.length = ticks(vignette.ends_at)
    return replay


class StagedPreview(GamePreview):
    def __init__(self, host: Host, name: str, vignette: Vignette) -> None:
        super().__init__(host, name)
        self.vignette = vignette
        self._builder: FrameBuilder | None = None
        self._pilot: Autopilot | None = None
        self._looped = False

    def _prepare(self) -> bool:
        vignette = self.vignette
        if not self._builder:
            self._builder = catalog.frame_builder(self._replay())
        opening = vignette.still_at if self._host.look.reduced_motion else vignette.opens_at
        self.seconds = min(self.seconds + SLICE_TICKS / TICK_RATE, opening)
        self._follow_bot()
        self._builder.run.seek(tick_at(self.seconds))
        return self.seconds >= opening

    def _replay(self) -> Replay:
        if self.vignette.script is not None:
            return scripted(self.name, self.vignette, self.vignette.script)
        header = Header(catalog.game(self.name), setup_of(self.name, self.vignette), CASUAL)
        self._pilot = Autopilot(header)
        return self._pilot.run.replay

    def _follow_bot(self) -> None:
        if pilot := self._pilot:
            pilot.play_until(tick_at(self.seconds) + 1)
            if not pilot.playing:
                pilot.finish()
                self._pilot = None

    @property
    def _ends_at(self) -> float:
        assert self._builder
        return self.vignette.ends_at if self._pilot else self._builder.run.replay.length / TICK_RATE

    def _play(self, elapsed: float) -> None:
        self.seconds += elapsed
        if self.seconds >= self._ends_at:
            self.seconds, self._looped = self.vignette.opens_at, True
        self._follow_bot()

    def rest(self) -> None:
        """For when it stops playing: it must not stay dimmed."""
        if self.ready and self._dip():
            self.seconds, self._looped = self.vignette.opens_at, False

    def _dip(self) -> float:
        going = progress(self.seconds, self._ends_at - DIP_SECONDS, DIP_SECONDS)
        coming = 1.0 - progress(self.seconds, self.vignette.opens_at, DIP_SECONDS)
        return DIP_DIMMING * max(going, coming * self._looped)

    def _close_up(self, screen: Rect) -> Composition:
        if self.vignette.part == WHOLE:
            return super()._close_up(screen)._replace(dimming=self._dip())
        assert self._builder
        bounds = self.presentation.framing(self._builder.run.state, NO_USER)
        part = self.vignette.part
        aspect = bounds.width * part.width / (bounds.height * part.height)
        shown = screen.inset(THUMBNAIL_MARGIN).fit(aspect)
        width, height = shown.width / part.width, shown.height / part.height
        whole = Rect(shown.x - part.x * width, shown.y - part.y * height, width, height)
        return Composition(dimming=self._dip(), windows=(whole,))

    def _frame(self, size: Size, look: Look, composition: Composition) -> Frame:
        assert self._builder
        return self._builder.frame(self.seconds, size, look, composition=composition)
