"""Mines' own HUD: the heat map's figures, a word about the risk, and the reset button."""

from gpu_puzzles.games.mines.bots.note import RiskNote
from gpu_puzzles.games.mines.rules.grid import COVERED, FLAG
from gpu_puzzles.games.mines.rules.logic import State
from gpu_puzzles.games.mines.view import geometry, header, palette
from gpu_puzzles.games.mines.view.animation import Context
from gpu_puzzles.games.mines.view.heat import HeatMap, color, live_note, percent, shown
from gpu_puzzles.gfx.canvas import CENTER, RIGHT, Canvas, remembered
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.overlay import lettering
from gpu_puzzles.present.overlay.layout import Layout
from gpu_puzzles.present.overlay.lettering import INK, SOFT_INK
from gpu_puzzles.present.presentation import Hud
from gpu_puzzles.ui import style
from gpu_puzzles.ui.words import counted

FIGURE_CELLS = 0.43  # the size of a percentage
FIGURE_ROOM_CELLS = 0.76
SMALLEST_FIGURE_UNITS, SMALLEST_SIGNED_FIGURE_UNITS = 7.5, 14.0
_LEGEND_STEPS = 12


def _draw_advice(hud: Hud, ctx: Context) -> None:
    heat, strength = shown(ctx)
    if heat:
        _draw_figures(hud, ctx.state, heat, strength, geometry.window(ctx.state, ctx.user))
    if note := live_note(ctx):
        others = _other_cells(ctx.state, heat) if heat else None
        title, verdict = "bot's view" if ctx.by_bot else "hint", _verdict(ctx.state, note, heat)
        _draw_risk(hud.canvas, hud.layout, title, *verdict, bool(note.risk), others)


def _add_reset_hotspot(hud: Hud, ctx: Context) -> None:
    button = header.button_area(geometry.window(ctx.state, ctx.user))
    left, top = hud.camera.project(button.x, button.bottom)
    right, bottom = hud.camera.project(button.right, button.y)
    hud.canvas.hotspots.append((Rect(left, top, right - left, bottom - top), "restart"))


def _draw_figures(hud: Hud, state: State, heat: HeatMap, strength: float, view: Rect) -> None:
    size = round(FIGURE_CELLS * hud.camera.scale, 1)
    if size < SMALLEST_FIGURE_UNITS:
        return
    inside, room = view.inset(0.45), FIGURE_ROOM_CELLS * hud.camera.scale
    sign = "%" if size >= SMALLEST_SIGNED_FIGURE_UNITS else ""
    for cell, chance in heat.chances.items():
        x, y = geometry.center(cell, state.width, state.height)
        if state.cells[cell] >= COVERED and state.cells[cell] != FLAG and inside.contains(x, y):
            text, ink = (percent(chance) + sign, style.TEXT) if chance else ("✓", palette.DARK_INK)
            at = hud.camera.project(x, y, geometry.KEY_TOP)
            hud.canvas.text(
                text, *at, size, ink, align=CENTER, face="heavy", alpha=strength, fit=room
            )


def _other_cells(state: State, heat: HeatMap) -> str:
    return "Chances in %" if heat.reaches_all(state) else f"Other cells {percent(heat.elsewhere)}%"


def _verdict(state: State, note: RiskNote, heat: HeatMap | None) -> tuple[str, str]:
    risk, safe = note.risk, note.safe
    if risk:
        headline, detail = f"{percent(risk)}% risk", "No cell is certain"
    elif safe:
        headline, detail = "Certain", f"{counted(safe, 'safe cell')} in sight"
    elif state.opened:
        headline, detail = "Certain", "That is a mine"
    else:
        headline, detail = "First click", "A little way in from a corner"
    if heat and not heat.exact:
        detail = "Estimated: too many layouts"
    return headline, detail


@remembered
def _draw_risk(
    canvas: Canvas,
    layout: Layout,
    title: str,
    headline: str,
    detail: str,
    risky: bool,
    others: str | None,
) -> None:
    """With `others`, a line about the cells that have no figure, it has the heat map's legend."""
    area, banded = layout.aside, layout.banded
    words = area._replace(y=area.y + 22, width=lettering.gauge_width(area))
    legend = words._replace(y=words.y + 56)
    if banded:
        words, legend = area.columns(2, 24)
    tint = lettering.legible(style.GOLD if risky else palette.ACCENT)
    with canvas.shaded(layout.board):
        if not banded:
            lettering.caption(canvas, title, area.x, area.y + 7)
        canvas.text(headline, words.x, words.y + 10, 23, tint, face="heavy", fit=words.width)
        canvas.text(detail, words.x, words.y + 32, 14, SOFT_INK, fit=words.width)
        if others:
            _draw_legend(canvas, legend, others, banded)


def _draw_legend(canvas: Canvas, area: Rect, others: str, brief: bool) -> None:
    steps = Rect(area.x, area.y + 4, area.width, 9).columns(_LEGEND_STEPS, 2)
    for index, step in enumerate(steps):
        canvas.panel(step, color(index / (_LEGEND_STEPS - 1)), radius=2.5)
    y = area.y + 27
    canvas.text("safe", area.x, y, 13, SOFT_INK)
    canvas.text("mine", area.right, y, 13, SOFT_INK, align=RIGHT)
    if brief:
        canvas.text(others, area.center_x, y, 13, INK, align=CENTER)
    else:
        canvas.text(others, area.x, y + 24, 15, INK, fit=area.width)


PARTS = {HudPart.ADVICE: _draw_advice, HudPart.PROMPTS: _add_reset_hotspot}
