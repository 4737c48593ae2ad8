"""Color Pop's own HUD: captions on the well, and the chain that a bot has ready."""

from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.games.colorpop.bots.note import LONGEST_CHAIN, LandingNote
from gpu_puzzles.games.colorpop.view.animation import Context
from gpu_puzzles.games.colorpop.view.palette import SIDE_X, heat
from gpu_puzzles.gfx.canvas import CENTER, Canvas, remembered
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.present.overlay import lettering
from gpu_puzzles.present.overlay.layout import Layout
from gpu_puzzles.present.presentation import Hud


def _draw_advice(hud: Hud, ctx: Context) -> None:
    if ctx.note is not None and not ctx.state.lost:
        _draw_chain(hud.canvas, hud.layout, ctx.note, ctx.by_bot)


@remembered
def _draw_chain(canvas: Canvas, layout: Layout, advice: LandingNote, by_bot: bool) -> None:
    if advice.fires:
        text = f"{advice.chain} chain firing" if advice.chain > 1 else "Tidying up"
    elif advice.chain > 1:
        text = f"{advice.chain} chain ready"
    else:
        text = "Building" if by_bot else "Follow the dashes"
    cell = layout.aside._replace(width=lettering.gauge_width(layout.aside))
    with canvas.shaded(layout.board):
        if not layout.banded:
            lettering.caption(canvas, "bot's view" if by_bot else "hint", cell.x, cell.y + 7)
            cell = cell._replace(y=cell.y + 22)
        lettering.gauge(canvas, cell, text, "", advice.chain / LONGEST_CHAIN, heat(advice.chain))


def _draw_labels(hud: Hud, ctx: Context) -> None:
    state, level = ctx.state, ctx.animation.gauge.at(ctx.time)
    canvas, project, cell = hud.canvas, hud.camera.project, hud.camera.scale
    lettering.label(canvas, "next", *project(SIDE_X, 12.5), 1.5 * cell)
    lettering.label(canvas, "chain", *project(-SIDE_X, 10.72), 1.5 * cell)
    if state.links:
        x, y = project(-SIDE_X, 11.6)
        jump = 0.3 * clamp(state.links - level)
        canvas.text(
            str(state.links), x, y, (1.15 + jump) * cell, lettering.legible(heat(state.links)),
            align=CENTER, face="heavy", tabular=True, halo=1.0,
        )  # fmt: skip


PARTS = {HudPart.LABELS: _draw_labels, HudPart.ADVICE: _draw_advice}
