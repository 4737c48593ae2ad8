"""The pointer, the cursor keys, zoom and pan. Only clicks reach the rules."""

import math
from collections import defaultdict

from gpu_puzzles.fx.easing import clamp, lerp
from gpu_puzzles.games.mines.rules.grid import COVERED
from gpu_puzzles.games.mines.rules.logic import State
from gpu_puzzles.games.mines.view import geometry
from gpu_puzzles.games.mines.view.geometry import Cursor
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.controls import Controls, Pointer
from gpu_puzzles.sim.clock import Clock, ticks
from gpu_puzzles.sim.game import Inputs, Setup
from gpu_puzzles.sim.key_repeat import KeyRepeat

# The commands that repeat while held, each with its axis and its direction.
REPEATING = {
    "left": ("across", -1), "right": ("across", 1), "up": ("down", -1), "down": ("down", 1),
    "zoom out": ("zoom", -1), "zoom in": ("zoom", 1),
}  # fmt: skip
REPEAT_DELAY_TICKS, REPEAT_TICKS = ticks(0.26), ticks(0.055)
ZOOM_STEP = 1.25
FIRST_VIEW_CELLS = (40, 26)  # a larger board opens zoomed in
CLOSEST_VIEW_CELLS, NARROWEST_VIEW_CELLS = 9, 5  # along its longer side, and its shorter
CURSOR_MARGIN_CELLS = 2.5  # the view follows the cursor this far from its edge
DRAG_PIXELS = 12.0  # a press that travels further pans, and opens nothing
VIEW_RATE, CURSOR_RATE = 16.0, 45.0  # 1/s


class MinesControls(Controls[State]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        rows = (setup.board or "").split()
        self._width: int = len(rows[0]) if rows else setup.options["width"]
        self._height: int = len(rows) or setup.options["height"]
        self._share = min(
            1.0, FIRST_VIEW_CELLS[0] / self._width, FIRST_VIEW_CELLS[1] / self._height
        )
        # The view keeps its shape as it zooms, so that the harbour round it need not change.
        self._widest = [
            max(side, min(side, CLOSEST_VIEW_CELLS) / self._share)
            for side in (self._width, self._height)
        ]
        self._view = self._view_around(0.0, 0.0)
        self._cursor = self._height // 2 * self._width + self._width // 2
        self._on_board = False
        self._shown_cursor = Cursor(self._view, *self._center(self._cursor))
        self._held: defaultdict[str, KeyRepeat] = defaultdict(KeyRepeat)  # by axis
        self._clock = Clock()
        self._buttons: set[str] = set()
        self._armed: str | None = None  # what letting go will do
        self._grip: tuple[float, float] | None = None  # where a press began, in pixels
        self._last_hud = (0.0, 0.0)
        self._panning = False

    def press(self, command: str, state: State) -> Inputs:
        if command in REPEATING:
            axis, direction = REPEATING[command]
            self._held[axis], steps = self._held[axis].pressed(direction, REPEAT_DELAY_TICKS)
            self._step(axis, steps * direction)
            return ()
        self._follow_cursor()
        if command == "flag":
            return (("flag", self._cursor),)
        self._armed = "open"
        return ()

    def release(self, command: str, state: State) -> Inputs:
        if command in REPEATING:
            axis, direction = REPEATING[command]
            self._held[axis] = self._held[axis].released(direction, REPEAT_DELAY_TICKS)
        return self._fire() if command == "open" else ()

    def pointer(self, event: Pointer, state: State) -> Inputs:
        self._drag(event)
        cell = self._cell_under(event, state)
        self._on_board = cell is not None and not self._panning
        self._cursor = self._cursor if cell is None else cell
        if event.kind == "scroll":
            self._zoom(event.scroll, *event.camera.pick(*event.hud))
        elif event.kind == "press":
            return self._button_down(event)
        elif event.kind == "release":
            self._buttons.discard(event.button)
            self._grip, self._panning = None, False
            return self._fire()
        return ()

    def update(self, elapsed: float, state: State) -> Inputs:
        before = self._clock.tick
        self._clock.advance(elapsed)
        for _ in range(before, self._clock.tick):
            for axis, held in self._held.items():
                self._held[axis], steps = held.ticked(REPEAT_TICKS)
                if steps:
                    self._step(axis, held.direction)
        cursor, (x, y) = self._shown_cursor, self._center(self._cursor)
        slow, quick = (1.0 - math.exp(-rate * elapsed) for rate in (VIEW_RATE, CURSOR_RATE))
        window = Rect(*(lerp(a, b, slow) for a, b in zip(cursor.window, self._view, strict=True)))
        self._shown_cursor = Cursor(
            self._view if math.dist(window, self._view) < 0.01 else window,
            lerp(cursor.x, x, quick),
            lerp(cursor.y, y, quick),
            lerp(cursor.shown, self._on_board, slow),
            lerp(cursor.pressure, self._on_board and self._armed is not None, quick),
            self._armed == "chord" or state.cells[self._cursor] < COVERED,
        )
        return ()

    def let_go(self) -> None:
        self._held.clear()
        self._buttons.clear()
        self._armed, self._grip, self._panning = None, None, False

    def view_state(self) -> Cursor:
        return self._shown_cursor

    def _center(self, cell: int) -> tuple[float, float]:
        return geometry.center(cell, self._width, self._height)

    def _cell_under(self, event: Pointer, state: State) -> int | None:
        """A raised key hides what lies behind it, so its top is tried before the floor."""
        for height in (geometry.KEY_TOP, geometry.PLATE_TOP):
            point = event.camera.pick(*event.hud, height)
            cell = geometry.cell_at(*point, self._width, self._height)
            cell = cell if self._shown_cursor.window.contains(*point) else None
            if cell is not None and state.cells[cell] >= COVERED:
                break
        return cell

    def _button_down(self, event: Pointer) -> Inputs:
        self._buttons.add(event.button)
        if event.button == "middle" or len(self._buttons) > 1:
            self._armed = "chord"
        elif event.button == "left":
            self._armed = "open"
        elif self._on_board:
            return (("flag", self._cursor),)
        self._grip = event.pixels
        return ()

    def _fire(self) -> Inputs:
        action, self._armed = self._armed, None
        return ((action, self._cursor),) if action and self._on_board else ()

    def _drag(self, event: Pointer) -> None:
        before, self._last_hud = self._last_hud, event.hud
        if self._grip and self._share < 1.0 and math.dist(self._grip, event.pixels) > DRAG_PIXELS:
            self._panning, self._armed = True, None
        if self._panning:
            (x0, y0), (x1, y1) = event.camera.pick(*before), event.camera.pick(*event.hud)
            view = self._view
            self._view = self._view_around(view.center_x + x0 - x1, view.center_y + y0 - y1)
            self._shown_cursor = self._shown_cursor._replace(window=self._view)

    def _step(self, axis: str, steps: int) -> None:
        if axis == "zoom":
            self._zoom(steps, *self._center(self._cursor))
            return
        across, down = (steps, 0) if axis == "across" else (0, steps)
        row, column = divmod(self._cursor, self._width)
        row = min(max(row + down, 0), self._height - 1)
        self._cursor = row * self._width + min(max(column + across, 0), self._width - 1)
        self._follow_cursor()

    def _follow_cursor(self) -> None:
        self._on_board = True
        (x, y), view = self._center(self._cursor), self._view
        inner = view.inset(CURSOR_MARGIN_CELLS)
        beyond_x, beyond_y = x - clamp(x, inner.x, inner.right), y - clamp(y, inner.y, inner.bottom)
        self._view = self._view_around(view.center_x + beyond_x, view.center_y + beyond_y)

    def _zoom(self, steps: float, x: float, y: float) -> None:
        """The point stays where it is on screen."""
        old, narrowest = self._share, min(NARROWEST_VIEW_CELLS, self._width, self._height)
        closest = max(CLOSEST_VIEW_CELLS / max(self._widest), narrowest / min(self._widest))
        closest = min(closest, 1.0)
        self._share = clamp(old * math.pow(ZOOM_STEP, -clamp(steps, -8.0, 8.0)), closest, 1.0)
        kept, view = self._share / old, self._view
        self._view = self._view_around(lerp(x, view.center_x, kept), lerp(y, view.center_y, kept))

    def _view_around(self, x: float, y: float) -> Rect:
        width, height = (side * self._share for side in self._widest)
        spare_x, spare_y = max(self._width - width, 0) / 2, max(self._height - height, 0) / 2
        return Rect.around(clamp(x, -spare_x, spare_x), clamp(y, -spare_y, spare_y), width, height)
