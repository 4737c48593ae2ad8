"""Flat drawing over the finished picture: crisp text, panels and lines, in one draw call.

HUD units start at the top left, and the shorter side of any screen is 720 of them.
"""

import math
import struct
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from operator import add, sub
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec, cast

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.font import Face
from gpu_puzzles.gfx.rect import Rect

if TYPE_CHECKING:
    from gpu_puzzles.gfx.frame import Frame

P = ParamSpec("P")

SHORT_SIDE_UNITS = 720.0
LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0

SHADED_LUMINANCE = 0.125  # nothing under a shade is brighter
_SHADE_JOINS_UNITS = (260.0, 70.0)  # across and down

# Centre and half size; box in the atlas, or edge; colour; corner radius, stroke, softness, angle;
# the colour at the foot, and the slant.
QUAD, _QUAD_BOX = struct.Struct("20f"), struct.Struct("4f 64x")
GLYPH = -1.0  # in place of a corner radius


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


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A picture for the HUD. It is compared by identity, so make it once."""

    size: tuple[int, int]
    pixels: bytes  # RGBA with the colours multiplied by alpha, and the bottom row first


class Shade(NamedTuple):
    """Dims whatever is bright in the picture under a box, so that light type there can be read."""

    box: Rect
    spared: Rect  # the board, which it fades out before it reaches
    strength: float


class Finish(NamedTuple):
    """What display type may have beyond a colour."""

    foot: Color | None = None  # letters grade to this
    slant: float = 0.0  # across, for each unit of height
    bolder: float = 0.0  # a share of the distance field's range
    softness: float = 0.0  # the same
    scales: tuple[float, ...] = ()  # for each letter, about its middle
    sheen: tuple[float, ...] = ()  # for each letter, how far its foot is whitened


PLAIN, _HALO = Finish(), Finish(bolder=0.3, softness=0.2)
OUTLINE = Finish(bolder=0.4, softness=0.04)  # for a dark copy under light type


class Canvas:
    def __init__(self, screen: Rect, fade: float = 1.0, coarse: bool = False) -> None:
        self.screen = screen
        self.coarse = coarse  # for the low tier, where every layer of large type is costly
        self.fade = fade  # the opacity of the whole canvas
        self.shift = (0.0, 0.0)  # moves its quads and bitmaps, but not its hotspots
        self.quads: list[bytes] = []
        self.bitmaps: list[tuple[Bitmap, Rect, float]] = []  # over all quads; each with its opacity
        self.shades: list[Shade] = []  # they lie under all of the quads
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
        finish: Finish = PLAIN,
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
            self.quads.append(_glyphs(text, face, tracking, tabular, x, y, size, shade, _HALO))
        if alpha > 0.0:
            ink = (*color, alpha)
            self.quads.append(_glyphs(text, face, tracking, tabular, x, y, size, ink, finish))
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
        self.quads.append(QUAD.pack(*box, *color, alpha * self.opacity, *shape, *color, 0.0))

    def shade(self, box: Rect, spared: Rect) -> None:
        """Near a side of the screen it runs on to that side, so that it passes for a vignette."""
        if self.opacity <= 0.0:
            return
        screen, (across, down) = self.screen, _SHADE_JOINS_UNITS
        left, top = 0.0 if box.x < across else box.x, 0.0 if box.y < down else box.y
        right = screen.right if box.right > screen.right - across else box.right
        bottom = screen.bottom if box.bottom > screen.bottom - down else box.bottom
        self.shades.append(Shade(Rect(left, top, right - left, bottom - top), spared, self.opacity))

    @contextmanager
    def shaded(self, spared: Rect) -> Iterator[None]:
        """Puts one shade under all that is drawn inside it."""
        first = len(self.quads)
        yield
        if boxes := list(_QUAD_BOX.iter_unpack(b"".join(self.quads[first:]))):
            x, y, across, down = zip(*boxes, strict=True)
            left, top = min(map(sub, x, across)), min(map(sub, y, down))
            right, bottom = max(map(add, x, across)), max(map(add, y, down))
            self.shade(Rect(left, top, right - left, bottom - top), spared)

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
        canvas.shades += kept.shades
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
    color: tuple[float, float, float, float],
    finish: Finish,
) -> bytes:
    """Cached, so text that stands still costs one look-up a frame."""
    pixel, baseline = size / font.EM_PIXELS, font.CAP_HEIGHT * size / 2
    foot, slant, bolder, softness, scales, sheen = finish
    style, foot = (*color, GLYPH, bolder, softness, 0.0), foot or color[:3]
    quads = []
    for index, (pen, glyph) in enumerate(font.lay_out(text, face, tracking, tabular).glyphs):
        scale = scales[index] if scales else 1.0
        if scale <= 0.0:
            continue
        down = scale * (baseline + (glyph.top + glyph.height / 2) * pixel)
        across = pen * size + (glyph.left + glyph.width / 2) * pixel - slant * down
        half = (scale * glyph.width * pixel / 2, scale * glyph.height * pixel / 2)
        lit = blend(foot, WHITE, round(sheen[index], 1)) if sheen else foot
        quads.append(QUAD.pack(x + across, y + down, *half, *glyph[:4], *style, *lit, slant))
    return b"".join(quads)
