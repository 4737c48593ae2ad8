"""The three letters with which a score is signed, in the place of a result's buttons."""

from collections.abc import Sequence

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.gfx.canvas import CENTER, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.overlay import result_view
from gpu_puzzles.ui import style
from gpu_puzzles.ui.menus import buttons
from gpu_puzzles.ui.menus.pages import STEPS, Row
from gpu_puzzles.ui.title_card import arrival

WIDEST_LETTERS, HEIGHT, ARROW_HEIGHT = 290.0, 152.0, 24.0


def draw_initials(
    canvas: Canvas,
    area: Rect,
    letters: Sequence[str],
    slot: int,
    done: Row,
    accent: Color,
    age: float,
) -> None:
    top = area.y + arrival(canvas, age, 5)
    block = Rect(area.x, top, min(WIDEST_LETTERS, 0.6 * area.width), HEIGHT)
    for index, column in enumerate(block.columns(len(letters), buttons.GAP)):
        box, x, lit = column.inset(0, ARROW_HEIGHT), column.center_x, index == slot
        canvas.panel(box, blend(style.PANEL, accent, 0.22 if lit else 0.06), 0.92, radius=14)
        canvas.panel(
            box, accent if lit else WHITE, 1.0 if lit else 0.2, radius=14, stroke=1.5 + lit
        )
        canvas.text(letters[index], x, box.center_y, 64, style.TEXT, align=CENTER, face="heavy")
        for half, move, arrow in zip(column.rows(2), ("up", "down"), "▲▼", strict=True):
            canvas.hotspots.append((half, f"turn {move} {index}"))
            y = box.center_y + STEPS[move] * (box.height + ARROW_HEIGHT) / 2
            canvas.text(
                arrow, x, y, 16 if lit else 11, style.TEXT if lit else style.MUTED, align=CENTER
            )
    side = block._replace(x=block.right + 20, width=area.right - block.right - 20)
    sign, skip = side.inset(0, ARROW_HEIGHT).rows(2, buttons.GAP)
    buttons.draw_button(canvas, sign, done, accent, 1.0, "accept row 0")
    buttons.draw_button(canvas, skip, Row("Leave unsigned"), accent, 0.0, "back")
    result_view.draw_hint(canvas, area, done.detail)
