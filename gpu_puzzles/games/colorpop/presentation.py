"""Color Pop, as it is seen, heard and played."""

from gpu_puzzles.fx.easing import progress
from gpu_puzzles.games.colorpop.audio.tune import TUNE
from gpu_puzzles.games.colorpop.place.reef import REEF
from gpu_puzzles.games.colorpop.rules.field import HEIGHT, WIDTH, pieces
from gpu_puzzles.games.colorpop.rules.logic import State
from gpu_puzzles.games.colorpop.rules.pair import SPAWN_COLUMN
from gpu_puzzles.games.colorpop.view import animation, board, hud, lessons, palette, versus
from gpu_puzzles.games.colorpop.view.controls import PairControls
from gpu_puzzles.present.angles import Angle, Angles
from gpu_puzzles.present.controls import Binding
from gpu_puzzles.present.presentation import Practice, Presentation, Stat

_CALM_HEIGHT = 7.0  # rows


def stats(state: State) -> list[Stat]:
    return [
        Stat("best chain", str(state.best_chain)),
        Stat("level", str(state.level + 1)),
        Stat("pairs", f"{state.placed:,}"),
    ]


def tension(state: State) -> float:
    """How near the stack is to the cells where pairs appear. A running chain is a relief."""
    if state.links or state.resigned:
        return 0.0
    spawns = state.field[SPAWN_COLUMN : SPAWN_COLUMN + (1 if state.tournament else 2)]
    height = max(*map(len, spawns), pieces(state.field) / WIDTH)
    return progress(height, _CALM_HEIGHT, HEIGHT - 1 - _CALM_HEIGHT)


def verdict(state: State) -> tuple[str, str]:
    headline = "ROUND OVER" if state.resigned else "GAME OVER"
    return headline, f"{state.score:,} points · best chain {state.best_chain}"


# Over the rocks, and inside the circuit of the widest school.
ANGLES = Angles(
    far=Angle(42.0, 6.0, 1.3),
    low=Angle(30.0, -9.0, 0.8),
    high=Angle(30.0, 20.0, 0.95),
    close=Angle(38.0, 10.0, 0.9),
    orbit=Angle(-32.0, -2.0, 0.9),
    tightest=0.5,
    lowest=3.6,
    banks=(5.0, 12.0, 4.0),
    farthest=30.0,
)

PRESENTATION = Presentation(
    tagline="Stack it up, set it off.",
    how_to_play=("With the pointer, swipe sideways to move, tap to turn and swipe down to drop.",),
    lessons=lessons.LESSONS,
    mode_previews=lessons.MODE_PREVIEWS,
    modes={
        "classic": "Generous turns, and a pace that rises with the score.",
        "tournament": "A hidden 13th row, and long chains that score enormously.",
        "versus": "Set off chains to bury a friend or a bot.",
    },
    place=REEF,
    angles=ANGLES,
    accent=palette.ACCENT,
    bindings=(
        Binding("left", "Left", ("LEFT", "A"), ("dpleft",), prompt=True),
        Binding("right", "Right", ("RIGHT", "D"), ("dpright",), prompt=True),
        Binding("anticlockwise", "Turn ↺", ("Z", "SLASH"), ("b",), prompt=True),
        Binding("clockwise", "Turn ↻", ("UP", "W", "X"), ("a",), prompt=True),
        Binding("down", "Down", ("DOWN", "S"), ("dpdown",), prompt=True),
        Binding("drop", "Drop", ("SPACE",), ("dpup", "x"), prompt=True),
    ),
    controls=PairControls,
    open=animation.open_animation,
    present=animation.present,
    framing=board.framing,
    draw=board.draw,
    stats=stats,
    tension=tension,
    verdict=verdict,
    hud=hud.PARTS,
    tune=TUNE,
    piece_colors=palette.PIECES,
    versus=versus.LOOK,
    practice=Practice("classic", "RGBYPP\nRGBYYP", {"colors": 5}),
)
