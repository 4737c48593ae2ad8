"""Where things are in the world. A cell is one unit, and the board is centred on the origin."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.games.mines.rules.logic import State
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.presentation import UserState

KEY_TOP, PLATE_TOP = 0.24, 0.07
# In units of the console, which is in proportion to the part in view.
RIM, HEADER, HEADER_MIDDLE, DECK_TOP = 0.32, 0.95, 0.58, 0.14
_UNITS_A_SIDE, _FEWEST_UNITS_ACROSS = 11.0, 6.5
_WIDEST_FRAMING = 3.2  # the harbour has room for this shape


class Cursor(NamedTuple):
    """The person's cursor, and the part of the board that they have in view."""

    window: Rect
    x: float = 0.0
    y: float = 0.0
    shown: float = 0.0  # from 0 to 1
    pressure: float = 0.0  # from 0 to 1
    chording: bool = False  # the press reaches the neighbours


def center(cell: int, width: int, height: int) -> tuple[float, float]:
    return cell % width - (width - 1) / 2, (height - 1) / 2 - cell // width


def centers(
    cells: NDArray[np.intp], width: int, height: int
) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
    return cells % width - (width - 1) / 2, (height - 1) / 2 - cells // width


def cell_at(x: float, y: float, width: int, height: int) -> int | None:
    column, row = math.floor(x + width / 2), math.floor(height / 2 - y)
    return row * width + column if 0 <= column < width and 0 <= row < height else None


def window(state: State, user: UserState) -> Rect:
    if isinstance(user.own, Cursor):
        return user.own.window
    return Rect.around(0.0, 0.0, state.width, state.height)


@lru_cache(maxsize=8)
def console_unit(view: Rect) -> float:
    return min(
        math.sqrt(view.width * view.height) / _UNITS_A_SIDE, view.width / _FEWEST_UNITS_ACROSS
    )


@lru_cache(maxsize=8)
def console(view: Rect) -> Rect:
    """The boom around the cells in view, with the header on top."""
    unit = console_unit(view)
    body = view.inset(-RIM * unit)
    return body._replace(height=body.height + HEADER * unit)


def framing(state: State, user: UserState) -> Rect:
    body = console(window(state, user))
    height = max(body.height, body.width / _WIDEST_FRAMING)
    return Rect.around(body.center_x, body.center_y, body.width, height)
