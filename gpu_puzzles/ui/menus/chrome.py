"""What the pages that fill the screen share: the header, the footer, scrims and plates."""

from functools import lru_cache

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.menus.pages import Page
from gpu_puzzles.ui.title_card import arrival

MARGIN, WIDEST = 40.0, 1400.0
HEADER_HEIGHT, FOOTER_HEIGHT = 112.0, 56.0
UPRIGHT_FROM_HEIGHT, WIDE_FROM_WIDTH = 1000.0, 900.0  # of the screen
PLATE_ALPHA, PLATE_RADIUS = 0.88, 18.0
TINT_ALPHA, TINT_FADE = 0.34, 50.0  # a shade alone is dark enough for white, but not for MUTED
_NOWHERE = Rect(-1e4, -1e4, 0.0, 0.0)
BACK_RADIUS = 22.0


def span(screen: Rect) -> Rect:
    """The screen without its side margins."""
    return screen.inset(max(MARGIN, (screen.width - WIDEST) / 2), 0)


def body(screen: Rect) -> Rect:
    """Between the header and the footer."""
    height = screen.height - HEADER_HEIGHT - FOOTER_HEIGHT - 8
    return span(screen)._replace(y=HEADER_HEIGHT, height=height)


def scrim(canvas: Canvas, rect: Rect, spared: Rect | None = None) -> None:
    """Dark enough all over `rect` for any text on any place. It fades before what is spared."""
    canvas.shade(rect, spared or _NOWHERE)
    canvas.panel(rect.inset(-TINT_FADE), style.PANEL, TINT_ALPHA, softness=TINT_FADE)


def plate(canvas: Canvas, rect: Rect, accent: Color, lit: float = 0.0) -> None:
    """Dark glass, which glows while it has the focus."""
    canvas.panel(rect._replace(y=rect.y + 10), style.PANEL, 0.45, radius=24, softness=28)
    if lit:
        canvas.panel(rect.inset(-4), accent, 0.55 * lit, radius=24, softness=26)
    tint = blend(style.PLATE, accent, 0.03 * round(lit, 1))
    alpha = PLATE_ALPHA + (1.0 - PLATE_ALPHA) * lit
    canvas.panel(rect, tint, alpha, radius=PLATE_RADIUS, edge=style.EDGE_ALPHA)
    if lit:
        rim = blend(accent, WHITE, 0.25)
        canvas.panel(rect.inset(-2), rim, lit, radius=PLATE_RADIUS + 2, stroke=3.0)


def kicker(canvas: Canvas, text: str, x: float, y: float, accent: Color, room: float) -> None:
    canvas.panel(Rect(x + 2, y - 2, 22, 4), accent, radius=2)
    line = shortened(text.upper(), 1.25 * style.CAPTION_SIZE, room - 34)
    widgets.caption(canvas, line, x + 34, y, blend(accent, WHITE, 0.55), fit=room - 34)


@lru_cache(maxsize=64)
def shortened(text: str, size: float, room: float) -> str:
    """Cut after its last whole word that fits."""
    first, *rest = font.wrap(text, size, room) or [""]
    return first.rstrip(",· ") + "…" * bool(rest)


@lru_cache(maxsize=128)
def lines_of(text: str, size: float, room: float) -> tuple[str, ...]:
    """Wrapped into lines of about one length, so that no word is left alone on the last."""
    lines = font.wrap(text, size, room)
    while len(lines) > 1 and len(tighter := font.wrap(text, size, room - size)) == len(lines):
        if (room := room - size) < size:
            break
        lines = tighter
    return tuple(lines)


def paragraph(canvas: Canvas, text: str, area: Rect, size: float, color: Color) -> float:
    """From the area's top, in smaller type if it must be. Returns the height that it took."""
    while size > 12.0 and 1.35 * size * len(lines_of(text, size, area.width)) > area.height:
        size -= 1.0
    lines = lines_of(text, size, area.width)
    for index, line in enumerate(lines):
        canvas.text(line, area.x, area.y + 1.35 * size * (index + 0.5), size, color, fit=area.width)
    return 1.35 * size * len(lines)


def header(canvas: Canvas, page: Page, accent: Color, age: float) -> None:
    """With the way back, for the pointer."""
    screen, area = canvas.screen, span(canvas.screen)
    scrim(canvas, screen._replace(height=HEADER_HEIGHT - 20))
    foot = screen._replace(y=screen.bottom - FOOTER_HEIGHT + 14)
    scrim(canvas, foot)
    x, y = area.x + BACK_RADIUS, 56.0
    canvas.hotspots.append((Rect.around(x, y, 64, 64), "back"))
    canvas.disc(x, y, BACK_RADIUS, WHITE, 0.08)
    canvas.disc(x, y, BACK_RADIUS, WHITE, 0.3, stroke=1.2)
    for lean in (-7, 7):
        canvas.line((x + 3, y + lean), (x - 4, y), 2.6, style.TEXT)
    x += BACK_RADIUS + 18 + arrival(canvas, age, 0)
    kicker(canvas, page.kicker, x, y - 25, accent, area.right - x)
    canvas.text(page.title, x, y + 11, 42, style.TEXT, face="heavy", fit=area.right - x)
    canvas.opacity = 1.0


def footer(canvas: Canvas, keys: widgets.Legend, line: str = "", alert: bool = False) -> None:
    """The line takes the keys' place on a screen that is too narrow for both."""
    area = span(canvas.screen)
    y, room = area.bottom - FOOTER_HEIGHT / 2, area.width - widgets.legend_width(keys) - 32
    if font.measure(line, 15) <= room:
        widgets.legend(canvas, keys, area.x, y)
    color = style.GOLD if alert else style.MUTED
    canvas.text(line, area.right, y, 15, color, align=RIGHT, fit=area.width)
