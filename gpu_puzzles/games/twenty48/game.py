"""2048, as the engine sees it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, cast

from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.twenty48.bots import casual
from gpu_puzzles.games.twenty48.bots.note import MoveNote
from gpu_puzzles.games.twenty48.bots.observation import Observation, observe
from gpu_puzzles.games.twenty48.rules import board_file, logic
from gpu_puzzles.games.twenty48.rules.logic import State
from gpu_puzzles.sim.abilities import BoardFiles, Bots, Demos, LazyBot
from gpu_puzzles.sim.game import Game, Setup, Summary
from gpu_puzzles.sim.options import Option
from gpu_puzzles.sim.ranking import Ranking

if TYPE_CHECKING:
    from gpu_puzzles.games.twenty48.bots.expert import ExpertBot

# A demo opens when the tiles add up to this, a little before the merge into 1024.
_WORTH_WATCHING_TOTAL = 1010
_EXPERT_WORTH_WATCHING_TOTAL = 2030  # and before the one into 2048, which comes at about 2100
_SMALL_WORTH_WATCHING_TOTAL = 101  # three by three seldom gets far
_EXPERT = LazyBot("gpu_puzzles.games.twenty48.bots.expert")


def start(setup: Setup) -> State:
    size, cells = setup.options["size"], logic.Cells()
    if setup.board is not None:
        size, cells = board_file.parse(Source.of_text(setup.board))
    return logic.new_game(size, setup.options["four_chance"], setup.seed, cells)


def digest(state: State) -> object:
    return state.cells, state.score, state.moves, state.undos, state.lost, state.rng.state


def summary(state: State) -> Summary:
    return Summary(state.score, "lost" if state.lost else "playing", state.moves, state.undos > 0)


def figures(state: State) -> Mapping[str, object]:
    return {"best_tile": 1 << max(state.cells)}


def analyze(setup: Setup, bot: str) -> Mapping[str, object]:
    assert setup.board is not None
    observation = Observation(*board_file.parse(Source.of_text(setup.board)))
    if bot == "expert":
        return cast("ExpertBot", _EXPERT(setup)).analyze(observation)
    return casual.analyze(observation, setup.options["depth"])


def _total(state: State) -> int:
    return sum(1 << rank for rank in state.cells if rank)


def worth_watching_expert(state: State) -> bool:
    if state.size != 4:
        return worth_watching(state)
    return _total(state) >= _EXPERT_WORTH_WATCHING_TOTAL


def worth_watching(state: State) -> bool:
    smallest = state.size == board_file.SMALLEST_SIZE
    return _total(state) >= (_SMALL_WORTH_WATCHING_TOTAL if smallest else _WORTH_WATCHING_TOTAL)


GAME = Game(
    name="2048",
    title="2048",
    version=1,
    modes=("classic",),
    options=(
        Option("size", "Size", 4, board_file.SMALLEST_SIZE, board_file.LARGEST_SIZE, menu_step=1),
        Option("four_chance", "Chance of a 4", 0.1, 0, 1),
        Option("swipe_min", "Shortest swipe", 24, 1, 400, handling=True),
        Option("depth", "Bot depth", 2, 1, 4, handling=True),
    ),
    actions=dict.fromkeys((*logic.DIRECTIONS, "undo", "resign"), range(1)),
    start=start,
    step=logic.step,
    digest=digest,
    summary=summary,
    ranking=Ranking(assist="undo"),
    bots=Bots(
        observe,
        {"casual": casual.CasualBot, "expert": _EXPERT},
        figures,
        MoveNote,
        need_numba=("expert",),
    ),
    board_files=BoardFiles(board_file.read, analyze),
    demos=Demos(worth_watching, worth_watching_expert, finale=(("resign", 0),)),
)
