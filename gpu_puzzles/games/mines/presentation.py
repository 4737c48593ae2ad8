"""Mines, as it is seen, heard and played."""

from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.games.mines.audio.tune import TUNE
from gpu_puzzles.games.mines.bots import review
from gpu_puzzles.games.mines.place.harbour import HARBOUR
from gpu_puzzles.games.mines.rules.logic import State
from gpu_puzzles.games.mines.view import animation, board, geometry, hud, lessons, palette
from gpu_puzzles.games.mines.view.controls import MinesControls
from gpu_puzzles.present.angles import Angle, Angles
from gpu_puzzles.present.controls import Binding
from gpu_puzzles.present.presentation import Presentation, Stat

_TENSE_FROM_SHARE = 0.6
_MOST_TENSION = 0.45  # near the end; a loss alone turns the chart red


def stats(state: State) -> list[Stat]:
    if state.outcome == "playing":
        return [
            Stat("to open", f"{state.safe_cells - state.opened:,}"),
            Stat("cleared", f"{state.opened * 100 // state.safe_cells}%"),
            Stat("mines left", f"{state.mines_left:,}"),
            Stat("clicks", f"{state.clicks:,}"),
        ]
    result = review.result(state)
    bbbv = str(result.bbbv) if state.outcome == "won" else f"{result.solved}/{result.bbbv}"
    return [
        Stat("time", f"{result.seconds:.2f}"),
        Stat("3BV", bbbv),
        Stat("3BV/s", f"{result.per_second:.2f}"),
        Stat("efficiency", f"{result.efficiency:.0%}"),
    ]


def tension(state: State) -> float:
    if state.outcome != "playing":
        return float(state.outcome == "lost")
    share = state.opened / state.safe_cells
    return _MOST_TENSION * clamp((share - _TENSE_FROM_SHARE) / (1.0 - _TENSE_FROM_SHARE))


def verdict(state: State) -> tuple[str, str]:
    if state.outcome == "won":
        return "ALL CLEAR", animation.result_line(state)
    if state.hit is None:
        return "ROUND OVER", f"{state.opened * 100 // state.safe_cells}% cleared"
    return "BOOM", animation.blame(state).capitalize()


# The field lies flat, so every angle is lower than the play view, to take in the town.
ANGLES = Angles(
    far=Angle(34.0, -28.0, 1.1),
    low=Angle(26.0, -25.0, 0.75),
    high=Angle(24.0, -18.0, 0.9),
    close=Angle(28.0, -20.0, 0.75),
    orbit=Angle(-24.0, -28.0, 0.75),
    tightest=0.45,
    aperture=0.55,  # shells leave no depth, so they blur as the town does
    lowest=2.0,
    farthest=26.0,
    obstacle=(2.5, 6.4),  # the trawler
    hemmed=True,
)

PRESENTATION = Presentation(
    tagline="Read the numbers. Trust the logic.",
    how_to_play=(
        "The first click is always safe. A right click flags, the wheel zooms and a drag pans.",
    ),
    lessons=lessons.LESSONS,
    mode_previews=lessons.MODE_PREVIEWS,
    modes={
        "beginner": "9 × 9, with 10 mines.",
        "intermediate": "16 × 16, with 40 mines.",
        "expert": "30 × 16, with 99 mines.",
        "custom": "Your own size, up to 200 × 200.",
    },
    place=HARBOUR,
    angles=ANGLES,
    accent=palette.ACCENT,
    bindings=(
        Binding("left", "Left", ("LEFT", "A"), ("dpleft",)),
        Binding("right", "Right", ("RIGHT", "D"), ("dpright",)),
        Binding("up", "Up", ("UP", "W"), ("dpup",)),
        Binding("down", "Down", ("DOWN", "S"), ("dpdown",)),
        Binding("open", "Open", ("SPACE", "ENTER"), ("a",), prompt=True, clickable=False),
        Binding("flag", "Flag", ("F", "BACKSPACE"), ("b", "x"), prompt=True, clickable=False),
        Binding("zoom in", "Zoom in", ("PAGEUP", "EQUAL", "NUM_ADD"), ("rightshoulder",)),
        Binding("zoom out", "Zoom out", ("PAGEDOWN", "MINUS", "NUM_SUBTRACT"), ("leftshoulder",)),
    ),
    controls=MinesControls,
    open=animation.open_animation,
    present=animation.present,
    framing=geometry.framing,
    draw=board.draw,
    stats=stats,
    tension=tension,
    verdict=verdict,
    hud=hud.PARTS,
    tune=TUNE,
)
