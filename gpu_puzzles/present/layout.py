"""Shares a screen of any shape between the board and the HUD, favouring the board."""

from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.gfx.rect import Rect

MARGIN = 24.0
STATUS_HEIGHT = 34.0
NARROWEST_COLUMN, WIDEST_COLUMN = 168.0, 250.0
THINNEST_BAND, TALLEST_BAND = 96.0, 190.0
# Columns on both sides look best, so another arrangement must show this much more of the board.
WORTH_A_CHANGE = 1.1


class Layout(NamedTuple):
    board: Rect
    info: Rect  # title, score and figures
    aside: Rect  # the game's own: previews, the bot's thoughts
    prompts: Rect
    status: Rect
    banded: bool  # the HUD lies above and below the board, not beside it


@lru_cache(maxsize=64)
def arrange(screen: Rect, aspect: float, hud: bool = True) -> Layout:
    """`aspect` is the board's width over its height."""
    page = Rect(MARGIN, MARGIN, screen.width - 2 * MARGIN, screen.height - MARGIN - STATUS_HEIGHT)
    best = _between_columns(page, aspect)
    for other in (_beside_a_column(page, aspect), _between_bands(page, aspect)):
        if other.board.width > best.board.width * WORTH_A_CHANGE:
            best = other
    return best if hud else best._replace(board=screen.inset(MARGIN).fit(aspect))


def _status_under(board: Rect, page: Rect) -> Rect:
    half = min(board.center_x - page.x, page.right - board.center_x)
    return Rect(board.center_x - half, page.bottom, 2 * half, STATUS_HEIGHT)


def _between_columns(page: Rect, aspect: float) -> Layout:
    board = page.inset(NARROWEST_COLUMN + MARGIN, 0).fit(aspect)
    spare = board.x - page.x
    width = min(WIDEST_COLUMN, spare - MARGIN)
    gutter = min(2 * MARGIN, spare - width)
    height = max(board.height, min(page.height, 600.0)) - 16
    top = board.center_y - height / 2
    info = Rect(board.x - gutter - width, top, width, height)
    aside = Rect(board.right + gutter, top, width, height * 0.66)
    prompts = Rect(aside.x, aside.bottom + 12, width, info.bottom - aside.bottom - 12)
    return Layout(board, info, aside, prompts, _status_under(board, page), banded=False)


def _beside_a_column(page: Rect, aspect: float) -> Layout:
    width = NARROWEST_COLUMN + 44
    board = Rect(page.x + width + MARGIN, page.y, page.width - width - MARGIN, page.height)
    board = board.fit(aspect)
    top, x = page.center_y - 331, board.x - MARGIN - width
    info = Rect(x, top, width, 330)
    aside = Rect(x, info.bottom + 12, width, 190)
    prompts = Rect(x, aside.bottom + 12, width, 118)
    return Layout(board, info, aside, prompts, _status_under(board, page), banded=False)


def _between_bands(page: Rect, aspect: float) -> Layout:
    board = page.inset(0, THINNEST_BAND + 8).fit(aspect)
    spare = board.y - page.y
    height = min(TALLEST_BAND, spare - 8)
    gutter = min(MARGIN, spare - height)
    info = Rect(page.x, board.y - gutter - height, page.width, height)
    prompts_height = 34.0 if height < TALLEST_BAND else 46.0
    aside = Rect(page.x, board.bottom + gutter, page.width, height - prompts_height - 8)
    prompts = Rect(page.x, aside.bottom + 8, page.width, prompts_height)
    status = Rect(page.x, prompts.bottom, page.width, STATUS_HEIGHT)
    return Layout(board, info, aside, prompts, status, banded=True)
