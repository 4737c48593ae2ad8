"""Shares a screen of any shape between the board, the place round it and the HUD.

The board is always centred across the screen. The HUD stands beside it, or above and below it.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.fx.easing import clamp, lerp, progress
from gpu_puzzles.gfx.rect import Rect

# A tall board leaves the place in sight at its sides. A square one needs sky and ground too.
TALL_BOARD_MARGIN, WIDE_BOARD_MARGIN = 26.0, 50.0
BARE_MARGIN = 24.0  # at the sides of a board that has no HUD beside it
NARROWEST_SIDE, NARROWEST_SIDE_WHEN_SQUARE, WIDEST_SIDE = 180.0, 140.0, 430.0
THINNEST_TOP, THINNEST_BOTTOM = 112.0, 84.0
TOP_SHARE = 0.58  # of the height that a board between bands leaves free
ROOMY_TOP = 210.0  # from this height, call-outs get a row of their own
STATUS_HEIGHT = 26.0
FIGURES_ABREAST_WIDTH = 210.0  # a narrower column has its figures one under the other
WORTH_BANDS = 1.1  # columns look best, so bands must show this much more of the board


class Layout(NamedTuple):
    board: Rect
    title: Rect
    info: Rect  # the score and the figures
    panel: Rect  # a game's own gauges
    headline: Rect  # call-outs, and the verdict
    figure: Rect  # the smaller call-outs; where room is short, the same as `headline`
    aside: Rect  # a hint, or the bot's thoughts; between bands, the same as `panel`
    prompts: Rect
    status: Rect
    banded: bool  # the HUD lies above and below the board, not beside it


Arranger = Callable[[Rect, float, bool, bool], Layout]


@lru_cache(maxsize=64)
def arrange(screen: Rect, aspect: float, hud: bool = True, status: bool = False) -> Layout:
    """`aspect` is the board's width over its height. `status` keeps a line free at the foot."""
    page = screen._replace(height=screen.height - STATUS_HEIGHT * status)
    foot = Rect(0.0, screen.bottom - STATUS_HEIGHT - 6, screen.width, STATUS_HEIGHT).inset(24, 0)
    margin = lerp(TALL_BOARD_MARGIN, WIDE_BOARD_MARGIN, progress(aspect, 0.8, 0.2))
    columns, bands = (
        _between_columns(page, aspect, margin, foot),
        _between_bands(page, aspect, foot),
    )
    best = bands if bands.board.width > WORTH_BANDS * columns.board.width else columns
    return best if hud else best._replace(board=screen.inset(BARE_MARGIN, margin).fit(aspect))


def _between_columns(page: Rect, aspect: float, margin: float, foot: Rect) -> Layout:
    narrowest = NARROWEST_SIDE if page.width > 1.2 * page.height else NARROWEST_SIDE_WHEN_SQUARE
    board = page.inset(narrowest, margin).fit(aspect)
    side = min(board.x, WIDEST_SIDE)
    edge, gutter = clamp(0.13 * side, 16.0, 48.0), 0.075 * side
    width, top = side - edge - gutter, max(edge, 28.0)
    left = Rect(board.x - gutter - width, top, width, page.height - 2 * top)
    right = left._replace(x=board.right + gutter)

    def stretch(column: Rect, start: float, end: float) -> Rect:
        return column._replace(y=start, height=end - start)

    info = left._replace(height=184.0 if width >= FIGURES_ABREAST_WIDTH else 200.0)
    prompts = stretch(
        left, left.bottom - (220 if width >= FIGURES_ABREAST_WIDTH else 350), left.bottom
    )
    headline = stretch(right, top + 76, top + 0.52 * right.height)
    figure = right._replace(y=headline.bottom, height=72.0)
    return Layout(
        board, right._replace(height=48.0), info, stretch(left, info.bottom + 12, prompts.y - 8),
        headline, figure, stretch(right, figure.bottom + 12, right.bottom), prompts, foot,
        banded=False,
    )  # fmt: skip


def _between_bands(page: Rect, aspect: float, foot: Rect) -> Layout:
    free = page.inset(BARE_MARGIN + 4, 0)
    board = free._replace(height=page.height - THINNEST_TOP - THINNEST_BOTTOM).fit(aspect)
    spare = page.height - board.height
    board = board._replace(y=clamp(TOP_SHARE * spare, THINNEST_TOP, spare - THINNEST_BOTTOM))
    if board.y >= ROOMY_TOP:
        title = free._replace(y=0.08 * board.y, height=18.0).inset(8, 0)
        info = title._replace(y=title.bottom + 0.06 * board.y, height=clamp(0.3 * board.y, 72, 96))
        height = min(board.y - info.bottom - 24, 190.0)
        headline = free._replace(y=(info.bottom + board.y - height) / 2, height=height)
    else:
        title = Rect(free.x, 12.0, 0.56 * free.width, 18.0)
        info = title._replace(y=title.bottom + 11, height=62.0)
        headline = Rect(info.right + 16, 10.0, free.right - info.right - 16, board.y - 18)
    below = page.bottom - board.bottom
    gutter = clamp(0.09 * below, 7.0, 28.0)
    aside = free._replace(y=board.bottom + gutter, height=clamp(0.3 * below, 40.0, 96.0)).inset(
        8, 0
    )
    height = min(page.bottom - aside.bottom - gutter - 4, 88.0)
    prompts = free._replace(y=page.bottom - gutter - height, height=height)
    return Layout(board, title, info, aside, headline, headline, aside, prompts, foot, banded=True)
