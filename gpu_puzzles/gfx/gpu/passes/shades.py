"""Draws a canvas's shades. They dim the picture behind type."""

import struct
from functools import lru_cache, partial

from arcade.gl import BufferDescription, Framebuffer
from pyglet import gl

from gpu_puzzles.gfx.canvas import SHADED_LUMINANCE, Canvas
from gpu_puzzles.gfx.frame import View
from gpu_puzzles.gfx.gpu.device import ADD, Device, refill
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.targets import color_target
from gpu_puzzles.gfx.rect import Rect

FEATHER_UNITS = 110.0  # how far round its box a shade fades
_KEPT_SIZES = 3  # a wall of games has two sizes of viewport
_INSTANCE = struct.Struct("9f")  # the box's edges, those of what it spares, and its strength


_SHADER = Shader(
    "overlay/shade.vert",
    "overlay/shade.frag",
    constants=(("FEATHER_UNITS", FEATHER_UNITS), ("SHADED_LUMINANCE", SHADED_LUMINANCE)),
)


class Shades:
    def __init__(self, device: Device) -> None:
        ctx = device.ctx
        self._device = device
        self._copy = lru_cache(_KEPT_SIZES)(partial(color_target, ctx))
        self._buffer = ctx.buffer(reserve=_INSTANCE.size, usage="stream")
        names = ["in_box", "in_spared", "in_strength"]
        instances = BufferDescription(self._buffer, "4f 4f 1f", names, instanced=True)
        self._geometry = ctx.geometry([instances], mode=ctx.TRIANGLE_STRIP)

    def draw(self, canvas: Canvas, view: View, target: Framebuffer) -> None:
        """They read a copy of the picture, and dim only what is too bright."""
        if not canvas.shades:
            return
        device, (_, _, width, height) = self._device, canvas.screen
        copy = self._copy(view.size)
        device.enter(copy)
        scale = view.size[1] / height
        for x, y, across, down in (one.box.inset(-FEATHER_UNITS) for one in canvas.shades):
            left, bottom = int(x * scale) - 1, int((height - y - down) * scale) - 1
            part = (left, bottom, int(across * scale) + 4, int(down * scale) + 4)
            device.copy_from(target, view.size, part=part)
        device.enter(target, (0, 0, *view.size))
        device.bind(copy.color_attachments[0], "source")
        data = b"".join(
            _INSTANCE.pack(*_edges(a), *_edges(b), strength) for a, b, strength in canvas.shades
        )
        refill(self._buffer, data, len(data))
        program = device.program(_SHADER)
        device.set_uniforms(program, {"screen": (width, height), "fade": canvas.fade})
        device.state(ADD)
        gl.glBlendEquation(gl.GL_MIN)  # which has no factors
        device.draw(self._geometry, program, vertices=4, instances=len(data) // _INSTANCE.size)
        gl.glBlendEquation(gl.GL_FUNC_ADD)


def _edges(box: Rect) -> tuple[float, float, float, float]:
    return box.x, box.y, box.right, box.bottom
