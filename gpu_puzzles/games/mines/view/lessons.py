"""Mines' ideas as four stretches of one small scripted game, and its modes' cards."""

from gpu_puzzles.present.vignette import Lesson, Move, Vignette

_LAYOUT = ".....*.\n.......\n....*..\n.......\n......*\n*..*..."
_WIDTH = _LAYOUT.index("\n")
_AIM_SECONDS = 0.35  # the cursor gets there this long before the click


def _click(seconds: float, action: str, column: int, row: int) -> tuple[Move, Move]:
    cell = row * _WIDTH + column
    return Move(seconds - _AIM_SECONDS, "aim", cell), Move(seconds, action, cell)


_LAST_CELLS = ((6, 2), (6, 0), (6, 5), (5, 5), (4, 5), (2, 5), (1, 5))
_GAME = (
    *_click(1.5, "open", 1, 1),
    Move(4.2, "aim", 1 * _WIDTH + 3),
    *_click(5.6, "flag", 4, 2),
    *_click(8.0, "open", 3, 3),
    *_click(9.3, "open", 4, 3),
    *(move for n, cell in enumerate(_LAST_CELLS) for move in _click(11.5 + 0.4 * n, "open", *cell)),
)


def _stretch(opens_at: float, still_at: float, ends_at: float) -> Vignette:
    script = tuple(move for move in _GAME if move.seconds < ends_at)
    return Vignette(script, _LAYOUT, opens_at=opens_at, ends_at=ends_at, still_at=still_at)


LESSONS = (
    Lesson(
        "Open",
        "A number counts the mines in the eight cells around it.",
        _stretch(0.7, 3.5, 4.0),
    ),
    Lesson(
        "Flag",
        "This 1 touches one covered cell, so that is a mine. Flag it.",
        _stretch(4.2, 7.0, 7.4),
    ),
    Lesson(
        "Chord",
        "Open a number whose flags are all there, to open the rest around it.",
        _stretch(7.2, 10.6, 11.0),
    ),
    Lesson("Sweep", "Open every cell that has no mine, and you win.", _stretch(10.8, 17.0, 17.5)),
)

# Making a board that needs no guess is work for the worker, and looks no different.
MODE_PREVIEWS = {
    mode: Vignette(options={"no_guess": False}, opens_at=opens_at, still_at=opens_at, ends_at=60.0)
    for mode, opens_at in (("beginner", 1.5), ("intermediate", 4), ("expert", 6), ("custom", 4))
}
