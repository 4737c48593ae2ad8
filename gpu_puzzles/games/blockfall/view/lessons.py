"""Blockfall's ideas as small scripted games, and its modes' cards."""

from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.vignette import WHOLE, Lesson, Move, Vignette, taps

_FLOOR = Rect(0.19, 0.58, 0.62, 0.42)
_FIRST_KEY_AT, _KEY_SECONDS, _LINGER_SECONDS = 0.8, 0.25, 1.5
_SHAFT = "JJ..ZZ....\nJLLLTZZOO.\nJLSTTTIOO.\nZZSSLLIJJ.\nTZZSOOIJS."


def _keys(*keys: str) -> tuple[Move, ...]:
    return taps(_FIRST_KEY_AT, _KEY_SECONDS, *keys)


def _played(board: str, queue: str, script: tuple[Move, ...], part: Rect = _FLOOR) -> Vignette:
    """Reduced motion shows the piece just before the last key."""
    last = script[-1].seconds
    ends_at, options = last + _LINGER_SECONDS, {"queue": queue}
    return Vignette(script, board, "marathon", options, 1, 0.5, ends_at, last - 0.05, part)


LESSONS = (
    Lesson(
        "Clear",
        "Move and turn each piece as it falls. A full row clears.",
        _played("J..OO....S\nJJJOO...ZS", "T", _keys("right", "right", "drop")),
    ),
    Lesson(
        "Four",
        "Keep a shaft for the long piece. Four lines at once score far more.",
        _played(_SHAFT, "I", _keys("clockwise", *["right"] * 4, "drop")),
    ),
    Lesson(
        "T-spin",
        "Turn a T into a slot that it could not fall into, for the most points a line.",
        _played(
            "JJZZ....OO\nJLL...SSOO\nJLLZ.SSIII",
            "T",
            (
                *_keys("clockwise"),
                Move(1.1, "down", 1),
                Move(1.85, "down", 0),
                Move(2.1, "clockwise"),
            ),
        ),
    ),
    Lesson(
        "Hold",
        "Put a piece aside for later, and take the next one now.",
        _played("JJ......OO\nJLL....ZOO", "SI", taps(1.0, 1.0, "swap", "drop"), WHOLE),
    ),
)

MODE_PREVIEWS = {
    "marathon": Vignette(
        board="\n".join([_SHAFT.partition("\n")[2]] * 2), opens_at=1.5, still_at=1.5
    ),
    "sprint": Vignette(seed=4),
    "versus": _played(
        _SHAFT,
        "I",
        (*_keys("clockwise", *["right"] * 4, "drop"), Move(3.2, "p2_drop", 0)),
        WHOLE,
    ),
}
