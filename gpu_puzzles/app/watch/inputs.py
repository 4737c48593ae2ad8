"""The viewer's input overlay: a lamp for each action that the replay uses."""

import math
from bisect import bisect_right

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, Canvas, remembered
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.overlay.layout import Layout
from gpu_puzzles.present.overlay.lettering import SOFT_INK
from gpu_puzzles.sim.clock import TICK_RATE, tick_at
from gpu_puzzles.sim.key_repeat import CHARGE
from gpu_puzzles.sim.players import FIRST, side_of
from gpu_puzzles.sim.replay import Replay

GLOW_SECONDS = 0.25
# In HUD units.
LAMP_HEIGHT, LAMP_RADIUS, TEXT_SIZE, TEXT_PADDING, GAP = 32.0, 9.0, 15.0, 10.0, 6.0
UNLIT_STROKE, LIT_STROKE = 1.0, 2.5
UNLIT_ALPHA, LIT_WHITE_SHARE = 0.2, 0.25


class InputLamps:
    def __init__(self, replay: Replay, side: int = FIRST) -> None:
        game = replay.header.game
        self._replay = replay
        self._releases = dict(game.releases)  # what can be held, with the value that lets it go
        used: dict[str, list[int]] = {action: [] for action in game.actions}
        for tick, inputs in replay.inputs.items():
            for action, _ in inputs:
                used[action].append(tick)
        unseen = (*dict(game.finale), CHARGE)  # no key gives these
        self._ticks = {
            name: ticks
            for name, ticks in used.items()
            if ticks and side_of(name)[0] == side and side_of(name)[1] not in unseen
        }

    def glows(self, seconds: float) -> dict[str, float]:
        """For each action: 1 while it is held or as it is given, fading to 0."""
        glows = dict.fromkeys(self._ticks, 0.0)
        for action, ticks in self._ticks.items():
            if index := bisect_right(ticks, tick_at(seconds)):
                tick = ticks[index - 1]
                value = dict(self._replay.inputs[tick])[action]
                held = self._releases.get(action, value) != value
                age = 0.0 if held else max(0.0, seconds - tick / TICK_RATE)
                glows[action] = max(0.0, 1.0 - age / GLOW_SECONDS)
        return glows

    def draw(self, canvas: Canvas, layout: Layout, seconds: float, accent: Color) -> None:
        glows, area = self.glows(seconds), layout.prompts
        if not glows:
            return
        widest = max(font.measure(side_of(action)[1], TEXT_SIZE) for action in glows) + 3 * GAP
        most_down = max(1, int((area.height + GAP) // (2 * TEXT_SIZE)))
        down = min(math.ceil(len(glows) / max(1, int(area.width // widest))), most_down)
        height = min(area.height, down * (LAMP_HEIGHT + GAP) - GAP)
        rows = Rect(area.x, area.bottom - height, area.width, height).rows(down, GAP)
        slots = (slot for row in rows for slot in row.columns(math.ceil(len(glows) / down), GAP))
        lamps = tuple(zip(slots, glows, strict=False))
        _draw_names(canvas, layout.board, lamps)
        for slot, action in lamps:
            if glow := glows[action]:
                lit = blend(accent, WHITE, LIT_WHITE_SHARE)
                canvas.panel(slot, lit, glow, radius=LAMP_RADIUS, stroke=LIT_STROKE)


@remembered
def _draw_names(canvas: Canvas, board: Rect, lamps: tuple[tuple[Rect, str], ...]) -> None:
    with canvas.shaded(board):
        for slot, action in lamps:
            name, x, y = side_of(action)[1].replace("_", " "), slot.center_x, slot.center_y
            canvas.panel(slot, WHITE, UNLIT_ALPHA, radius=LAMP_RADIUS, stroke=UNLIT_STROKE)
            fit = slot.width - TEXT_PADDING
            canvas.text(name, x, y, TEXT_SIZE, SOFT_INK, align=CENTER, fit=fit)
