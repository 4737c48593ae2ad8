"""What Blockfall shows beside the well: progress, the bot's view, and the STAGE CLEAR banner."""

from gpu_puzzles.fx.color import WHITE, blend
from gpu_puzzles.fx.easing import clamp, overshoot, progress
from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, WIDTH
from gpu_puzzles.games.blockfall.rules.state import LINES_A_LEVEL, Phase, State
from gpu_puzzles.games.blockfall.view import in_play, palette
from gpu_puzzles.games.blockfall.view.animation import Animation, goal
from gpu_puzzles.gfx.canvas import CENTER, RIGHT, Canvas
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.presentation import DrawContext
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.ui import style, widgets

KEY_SIGNS = {
    "left": "←",
    "right": "→",
    "down": "↓",
    "clockwise": "↻",
    "anticlockwise": "↺",
    "swap": "Hold",
    "drop": "Drop",
}
PROGRESS_HEIGHT, KEYS_HEIGHT, BUTTON_HEIGHT = 116.0, 104.0, 38.0
BANNER_ROW = 1.7
BANNER_ENTER_SECONDS, BANNER_LEAVE_SECONDS = 0.3, 0.2


def draw(frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    canvas, area = frame.canvas, ctx.layout.aside
    if ctx.layout.banded:
        card, rest = area._replace(height=min(area.height, PROGRESS_HEIGHT)).columns(2, style.GAP)
    else:
        card = area._replace(height=PROGRESS_HEIGHT)
        top = card.bottom + style.GAP
        rest = Rect(area.x, top, area.width, min(area.bottom - top, KEYS_HEIGHT))
    _draw_progress(frame, card, ctx)
    if (ctx.by_bot and ctx.note) or in_play.aim(ctx.note, ctx.state):
        _draw_keys(canvas, rest, ctx)
    elif ctx.user.prompts and not ctx.by_bot:
        _draw_restart(frame, rest._replace(height=min(rest.height, BUTTON_HEIGHT)), ctx)
    if ctx.state.phase == Phase.STAGE_CLEAR:
        _draw_banner(frame, ctx)


def _title(frame: Frame, state: State) -> str:
    if state.mode.goal:
        return f"{max(0, goal(state) - state.progress)} to go"
    if not state.mode.staged:
        return f"Level {state.level}"
    return (
        f"Picture {state.level}" if frame.look.backgrounds else palette.painting(state.level).title
    )


def _draw_progress(frame: Frame, card: Rect, ctx: DrawContext[State, Animation]) -> None:
    canvas, state, accent = frame.canvas, ctx.state, frame.backdrop.accent
    widgets.card(canvas, card)
    roomy = card.height >= PROGRESS_HEIGHT
    inner = card.inset(18, 18 if roomy else 0.2 * card.height)
    if roomy:
        title = _title(frame, state)
        canvas.text(title, inner.x, inner.y + 11, 24, style.TEXT, face="heavy", fit=inner.width)
    y = max(inner.bottom - 26, inner.y + 5)
    widgets.caption(canvas, "progress", inner.x, y, fit=0.52 * inner.width)
    count = f"{min(state.progress, goal(state))} / {goal(state)}"
    canvas.text(count, inner.right, y, 19, style.TEXT, align=RIGHT, face="heavy", tabular=True)
    filled = LINES_A_LEVEL * ctx.animation.progress.at(ctx.time)
    for index, pip in enumerate(Rect(inner.x, inner.bottom - 9, inner.width, 9).columns(10, 3)):
        canvas.panel(pip, WHITE, 0.1, radius=3)
        if filled - index > 0.01:
            canvas.panel(pip, blend(accent, WHITE, 0.15), clamp(filled - index), radius=3)


def _draw_restart(frame: Frame, button: Rect, ctx: DrawContext[State, Animation]) -> None:
    canvas, pointer, over = frame.canvas, ctx.user.pointer, ctx.state.outcome != "playing"
    hovered = pointer is not None and button.contains(*pointer)
    widgets.button(canvas, button, "restart", "", "", 0.5 * hovered)
    canvas.panel(button, frame.backdrop.accent, 0.9 if over else 0.35, radius=10.0, stroke=1.4)
    label = "start" if over else "restart"
    widgets.caption(canvas, label, button.center_x, button.center_y, style.TEXT, CENTER)


def _draw_keys(canvas: Canvas, card: Rect, ctx: DrawContext[State, Animation]) -> None:
    widgets.card(canvas, card)
    inner = card.inset(18, min(18.0, 0.2 * card.height))
    x, y = inner.x, inner.center_y
    if card.height > 70:
        widgets.caption(canvas, "bot's view" if ctx.by_bot else "hint", x, inner.y + 5)
        y = inner.y + 32
    keys = ctx.note.get("keys") if ctx.note else None
    for key in keys[:20] if isinstance(keys, list) else ():
        sign = KEY_SIGNS.get(key, "") if isinstance(key, str) else ""
        if x + widgets.keycap_width(sign) > inner.right:
            x, y = inner.x, y + 28
        if y > card.bottom - 16:
            return
        x += widgets.keycap(canvas, sign, x, y) + 4


def _draw_banner(frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    """It sits low in the well, to leave the picture in view."""
    canvas, state, scale = frame.canvas, ctx.state, frame.camera.scale
    entered = progress(ctx.time, ctx.animation.unveiled, BANNER_ENTER_SECONDS)
    canvas.opacity = min(3 * entered, 1.0, state.wait / TICK_RATE / BANNER_LEAVE_SECONDS)
    x, y = frame.camera.project(0.0, BANNER_ROW - HEIGHT / 2)
    tint = blend(frame.backdrop.accent, WHITE, 0.55)
    plate = Rect.around(x, y, (WIDTH - 0.9) * scale, 2.35 * scale)
    canvas.panel(plate, style.PANEL, 0.74, radius=0.4 * scale)
    canvas.panel(plate, palette.BRASS, 0.7, radius=0.4 * scale, stroke=1.2)
    size = 1.12 * scale * (0.6 + 0.4 * overshoot(entered, 2.2))
    canvas.text("STAGE CLEAR", x, y - 0.32 * scale, size, style.TEXT, align=CENTER, face="heavy")
    widgets.caption(canvas, _title(frame, state), x, y + 0.64 * scale, tint, CENTER, plate.width)
    canvas.opacity = 1.0
