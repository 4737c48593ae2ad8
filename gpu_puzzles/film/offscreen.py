"""Renders frames off screen and reads them back."""

from collections.abc import Iterable
from functools import cache, cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.gpu import driver

if TYPE_CHECKING:
    from gpu_puzzles.gfx.gpu.accumulator import Accumulator
    from gpu_puzzles.gfx.gpu.renderer import Renderer

Pixels = NDArray[np.uint8]


@cache
def shared_renderer() -> "Renderer":
    ctx = driver.offscreen_context()
    from gpu_puzzles.gfx.gpu.renderer import Renderer

    return Renderer(ctx)


class OffscreenRenderer:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.renderer = shared_renderer()
        from gpu_puzzles.gfx.gpu import targets  # only now is Arcade set up to be imported

        self._targets = targets
        self.target = targets.color_target(self.renderer.device.ctx, size, depth=True)

    def draw(self, frame: Frame) -> None:
        self.renderer.draw(frame, self.target, (0, 0, *self.size))
        self.renderer.device.ctx.gc()  # a window does this as it flips

    def draw_average(self, frames: Iterable[Frame]) -> None:
        """One exposure of all these frames, under the middle one's canvas: text stays crisp."""
        canvases = []
        for frame in frames:
            canvases.append(frame.canvas)
            frame.canvas = Canvas(frame.canvas.screen)
            self.draw(frame)
            self._accumulator.add(self.target)
        self._accumulator.render(self.target)
        self.renderer.draw_canvas(canvases[len(canvases) // 2], self.target, (0, 0, *self.size))

    def read(self, into: Pixels | None = None) -> Pixels:
        """RGBA with the bottom row first."""
        return self._targets.read_pixels(self.target, self.size, into)

    def render(self, frame: Frame) -> Pixels:
        """The frame as upright RGB."""
        self.draw(frame)
        return self._targets.upright_rgb(self.read())

    @cached_property
    def _accumulator(self) -> "Accumulator":
        from gpu_puzzles.gfx.gpu.accumulator import Accumulator

        return Accumulator(self.renderer.device, self.size)
