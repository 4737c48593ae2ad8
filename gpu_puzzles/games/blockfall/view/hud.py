"""What Blockfall shows beside the well: progress, the bot's view, and the STAGE CLEAR banner."""

from functools import lru_cache

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.easing import clamp, overshoot, progress
from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, WIDTH
from gpu_puzzles.games.blockfall.rules.state import LINES_A_LEVEL, Phase
from gpu_puzzles.games.blockfall.view import palette, shelves
from gpu_puzzles.games.blockfall.view.animation import Context, goal
from gpu_puzzles.gfx.canvas import CENTER, RIGHT, Canvas, remembered
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.layout import Layout
from gpu_puzzles.present.presentation import Hud
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.ui import style, widgets

KEY_SIGNS = {
    "left": "←",
    "right": "→",
    "down": "↓",
    "clockwise": "↻",
    "anticlockwise": "↺",
    "half_turn": "180°",
    "swap": "Hold",
    "drop": "Drop",
}
PROGRESS_HEIGHT, KEYS_HEIGHT, BUTTON_HEIGHT = 116.0, 104.0, 38.0
BANNER_ROW = 1.7
BANNER_ENTER_SECONDS, BANNER_LEAVE_SECONDS = 0.3, 0.2


@lru_cache(maxsize=8)
def _cards(layout: Layout) -> tuple[Rect, Rect]:
    """For the progress, and for the bot's keys or the restart button."""
    area = layout.aside
    if layout.banded:
        card, rest = area._replace(height=min(area.height, PROGRESS_HEIGHT)).columns(2, style.GAP)
        return card, rest
    card = area._replace(height=PROGRESS_HEIGHT)
    top = card.bottom + style.GAP
    return card, Rect(area.x, top, area.width, min(area.bottom - top, KEYS_HEIGHT))


def _shown_keys(ctx: Context) -> tuple[str, ...] | None:
    """A bot's stay up between its moves, and a hint's go with its piece."""
    note = ctx.note
    return note.keys if note and (ctx.by_bot or note.move == ctx.state.tally.pieces) else None


def _title(ctx: Context) -> str:
    state = ctx.state
    if state.mode.goal:
        return f"{max(0, goal(state) - state.progress)} to go"
    if not state.mode.staged:
        return f"Level {state.level}"
    return f"Picture {state.level}" if ctx.look.backgrounds else palette.painting(state.level).title


def _draw_progress(hud: Hud, ctx: Context) -> None:
    count = f"{min(ctx.state.progress, goal(ctx.state))} / {goal(ctx.state)}"
    filled = round(LINES_A_LEVEL * ctx.animation.progress.at(ctx.time), 2)
    _draw_progress_card(hud.canvas, _cards(hud.layout)[0], _title(ctx), count, filled, hud.accent)


@remembered
def _draw_progress_card(
    canvas: Canvas, card: Rect, title: str, count: str, filled: float, accent: Color
) -> None:
    widgets.card(canvas, card)
    roomy = card.height >= PROGRESS_HEIGHT
    inner = card.inset(18, 18 if roomy else 0.2 * card.height)
    if roomy:
        canvas.text(title, inner.x, inner.y + 11, 24, style.TEXT, face="heavy", fit=inner.width)
    y = max(inner.bottom - 26, inner.y + 5)
    widgets.caption(canvas, "progress", inner.x, y, fit=0.52 * inner.width)
    canvas.text(count, inner.right, y, 19, style.TEXT, align=RIGHT, face="heavy", tabular=True)
    for index, pip in enumerate(Rect(inner.x, inner.bottom - 9, inner.width, 9).columns(10, 3)):
        canvas.panel(pip, WHITE, 0.1, radius=3)
        if filled - index > 0.01:
            canvas.panel(pip, blend(accent, WHITE, 0.15), clamp(filled - index), radius=3)


def _draw_restart(hud: Hud, ctx: Context) -> None:
    if ctx.by_bot or not ctx.user.prompts or _shown_keys(ctx) is not None:
        return
    area = _cards(hud.layout)[1]
    button = area._replace(height=min(area.height, BUTTON_HEIGHT))
    canvas, pointer, over = hud.canvas, ctx.user.pointer, ctx.state.outcome != "playing"
    hovered = pointer is not None and button.contains(*pointer)
    widgets.button(canvas, button, "restart", "", "", 0.5 * hovered)
    canvas.panel(button, hud.accent, 0.9 if over else 0.35, radius=10.0, stroke=1.4)
    label = "start" if over else "restart"
    widgets.caption(canvas, label, button.center_x, button.center_y, style.TEXT, CENTER)


def _draw_advice(hud: Hud, ctx: Context) -> None:
    if (keys := _shown_keys(ctx)) is not None:
        _draw_keys(hud.canvas, _cards(hud.layout)[1], keys, ctx.by_bot)


@remembered
def _draw_keys(canvas: Canvas, card: Rect, keys: tuple[str, ...], by_bot: bool) -> None:
    widgets.card(canvas, card)
    inner = card.inset(18, min(18.0, 0.2 * card.height))
    x, y = inner.x, inner.center_y
    if card.height > 70:
        widgets.caption(canvas, "bot's view" if by_bot else "hint", x, inner.y + 5)
        y = inner.y + 32
    for key in keys:
        sign = KEY_SIGNS.get(key, "")
        if x + widgets.keycap_width(sign) > inner.right:
            x, y = inner.x, y + 28
        if y > card.bottom - 16:
            return
        x += widgets.keycap(canvas, sign, x, y) + 4


def _draw_banner(hud: Hud, ctx: Context) -> None:
    """It sits low in the well, to leave the picture in view."""
    if ctx.state.phase != Phase.STAGE_CLEAR:
        return
    canvas, state, scale = hud.canvas, ctx.state, hud.camera.scale
    entered = progress(ctx.time, ctx.animation.unveiled, BANNER_ENTER_SECONDS)
    canvas.opacity = min(3 * entered, 1.0, state.wait / TICK_RATE / BANNER_LEAVE_SECONDS)
    x, y = hud.camera.project(0.0, BANNER_ROW - HEIGHT / 2)
    tint = blend(hud.accent, WHITE, 0.55)
    plate = Rect.around(x, y, (WIDTH - 0.9) * scale, 2.35 * scale)
    canvas.panel(plate, style.PANEL, 0.74, radius=0.4 * scale)
    canvas.panel(plate, palette.BRASS, 0.7, radius=0.4 * scale, stroke=1.2)
    size = 1.12 * scale * (0.6 + 0.4 * overshoot(entered, 2.2))
    canvas.text("STAGE CLEAR", x, y - 0.32 * scale, size, style.TEXT, align=CENTER, face="heavy")
    widgets.caption(canvas, _title(ctx), x, y + 0.64 * scale, tint, CENTER, plate.width)
    canvas.opacity = 1.0


def _draw_labels(hud: Hud, ctx: Context) -> None:
    room = 0.8 * shelves.WIDTH * hud.camera.scale
    for name, x, _ in shelves.in_use(ctx.state.handling):
        at = hud.camera.project(x, shelves.TOP - 0.65)
        widgets.caption(hud.canvas, name, *at, align=CENTER, fit=room)


PARTS = {
    HudPart.LABELS: _draw_labels,
    HudPart.PANEL: _draw_progress,
    HudPart.ADVICE: _draw_advice,
    HudPart.PROMPTS: _draw_restart,
    HudPart.CALLOUTS: _draw_banner,
}
