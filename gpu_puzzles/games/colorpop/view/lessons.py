"""Color Pop's ideas as small scripted games, and its modes' cards."""

from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.vignette import WHOLE, Lesson, Move, Vignette, taps

_FLOOR = Rect(0.17, 0.5, 0.66, 0.5)
# Seeds, by the pair that they deal first.
_REDS_FIRST, _RED_AND_BLUE_FIRST, _BLUE_AND_YELLOW_FIRST = 20, 3, 9
_FIRST_KEY_AT, _KEY_SECONDS = 0.7, 0.4
_STAIRS = ".GBY..\n.RGBY.\n.RGBYG\n.RGBYR"


def _played(
    board: str, *keys: str, after: float = 2.2, seed: int = _REDS_FIRST, part: Rect = _FLOOR
) -> Vignette:
    """It runs on for `after` seconds. Reduced motion shows the pair just before its drop."""
    last = _FIRST_KEY_AT + _KEY_SECONDS * (len(keys) - 1)
    script = taps(_FIRST_KEY_AT, _KEY_SECONDS, *keys)
    return Vignette(script, board, None, {"colors": 4}, seed, 0.5, last + after, last - 0.05, part)


LESSONS = (
    Lesson(
        "Pop",
        "Steer each pair. Four or more of one colour that touch will pop.",
        _played("B....R\nGBGYYR", "right", "drop"),
    ),
    Lesson(
        "Split",
        "A half with nothing under it falls on, and may complete a group.",
        _played("..G...\n..Y.B.\nR.G.B.\nRYYGBY", "drop", seed=_RED_AND_BLUE_FIRST, after=2.8),
    ),
    Lesson(
        "Chain",
        "What falls into the gap can pop too. Every link scores more.",
        _played(_STAIRS, "clockwise", "left", "left", "drop", after=4.4),
    ),
    Lesson(
        "Stay low",
        "New pairs come in at the crossed cells. If those fill, the game is over.",
        _played(
            "..YB..\n..BY..\n..YB.G\nG.BYRG\nRGYBGR\nGRBYRG\nRGYBGR\nGRBYRG\nRGYBGR\nGRBYRG",
            "drop",
            after=4.0,
            part=WHOLE,
        ),
    ),
)

_ATTACK = _played(_STAIRS, "left", "left", "drop", after=5.2, part=WHOLE)
MODE_PREVIEWS = {
    "classic": _played(_STAIRS, "clockwise", "left", "left", "drop", after=4.6, part=WHOLE),
    "versus": _ATTACK._replace(script=(*(_ATTACK.script or ()), Move(4.8, "p2_drop", 0))),
    "tournament": _played(
        "....BR\n....BB\n.G.BRY\n.G.YBR\nBGYYBR\nGRBGBR\nRYYRRY\nBGGBBR\nBYGRBR",
        *("clockwise", "clockwise", "drop"),
        seed=_BLUE_AND_YELLOW_FIRST,
        after=5.5,
        part=WHOLE,
    ),
}
