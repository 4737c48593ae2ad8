"""The field, as a match sees it."""

from gpu_puzzles.games.colorpop.rules.field import GREY, HEIGHT, WIDTH, pieces
from gpu_puzzles.games.colorpop.rules.logic import State
from gpu_puzzles.games.colorpop.view import tank
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.versus.look import VersusLook

COLORED_WEIGHT = 0.4  # they are the makings of a chain as much as a burden


def _burden_rows(state: State) -> float:
    greys = sum(column.count(GREY) for column in state.field)
    return (greys + COLORED_WEIGHT * (pieces(state.field) - greys)) / WIDTH


LOOK = VersusLook(
    Rect(-WIDTH / 2, 0.0, WIDTH, HEIGHT), "grey", WIDTH, _burden_rows, tank.POST_TOP, tank.FOOT
)
