"""Renders frames off screen and reads them back."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import TYPE_CHECKING, TypeVar

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.gfx.frame import Frame, Inset
from gpu_puzzles.gfx.gpu import driver

if TYPE_CHECKING:
    from gpu_puzzles.gfx.gpu.accumulator import Accumulator
    from gpu_puzzles.gfx.gpu.readback import Planes, Readback
    from gpu_puzzles.gfx.gpu.renderer import Renderer

T = TypeVar("T")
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
        self.target = targets.color_target(self.renderer.device.ctx, size)

    def draw(self, frame: Frame) -> None:
        self.renderer.draw(frame, self.target)
        self.renderer.device.ctx.gc()  # a window does this as it flips

    def draw_average(self, frames: Iterable[Frame]) -> None:
        """The mean of these frames, under the middle one's top canvases: text stays crisp."""
        tops = []
        for scene, view, overlay in frames:
            inset_ends = (n + 1 for n, layer in enumerate(overlay) if isinstance(layer, Inset))
            blurred = max(inset_ends, default=0)
            tops.append((overlay[blurred:], view))
            self.draw(Frame(scene, view, overlay[:blurred]))
            self._accumulator.add(self.target, view.options.transparent)
        self._accumulator.draw_mean(self.target)
        self.renderer.draw_overlay(*tops[len(tops) // 2], self.target)

    def readback(
        self, pixel_format: str, transparent: bool, copy: Callable[["Planes"], T]
    ) -> "Readback[T]":
        """For a run of frames, which `read` would wait for one by one."""
        from gpu_puzzles.gfx.gpu.readback import Readback

        return Readback(self.renderer.device, self.size, pixel_format, transparent, copy)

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
