"""What Blockfall shows beside the well: progress, the bot's keys, and STAGE CLEAR."""

from gpu_puzzles.fx.color import Color
from gpu_puzzles.fx.cues import Callout
from gpu_puzzles.games.blockfall.rules.logic import STAGE_CLEAR_TICKS
from gpu_puzzles.games.blockfall.rules.state import Phase
from gpu_puzzles.games.blockfall.view import palette, shelves
from gpu_puzzles.games.blockfall.view.animation import Context, goal
from gpu_puzzles.gfx.canvas import Canvas, remembered
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.present.overlay import lettering, prompts
from gpu_puzzles.present.overlay.layout import Layout
from gpu_puzzles.present.presentation import Hud
from gpu_puzzles.sim.clock import TICK_RATE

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
KEY_PITCH = 26.0
STAGE_CLEAR_SIZE = 1.25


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
    filled = round(ctx.animation.progress.at(ctx.time), 3)
    _draw_gauge(hud.canvas, hud.layout, _title(ctx), count, filled, hud.accent)


@remembered
def _draw_gauge(
    canvas: Canvas, layout: Layout, title: str, count: str, filled: float, accent: Color
) -> None:
    with canvas.shaded(layout.board):
        lettering.gauge(canvas, lettering.gauge_cells(layout, 1)[0], title, count, filled, accent)


def _draw_advice(hud: Hud, ctx: Context) -> None:
    if (keys := _shown_keys(ctx)) is not None:
        _draw_keys(hud.canvas, hud.layout, keys, ctx.by_bot)


@remembered
def _draw_keys(canvas: Canvas, layout: Layout, keys: tuple[str, ...], by_bot: bool) -> None:
    area = layout.aside.columns(2)[1] if layout.banded else layout.aside
    with canvas.shaded(layout.board):
        lettering.caption(canvas, "bot's view" if by_bot else "hint", area.x, area.y + 7)
        x, y = area.x, area.y + 29
        for sign in (KEY_SIGNS.get(key, "") for key in keys):
            if x + prompts.keycap_width(sign) > area.right:
                x, y = area.x, y + KEY_PITCH
            if y > area.bottom:
                break
            x += prompts.keycap(canvas, sign, x, y) + 4


def _call_stage_clear(hud: Hud, ctx: Context) -> None:
    if ctx.state.phase == Phase.STAGE_CLEAR:
        birth, life = ctx.animation.unveiled, STAGE_CLEAR_TICKS / TICK_RATE
        hud.callouts.append(
            Callout(birth, life, "STAGE CLEAR", _title(ctx), hud.accent, STAGE_CLEAR_SIZE, None)
        )


def _draw_labels(hud: Hud, ctx: Context) -> None:
    room = 0.8 * shelves.WIDTH * hud.camera.scale
    for name, x, _ in shelves.in_use(ctx.state.handling):
        lettering.label(hud.canvas, name, *hud.camera.project(x, shelves.TOP - 0.65), room)


PARTS = {
    HudPart.LABELS: _draw_labels,
    HudPart.PANEL: _draw_progress,
    HudPart.ADVICE: _draw_advice,
    HudPart.CALLOUTS: _call_stage_clear,
}
