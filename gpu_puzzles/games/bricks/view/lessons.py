"""Bricks' ideas as small scripted levels, and its modes' cards."""

from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.vignette import Lesson, Move, Vignette

_LOWER_COURT = Rect(0.26, 0.3, 0.72, 0.66)
_EMPTY_ROWS = 8  # over the bricks, which brings them near the paddle
_LAUNCH_AT = 0.8
_FIRST_RETURN = (2.6, 491)  # seconds, and where the paddle goes
_WIDE_FROM_FIRST_BRICK, _NO_CAPSULE = 3, 1  # seeds


def _played(
    bricks: str,
    *steering: tuple[float, int],
    still_at: float,
    ends_at: float,
    seed: int = _NO_CAPSULE,
) -> Vignette:
    board = ("." * bricks.index("\n") + "\n") * _EMPTY_ROWS + bricks
    script = (Move(_LAUNCH_AT, "launch"), *(Move(at, "target", x) for at, x in steering))
    return Vignette(script, board, None, {}, seed, 0.5, ends_at, still_at, _LOWER_COURT)


LESSONS = (
    Lesson(
        "Aim",
        "Where the ball meets the paddle aims it. A moving paddle adds spin.",
        _played("..33333333\n..22222222\n..11111111", _FIRST_RETURN, still_at=3.5, ends_at=5.2),
    ),
    Lesson(
        "Blast",
        "Star bricks explode, and set each other off. Steel never breaks.",
        _played("..X4444441\n..2B3B3B2X\n..2BBBBB2X", _FIRST_RETURN, still_at=1.8, ends_at=4.4),
    ),
    Lesson(
        "Multiply",
        "A dotted brick releases two more balls. One in play is enough.",
        _played("..22222222\n..11111111\n..1++++++1", _FIRST_RETURN, still_at=2.6, ends_at=4.2),
    ),
    Lesson(
        "Catch",
        "Capsules widen the paddle, slow the ball, grip it or set it on fire.",
        _played(
            "..22222222\n..11111111\n..11111111",
            _FIRST_RETURN,
            (3.35, 380),
            still_at=3.0,
            ends_at=5.2,
            seed=_WIDE_FROM_FIRST_BRICK,
        ),
    ),
)

MODE_PREVIEWS = {"rush": Vignette(opens_at=8.0, still_at=8.0)}
