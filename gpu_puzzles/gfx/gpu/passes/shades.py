"""Draws a canvas's shades. They dim the picture behind type."""

import struct
from functools import lru_cache, partial

from arcade.gl import BufferDescription, Framebuffer
from pyglet import gl

from gpu_puzzles.gfx.canvas import SHADED_LUMINANCE, Canvas, Shade
from gpu_puzzles.gfx.frame import Size, View
from gpu_puzzles.gfx.gpu.device import ADD, Device, Viewport, refill
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.targets import color_target
from gpu_puzzles.gfx.rect import Rect

FEATHER_UNITS, COARSE_FEATHER_UNITS = 110.0, 70.0  # how far round its box a shade fades
_KEPT_SIZES = 3  # a wall of games has two sizes of viewport
_INSTANCE = struct.Struct("9f")  # the box's edges, those of what it spares, and its strength


_SHADER = Shader(
    "overlay/shade.vert", "overlay/shade.frag", constants=(("SHADED_LUMINANCE", SHADED_LUMINANCE),)
)


class Shades:
    def __init__(self, device: Device) -> None:
        ctx = device.ctx
        self._device = device
        self._copy = lru_cache(_KEPT_SIZES)(partial(color_target, ctx))
        self._buffer, self._uploaded = ctx.buffer(reserve=_INSTANCE.size, usage="stream"), b""
        names = ["in_box", "in_spared", "in_strength"]
        instances = BufferDescription(self._buffer, "4f 4f 1f", names, instanced=True)
        self._geometry = ctx.geometry([instances], mode=ctx.TRIANGLE_STRIP)

    def draw(self, canvas: Canvas, view: View, target: Framebuffer) -> None:
        """They read a copy of the picture, and dim only what is too bright."""
        if not canvas.shades:
            return
        device, (_, _, width, height) = self._device, canvas.screen
        feather = COARSE_FEATHER_UNITS if canvas.coarse else FEATHER_UNITS
        data, parts = _laid_out(tuple(canvas.shades), feather, height, view.size)
        device.enter(copy := self._copy(view.size))
        for part in parts:
            device.copy_from(target, view.size, part=part)
        device.enter(target, (0, 0, *view.size))
        device.bind(copy.color_attachments[0], "source")
        if data != self._uploaded:
            self._uploaded = data
            refill(self._buffer, data, len(data))
        program = device.program(_SHADER)
        device.set_uniforms(program, {"screen": (width, height, feather), "fade": canvas.fade})
        device.state(ADD)
        gl.glBlendEquation(gl.GL_MIN)  # which has no factors
        device.draw(self._geometry, program, vertices=4, instances=len(data) // _INSTANCE.size)
        gl.glBlendEquation(gl.GL_FUNC_ADD)


@lru_cache(maxsize=16)
def _laid_out(
    shades: tuple[Shade, ...], feather: float, height: float, size: Size
) -> tuple[bytes, list[Viewport]]:
    """Their instances, and the pixels that each reads."""
    scale, data, parts = size[1] / height, b"", []
    for box, spared, strength in _joined(shades):
        data += _INSTANCE.pack(*_edges(box), *_edges(spared), strength)
        x, y, across, down = box.inset(-feather)
        left, bottom = int(x * scale) - 1, int((height - y - down) * scale) - 1
        parts.append((left, bottom, int(across * scale) + 4, int(down * scale) + 4))
    return data, parts


def _joined(shades: tuple[Shade, ...]) -> list[Shade]:
    """Those that follow one another down the left side are one, or their feathers would overlap."""
    joined: list[Shade] = []
    for shade in sorted(shades, key=lambda one: one.box):
        if joined and _continues(joined[-1], shade):
            shade = shade._replace(box=Rect.bounding((joined.pop().box, shade.box)))
        joined.append(shade)
    return joined


def _continues(above: Shade, below: Shade) -> bool:
    alike = (above.spared, above.strength) == (below.spared, below.strength)
    in_column = (
        above.box.x == below.box.x and max(above.box.right, below.box.right) <= above.spared.x
    )
    return alike and in_column and below.box.y - above.box.bottom < COARSE_FEATHER_UNITS


def _edges(box: Rect) -> tuple[float, float, float, float]:
    return box.x, box.y, box.right, box.bottom
