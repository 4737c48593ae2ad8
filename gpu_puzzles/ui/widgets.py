"""The small parts that the HUD and the menus are drawn from."""

from gpu_puzzles.fx.color import WHITE, Color
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, LEFT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style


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


def meter(canvas: Canvas, rect: Rect, share: float, color: Color) -> None:
    canvas.panel(rect, WHITE, 0.1, radius=rect.height)
    if share > 0.0:
        width = max(rect.height, rect.width * min(share, 1.0))
        canvas.panel(rect._replace(width=width), color, radius=rect.height)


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


def button(canvas: Canvas, rect: Rect, command: str, label: str, key: str, glow: float) -> None:
    """A clickable command. `glow` is 0 at rest, 0.5 under the pointer and 1 while held."""
    canvas.hotspots.append((rect, command))
    canvas.panel(rect, style.PANEL, style.PANEL_ALPHA, radius=10.0)
    if glow:
        canvas.panel(rect, WHITE, 0.16 * glow, radius=10.0)
    height = min(24.0, rect.height - 8)
    pad = (rect.height - height) / 2
    used = pad + keycap(canvas, key, rect.x + pad, rect.center_y, height) + 8 if key else 10.0
    room = rect.width - used - 6
    canvas.text(label, rect.x + used, rect.center_y, 15.0, style.TEXT, fit=max(room, 1.0))
