"""The well, as a match sees it."""

from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, WIDTH
from gpu_puzzles.games.blockfall.view import frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.versus.look import VersusLook

LOOK = VersusLook(
    Rect.around(0.0, 0.0, WIDTH, HEIGHT),
    "row",
    1,
    lambda s: len(s.well.rows),
    frame.POST_TOP,
    frame.FOOT,
)
