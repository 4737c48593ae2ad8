"""Bricks, as it is seen, heard and played."""

from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.games.bricks.audio.tune import TUNE
from gpu_puzzles.games.bricks.place.valley import VALLEY
from gpu_puzzles.games.bricks.rules.state import BASE_SPEED, TOP_SPEED, State
from gpu_puzzles.games.bricks.view import animation, board, hud, lessons, palette
from gpu_puzzles.games.bricks.view.controls import PaddleControls
from gpu_puzzles.present.angles import Angle, Angles
from gpu_puzzles.present.controls import Binding
from gpu_puzzles.present.presentation import Presentation, Stat
from gpu_puzzles.ui.words import counted


def stats(state: State) -> list[Stat]:
    count = len(state.course.levels)
    return [
        Stat("lives", " ".join("♥" * state.lives) or "–"),
        Stat("level", f"{state.level + 1} / {count}" if count else str(state.level + 1)),
        Stat("combo", f"×{state.combo}" if state.combo else "–"),
    ]


def tension(state: State) -> float:
    pace = clamp((state.speed - BASE_SPEED) / (TOP_SPEED - BASE_SPEED))
    return 0.55 * pace + 0.45 * (state.lives == 1)


def verdict(state: State) -> tuple[str, str]:
    cleared = len(state.level_scores)
    headline = "YOU WIN" if state.outcome == "won" else "GAME OVER"
    return headline, f"{state.score:,} points · {counted(cleared, 'level')} cleared"


# Above the traffic.
ANGLES = Angles(
    far=Angle(44.0, -14.0, 1.7),
    low=Angle(30.0, -20.0, 0.75),
    high=Angle(30.0, 16.0, 1.0),
    close=Angle(40.0, 2.0, 0.85),
    orbit=Angle(-32.0, -10.0, 0.85),
    tightest=0.5,
    aperture=0.3,  # sparks over the glass leave no depth, so they blur as the valley does
    lowest=4.5,
)

PRESENTATION = Presentation(
    tagline="Aim, spin and set off the chain.",
    how_to_play=(
        "Keep the ball in play and break every brick. With the pointer, a right click pauses.",
    ),
    lessons=lessons.LESSONS,
    mode_previews=lessons.MODE_PREVIEWS,
    modes={
        "campaign": "Fourteen levels and three lives.",
        "rush": "Endless levels, and a ball that gets fast at once.",
    },
    place=VALLEY,
    angles=ANGLES,
    accent=palette.ACCENT,
    bindings=(
        Binding("left", "Left", ("LEFT", "A"), ("dpleft",)),
        Binding("right", "Right", ("RIGHT", "D"), ("dpright",)),
        Binding("launch", "Launch", ("SPACE", "ENTER", "UP"), ("a",), prompt=True),
        Binding("skip", "Skip level", ("PAGEDOWN",), ("back",), prompt=True),
    ),
    controls=PaddleControls,
    open=animation.open_animation,
    present=animation.present,
    framing=board.framing,
    draw=board.draw,
    stats=stats,
    tension=tension,
    verdict=verdict,
    hud=hud.PARTS,
    tune=TUNE,
)
