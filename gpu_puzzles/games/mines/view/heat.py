"""What the bot thinks, made visible: the heat map of a hint or a guess, and a card about it."""

from dataclasses import dataclass
from functools import lru_cache

from gpu_puzzles.fx.color import Color, gradient
from gpu_puzzles.fx.easing import progress, smooth
from gpu_puzzles.games.mines.rules.grid import COVERED, FLAG
from gpu_puzzles.games.mines.rules.logic import State
from gpu_puzzles.games.mines.view import geometry, palette
from gpu_puzzles.games.mines.view.animation import Animation
from gpu_puzzles.gfx.canvas import CENTER, RIGHT
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.presentation import DrawContext
from gpu_puzzles.sim.game import Note
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.words import counted

FADE_SECONDS = 0.25
FIGURE_CELLS = 0.43  # the size of a percentage
FIGURE_ROOM_CELLS = 0.76
SMALLEST_FIGURE_UNITS, SMALLEST_SIGNED_FIGURE_UNITS = 7.5, 14.0
_LEGEND_STEPS = 12


@dataclass(frozen=True, eq=False)
class HeatMap:
    chances: dict[int, float]
    elsewhere: float
    exact: bool

    def of(self, cell: int) -> float:
        return self.chances.get(cell, self.elsewhere)

    def reaches_all(self, state: State) -> bool:
        return len(self.chances) + state.opened >= len(state.cells)


class _SameNote:
    """Lets a note be a cache key by its identity."""

    def __init__(self, note: Note) -> None:
        self.note = note

    def __hash__(self) -> int:
        return id(self.note)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameNote) and other.note is self.note


def _chance(value: object) -> float | None:
    return float(value) if isinstance(value, int | float) and 0 <= value <= 1 else None


@lru_cache(maxsize=4)
def _read(key: _SameNote, cells: int) -> HeatMap | None:
    pairs, elsewhere = key.note.get("chances"), _chance(key.note.get("elsewhere"))
    if not isinstance(pairs, list) or elsewhere is None:
        return None
    chances = {}
    for pair in pairs:
        match pair:
            case [int(cell), value] if 0 <= cell < cells and (chance := _chance(value)) is not None:
                chances[cell] = chance
    return HeatMap(chances, elsewhere, key.note.get("exact") is True)


def shown(frame: Frame, ctx: DrawContext[State, Animation]) -> tuple[HeatMap | None, float]:
    """The map, and how far it has faded in. A bot shows it only while it weighs a guess."""
    note = ctx.note
    if not note or ctx.state.outcome != "playing" or ctx.user.paused:
        return None, 0.0
    if ctx.by_bot and not _chance(note.get("risk")):
        return None, 0.0
    fading = ctx.by_bot and not frame.look.reduced_motion
    strength = smooth(progress(ctx.note_age, 0.0, FADE_SECONDS)) if fading else 1.0
    return _read(_SameNote(note), len(ctx.state.cells)), strength


def color(chance: float) -> Color:
    return (
        gradient(palette.HEAT, round(chance * (len(palette.HEAT) - 1), 2))
        if chance
        else palette.SAFE
    )


def percent(chance: float) -> str:
    """Only a proof reads as 0 or 100."""
    return str(
        round(100 * chance) if chance in (0.0, 1.0) else min(max(round(100 * chance), 1), 99)
    )


def pick(ctx: DrawContext[State, Animation]) -> int | None:
    cell = ctx.note.get("cell") if ctx.note else None
    return cell if isinstance(cell, int) and 0 <= cell < len(ctx.state.cells) else None


def draw_figures(frame: Frame, state: State, heat: HeatMap, strength: float, view: Rect) -> None:
    size = round(FIGURE_CELLS * frame.camera.scale, 1)
    if size < SMALLEST_FIGURE_UNITS:
        return
    inside, room = view.inset(0.45), FIGURE_ROOM_CELLS * frame.camera.scale
    sign = "%" if size >= SMALLEST_SIGNED_FIGURE_UNITS else ""
    for cell, chance in heat.chances.items():
        x, y = geometry.center(cell, state.width, state.height)
        if state.cells[cell] >= COVERED and state.cells[cell] != FLAG and inside.contains(x, y):
            text, ink = (percent(chance) + sign, style.TEXT) if chance else ("✓", palette.DARK_INK)
            at = frame.camera.project(x, y, geometry.KEY_TOP)
            frame.canvas.text(
                text, *at, size, ink, align=CENTER, face="heavy", alpha=strength, fit=room
            )


def draw_card(frame: Frame, ctx: DrawContext[State, Animation], heat: HeatMap | None) -> None:
    risk = _chance(ctx.note.get("risk")) if ctx.note else None
    if risk is None or not ctx.note or ctx.state.outcome != "playing" or ctx.user.paused:
        return
    canvas, area = frame.canvas, ctx.layout.aside
    safe = ctx.note.get("safe")
    if risk:
        headline, detail = f"{percent(risk)}% risk", "No cell is certain"
    elif isinstance(safe, int) and 0 < safe <= len(ctx.state.cells):
        headline, detail = "Certain", f"{counted(safe, 'safe cell')} in sight"
    elif ctx.state.opened:
        headline, detail = "Certain", "That is a mine"
    else:
        headline, detail = "First click", "A little way in from a corner"
    if heat and not heat.exact:
        detail = "Estimated: too many layouts"
    banded = ctx.layout.banded
    area = area._replace(height=min(area.height, 92 if banded else 184 if heat else 112))
    if banded and not heat:
        area = area.inset(area.width / 2 - 125, 0)
    widgets.card(canvas, area)
    inner = area.inset(18, 6 if banded else 16)
    words, legend = inner, inner._replace(y=inner.y + 94)
    if banded and heat:
        words, legend = inner.columns(2, 24)
    tint = style.GOLD if risk else palette.ACCENT
    if banded:
        canvas.text(headline, words.x, words.center_y - 9, 22, tint, face="heavy")
        canvas.text(detail, words.x, words.center_y + 12, 14, style.MUTED, fit=words.width)
        legend = legend._replace(y=legend.center_y - 22)
    else:
        widgets.caption(canvas, "bot's view" if ctx.by_bot else "hint", words.x, words.y + 8)
        canvas.text(headline, words.x, words.y + 39, 29, tint, face="heavy", fit=words.width)
        canvas.text(detail, words.x, words.y + 69, 15, style.MUTED, fit=words.width)
    if heat:
        others = f"Other cells {percent(heat.elsewhere)}%"
        _draw_legend(
            frame, legend, "Chances in %" if heat.reaches_all(ctx.state) else others, banded
        )


def _draw_legend(frame: Frame, area: Rect, others: str, brief: bool) -> None:
    canvas = frame.canvas
    steps = Rect(area.x, area.y + 4, area.width, 9).columns(_LEGEND_STEPS, 2)
    for index, step in enumerate(steps):
        canvas.panel(step, color(index / (_LEGEND_STEPS - 1)), radius=2.5)
    y = area.y + 27
    canvas.text("safe", area.x, y, 13, style.MUTED)
    canvas.text("mine", area.right, y, 13, style.MUTED, align=RIGHT)
    if brief:
        canvas.text(others, area.center_x, y, 13, style.TEXT, align=CENTER)
    else:
        canvas.text(others, area.x, y + 24, 15, style.TEXT, fit=area.width)
