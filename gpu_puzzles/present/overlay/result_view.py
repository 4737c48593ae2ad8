"""How a game's result is laid out and drawn, beside or under its board."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.easing import ease_out, overshoot, progress
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.overlay import block_letters
from gpu_puzzles.ui import celebration, style, widgets
from gpu_puzzles.ui.menus import buttons, chrome
from gpu_puzzles.ui.menus.pages import Page
from gpu_puzzles.ui.title_card import arrival

WIDEST_COLUMN, WIDEST_SCREEN = 520.0, 1320.0
HEADLINE_HEIGHT, FIGURE_HEIGHT, COMPARISON_HEIGHT, STATS_HEIGHT = 108.0, 122.0, 46.0, 74.0
REMARK_SIZE, REMARK_HEIGHT = 17.0, 24.0
ACTIONS_HEIGHT, ACTIONS_GAP, MAIN_BUTTON_HEIGHT, TILE_HEIGHT = 176.0, 18.0, 58.0, 74.0
MEDAL_RADIUS, WIN_SIZE = 42.0, 80.0
COUNT_UP_AT, COUNT_UP_SECONDS = 0.15, 0.8
MEDAL_AT, MEDAL_SECONDS = 0.75, 0.35


class Report(NamedTuple):
    """What a result says. Any part may be empty."""

    kicker: str
    headline: str
    won: bool = False
    label: str = ""  # over the figure
    figure: Callable[[float], str] | None = None  # from the share of it that has been counted
    place: int | None = None
    assisted: bool = False
    record: bool = False
    comparison: str = ""  # with the best before it
    share_of_best: float | None = None
    remarks: tuple[str, ...] = ()
    stats: Sequence[tuple[str, str]] = ()


class ResultLayout(NamedTuple):
    words: Rect
    actions: Rect
    board: Rect
    scrims: tuple[Rect, ...]


def _remark_lines(remarks: tuple[str, ...], width: float) -> list[str]:
    return [line for one in remarks for line in chrome.lines_of(one, REMARK_SIZE, width)]


def arrange(screen: Rect, report: Report) -> ResultLayout:
    height = HEADLINE_HEIGHT + FIGURE_HEIGHT * bool(report.figure)
    height += COMPARISON_HEIGHT * bool(report.comparison) + STATS_HEIGHT * bool(report.stats)
    return _arrange(screen, height, report.remarks)


@lru_cache(maxsize=8)
def _arrange(screen: Rect, fixed_height: float, remarks: tuple[str, ...]) -> ResultLayout:
    area = screen.inset(max(chrome.MARGIN + 8, (screen.width - WIDEST_SCREEN) / 2), 24)
    stacked = screen.height >= chrome.UPRIGHT_FROM_HEIGHT
    wide = screen.width >= chrome.WIDE_FROM_WIDTH
    width = area.width if stacked else min(WIDEST_COLUMN, 0.48 * area.width)
    height = fixed_height + REMARK_HEIGHT * len(_remark_lines(remarks, width))
    actions = Rect(area.x, area.bottom - ACTIONS_HEIGHT, area.width, ACTIONS_HEIGHT)
    above = area._replace(height=actions.y - ACTIONS_GAP - area.y)
    if stacked:
        words = Rect(area.x, above.bottom - height, width, height)
        board = screen._replace(height=words.y - 16).inset(28, 32)
        return ResultLayout(words, actions, board, (screen._replace(y=words.y),))
    beside = area if wide else above
    left = area.x + width + (64 if wide else 40)
    board = Rect(left, beside.y + 12, area.right + 24 * (not wide) - left, beside.height - 24)
    words = Rect(area.x, above.center_y - height / 2 + 8 * wide, width, height)
    side = screen._replace(width=words.right)
    if not wide:
        return ResultLayout(words, actions, board, (side, screen._replace(y=actions.y + 40)))
    actions = actions._replace(y=words.bottom + ACTIONS_GAP, width=width)
    return ResultLayout(words, actions, board, (side,))


def draw_report(canvas: Canvas, report: Report, accent: Color, age: float) -> ResultLayout:
    layout = arrange(canvas.screen, report)
    for rect in layout.scrims:
        chrome.scrim(canvas, rect, layout.board)
    if report.won or report.record:
        celebration.confetti(canvas, accent, age, layout.scrims)
    area, tone = layout.words, style.GOLD if report.won or report.record else accent

    def arriving(order: int, top: float) -> Rect:
        return area._replace(x=area.x - arrival(canvas, age, order), y=top)

    chrome.kicker(canvas, report.kicker, arriving(0, area.y).x, area.y + 8, tone, area.width)
    _draw_headline(canvas, arriving(1, area.y), report, age)
    y = area.y + HEADLINE_HEIGHT
    if report.figure:
        _draw_figure(canvas, arriving(2, y), report, accent, age)
        y += FIGURE_HEIGHT
    if report.comparison:
        _draw_comparison(canvas, arriving(3, y), report, accent, age)
        y += COMPARISON_HEIGHT
    for line in _remark_lines(report.remarks, area.width):
        canvas.text(line, arriving(3, y).x, y + 8, REMARK_SIZE, style.TEXT)
        y += REMARK_HEIGHT
    widgets.figures(canvas, arriving(4, y + 8)._replace(height=STATS_HEIGHT - 12), report.stats)
    canvas.opacity = 1.0
    return layout


def draw_actions(canvas: Canvas, area: Rect, page: Page, accent: Color, age: float) -> None:
    """The page's first line of rows as wide buttons, and the rest as tiles."""
    area = area._replace(y=area.y + arrival(canvas, age, 5))
    main, line = len(page.line_of(0)), area._replace(height=MAIN_BUTTON_HEIGHT)
    first = line._replace(width=line.width * (0.58 if main > 1 else 1.0))
    rest = line._replace(x=first.right + buttons.GAP, width=line.width - first.width - buttons.GAP)
    under = Rect(area.x, line.bottom + buttons.GAP + 2, area.width, TILE_HEIGHT)
    rects = [first, *buttons.tiles(rest, main - 1), *buttons.tiles(under, len(page.rows) - main)]
    buttons.draw_buttons(canvas, rects, page, 0, accent)
    row = page.rows[page.focus]
    draw_hint(canvas, area, page.message or row.detail)
    canvas.opacity = 1.0


def draw_hint(canvas: Canvas, area: Rect, text: str) -> None:
    """On the last line of the actions' area."""
    canvas.text(text, area.x + 2, area.bottom - 10, 15, style.MUTED, fit=area.width)


def _draw_headline(canvas: Canvas, area: Rect, report: Report, age: float) -> None:
    y = area.y + 58
    if not report.won:
        canvas.text(report.headline, area.x, y, 68, style.TEXT, face="heavy", fit=area.width)
        return
    text = report.headline.upper()
    size = min(WIN_SIZE, area.width / block_letters.width(text))
    middle = area.x + size * block_letters.width(text) / 2 - 4
    block_letters.draw(canvas, [(text, y - 2, size)], middle, style.GOLD, age)


def _draw_figure(canvas: Canvas, area: Rect, report: Report, accent: Color, age: float) -> None:
    assert report.figure
    full = min(MEDAL_RADIUS, 0.095 * area.width)
    y, room = area.y + 68, area.width - (3.4 * full if report.place else 0.0)
    struck = progress(age, MEDAL_AT, MEDAL_SECONDS)
    if report.place and struck:
        x, radius = area.right - 1.5 * full, full * overshoot(struck, 3.0)
        metal = None if report.assisted else celebration.METALS.get(report.place)
        if report.record:
            celebration.rays(canvas, x, y - 10, 2.1 * radius, style.GOLD, age)
        if metal:
            grown = progress(age, MEDAL_AT, 2 * MEDAL_SECONDS)
            celebration.laurel(canvas, x, y - 10, 1.26 * full, metal, grown)
        celebration.medal(canvas, x, y - 10, radius, str(report.place), metal or style.MUTED)
    label, tint = ("new best", style.GOLD) if report.record else (report.label, style.MUTED)
    widgets.caption(canvas, label, area.x + 3, area.y + 14, tint, fit=room)
    color = style.TEXT if report.won else style.GOLD if report.record else blend(accent, WHITE, 0.5)
    text = report.figure(ease_out(progress(age, COUNT_UP_AT, COUNT_UP_SECONDS)))
    canvas.text(text, area.x, y, 92, color, face="heavy", fit=room)


def _draw_comparison(canvas: Canvas, area: Rect, report: Report, accent: Color, age: float) -> None:
    color = style.GOLD if report.record else accent
    share = (report.share_of_best or 0.0) * ease_out(progress(age, COUNT_UP_AT, COUNT_UP_SECONDS))
    widgets.meter(canvas, Rect(area.x + 2, area.y + 2, area.width - 2, 6), share, color)
    canvas.text(report.comparison, area.x + 2, area.y + 26, 16, style.MUTED, fit=area.width)
