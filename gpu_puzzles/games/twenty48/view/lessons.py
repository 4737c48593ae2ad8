"""2048's ideas as small scripted games, and its card among the modes."""

from gpu_puzzles.present.vignette import Lesson, Vignette, taps

_FIRST_MOVE_AT, _MOVE_SECONDS, _LINGER_SECONDS = 0.9, 0.9, 1.2


def _played(board: str, *moves: str, shown_after: int = 0) -> Vignette:
    """Reduced motion shows the board after that many moves."""
    return Vignette(
        taps(_FIRST_MOVE_AT, _MOVE_SECONDS, *moves),
        board,
        opens_at=0.5,
        ends_at=_FIRST_MOVE_AT + _MOVE_SECONDS * len(moves) + _LINGER_SECONDS,
        still_at=_FIRST_MOVE_AT + _MOVE_SECONDS * (shown_after - 0.1),
    )


LESSONS = (
    Lesson(
        "Slide",
        "Every tile slides toward one wall, and then a new one appears.",
        _played(". 8 . .\n. . . 32\n. . 16 .\n64 . . .", "left", "down", "right", "up"),
    ),
    Lesson(
        "Merge",
        "Two equal tiles that meet become one of twice the value.",
        _played(". . . .\n. . . .\n. . . .\n16 8 4 4", "left", "left", "left"),
    ),
    Lesson(
        "Reach 2048",
        "Keep the best tile in a corner, and feed it. Play goes on past 2048.",
        _played(". . . .\n2 . . .\n8 16 4 .\n1024 512 256 256", *["left"] * 3, shown_after=2),
    ),
    Lesson(
        "Undo",
        "A full board with no pair ends the game. Undo takes a move back.",
        _played("8 64 32 8\n32 16 4 .\n64 128 16 32\n512 256 64 16", "right", "undo"),
    ),
)

MODE_PREVIEWS = {"classic": Vignette(opens_at=8.0, still_at=8.0, ends_at=60.0)}
