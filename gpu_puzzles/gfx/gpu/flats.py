"""The passes that draw flat things: halos, ribbons and the canvas."""

import numpy as np

from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import QUAD, Canvas
from gpu_puzzles.gfx.frame import HALO, RIBBON_POINT, Frame
from gpu_puzzles.gfx.gpu.device import OVER, UNITS, Device, refill
from gpu_puzzles.gfx.look import Tier

_RING_VERTICES = 2 * (20 + 1)  # halo.vert has the same number of segments


class GlowPass:
    def __init__(self, device: Device) -> None:
        ctx = device.ctx
        self._device = device
        self._halos = device.stream("4f 4f 1f", ["in_disc", "in_light", "in_ring"])
        self._halo_quads = ctx.geometry([self._halos], mode=ctx.TRIANGLE_STRIP)
        self._edges = device.stream(
            "4f 4f 2f", ["in_point", "in_light", "in_along"], instanced=False
        )
        self._strip = ctx.geometry([self._edges], mode=ctx.TRIANGLE_STRIP)
        self._compiled: set[Tier] = set()

    def draw(self, frame: Frame) -> None:
        """The first frame draws shapes of no size if it has none, which gets the shaders ready."""
        tier = frame.look.tier
        first = tier not in self._compiled
        self._compiled.add(tier)
        if frame.halos or first:
            self._draw_halos(b"".join(frame.halos) or bytes(HALO.size), 4, tier)
        if frame.rings:
            self._draw_halos(b"".join(frame.rings), _RING_VERTICES, tier)
        if frame.ribbon_points or first:
            self._draw_ribbons(b"".join(frame.ribbon_points) or bytes(2 * RIBBON_POINT.size), tier)

    def _draw_halos(self, data: bytes, vertices: int, tier: Tier) -> None:
        refill(self._halos.buffer, data)
        program = self._device.program("halo.vert", "halo.frag", tier)
        self._device.draw(self._halo_quads, program, vertices, instances=len(data) // HALO.size)

    def _draw_ribbons(self, data: bytes, tier: Tier) -> None:
        points = np.frombuffer(data, "f4").reshape(-1, 8)
        edges = np.zeros((len(points), 2, 10), "f4")
        edges[:, :, :8] = points[:, None]
        edges[1:-1, :, 8:] = (points[2:, :2] - points[:-2, :2])[:, None]
        refill(self._edges.buffer, edges.tobytes())
        program = self._device.program("ribbon.vert", "ribbon.frag", tier)
        self._device.draw(self._strip, program, vertices=2 * len(points))


class CanvasPass:
    def __init__(self, device: Device) -> None:
        ctx = device.ctx
        self._device = device
        self._glyphs = ctx.texture(font.ATLAS_SIZE, components=1, data=font.atlas().tobytes())
        self._quads = device.stream("4f 4f 4f 4f", ["in_box", "in_atlas", "in_color", "in_shape"])
        self._geometry = ctx.geometry([self._quads], mode=ctx.TRIANGLE_STRIP)

    def draw(self, canvas: Canvas, height_pixels: int) -> None:
        data = b"".join(canvas.quads)
        if not data:
            return
        refill(self._quads.buffer, data)
        screen = canvas.screen
        program = self._device.program("canvas.vert", "canvas.frag")
        program["screen"] = (screen.width, screen.height, screen.height / height_pixels)
        self._glyphs.use(UNITS["glyphs"])
        self._device.state(OVER)
        self._device.draw(self._geometry, program, vertices=4, instances=len(data) // QUAD.size)
