"""What stands on the pontoon: the mine counter, rows of lamps, the reset button and the timer."""

import math
from functools import lru_cache

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.games.mines.place.harbour import TILT_DEGREES
from gpu_puzzles.games.mines.view import geometry, palette
from gpu_puzzles.games.mines.view.animation import Context
from gpu_puzzles.games.mines.view.geometry import DECK_TOP
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import Sprites
from gpu_puzzles.gfx.sprites.solids import Material, sheet, solid
from gpu_puzzles.sim.clock import TICK_RATE

DIAL = Material("games/mines/dial.glsl", reflected=False)
GAUGE = Material("games/mines/gauge.glsl", translucent=True, reflected=False)

DIGIT_PITCH, DIGIT_HEIGHT, BUTTON_WIDTH = 0.52, 0.72, 1.0  # in units of the console
DIAL_LEAN_RADIANS = 0.5  # toward the player
GAUGE_HEIGHT, GAUGE_MARGIN, SHORTEST_GAUGE = 0.3, 0.25, 0.6
FEWEST_DIGITS, LONGEST_SECONDS = 3, 9999
_BUTTON_COLORS = {"playing": palette.KEY_NEAR, "won": palette.GOLD, "lost": palette.CORAL}


def draw(board: Board, ctx: Context, view: Rect) -> None:
    state = ctx.state
    counter = f"{state.mines_left:0{FEWEST_DIGITS}d}".replace("-", "−")
    timer = f"{min(state.ticks // TICK_RATE, LONGEST_SECONDS):0{FEWEST_DIGITS}d}"
    color, share = _BUTTON_COLORS[state.outcome], state.opened / state.safe_cells
    hovered = ctx.pointer is not None and button_area(view).contains(*ctx.pointer)
    board.add(DIAL, {**_dials(view, counter, timer), **_button(view, color, hovered)})
    board.add(GAUGE, _gauges(view, max(len(counter), len(timer)), share, color))


@lru_cache(maxsize=4)
def button_area(view: Rect) -> Rect:
    """Where the button is seen against the water."""
    unit = geometry.console_unit(view)
    y = _middle_y(view) + 1.5 * DECK_TOP * unit * math.tan(math.radians(TILT_DEGREES))
    return Rect.around(view.center_x, y, BUTTON_WIDTH * unit, BUTTON_WIDTH * unit)


def _middle_y(view: Rect) -> float:
    return view.bottom + geometry.HEADER_MIDDLE * geometry.console_unit(view)


@lru_cache(maxsize=4)
def _button(view: Rect, color: Color, hovered: bool) -> Sprites:
    unit = geometry.console_unit(view)
    height, width = (0.12 if hovered else 0.2) * unit, 0.66 * unit
    sprite = solid(
        (view.center_x, _middle_y(view), DECK_TOP * unit + height / 2), (width, width, height),
        color, radius=width / 2, bevel=0.05 * unit, glow=0.5 + 0.5 * hovered,
        label="↻", label_size=0.46 * unit, ink=palette.DARK_INK,
    )  # fmt: skip
    return {"button": sprite}


@lru_cache(maxsize=4)
def _gauges(view: Rect, digits: int, share: float, color: Color) -> Sprites:
    """Rows of lamps that light outward from the button as the board is cleared."""
    unit = geometry.console_unit(view)
    near = (BUTTON_WIDTH / 2 + GAUGE_MARGIN) * unit
    far = view.width / 2 - (DIGIT_PITCH * digits + 0.1 + GAUGE_MARGIN) * unit
    if far - near < SHORTEST_GAUGE * unit:
        return {}
    return {
        side: sheet(
            (view.center_x + side * (near + far) / 2, _middle_y(view), (DECK_TOP + 0.02) * unit),
            (far - near, GAUGE_HEIGHT * unit), color, custom=(share, side, 0.0, 0.0),
        )
        for side in (-1, 1)
    }  # fmt: skip


@lru_cache(maxsize=4)
def _dials(view: Rect, counter: str, timer: str) -> Sprites:
    unit, y = geometry.console_unit(view), _middle_y(view)
    size = (0.92 * DIGIT_PITCH * unit, DIGIT_HEIGHT * unit, 0.2 * unit)
    groups = (
        ("counter", counter, view.x + 0.1 * unit, palette.CORAL),
        ("timer", timer, view.right - (0.1 + DIGIT_PITCH * len(timer)) * unit, palette.ACCENT),
    )
    return {
        (name, index): solid(
            (left + (index + 0.5) * DIGIT_PITCH * unit, y, 2 * DECK_TOP * unit), size,
            palette.DARK_INK, radius=0.09 * unit, bevel=0.035 * unit, tilt=(DIAL_LEAN_RADIANS, 0.0),
            label=digit, label_size=0.54 * unit, ink=blend(color, WHITE, 0.3),
        )
        for name, text, left, color in groups
        for index, digit in enumerate(text)
    }  # fmt: skip
