"""The console around the cells, with a header of mine counter, gauges, reset button and timer."""

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.games.mines.rules.logic import State
from gpu_puzzles.games.mines.view import geometry, palette
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.solids import Material, sheet, solid
from gpu_puzzles.present.presentation import UserState
from gpu_puzzles.sim.clock import TICK_RATE

CONSOLE = Material("games/mines/console.glsl")
BUTTON, DIAL = Material(), Material("games/mines/dial.glsl")
GAUGE = Material("games/mines/gauge.glsl", translucent=True)

DIGIT_PITCH, DIGIT_HEIGHT, BUTTON_WIDTH = 0.5, 0.68, 0.95  # in units of the console
GAUGE_HEIGHT, GAUGE_MARGIN, SHORTEST_GAUGE = 0.2, 0.4, 0.6
FEWEST_DIGITS, LONGEST_SECONDS = 3, 9999
_BUTTON_COLORS = {"playing": palette.KEY_NEAR, "won": palette.GOLD, "lost": palette.CORAL}


def draw(frame: Frame, state: State, view: Rect, user: UserState) -> None:
    unit, body = geometry.console_unit(view), geometry.console(view)
    depth, frame.hidden = 0.4 * unit, body.inset(0.2 * unit)
    frame.layer(CONSOLE).add(
        solid(
            (body.center_x, body.center_y, -depth / 2), (body.width, body.height, depth),
            palette.FRAME, radius=0.42 * unit, bevel=0.07 * unit, custom=(unit, 0.0, 0.0, 0.0),
        )
    )  # fmt: skip
    y = view.bottom + (geometry.HEADER / 2 + 0.1) * unit
    counter = f"{state.mines_left:0{FEWEST_DIGITS}d}".replace("-", "−")
    timer = f"{min(state.ticks // TICK_RATE, LONGEST_SECONDS):0{FEWEST_DIGITS}d}"
    timer_x = view.right - (0.1 + DIGIT_PITCH * len(timer)) * unit
    _draw_digits(frame, counter, view.x + 0.1 * unit, y, unit, blend(palette.CORAL, WHITE, 0.3))
    _draw_digits(frame, timer, timer_x, y, unit, blend(palette.ACCENT, WHITE, 0.3))

    digits = DIGIT_PITCH * max(len(counter), len(timer))
    far = view.width / 2 - (digits + 0.1 + GAUGE_MARGIN) * unit
    _draw_gauges(frame, state, (view.center_x, y), far, unit)

    left, top = frame.camera.project(view.center_x - BUTTON_WIDTH * unit / 2, y + 0.4 * unit)
    right, bottom = frame.camera.project(view.center_x + BUTTON_WIDTH * unit / 2, y - 0.4 * unit)
    hotspot = Rect(left, top, right - left, bottom - top)
    frame.canvas.hotspots.append((hotspot, "restart"))
    hovered = user.pointer is not None and hotspot.contains(*user.pointer)
    height = (0.12 if hovered else 0.22) * unit
    frame.layer(BUTTON).add(
        solid(
            (view.center_x, y, height / 2), (BUTTON_WIDTH * unit, DIGIT_HEIGHT * unit, height),
            _BUTTON_COLORS[state.outcome], radius=0.22 * unit, bevel=0.12 * unit,
            glow=0.5 * hovered, label="↻", label_size=0.43 * unit, ink=palette.DARK_INK,
        )
    )  # fmt: skip


def _draw_gauges(
    frame: Frame, state: State, middle: tuple[float, float], far: float, unit: float
) -> None:
    """Rows of lamps that light outward from the button as the board is cleared."""
    layer, near = frame.layer(GAUGE), (BUTTON_WIDTH / 2 + GAUGE_MARGIN) * unit
    if far - near < SHORTEST_GAUGE * unit:
        return
    size, share = (far - near, GAUGE_HEIGHT * unit), state.opened / state.safe_cells
    for side in (-1, 1):
        at = (middle[0] + side * (near + far) / 2, middle[1], 0.01 * unit)
        layer.add(sheet(at, size, _BUTTON_COLORS[state.outcome], custom=(share, side, 0.0, 0.0)))


def _draw_digits(frame: Frame, text: str, left: float, y: float, unit: float, ink: Color) -> None:
    size = (0.92 * DIGIT_PITCH * unit, DIGIT_HEIGHT * unit, 0.08 * unit)
    for index, digit in enumerate(text):
        frame.layer(DIAL).add(
            solid(
                (left + (index + 0.5) * DIGIT_PITCH * unit, y, 0.02 * unit), size, palette.DARK_INK,
                radius=0.09 * unit, bevel=0.03 * unit, label=digit, label_size=0.54 * unit, ink=ink,
            )
        )  # fmt: skip
