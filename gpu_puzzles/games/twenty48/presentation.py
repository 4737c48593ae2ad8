"""2048, as it is seen, heard and played."""

from gpu_puzzles.fx.color import rgb
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.games.twenty48.audio.tune import TUNE
from gpu_puzzles.games.twenty48.place.lake import LAKE
from gpu_puzzles.games.twenty48.rules.logic import State, is_stuck
from gpu_puzzles.games.twenty48.view import animation, board, hud, lessons
from gpu_puzzles.games.twenty48.view.controls import SwipeControls
from gpu_puzzles.present.angles import Angle, Angles
from gpu_puzzles.present.controls import Binding
from gpu_puzzles.present.presentation import Presentation, Stat

_TENSE_UNDER_EMPTY_CELLS = 4


def stats(state: State) -> list[Stat]:
    return [Stat("best tile", str(1 << max(state.cells))), Stat("moves", f"{state.moves:,}")]


def tension(state: State) -> float:
    return clamp(1.0 - state.cells.count(0) / _TENSE_UNDER_EMPTY_CELLS)


def verdict(state: State) -> tuple[str, str]:
    headline = "NO MOVES LEFT" if is_stuck(state.cells, state.size) else "ROUND OVER"
    return headline, f"{state.score:,} points · best tile {1 << max(state.cells)}"


# Over the lanterns, with the low sun at the side.
ANGLES = Angles(
    far=Angle(46.0, -14.0, 1.55),
    low=Angle(30.0, -16.0, 0.75),
    high=Angle(32.0, 12.0, 1.0),
    close=Angle(40.0, 2.0, 0.85),
    orbit=Angle(-32.0, -8.0, 0.85),
    tightest=0.55,
    lowest=2.6,
)

PRESENTATION = Presentation(
    tagline="Slide, merge, double.",
    how_to_play=(
        "With the pointer, swipe. Undo and hints are free, but they mark the score as assisted.",
    ),
    lessons=lessons.LESSONS,
    mode_previews=lessons.MODE_PREVIEWS,
    modes={"classic": "Merge tiles until the board is full."},
    place=LAKE,
    angles=ANGLES,
    accent=rgb(0xFFC94A),
    bindings=(
        Binding("left", "Left", ("LEFT", "A"), ("dpleft",)),
        Binding("right", "Right", ("RIGHT", "D"), ("dpright",)),
        Binding("up", "Up", ("UP", "W"), ("dpup",)),
        Binding("down", "Down", ("DOWN", "S"), ("dpdown",)),
        Binding("undo", "Undo", ("BACKSPACE", "Z"), ("b",), prompt=True),
    ),
    controls=SwipeControls,
    open=animation.open_animation,
    present=animation.present,
    framing=board.framing,
    draw=board.draw,
    stats=stats,
    tension=tension,
    verdict=verdict,
    hud=hud.PARTS,
    changing_accent=board.accent,
    tune=TUNE,
)
