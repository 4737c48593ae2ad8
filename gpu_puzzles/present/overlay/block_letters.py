"""Slanted letters with depth: a light face on coloured sides. They rise one after another."""

from collections.abc import Sequence
from functools import lru_cache

from gpu_puzzles.fx.color import BLACK, WHITE, Color, blend, from_oklab, to_oklab
from gpu_puzzles.fx.easing import clamp, lerp, overshoot, progress
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, OUTLINE, Canvas, Finish
from gpu_puzzles.present.overlay.lettering import legible

SLANT = 0.16  # across, for each unit of height
TRACKING = 0.012  # ems
DEPTH_EMS = (0.045, 0.085)  # how far the sides reach, across and down
MOST_LAYERS, COARSE_LAYERS, LAYER_UNITS = 9, 2, 1.1
NEAR_SIDE_LIGHTNESS, FAR_SIDE_LIGHTNESS = 0.39, 0.24  # OKLab; dark enough to part from the face
SIDE_LUMINANCE = 0.08  # the most that the near side has, whatever its hue
RISE_SECONDS, STAGGER_SECONDS = 0.2, 0.12  # for one letter, and from the first to the last
SHEEN_AT_SECONDS, SHEEN_SECONDS, SHEEN_WIDTH = 0.3, 0.45, 0.35
SETTLED_SECONDS = SHEEN_AT_SECONDS + SHEEN_SECONDS


def width(text: str) -> float:
    """In ems, with the slant and the depth."""
    return font.measure(text, 1.0, "heavy", TRACKING) + SLANT * font.CAP_HEIGHT + 2 * DEPTH_EMS[0]


def draw(
    canvas: Canvas, lines: Sequence[tuple[str, float, float]], x: float, color: Color, age: float
) -> None:
    """Each line is its text, its y and its size. All sides go under all faces."""
    opacity, foot = canvas.opacity, legible(color, SIDE_LUMINANCE)
    most = COARSE_LAYERS if canvas.coarse else MOST_LAYERS
    risen = [_risen(text, age) for text, _, _ in lines]
    for (text, y, size), scales in zip(lines, risen, strict=True):
        layers = round(clamp(DEPTH_EMS[1] * size / LAYER_UNITS, 2, most))
        canvas.opacity = opacity**4  # the sides go first, or they would show through the face
        for layer in range(layers, -1, -1):
            deep = layer / layers
            across, down = (deep * size * reach for reach in DEPTH_EMS)
            canvas.text(
                text, x + across, y + down, size, _side(color, deep), align=CENTER, face="heavy",
                tracking=TRACKING, finish=Finish(slant=SLANT, bolder=0.1, scales=scales),
            )  # fmt: skip
    canvas.opacity = opacity
    for (text, y, size), scales in zip(lines, risen, strict=True):
        finish = Finish(foot, SLANT, scales=scales, sheen=_sheen(text, age))
        canvas.text(
            text, x, y, size, blend(foot, WHITE, 0.85), align=CENTER, face="heavy",
            tracking=TRACKING, finish=finish,
        )  # fmt: skip


def draw_small(
    canvas: Canvas, text: str, x: float, y: float, size: float, color: Color, room: float
) -> None:
    """A line to go with them. Like them it needs no shade, as it has a dark edge of its own."""
    edge, alpha = _side(color, 1.0), canvas.opacity**3
    for down in (0.07 * size, 0.0):
        canvas.text(
            text, x, y + down, size, edge, align=CENTER, alpha=alpha, fit=room, finish=OUTLINE
        )
    canvas.text(text, x, y, size, WHITE, align=CENTER, fit=room)


def _along(text: str) -> list[float]:
    """For each letter, how far along its line it is, from 0 to 1."""
    line = font.lay_out(text, "heavy", TRACKING)
    return [pen / max(line.width, 1e-3) for pen, _ in line.glyphs]


def _risen(text: str, age: float) -> tuple[float, ...]:
    if age >= RISE_SECONDS + STAGGER_SECONDS:
        return ()
    starts = (STAGGER_SECONDS * along for along in _along(text))
    return tuple(overshoot(progress(age + 0.03, start, RISE_SECONDS), 2.2) for start in starts)


def _sheen(text: str, age: float) -> tuple[float, ...]:
    if not SHEEN_AT_SECONDS < age < SETTLED_SECONDS:
        return ()
    at = lerp(-SHEEN_WIDTH, 1.0 + SHEEN_WIDTH, progress(age, SHEEN_AT_SECONDS, SHEEN_SECONDS))
    return tuple(clamp(1.0 - abs(along - at) / SHEEN_WIDTH) for along in _along(text))


@lru_cache(maxsize=256)
def _side(color: Color, deep: float) -> Color:
    _, a, b = to_oklab(blend(color, BLACK, 0.25 * deep))
    return from_oklab(lerp(NEAR_SIDE_LIGHTNESS, FAR_SIDE_LIGHTNESS, deep), a, b)
