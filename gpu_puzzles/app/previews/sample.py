"""A game's sample replay on the main menu, over and over. Its great moments are the director's."""

from dataclasses import replace

from gpu_puzzles.app.previews.base import GamePreview
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.attract.demo_game import DemoGame
from gpu_puzzles.attract.supply import Samples
from gpu_puzzles.bots.autopilot import OUTRO_TICKS
from gpu_puzzles.director.editing import Brief, Edit, edit_stretch
from gpu_puzzles.director.pacing import SLOWED_WEIGHT
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import Composition
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.ui.views.menu_view import card_windows

SLICE_SECONDS = 0.012


class SamplePreview(GamePreview):
    def __init__(self, host: Host, name: str, samples: Samples) -> None:
        super().__init__(host, name)
        self.rounds = 0  # how often it has started over
        self._samples = samples
        self._demo: DemoGame | None = None
        self._edit: Edit | None = None

    @property
    def is_close(self) -> bool:
        """The director has a close-up of it, for the whole screen. A card is too small for one."""
        look, edit = self._host.look, self._edit if self.ready else None
        return bool(edit and not look.reduced_motion and edit.is_close(self.seconds))

    def directed_frame(self, size: Size, composition: Composition) -> Frame:
        assert self._edit
        with self._host.faults.guarding(self):
            look = replace(self._host.look, hud=HudPart.NONE)
            return self._edit.frame(self.seconds, size, look, composition=composition)
        return self.frame(size, composition)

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
        elif self._demo.ready:
            builder = self._demo.builder
            great = [moment for moment in self._demo.moments if moment.weight >= SLOWED_WEIGHT]
            brief = Brief(builder.opens_at, builder.run.replay.length / TICK_RATE, ramps=False)
            self._edit = edit_stretch(builder, great, brief)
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
