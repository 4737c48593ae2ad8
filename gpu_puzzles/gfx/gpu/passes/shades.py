"""Draws a canvas's shades, which need to read the picture that they dim."""

import math
from functools import lru_cache, partial

from arcade.gl import Framebuffer

from gpu_puzzles.gfx.canvas import SHADED_LUMINANCE, Canvas, Shade
from gpu_puzzles.gfx.frame import View
from gpu_puzzles.gfx.gpu.device import Device, Viewport
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.targets import color_target
from gpu_puzzles.gfx.rect import Rect

MOST_SHADES = 12  # that touch one another
FEATHER_UNITS = 200.0  # how far round its box a shade fades
_KEPT_SIZES = 3  # a wall of games has two sizes of viewport
_SHADER = Shader(
    "screen.vert",
    "overlay/shade.frag",
    constants=(
        ("MOST_SHADES", MOST_SHADES),
        ("FEATHER_UNITS", FEATHER_UNITS),
        ("SHADED_LUMINANCE", SHADED_LUMINANCE),
    ),
)


class Shades:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._copy = lru_cache(_KEPT_SIZES)(partial(color_target, device.ctx))

    def draw(self, canvas: Canvas, view: View, target: Framebuffer) -> None:
        """Only the pixels near a shade are copied and drawn."""
        if not canvas.shades:
            return
        device, copy, (_, _, width, height) = self._device, self._copy(view.size), canvas.screen
        program, scale = device.program(_SHADER), view.size[1] / height
        groups = [(_pixels(box, view, scale), one) for box, one in _grouped(tuple(canvas.shades))]
        groups = [(viewport, shades) for viewport, shades in groups if min(viewport[2:]) > 0]
        for viewport, _ in groups:
            device.enter(copy, viewport)
            device.copy_from(target, view.size)
        device.state()
        device.bind(copy.color_attachments[0], "source")
        for viewport, shades in groups:
            padded = shades + shades[:1] * (MOST_SHADES - len(shades))
            values = {
                "screen": (width, height, 1.0 / scale),
                "count": len(shades),
                "boxes": tuple(edge for one in padded for edge in _edges(one.box)),
                "spared": _edges(shades[0].spared),
                "strengths": tuple(one.strength * canvas.fade for one in padded),
            }
            device.set_uniforms(program, values)
            device.enter(target, viewport)
            device.fill(program)
        device.enter(target, (0, 0, *view.size))


@lru_cache(maxsize=32)
def _grouped(shades: tuple[Shade, ...]) -> list[tuple[Rect, tuple[Shade, ...]]]:
    """Shades that touch are drawn as one, so that where they meet nothing is dimmed twice."""
    groups: list[tuple[Rect, tuple[Shade, ...]]] = []
    for shade in shades:
        box, members = shade.box.inset(-FEATHER_UNITS), (shade,)
        while touching := [group for group in groups if _overlap(group[0], box)]:
            groups = [group for group in groups if group not in touching]
            box = Rect.bounding([box, *(other for other, _ in touching)])
            members += tuple(one for _, others in touching for one in others)
        groups.append((box, members))
    return groups


def _overlap(one: Rect, other: Rect) -> bool:
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )


def _pixels(box: Rect, view: View, scale: float) -> Viewport:
    width, height = view.size
    left, right = max(0, math.floor(box.x * scale)), min(width, math.ceil(box.right * scale))
    top, bottom = max(0, math.floor(box.y * scale)), min(height, math.ceil(box.bottom * scale))
    return left, height - bottom, right - left, bottom - top


def _edges(box: Rect) -> tuple[float, float, float, float]:
    return box.x, box.y, box.right, box.bottom
