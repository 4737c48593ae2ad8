"""A score table as the show has it: few lines, large enough to read from across a room."""

from collections.abc import Sequence
from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.easing import overshoot, progress
from gpu_puzzles.gfx.canvas import CENTER, RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import celebration, style, widgets
from gpu_puzzles.ui.menus import chrome
from gpu_puzzles.ui.title_card import STAGGER_SECONDS, arrival

LEAST_LINES, MOST_LINES = 3, 7
HEADING_HEIGHT, TALLEST_LINE, PAD = 126.0, 92.0, 22.0
WIDTH, MARGIN, GAP = 580.0, 44.0, 30.0
UPRIGHT_SHARE = 0.52  # of the height, where the board stands under the table


class Line(NamedTuple):
    place: int
    initials: str
    result: str
    assisted: bool = False
    latest: bool = False


class Leaderboard(NamedTuple):
    kicker: str
    title: str
    lines: Sequence[Line]


def arrange(area: Rect, lines: int, mirrored: bool) -> tuple[Rect, Rect]:
    """The table's rectangle, and the board's."""
    inner = area.inset(MARGIN, 0.75 * MARGIN)
    wanted = HEADING_HEIGHT + TALLEST_LINE * max(lines, LEAST_LINES) + PAD
    if area.height > 1.2 * area.width:
        table = inner._replace(height=min(wanted, UPRIGHT_SHARE * inner.height))
        return table, inner._replace(y=table.bottom + GAP, height=inner.height - table.height - GAP)
    width, height = min(WIDTH, 0.62 * inner.width), min(wanted, inner.height)
    table = Rect(inner.x, inner.center_y - height / 2, width, height)
    board = inner._replace(x=table.right + GAP, width=inner.width - width - GAP)
    if mirrored:
        return table._replace(x=area.width - table.right), board._replace(x=inner.x)
    return table, board


def draw_leaderboard(
    canvas: Canvas, rect: Rect, table: Leaderboard, accent: Color, age: float
) -> None:
    chrome.plate(canvas, rect, accent)
    x, room = rect.x + 1.5 * PAD, rect.width - 3 * PAD
    kicker, tint = chrome.shortened(table.kicker, 19, room), blend(accent, WHITE, 0.5)
    canvas.text(kicker, x, rect.y + 38, 23, tint, face="heavy", fit=room)
    canvas.text(table.title, x, rect.y + 84, 56, style.TEXT, face="heavy", fit=room)
    body = rect.inset(PAD)._replace(
        y=rect.y + HEADING_HEIGHT, height=rect.height - HEADING_HEIGHT - PAD
    )
    for index, row in enumerate(body.rows(max(len(table.lines), LEAST_LINES))):
        order = 8 + 3 * index
        row = row._replace(x=row.x + 0.5 * arrival(canvas, age, order))
        if index < len(table.lines):
            _draw_line(canvas, row, table.lines[index], accent, age - order * STAGGER_SECONDS)
        else:
            _draw_free(canvas, row, index + 1, first=index == len(table.lines))
    canvas.opacity = 1.0


def _draw_line(canvas: Canvas, row: Rect, line: Line, accent: Color, age: float) -> None:
    size, x, y = min(50.0, 0.6 * row.height), row.x + 44, row.center_y
    metal = None if line.assisted else celebration.METALS.get(line.place)
    if line.latest:
        canvas.panel(row.inset(0, 2), accent, 0.16, radius=14)
        canvas.panel(row.inset(0, 2), blend(accent, WHITE, 0.3), radius=14, stroke=2.0)
    if metal and line.place == 1:
        celebration.rays(canvas, x, y, 1.25 * size, metal, age)
    if metal:
        radius = 0.62 * size * overshoot(progress(age, 0.0, 0.45))
        celebration.medal(canvas, x, y, radius, str(line.place), metal)
    elif not line.assisted:
        canvas.text(str(line.place), x, y, 0.7 * size, style.MUTED, align=CENTER, face="heavy")
    ink, x = metal or style.TEXT, x + 56
    x += canvas.text(line.initials, x, y, size, style.TEXT, face="heavy", tracking=0.08, fit=140)
    right = row.right - 20
    right -= canvas.text(line.result, right, y, size, ink, align=RIGHT, face="heavy", fit=right - x)
    if line.assisted:
        widgets.caption(canvas, "assisted", x + 14, y, fit=max(1.0, right - x - 24))


def _draw_free(canvas: Canvas, row: Rect, place: int, first: bool) -> None:
    size, x, y = min(50.0, 0.6 * row.height), row.x + 44, row.center_y
    canvas.disc(x, y, 0.56 * size, WHITE, 0.25, stroke=1.5)
    canvas.text(str(place), x, y, 0.56 * size, style.MUTED, align=CENTER, face="heavy")
    if first:
        canvas.text("This could be you", x + 58, y, 0.6 * size, style.MUTED, fit=row.width - 120)
    else:
        canvas.panel(Rect(x + 58, y - 1.5, 2.2 * size, 3), WHITE, 0.18, radius=2)
