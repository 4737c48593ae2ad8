"""Blockfall, as it is seen, heard and played."""

from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.games.blockfall.audio.tune import TUNE
from gpu_puzzles.games.blockfall.place.hall import HALL
from gpu_puzzles.games.blockfall.rules.state import State
from gpu_puzzles.games.blockfall.view import animation, board, hud, lessons, palette, versus
from gpu_puzzles.games.blockfall.view.controls import WellControls
from gpu_puzzles.present.angles import Angle, Angles
from gpu_puzzles.present.controls import Binding
from gpu_puzzles.present.presentation import Practice, Presentation, Stat
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.ui.words import counted, stopwatch

_CALM_HEIGHT, _DIRE_HEIGHT = 8, 17  # rows


def _pace(state: State) -> str:
    return f"{state.tally.pieces * TICK_RATE / max(state.tick, TICK_RATE):.2f}"


def stats(state: State) -> list[Stat]:
    lines = Stat("lines", f"{state.tally.lines:,}")
    if state.mode.goal:
        return [Stat("time", stopwatch(state.tick)), lines, Stat("pieces / s", _pace(state))]
    level = Stat("stage" if state.mode.staged else "level", str(state.level))
    return [level, lines, Stat("pieces", f"{state.tally.pieces:,}")]


def tension(state: State) -> float:
    return clamp((len(state.well.rows) - _CALM_HEIGHT) / (_DIRE_HEIGHT - _CALM_HEIGHT))


def verdict(state: State) -> tuple[str, str]:
    lines = counted(state.tally.lines, "line")
    if state.outcome == "won":
        return stopwatch(state.tick), f"{lines} · {_pace(state)} pieces a second"
    return "GAME OVER", f"{state.tally.score:,} points · {lines}"


# Inside the arcade, and low enough for the floor to mirror the frame.
ANGLES = Angles(
    far=Angle(44.0, -6.0, 1.5),
    low=Angle(30.0, -13.0, 0.75),
    high=Angle(30.0, 20.0, 1.0),
    close=Angle(38.0, 10.0, 0.9),
    orbit=Angle(-32.0, 0.0, 0.9),
    tightest=0.5,
    lowest=2.0,
    farthest=41.0,
)

PRESENTATION = Presentation(
    tagline="Clear the lines. Uncover the picture.",
    how_to_play=(
        "In stages, each line sharpens the picture, and ten uncover it.",
        "With the pointer: drag to move, click to turn, swipe down to drop and up to hold.",
    ),
    lessons=lessons.LESSONS,
    mode_previews=lessons.MODE_PREVIEWS,
    modes={
        "stages": "Dig through rubble to uncover ten pictures.",
        "marathon": "Endless, and faster every ten lines.",
        "sprint": "Forty lines against the clock.",
        "versus": "Clear lines to bury a friend or a bot.",
    },
    place=HALL,
    angles=ANGLES,
    accent=palette.ACCENT,
    bindings=(
        Binding("left", "Left", ("LEFT", "A"), ("dpleft",), prompt=True),
        Binding("right", "Right", ("RIGHT", "D"), ("dpright",), prompt=True),
        Binding("clockwise", "Turn ↻", ("UP", "X", "W"), ("a",), prompt=True),
        Binding("anticlockwise", "Turn ↺", ("Z", "PAGEUP"), ("b",), prompt=True),
        Binding("half_turn", "180°", ("V",), ("rightshoulder",), prompt=True, since_rules=2),
        Binding("down", "Down", ("DOWN", "S"), ("dpdown",), prompt=True),
        Binding("drop", "Drop", ("SPACE",), ("dpup",), prompt=True),
        Binding("swap", "Hold", ("C", "LSHIFT", "RSHIFT"), ("x", "leftshoulder"), prompt=True),
    ),
    controls=WellControls,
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
    piece_colors=palette.PIECES,
    versus=versus.LOOK,
    practice=Practice("marathon", "JJ.ZZ.SSOO\nJL.TZZS.OO\nJLLTTIIII.", {"queue": "TLJOSIZ"}),
)
