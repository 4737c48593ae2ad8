"""Flat drawing over the finished picture: crisp text, panels and lines, in one draw call.

HUD units start at the top left, and the shorter side of any screen is 720 of them.
"""

import math
import struct
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec, cast

from gpu_puzzles.fx.color import WHITE, Color
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.font import Face
from gpu_puzzles.gfx.rect import Rect

if TYPE_CHECKING:
    from gpu_puzzles.gfx.frame import Frame

P = ParamSpec("P")

SHORT_SIDE_UNITS = 720.0
LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0

# Centre and half size; box in the atlas, or edge; colour; corner radius, stroke, softness, angle.
QUAD = struct.Struct("16f")
_GLYPH = -1.0  # in place of a corner radius


def screen_for(width: int, height: int) -> Rect:
    """The HUD rectangle of a viewport of this many pixels."""
    scale = SHORT_SIDE_UNITS / max(1, min(width, height))
    return Rect(0.0, 0.0, max(1, width) * scale, max(1, height) * scale)


class Opening(NamedTuple):
    """A place on a canvas for a frame of its own, which `Frame.under` makes an inset of."""

    key: Hashable
    rect: Rect
    radius: float
    frame: "Callable[[tuple[int, int]], Frame | None]"  # from its size in pixels; see `Inset`


class Canvas:
    def __init__(self, screen: Rect, fade: float = 1.0) -> None:
        self.screen = screen
        self.fade = fade  # the opacity of the whole canvas
        self.quads: list[bytes] = []
        self.hotspots: list[tuple[Rect, str]] = []  # where a click gives which command
        self.openings: list[Opening] = []
        self.opacity = 1.0  # multiplies whatever is drawn next

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        color: Color = WHITE,
        *,
        align: float = LEFT,
        face: Face = "text",
        alpha: float = 1.0,
        tracking: float = 0.0,
        tabular: bool = False,
        fit: float = math.inf,
        halo: float = 0.0,
    ) -> float:
        """Draws one line with the middle of its capitals at y, and returns its width.

        It shrinks to stay within `fit`. `halo` is the opacity of a dark edge for busy grounds.
        """
        line = font.lay_out(text, face, tracking, tabular)
        if line.width * size > fit:
            size = fit / line.width
        x -= align * line.width * size
        alpha *= self.opacity
        if halo:
            # It goes well before the ink does, or it would show through as mud.
            shade = (0.01, 0.01, 0.04, halo * alpha**4)
            self.quads.append(_glyphs(text, face, tracking, tabular, x, y, size, shade, 0.3, 0.2))
        if alpha > 0.0:
            ink = (*color, alpha)
            self.quads.append(_glyphs(text, face, tracking, tabular, x, y, size, ink, 0.0, 0.0))
        return line.width * size

    def panel(
        self,
        rect: Rect,
        color: Color,
        alpha: float = 1.0,
        *,
        radius: float = 0.0,
        stroke: float = 0.0,
        softness: float = 0.0,
        angle: float = 0.0,
        edge: float = 0.0,
    ) -> None:
        """A rounded rectangle: filled, or with `stroke` its outline. `softness` blurs it.

        `edge` is the opacity of a fine white line just inside it.
        """
        x, y, width, height = rect
        half_x, half_y = width / 2, height / 2
        box = (x + half_x, y + half_y, half_x, half_y, edge, 0.0, 0.0, 0.0)
        shape = (max(0.0, min(radius, half_x, half_y)), stroke, softness, angle)
        self.quads.append(QUAD.pack(*box, *color, alpha * self.opacity, *shape))

    def disc(
        self,
        x: float,
        y: float,
        radius: float,
        color: Color,
        alpha: float = 1.0,
        *,
        stroke: float = 0.0,
        softness: float = 0.0,
    ) -> None:
        box = Rect.around(x, y, 2 * radius, 2 * radius)
        self.panel(box, color, alpha, radius=radius, stroke=stroke, softness=softness)

    def line(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        width: float,
        color: Color,
        alpha: float = 1.0,
        *,
        softness: float = 0.0,
    ) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        box = Rect.around(start[0] + dx / 2, start[1] + dy / 2, math.hypot(dx, dy) + width, width)
        self.panel(box, color, alpha, radius=width, softness=softness, angle=math.atan2(dy, dx))


def remembered(
    draw: Callable[Concatenate[Canvas, P], None],
) -> Callable[Concatenate[Canvas, P], None]:
    """For drawing that depends on its hashable arguments alone: a repeat costs one look-up."""

    @lru_cache(maxsize=32)
    def drawn(screen: Rect, opacity: float, /, *arguments: Any, **named: Any) -> Canvas:
        blank = Canvas(screen)
        blank.opacity = opacity
        draw(blank, *arguments, **named)
        blank.quads = [b"".join(blank.quads)]
        return blank

    def repeat(canvas: Canvas, /, *arguments: P.args, **named: P.kwargs) -> None:
        kept = drawn(canvas.screen, canvas.opacity, *cast(Any, arguments), **cast(Any, named))
        canvas.quads += kept.quads
        canvas.hotspots += kept.hotspots

    return repeat


@lru_cache(maxsize=1024)
def _glyphs(
    text: str,
    face: Face,
    tracking: float,
    tabular: bool,
    x: float,
    y: float,
    size: float,
    color: tuple[float, ...],
    bolder: float,
    softness: float,
) -> bytes:
    """Cached, so text that stands still costs one look-up a frame."""
    pixel, baseline = size / font.EM_PIXELS, y + font.CAP_HEIGHT * size / 2
    tail = (*color, _GLYPH, bolder, softness, 0.0)
    quads = []
    for pen, (u, v, width, height, left, top, _) in font.lay_out(
        text, face, tracking, tabular
    ).glyphs:
        center = (
            x + pen * size + (left + width / 2) * pixel,
            baseline + (top + height / 2) * pixel,
        )
        half = (width * pixel / 2, height * pixel / 2)
        quads.append(QUAD.pack(*center, *half, u, v, width, height, *tail))
    return b"".join(quads)
