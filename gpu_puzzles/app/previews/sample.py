"""A game's sample replay on the main menu, over and over."""

from dataclasses import replace

from gpu_puzzles.app.previews.base import GamePreview
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.attract.demo_game import DemoGame
from gpu_puzzles.attract.supply import Samples
from gpu_puzzles.bots.autopilot import OUTRO_TICKS
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import Composition
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.ui.menu_view import card_windows

SLICE_SECONDS = 0.012


class SamplePreview(GamePreview):
    def __init__(self, host: Host, name: str, samples: Samples) -> None:
        super().__init__(host, name)
        self.rounds = 0  # how often it has started over
        self._samples = samples
        self._demo: DemoGame | None = None

    def hurry(self) -> None:
        while self.working:
            self.prepare()

    def break_off(self) -> None:
        super().break_off()
        if self._demo:
            self._samples.give_up(self._demo)

    def _prepare(self) -> bool:
        self._demo = self._samples[self.name]
        self._demo.prepare(SLICE_SECONDS)
        if self._demo.broken:
            self.break_off()
        return self._demo.ready

    def _play(self, elapsed: float) -> None:
        assert self._demo
        self.seconds += elapsed
        builder = self._demo.builder
        if builder.opens_at + self.seconds > (builder.run.replay.length - OUTRO_TICKS) / TICK_RATE:
            self.seconds, self.rounds = 0.0, self.rounds + 1

    def _close_up(self, screen: Rect) -> Composition:
        return Composition(windows=card_windows(screen))

    def _frame(self, size: Size, look: Look, composition: Composition) -> Frame:
        assert self._demo
        time, look = self._demo.builder.opens_at + self.seconds, replace(look, cinematic=True)
        return self._demo.builder.frame(time, size, look, composition=composition)
