"""The keys' legend, which becomes a set of buttons while a pointer is in use."""

import math
from functools import lru_cache

from gpu_puzzles.fx.color import WHITE
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, Canvas, remembered
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.overlay.layout import FIGURES_ABREAST_WIDTH, Layout
from gpu_puzzles.present.overlay.lettering import INK, SOFT_INK
from gpu_puzzles.present.presentation import Prompt, UserState

SLOT_HEIGHT, WIDEST_SLOT, GAP = 34.0, 136.0, 5.0
MOST_IN_A_ROW, MOST_IN_ONE_COLUMN = 7, 5
_LABEL_SIZE, _KEY_SIZE, _KEY_HEIGHT, _PAD = 14.5, 11.5, 20.0, 7.0


@lru_cache(maxsize=32)
def slots(layout: Layout, count: int) -> tuple[Rect, ...]:
    """A grid at the foot of the prompts' area."""
    area = layout.prompts
    if layout.banded:
        across = math.ceil(count / math.ceil(count / MOST_IN_A_ROW))
    else:
        across = 2 if count > MOST_IN_ONE_COLUMN and area.width >= FIGURES_ABREAST_WIDTH else 1
    down = math.ceil(count / across)
    width = min(area.width, across * (WIDEST_SLOT + GAP) - GAP)
    height = min(area.height, down * (SLOT_HEIGHT + GAP) - GAP)
    x = area.center_x - width / 2 if layout.banded else area.x - _PAD
    rows = Rect(x, area.bottom - height, width, height).rows(down, GAP)
    return tuple(slot for row in rows for slot in row.columns(across, GAP))[:count]


def draw_prompts(canvas: Canvas, layout: Layout, user: UserState) -> None:
    """Buttons take clicks even while they are fading in, so that a quick hand is not ignored."""
    placed = list(zip(slots(layout, len(user.prompts)), user.prompts, strict=True))
    buttons = [(slot, prompt.command) for slot, prompt in placed if prompt.clickable]
    canvas.hotspots += buttons
    canvas.opacity = round(max(user.legend, user.buttons), 2)
    if canvas.opacity:
        _draw_legend(canvas, layout, user.prompts)
    canvas.opacity = user.buttons
    for slot, command in buttons if user.buttons else ():
        hovered = user.pointer is not None and slot.contains(*user.pointer)
        lit = 1.0 if command in user.held else 0.7 * hovered
        canvas.panel(slot, WHITE, 0.3 + 0.7 * lit, radius=10.0, stroke=1.0 + 1.2 * lit)
    canvas.opacity = 1.0


@remembered
def _draw_legend(canvas: Canvas, layout: Layout, prompts: tuple[Prompt, ...]) -> None:
    with canvas.shaded(layout.board):
        for slot, prompt in zip(slots(layout, len(prompts)), prompts, strict=True):
            x, y = slot.x + _PAD, slot.center_y
            if layout.banded:
                used = keycap_width(prompt.key) + _PAD + font.measure(prompt.label, _LABEL_SIZE)
                x = max(x, slot.center_x - used / 2)
            if prompt.key:
                x += keycap(canvas, prompt.key, x, y, 0.45 * slot.width) + _PAD
            canvas.text(prompt.label, x, y, _LABEL_SIZE, SOFT_INK, fit=slot.right - x - _PAD)


def keycap_width(key: str) -> float:
    return max(_KEY_HEIGHT, font.measure(key, _KEY_SIZE) + 10)


def keycap(canvas: Canvas, key: str, x: float, y: float, room: float = math.inf) -> float:
    """Draws a key's outline from its left edge, and returns its width."""
    cap = Rect(x, y - _KEY_HEIGHT / 2, min(keycap_width(key), room), _KEY_HEIGHT)
    canvas.panel(cap, WHITE, 0.55, radius=5.0, stroke=1.1)
    canvas.text(key, cap.center_x, y, _KEY_SIZE, INK, align=CENTER, fit=cap.width - 6)
    return cap.width
