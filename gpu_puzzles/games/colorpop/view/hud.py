"""Color Pop's own HUD: captions on the well, and the chain that a bot has ready."""

from gpu_puzzles.fx.color import WHITE, blend
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.games.colorpop.bots.note import LONGEST_CHAIN, LandingNote
from gpu_puzzles.games.colorpop.view.animation import Context
from gpu_puzzles.games.colorpop.view.palette import SIDE_X, heat
from gpu_puzzles.gfx.canvas import CENTER, Canvas, remembered
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.presentation import Hud
from gpu_puzzles.ui import style, widgets

CARD_HEIGHT = 104.0


def _draw_advice(hud: Hud, ctx: Context) -> None:
    if ctx.note is not None and not ctx.state.lost:
        _draw_card(hud.canvas, hud.layout.aside, ctx.note, ctx.by_bot)


@remembered
def _draw_card(canvas: Canvas, area: Rect, advice: LandingNote, by_bot: bool) -> None:
    area = area._replace(height=min(area.height, CARD_HEIGHT))
    widgets.card(canvas, area)
    inner = area.inset(18, 0.16 * area.height)
    if advice.fires:
        text = f"{advice.chain} chain firing" if advice.chain > 1 else "Tidying up"
    elif advice.chain > 1:
        text = f"{advice.chain} chain ready"
    else:
        text = "Building" if by_bot else "Follow the dashes"
    color = heat(advice.chain)
    ink = blend(color, WHITE, 0.4) if advice.fires else style.TEXT
    if area.height >= 0.75 * CARD_HEIGHT:
        widgets.caption(canvas, "bot's view" if by_bot else "hint", inner.x, inner.y + 6)
        inner = Rect(inner.x, inner.y + 20, inner.width, inner.height - 20)
    canvas.text(text, inner.x, inner.center_y - 7, 23, ink, face="heavy", fit=inner.width)
    meter = Rect(inner.x, inner.bottom - 5, inner.width, 6)
    widgets.meter(canvas, meter, advice.chain / LONGEST_CHAIN, color)


def _draw_labels(hud: Hud, ctx: Context) -> None:
    state, level = ctx.state, ctx.animation.gauge.at(ctx.time)
    canvas, project, cell = hud.canvas, hud.camera.project, hud.camera.scale
    widgets.caption(canvas, "next", *project(SIDE_X, 12.5), align=CENTER, fit=1.5 * cell)
    widgets.caption(canvas, "chain", *project(-SIDE_X, 10.72), align=CENTER, fit=1.5 * cell)
    if state.links:
        x, y = project(-SIDE_X, 11.6)
        jump = 0.3 * clamp(state.links - level)
        canvas.text(
            str(state.links), x, y, (1.15 + jump) * cell, blend(heat(state.links), WHITE, 0.35),
            align=CENTER, face="heavy", tabular=True, halo=0.6,
        )  # fmt: skip


PARTS = {HudPart.LABELS: _draw_labels, HudPart.ADVICE: _draw_advice}
