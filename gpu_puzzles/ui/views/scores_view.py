"""How a score table is drawn: tabs, a podium for the best three, and a ladder for the rest."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.easing import ease_out, overshoot, progress
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import celebration, style, widgets
from gpu_puzzles.ui.menus import chrome
from gpu_puzzles.ui.menus.pages import Page, Row
from gpu_puzzles.ui.menus.row_view import INK, draw_chevron, draw_light
from gpu_puzzles.ui.title_card import arrival

PODIUM_ORDER = (2, 1, 3)  # from the left
STEP_SHARES = {1: 1.0, 2: 0.74, 3: 0.56}  # of the tallest step
TOP_HEIGHT = 200.0  # of what stands on a step
TABS_HEIGHT, TOOLS_HEIGHT, GAP = 46.0, 46.0, 14.0
TAB_SIZE, TAB_PAD, WIDEST_TAB, ARROW_WIDTH = 17.0, 20.0, 330.0, 40.0
LEAST_LINE_HEIGHT, PLACES_ON_LADDER, MOST_LINES = 46.0, 7, 10
ONE_LINE_FROM_WIDTH = 400.0  # a narrower line of the ladder has its facts under its initials
RISE_SECONDS = 0.45


class ScoresLayout(NamedTuple):
    tabs: Rect
    tools: Rect
    podium: Rect
    ladder: Rect


@lru_cache(maxsize=4)
def arrange(screen: Rect) -> ScoresLayout:
    area = chrome.body(screen)
    tabs = area._replace(height=TABS_HEIGHT)
    tools = Rect(area.x, tabs.bottom + GAP, area.width, TOOLS_HEIGHT)
    rest = area._replace(y=tools.bottom + GAP, height=area.bottom - tools.bottom - GAP)
    if screen.height >= chrome.UPRIGHT_FROM_HEIGHT:
        podium = rest._replace(height=min(440.0, 0.5 * rest.height))
        top = podium.bottom + GAP
        return ScoresLayout(tabs, tools, podium, rest._replace(y=top, height=rest.bottom - top))
    podium = rest._replace(width=0.53 * rest.width)
    ladder = rest._replace(x=podium.right + GAP, width=rest.right - podium.right - GAP)
    if screen.width < chrome.WIDE_FROM_WIDTH:
        return ScoresLayout(tabs, tools, podium, ladder)
    ladder = ladder._replace(y=tools.y, height=area.bottom - tools.y)
    return ScoresLayout(tabs, tools._replace(width=podium.width), podium, ladder)


def draw_tabs(
    canvas: Canvas, rect: Rect, names: Sequence[str], chosen: int, accent: Color, lit: float
) -> None:
    """Row 0: those that fit around the chosen one. A hotspot names its distance from that."""
    widths = [min(WIDEST_TAB, font.measure(name, TAB_SIZE) + 2 * TAB_PAD) for name in names]
    room, first, end = rect.width - 2 * ARROW_WIDTH, 0, len(names)
    while sum(widths[first:end]) > room:
        first, end = (first, end - 1) if end - 1 - chosen > chosen - first else (first + 1, end)
    rect = rect._replace(width=sum(widths[first:end]) + 2 * ARROW_WIDTH)
    canvas.panel(rect, style.PANEL, chrome.PLATE_ALPHA, radius=rect.height, edge=style.EDGE_ALPHA)
    for move, way in (("left", -1), ("right", 1)):
        x = rect.center_x + way * (rect.width - ARROW_WIDTH) / 2
        draw_chevron(canvas, x + 2 * way, rect.center_y, way, style.MUTED)
        spot = Rect.around(x, rect.center_y, ARROW_WIDTH, rect.height)
        canvas.hotspots.append((spot, f"{move} row 0"))
    x = rect.x + ARROW_WIDTH
    for index in range(first, end):
        tab, ink = Rect(x, rect.y, widths[index], rect.height), style.MUTED
        canvas.hotspots.append((tab, f"tab {index - chosen} row 0"))
        if index == chosen and lit:
            canvas.panel(tab.inset(0, 5), blend(accent, WHITE, 0.25), radius=rect.height)
            ink = INK
        elif index == chosen:
            canvas.panel(tab.inset(0, 5), accent, radius=rect.height, stroke=2.0)
            ink = style.TEXT
        room = tab.width - TAB_PAD
        name = chrome.shortened(names[index], 0.9 * TAB_SIZE, room)
        canvas.text(name, tab.center_x, tab.center_y, TAB_SIZE, ink, align=CENTER, fit=room)
        x = tab.right


def draw_podium(
    canvas: Canvas, area: Rect, page: Page, places: range, accent: Color, age: float
) -> None:
    """`places` are the page's rows that stand on it, the best first."""
    chrome.plate(canvas, area, accent)
    floor = area.inset(min(26.0, 0.03 * area.width), 0)._replace(height=area.height - 18)
    tallest = floor.height - TOP_HEIGHT - 14
    for column, place in zip(floor.columns(3, 8), PODIUM_ORDER, strict=True):
        risen = progress(age, 0.08 * (3 - place), RISE_SECONDS)
        height = max(96.0, tallest * STEP_SHARES[place]) * (0.6 + 0.4 * ease_out(risen))
        step = column._replace(y=column.bottom - height, height=height)
        canvas.opacity = min(1.0, 2.5 * risen)
        if place > len(places):
            _draw_free_step(canvas, step, place)
            continue
        index = places[place - 1]
        whole = step._replace(y=step.y - TOP_HEIGHT, height=height + TOP_HEIGHT)
        canvas.hotspots.append((whole, f"accept row {index}"))
        _draw_step(canvas, step, page.rows[index], place, page.lit(index), risen, age)
    canvas.opacity = 1.0


def _draw_free_step(canvas: Canvas, step: Rect, place: int) -> None:
    x = step.center_x
    canvas.panel(step, WHITE, 0.05, radius=10, edge=0.1)
    canvas.disc(x, step.y - 56, 32, WHITE, 0.2, stroke=1.5)
    canvas.text(str(place), x, step.y - 56, 30, style.MUTED, align=CENTER, face="heavy")
    widgets.caption(canvas, "unclaimed", x, step.y + 34, align=CENTER, fit=step.width - 16)


def _draw_step(
    canvas: Canvas, step: Rect, row: Row, place: int, lit: float, risen: float, age: float
) -> None:
    metal, x, room = celebration.METALS[place], step.center_x, step.width - 18
    radius = min(44.0 if place == 1 else 36.0, 0.3 * step.width)
    y = step.y - 62 - 1.25 * radius
    if place == 1:
        celebration.rays(canvas, x, y, 1.8 * radius, metal, age)
        celebration.laurel(canvas, x, y, 1.26 * radius, metal, risen)
    celebration.medal(canvas, x, y, radius * overshoot(risen), str(place), metal)
    canvas.text(row.label, x, step.y - 28, 36, style.TEXT, face="heavy", align=CENTER, fit=room)
    if lit:
        canvas.panel(step.inset(-2), metal, 0.45 * lit, radius=14, softness=16)
        canvas.panel(step, metal, radius=10)
    else:
        canvas.panel(step, blend(style.PANEL, metal, 0.16), radius=10, edge=0.12)
        canvas.panel(step._replace(height=6), metal, radius=3)
    ink, faint = (INK, INK) if lit else (metal, style.MUTED)
    canvas.text(row.value, x, step.y + 34, 32, ink, align=CENTER, face="heavy", fit=room)
    for line, fact in enumerate(filter(None, (row.aside, row.note))):
        canvas.text(fact, x, step.y + 62 + 19 * line, 14, faint, align=CENTER, fit=room)


def draw_ladder(
    canvas: Canvas, area: Rect, page: Page, first: int, free: range, accent: Color, age: float
) -> None:
    """The page's rows from `first` on, and then the numbers of the `free` places."""
    chrome.plate(canvas, area, accent)
    inner, count = area.inset(12, 14), len(page.rows) - first
    most = min(MOST_LINES, int(inner.height // LEAST_LINE_HEIGHT))
    rects = inner.rows(min(most, max(PLACES_ON_LADDER, count + len(free))))
    at = max(0, page.focus - first)
    page.top = max(0, min(page.top, at - 1, count - len(rects)), at - len(rects) + 1)
    for order, rect in enumerate(rects):
        index = first + page.top + order
        rect = rect._replace(x=rect.x + 0.3 * arrival(canvas, age, order // 2))
        if index >= len(page.rows) + len(free):
            break
        if order:
            canvas.panel(rect.inset(12, 0)._replace(height=1.0), WHITE, 0.08)
        if index >= len(page.rows):
            _draw_rank(canvas, rect, str(free[index - len(page.rows)]), style.MUTED)
            canvas.panel(Rect(rect.x + 58, rect.center_y - 1, 44, 2), WHITE, 0.16, radius=1)
        elif (row := page.rows[index]).heading:
            tint = blend(accent, WHITE, 0.5)
            widgets.caption(
                canvas, row.label, rect.x + 14, rect.center_y, tint, fit=rect.width - 28
            )
        else:
            canvas.hotspots.append((rect, f"accept row {index}"))
            _draw_line(canvas, rect, row, accent, bool(page.lit(index)))
    canvas.opacity = 1.0
    ends = (
        ("up", "▲", area.y + 9, page.top),
        ("down", "▼", area.bottom - 9, count - page.top - len(rects)),
    )
    for move, arrow, y, hidden in ends:
        if hidden > 0:
            canvas.text(arrow, area.center_x, y, 11, style.MUTED, align=CENTER)
            canvas.hotspots.append(
                (Rect.around(area.center_x, y, area.width, 18), f"scroll {move}")
            )


def _draw_rank(canvas: Canvas, rect: Rect, rank: str, color: Color) -> None:
    canvas.text(rank, rect.x + 28, rect.center_y, 19, color, align=CENTER, face="heavy")


def _draw_line(canvas: Canvas, rect: Rect, row: Row, accent: Color, lit: bool) -> None:
    if lit:
        draw_light(canvas, rect, accent)
    ink, faint = (INK, INK) if lit else (style.TEXT, style.MUTED)
    x, y, right = rect.x + 58, rect.center_y, rect.right - 14
    _draw_rank(canvas, rect, row.badge, faint)
    room, facts = 0.3 * rect.width, list(filter(None, (row.aside, row.note)))
    if rect.width < ONE_LINE_FROM_WIDTH:
        y -= 8
        canvas.text(" · ".join(facts), x, y + 19, 13, faint, fit=right - x)
        room, facts = right - x - 70, []
    canvas.text(row.label, x, y, 22, ink, face="heavy", tracking=0.06, fit=62)
    used = canvas.text(row.value, right, y, 22, ink, align=RIGHT, face="heavy", fit=room)
    for line, fact in enumerate(facts):
        level = y + 17 * (line - (len(facts) - 1) / 2)
        canvas.text(fact, x + 76, level, 14, faint, fit=right - used - x - 86)
