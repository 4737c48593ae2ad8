"""What the 2048 bot thinks, made visible: bars for the moves, a faint preview and its swipe."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, Color, blend, rgb
from gpu_puzzles.fx.easing import ease_out, progress, smooth
from gpu_puzzles.games.twenty48.bots import steering
from gpu_puzzles.games.twenty48.bots.note import MoveNote
from gpu_puzzles.games.twenty48.bots.observation import Observation
from gpu_puzzles.games.twenty48.rules import logic
from gpu_puzzles.games.twenty48.rules.logic import DIRECTIONS
from gpu_puzzles.games.twenty48.view import palette
from gpu_puzzles.games.twenty48.view.animation import Context
from gpu_puzzles.gfx.canvas import CENTER, Canvas, remembered
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present import swipes
from gpu_puzzles.present.overlay import lettering
from gpu_puzzles.present.presentation import Hud
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.ui import style

ARROWS = dict(zip(DIRECTIONS, "←↑→↓", strict=True))
HEADINGS = {"right": 0, "down": 90, "left": 180, "up": 270}  # degrees, with y down
SWIPE_PIXELS = 70.0
SWIPE_SECONDS = steering.SWIPE_TICKS / TICK_RATE
THINK_SECONDS = steering.THINK_TICKS / TICK_RATE
SHORTEST_BAR = 0.2
OTHER_MOVES = rgb(0x8A90B0)


class _Places(NamedTuple):
    whole: Rect
    title: tuple[float, float] | None
    bars: tuple[Rect, ...]
    pad: Rect
    preview: Rect


def swipe_of(direction: str, slant: int) -> tuple[float, float]:
    """The drag that stands for the bot's move, in pixels."""
    angle = math.radians(HEADINGS[direction] + slant)
    return SWIPE_PIXELS * math.cos(angle), SWIPE_PIXELS * math.sin(angle)


def _draw_advice(hud: Hud, ctx: Context) -> None:
    note = ctx.note
    if note is None or ctx.state.lost:
        return
    canvas, accent, best = hud.canvas, hud.accent, note.best or next(iter(note.values))
    places = _places(hud.layout.aside, hud.layout.banded)
    canvas.shade(places.whole, hud.layout.board)
    _draw_moves(canvas, places, "bot's view" if ctx.by_bot else "hint", note, best)
    _draw_meter(canvas, places.bars[DIRECTIONS.index(best)], note.values, best, accent)
    _draw_preview(canvas, places.preview, Observation(ctx.state.size, ctx.state.cells), best)
    age = ctx.note_age if ctx.by_bot and not ctx.look.reduced_motion else math.inf
    age = min(age, THINK_SECONDS + SWIPE_SECONDS)
    _draw_swipe(canvas, places.pad, swipe_of(best, note.slant), age, accent)


@lru_cache(maxsize=8)
def _places(area: Rect, banded: bool) -> _Places:
    if banded:
        side = area.height
        bars = area._replace(width=area.width - 2 * side - 32)
        rows = [cell for row in bars.rows(2) for cell in row.columns(2, 18)]
        pad = Rect(bars.right + 16, area.y, side, side)
        return _Places(area, None, tuple(rows), pad, pad._replace(x=pad.right + 16))
    side = min(0.46 * area.width, area.height - 22 - 0.25 * area.width)
    whole = area._replace(height=22 + side + 0.25 * area.width)
    preview = Rect(area.right - side, area.y + 22, side, side)
    bars = preview._replace(x=area.x, width=area.width - side - 14, height=max(side, 88.0))
    pad = Rect(preview.center_x, preview.bottom + 6, 0.0, 0.0).inset(-0.11 * area.width)
    pad = pad._replace(y=preview.bottom + 6)
    return _Places(whole, (area.x, area.y + 7), tuple(bars.rows(4)), pad, preview)


@remembered
def _draw_moves(canvas: Canvas, places: _Places, title: str, note: MoveNote, best: str) -> None:
    """All but the best move's bar, whose colour keeps changing."""
    if places.title:
        lettering.caption(canvas, title, *places.title)
    for name, row in zip(DIRECTIONS, places.bars, strict=True):
        ink = lettering.INK if name == best else lettering.SOFT_INK
        canvas.text(ARROWS[name], row.x + 9, row.center_y, 19, ink, align=CENTER, face="heavy")
        if name != best:
            _draw_meter(canvas, row, note.values, name, OTHER_MOVES)


def _draw_meter(
    canvas: Canvas, row: Rect, values: Mapping[str, float], name: str, color: Color
) -> None:
    low, high, legal = min(values.values()), max(values.values()), name in values
    rank = (values[name] - low) / (high - low) if legal and high > low else 1.0
    share = (SHORTEST_BAR + (1.0 - SHORTEST_BAR) * rank) * legal
    lettering.meter(canvas, row.x + 26, row.center_y, row.width - 26, share, color)


@remembered
def _draw_preview(canvas: Canvas, area: Rect, observation: Observation, direction: str) -> None:
    """The board as the move would leave it."""
    after = logic.slide(observation.cells, observation.size, direction).cells
    gap = 0.1 * area.width / observation.size
    cells = (
        cell
        for row in area.rows(observation.size, gap)
        for cell in row.columns(observation.size, gap)
    )
    for cell, rank in zip(cells, after, strict=True):
        color = palette.tile_color(rank) if rank else WHITE
        canvas.panel(cell, color, 0.45 if rank else 0.1, radius=0.2 * cell.width)
        if rank and cell.width > 24:
            text, size = palette.digits(rank)
            x, y = cell.center_x, cell.center_y
            canvas.text(text, x, y, size * cell.width, style.TEXT, align=CENTER, face="heavy")


@remembered
def _draw_swipe(
    canvas: Canvas, pad: Rect, drag: tuple[float, float], age: float, accent: Color
) -> None:
    """A finger on a touch pad. Its arrow is the real swipe judge's verdict."""
    x, y, reach = pad.center_x, pad.center_y, 0.3 * pad.width / SWIPE_PIXELS
    canvas.disc(x, y, pad.width / 2, WHITE, 0.06)
    verdict = swipes.judge(*drag, SWIPE_SECONDS)
    along = smooth(progress(age, THINK_SECONDS - 0.03, SWIPE_SECONDS))
    start = (x - drag[0] * reach, y - drag[1] * reach)
    tip = (start[0] + 2 * drag[0] * reach * along, start[1] + 2 * drag[1] * reach * along)
    pressed = ease_out(progress(age, 0.0, THINK_SECONDS))
    canvas.line(start, tip, 0.16 * pad.width, blend(accent, WHITE, 0.25), 0.6 * pressed, softness=2)
    canvas.disc(*tip, 0.15 * pad.width, WHITE, pressed)
    arrow = ARROWS.get(verdict, "")
    canvas.text(
        arrow, *tip, 0.2 * pad.width, style.PANEL, align=CENTER, face="heavy", alpha=pressed
    )


PARTS = {HudPart.ADVICE: _draw_advice}
