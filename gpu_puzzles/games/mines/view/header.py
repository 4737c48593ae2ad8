"""The console around the cells, with a header of mine counter, gauges, reset button and timer."""

from collections.abc import Mapping
from functools import lru_cache

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.games.mines.view import geometry, palette
from gpu_puzzles.games.mines.view.animation import Context
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import Sprites
from gpu_puzzles.gfx.sprites.solids import Material, Uniform, sheet, solid
from gpu_puzzles.sim.clock import TICK_RATE

CONSOLE = Material("games/mines/console.glsl")
BUTTON, DIAL = Material(), Material("games/mines/dial.glsl")
GAUGE = Material("games/mines/gauge.glsl", translucent=True)

DIGIT_PITCH, DIGIT_HEIGHT, BUTTON_WIDTH = 0.5, 0.68, 0.95  # in units of the console
GAUGE_HEIGHT, GAUGE_MARGIN, SHORTEST_GAUGE = 0.2, 0.4, 0.6
FEWEST_DIGITS, LONGEST_SECONDS = 3, 9999
_BUTTON_COLORS = {"playing": palette.KEY_NEAR, "won": palette.GOLD, "lost": palette.CORAL}


def draw(board: Board, ctx: Context, view: Rect, uniforms: Mapping[str, Uniform]) -> None:
    state = ctx.state
    counter = f"{state.mines_left:0{FEWEST_DIGITS}d}".replace("-", "−")
    timer = f"{min(state.ticks // TICK_RATE, LONGEST_SECONDS):0{FEWEST_DIGITS}d}"
    color, share = _BUTTON_COLORS[state.outcome], state.opened / state.safe_cells
    hovered = ctx.pointer is not None and button_area(view).contains(*ctx.pointer)
    board.add(CONSOLE, _console(view), uniforms)
    board.add(DIAL, _dials(view, counter, timer))
    board.add(GAUGE, _gauges(view, max(len(counter), len(timer)), share, color))
    board.add(BUTTON, _button(view, color, hovered))


@lru_cache(maxsize=4)
def button_area(view: Rect) -> Rect:
    unit = geometry.console_unit(view)
    return Rect.around(view.center_x, _middle_y(view), BUTTON_WIDTH * unit, 0.8 * unit)


def _middle_y(view: Rect) -> float:
    return view.bottom + (geometry.HEADER / 2 + 0.1) * geometry.console_unit(view)


@lru_cache(maxsize=4)
def _console(view: Rect) -> Sprites:
    unit, body = geometry.console_unit(view), geometry.console(view)
    depth = 0.4 * unit
    sprite = solid(
        (body.center_x, body.center_y, -depth / 2), (body.width, body.height, depth),
        palette.FRAME, radius=0.42 * unit, bevel=0.07 * unit, custom=(unit, 0.0, 0.0, 0.0),
    )  # fmt: skip
    return {0: sprite}


@lru_cache(maxsize=4)
def _button(view: Rect, color: Color, hovered: bool) -> Sprites:
    unit = geometry.console_unit(view)
    height = (0.12 if hovered else 0.22) * unit
    sprite = solid(
        (view.center_x, _middle_y(view), height / 2),
        (BUTTON_WIDTH * unit, DIGIT_HEIGHT * unit, height), color,
        radius=0.22 * unit, bevel=0.12 * unit, glow=0.5 * hovered,
        label="↻", label_size=0.43 * unit, ink=palette.DARK_INK,
    )  # fmt: skip
    return {0: sprite}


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
            (view.center_x + side * (near + far) / 2, _middle_y(view), 0.01 * unit),
            (far - near, GAUGE_HEIGHT * unit), color, custom=(share, side, 0.0, 0.0),
        )
        for side in (-1, 1)
    }  # fmt: skip


@lru_cache(maxsize=4)
def _dials(view: Rect, counter: str, timer: str) -> Sprites:
    unit, y = geometry.console_unit(view), _middle_y(view)
    size = (0.92 * DIGIT_PITCH * unit, DIGIT_HEIGHT * unit, 0.08 * unit)
    groups = (
        ("counter", counter, view.x + 0.1 * unit, palette.CORAL),
        ("timer", timer, view.right - (0.1 + DIGIT_PITCH * len(timer)) * unit, palette.ACCENT),
    )
    return {
        (name, index): solid(
            (left + (index + 0.5) * DIGIT_PITCH * unit, y, 0.02 * unit), size, palette.DARK_INK,
            radius=0.09 * unit, bevel=0.03 * unit,
            label=digit, label_size=0.54 * unit, ink=blend(color, WHITE, 0.3),
        )
        for name, text, left, color in groups
        for index, digit in enumerate(text)
    }  # fmt: skip
