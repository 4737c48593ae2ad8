"""Mines, as the engine sees it."""

from collections.abc import Mapping
from operator import attrgetter

from gpu_puzzles.base.errors import RefusalError, WrongCallError
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.mines.bots import odds
from gpu_puzzles.games.mines.bots.casual import CasualBot
from gpu_puzzles.games.mines.bots.expert import ExpertBot
from gpu_puzzles.games.mines.bots.note import RiskNote
from gpu_puzzles.games.mines.bots.observation import Observation, observe
from gpu_puzzles.games.mines.rules import board_file, grid, logic, no_guess
from gpu_puzzles.games.mines.rules.clicks import least_clicks
from gpu_puzzles.games.mines.rules.deduction import ContradictionError, Knowledge
from gpu_puzzles.games.mines.rules.grid import COVERED, LARGEST_SIDE, MINE, SMALLEST_SIDE
from gpu_puzzles.games.mines.rules.logic import State
from gpu_puzzles.sim.abilities import BackgroundStep, BoardFiles, Bots, Demos
from gpu_puzzles.sim.game import Game, Setup, Summary
from gpu_puzzles.sim.options import Option, Value
from gpu_puzzles.sim.ranking import Ranking, Timed
from gpu_puzzles.sim.rng import Rng

# Width, height and mines.
PRESETS = {
    "beginner": (9, 9, 10),
    "intermediate": (16, 16, 40),
    "expert": (30, 16, 99),
    "custom": (22, 14, 55),
}
_FIRST_OPENING_CELLS = 9


def start(setup: Setup) -> State:
    options, layout = setup.options, b""
    width, height, mines = options["width"], options["height"], options["mines"]
    if setup.board is None:
        _check_density(width, height, mines, options["no_guess"])
    else:
        width, height, layout = field = board_file.parse(Source.of_text(setup.board))
        if field.is_position:
            raise RefusalError(
                "this board is a position, which only `analyze` reads; "
                "to play, give a layout, with * for each mine"
            )
    grid.neighbours(width, height)  # now, so that the first click does not wait for the table
    cells = bytes([COVERED]) * (width * height)
    flags = options["no_guess"], options["question_marks"]
    return State(width, height, mines, *flags, Rng(setup.seed), cells, layout)


def _check_density(width: int, height: int, mines: int, by_logic: bool) -> None:
    cells, size = width * height, f"{width} × {height}"
    if mines > cells - _FIRST_OPENING_CELLS:
        raise WrongCallError(
            f"{mines} mines leave no room for the first click to open; "
            f"a {size} board takes at most {cells - _FIRST_OPENING_CELLS}"
        )
    if by_logic and cells > no_guess.MOST_CELLS:
        raise WrongCallError(
            f"a no-guess board has at most {no_guess.MOST_CELLS} cells, and {size} is {cells}"
        )
    if by_logic and mines > (most := cells * no_guess.MOST_MINES_PERCENT // 100):
        raise WrongCallError(f"a no-guess board of {size} takes at most {most} mines, not {mines}")


def digest(state: State) -> object:
    counts = state.clicks, state.guesses, state.ticks, state.waiting_at, state.failed_searches
    return state.cells.hex(), state.layout.hex(), counts, state.outcome, state.hit, state.rng.state


def summary(state: State) -> Summary:
    return Summary(state.score, state.outcome, state.clicks)


def bbbv_of(state: State) -> int:
    return len(least_clicks(state.layout, state.width))


def figures(state: State) -> Mapping[str, object]:
    return {"bbbv": bbbv_of(state), "guesses": state.guesses}


def analyze(setup: Setup, bot: str) -> Mapping[str, object]:
    assert setup.board is not None
    width, height, cells = field = board_file.parse(Source.of_text(setup.board))
    if not field.is_position:
        bbbv = len(least_clicks(cells, width))
        return {"width": width, "height": height, "mines": cells.count(MINE), "bbbv": bbbv}
    mines = setup.options["mines"]
    try:
        found = odds.work_out(Knowledge.of(Observation(width, height, mines, cells)))
    except ContradictionError:
        raise RefusalError(
            f"no layout of {mines} mines fits this position; "
            "check its numbers, and give the total with --set mines=N"
        ) from None
    chances = [found.of(cell) if shown == COVERED else None for cell, shown in enumerate(cells)]
    rows = [chances[first : first + width] for first in range(0, len(cells), width)]
    facts = {"width": width, "height": height, "mines": mines, "exact": found.exact}
    return {**facts, "probabilities": rows}


def worth_watching(state: State) -> bool:
    return state.opened > 0


def variety(seed: int) -> tuple[str, Mapping[str, Value]]:
    """Boards that a bot can finish within a round. Some need no guess, so wins stay common."""
    return ("intermediate", "expert", "custom")[seed % 3], {"no_guess": seed % 2 == 0}


def _size_option(key: str, label: str, index: int, low: int, high: int) -> Option:
    by_mode = {mode: preset[index] for mode, preset in PRESETS.items()}
    default = by_mode["beginner"]
    return Option(
        key, label, default, low, high, by_mode=by_mode, menu_step=1, menu_modes=("custom",)
    )


GAME = Game(
    name="mines",
    title="Mines",
    version=1,
    modes=tuple(PRESETS),
    options=(
        _size_option("width", "Width", 0, SMALLEST_SIDE, LARGEST_SIDE),
        _size_option("height", "Height", 1, SMALLEST_SIDE, LARGEST_SIDE),
        _size_option("mines", "Mines", 2, 1, grid.MOST_CELLS - 1),
        Option("no_guess", "No guessing", False, menu_step=1),
        Option("question_marks", "Question marks", True, menu_step=1, handling=True),
    ),
    actions={
        **dict.fromkeys(("open", "flag", "chord", "guess", "aim", "lay"), range(grid.MOST_CELLS)),
        "question_marks": range(2),
        "no_board": range(1),
        "resign": range(1),
    },
    start=start,
    step=logic.step,
    digest=digest,
    summary=summary,
    ranking=Ranking(
        Timed(tuple(PRESETS), attrgetter("ticks"), bbbv_of, "3BV/s", attrgetter("opened"), "cell"),
        daily_mode="intermediate",
    ),
    bots=Bots(observe, {"casual": CasualBot, "expert": ExpertBot}, figures, RiskNote),
    board_files=BoardFiles(board_file.read, analyze),
    demos=Demos(worth_watching, finale=(("resign", 0),), mode="intermediate", variety=variety),
    background_step=BackgroundStep(no_guess.is_due, no_guess.search),
)
