"""The window's back buffer: drawn into, timed, and kept from queueing."""

from collections.abc import Iterator
from typing import Any

from arcade import ArcadeContext
from PIL import Image
from pyglet import gl

from gpu_puzzles.app.frame_times import FrameStats
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.gpu import targets
from gpu_puzzles.gfx.gpu.renderer import Renderer

LONGEST_WAIT_NANOSECONDS = 250_000_000  # a compositor may hold a covered window's frame for ever


class SwapChain:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx, self._renderer = ctx, Renderer(ctx)
        self._fence: Any = None

    def wait(self) -> None:
        if self._fence:
            gl.glClientWaitSync(self._fence, 0, LONGEST_WAIT_NANOSECONDS)
            gl.glDeleteSync(self._fence)
            self._fence = None

    def draw(self, frame: Frame) -> FrameStats:
        renderer, device = self._renderer, self._renderer.device
        device.draw_calls = 0
        with device.timer.timing():
            renderer.draw(frame, self._ctx.screen)
        return FrameStats(device.timer.latest_seconds(), device.draw_calls, renderer.particles)

    def warm(self, frame: Frame) -> Iterator[None]:
        return self._renderer.warm(frame)

    def swapped(self) -> None:
        """Clears one pixel of the next back buffer, so that the fence waits until that is free."""
        self._renderer.device.enter(self._ctx.screen, (0, 0, 1, 1))
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        self._fence = gl.glFenceSync(gl.GL_SYNC_GPU_COMMANDS_COMPLETE, 0)
        gl.glFlush()

    def picture(self, size: Size) -> Image.Image:
        return Image.fromarray(targets.upright_rgb(targets.read_pixels(self._ctx.screen, size)))
