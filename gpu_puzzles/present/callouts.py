"""Words over the board: call-outs, floating figures and the verdict of a finished game."""

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.cues import Callout
from gpu_puzzles.fx.easing import ease_in, ease_out, overshoot, progress
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.presentation import Hud
from gpu_puzzles.ui import style

HEADLINE_SIZE = 54.0
FIGURE_SIZE = 22.0
ENTER_SECONDS, LEAVE_SECONDS = 0.24, 0.2
LEAVING_SHRINK = 0.8
FIGURE_RISE_UNITS = 34.0


def draw_callouts(hud: Hud, callouts: list[Callout], time: float, still: bool) -> None:
    """Of the headlines only the newest shows, so that they never pile up."""
    canvas, board = hud.canvas, hud.layout.board
    headlines = [callout for callout in callouts if callout.at is None]
    for callout in [callout for callout in callouts if callout.at] + headlines[-1:]:
        age = time - callout.birth
        entered = 1.0 if still else progress(age, 0.0, ENTER_SECONDS)
        gone = ease_in(progress(age, callout.life - LEAVE_SECONDS, LEAVE_SECONDS))
        canvas.opacity = min(5 * entered, 1.0 - gone**3)
        scale = callout.size * (0.55 + 0.45 * overshoot(entered, 2.6))
        scale *= 1.0 if still else 1.0 - LEAVING_SHRINK * gone
        tint = blend(callout.color, WHITE, 0.4)
        if callout.at:
            x, y = hud.camera.project(*callout.at)
            y -= 0.0 if still else FIGURE_RISE_UNITS * ease_out(age / callout.life)
            size = FIGURE_SIZE * scale
            canvas.text(callout.text, x, y, size, tint, align=CENTER, face="heavy", halo=0.9)
        else:
            y = board.y + 0.24 * board.height
            _headline(canvas, board, y, callout.text, callout.detail, tint, scale)
    canvas.opacity = 1.0


def draw_verdict(hud: Hud, headline: str, detail: str, shown: float) -> None:
    """`shown` goes from 0 to 1 as it arrives."""
    hud.canvas.opacity = shown
    y = hud.layout.board.y + 0.34 * hud.layout.board.height + 18 * (1.0 - ease_out(shown))
    _headline(hud.canvas, hud.layout.board, y, headline, detail, style.TEXT, 1.3)
    hud.canvas.opacity = 1.0


def _headline(
    canvas: Canvas, board: Rect, y: float, text: str, detail: str, color: Color, scale: float
) -> None:
    x, room = board.center_x, min(max(0.9 * board.width, 420.0), canvas.screen.width - 40)
    size = min(HEADLINE_SIZE * scale, room / max(font.measure(text, 1.0, "heavy", 0.02), 0.1))
    width = max(font.measure(text, size, "heavy"), font.measure(detail, 19.0))
    shade = Rect.around(x, y + (14 if detail else 0), width + 50, size + (56 if detail else 10))
    canvas.panel(shade, style.PANEL, 0.8, radius=40.0, softness=30.0)
    canvas.text(text, x, y, size, color, align=CENTER, face="heavy", tracking=0.02, halo=0.7)
    canvas.text(detail, x, y + 0.4 * size + 22, 19.0, style.TEXT, align=CENTER, fit=room, halo=0.7)
