"""The heat map of a hint or a guess: each cell's chance of a mine, as a colour."""

from dataclasses import dataclass
from functools import lru_cache

from gpu_puzzles.fx.color import Color, gradient
from gpu_puzzles.fx.easing import progress, smooth
from gpu_puzzles.games.mines.bots.note import RiskNote
from gpu_puzzles.games.mines.rules.logic import State
from gpu_puzzles.games.mines.view import palette
from gpu_puzzles.games.mines.view.animation import Context

FADE_SECONDS = 0.25
ELSEWHERE_SHARE = 0.62


@dataclass(frozen=True, eq=False)
class HeatMap:
    chances: dict[int, float]
    elsewhere: float
    exact: bool

    def of(self, cell: int) -> float:
        return self.chances.get(cell, self.elsewhere)

    def reaches_all(self, state: State) -> bool:
        return len(self.chances) + state.opened >= len(state.cells)


@lru_cache(maxsize=4)
def _heat_map(note: RiskNote, cells: int) -> HeatMap:
    chances = {cell: chance for cell, chance in note.chances or () if cell < cells}
    return HeatMap(chances, note.elsewhere, note.exact)


def live_note(ctx: Context) -> RiskNote | None:
    """A paused game tells nothing, so that pausing cannot be used to think."""
    return ctx.note if ctx.state.outcome == "playing" and not ctx.user.paused else None


def shown(ctx: Context) -> tuple[HeatMap | None, float]:
    """The map, and how far it has faded in. A bot shows it only while it weighs a guess."""
    note = live_note(ctx)
    if note is None or note.chances is None or (ctx.by_bot and not note.risk):
        return None, 0.0
    fading = ctx.by_bot and not ctx.look.reduced_motion
    strength = smooth(progress(ctx.note_age, 0.0, FADE_SECONDS)) if fading else 1.0
    return _heat_map(note, len(ctx.state.cells)), strength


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


def color_elsewhere(heat: HeatMap) -> Color:
    """Cells that no number touches are dimmer, so that the eye goes to the border."""
    red, green, blue = color(heat.elsewhere)
    return ELSEWHERE_SHARE * red, ELSEWHERE_SHARE * green, ELSEWHERE_SHARE * blue
