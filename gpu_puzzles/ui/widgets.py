"""The small parts that the HUD and the menus are drawn from."""

from collections.abc import Sequence

from gpu_puzzles.fx.color import WHITE, Color
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, LEFT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style

Legend = Sequence[tuple[Sequence[str], str]]  # keys as they are shown, and what they do
_LEGEND_KEY_HEIGHT, _LEGEND_KEY_GAP, _LEGEND_GAP, _LEGEND_TEXT_SIZE = 22.0, 4.0, 22.0, 15.0
_BUTTON_TEXT_SIZE, _LABEL_MARGIN = 15.0, 6.0
_MOST_SHRUNK_SHARE = 0.85  # with less room than this for its label, a button puts the key under it


def card(canvas: Canvas, rect: Rect, alpha: float = style.PANEL_ALPHA) -> None:
    canvas.panel(rect, style.PANEL, alpha, radius=style.RADIUS, edge=style.EDGE_ALPHA)


def caption(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    color: Color = style.MUTED,
    align: float = LEFT,
    fit: float = 1e9,
) -> float:
    size, tracking = style.CAPTION_SIZE, style.CAPTION_TRACKING
    return canvas.text(text.upper(), x, y, size, color, align=align, tracking=tracking, fit=fit)


def caption_width(text: str) -> float:
    return font.measure(text.upper(), style.CAPTION_SIZE, tracking=style.CAPTION_TRACKING)


def meter(canvas: Canvas, rect: Rect, share: float, color: Color) -> None:
    canvas.panel(rect, WHITE, 0.1, radius=rect.height)
    if share > 0.0:
        width = max(rect.height, rect.width * min(share, 1.0))
        canvas.panel(rect._replace(width=width), color, radius=rect.height)


def figures(canvas: Canvas, rect: Rect, stats: Sequence[tuple[str, str]]) -> None:
    """Figures in a row, each under its caption and behind a fine rule."""
    needs = [max(caption_width(a), font.measure(b, 27, "heavy")) + 20 for a, b in stats]
    spare = (rect.width - sum(needs)) / max(3, len(stats))
    x = rect.x
    for need, (label, value) in zip(needs, stats, strict=True):
        width = need + spare if spare > 0.0 else need * rect.width / sum(needs)
        canvas.panel(Rect(x + 1, rect.y + 4, 1.5, rect.height - 8), WHITE, 0.24)
        caption(canvas, label, x + 12, rect.y + 14, fit=width - 18)
        canvas.text(value, x + 12, rect.y + 42, 27, style.TEXT, face="heavy", fit=width - 18)
        x += width


def keycap_width(key: str, height: float = 24.0) -> float:
    return max(height, font.measure(key, 0.54 * height) + 0.6 * height)


def keycap(canvas: Canvas, key: str, x: float, y: float, height: float = 24.0) -> float:
    """Draws a key with its left edge at x, and returns its width."""
    width = keycap_width(key, height)
    cap = Rect(x, y - height / 2, width, height)
    canvas.panel(cap, WHITE, 0.1, radius=0.25 * height)
    canvas.panel(cap, WHITE, 0.3, radius=0.25 * height, stroke=1.0)
    canvas.text(key, cap.center_x, y, 0.54 * height, style.TEXT, align=CENTER)
    return width


def legend(canvas: Canvas, entries: Legend, x: float, y: float) -> None:
    """A line of keys and what they do, from its left end."""
    for keys, label in entries:
        for key in keys:
            x += keycap(canvas, key, x, y, _LEGEND_KEY_HEIGHT) + _LEGEND_KEY_GAP
        x += _LEGEND_KEY_GAP
        x += canvas.text(label, x, y, _LEGEND_TEXT_SIZE, style.MUTED, halo=0.6) + _LEGEND_GAP


def legend_width(entries: Legend) -> float:
    caps = (keycap_width(key, _LEGEND_KEY_HEIGHT) for keys, _ in entries for key in keys)
    labels = (font.measure(label, _LEGEND_TEXT_SIZE) + _LEGEND_GAP for _, label in entries)
    return sum(width + _LEGEND_KEY_GAP for width in (*caps, *labels)) - _LEGEND_GAP


def button(canvas: Canvas, rect: Rect, command: str, label: str, key: str, glow: float) -> None:
    """A clickable command. `glow` is 0 at rest, 0.5 under the pointer and 1 while held."""
    canvas.hotspots.append((rect, command))
    canvas.panel(rect, style.PANEL, style.PANEL_ALPHA, radius=10.0, edge=style.EDGE_ALPHA)
    if glow:
        canvas.panel(rect, WHITE, 0.16 * glow, radius=10.0)
    _key_and_label(canvas, rect, label, key, style.TEXT)


def _key_and_label(canvas: Canvas, rect: Rect, label: str, key: str, color: Color) -> None:
    height, x, y = min(24.0, rect.height - 8), rect.center_x, rect.center_y
    pad = (rect.height - height) / 2
    used = pad + keycap_width(key, height) + 8
    room = rect.width - used - _LABEL_MARGIN
    if not key:
        canvas.text(label, x, y, _BUTTON_TEXT_SIZE, color, align=CENTER, fit=rect.width - 12)
    elif room >= _MOST_SHRUNK_SHARE * font.measure(label, _BUTTON_TEXT_SIZE):
        keycap(canvas, key, rect.x + pad, y, height)
        canvas.text(label, rect.x + used, y, _BUTTON_TEXT_SIZE, color, fit=room)
    else:
        canvas.text(label, x, y - 7, 14.0, color, align=CENTER, fit=rect.width - 12)
        canvas.text(key, x, y + 9, 12.0, style.MUTED, align=CENTER, fit=rect.width - 12)
