"""Color Pop, as the engine sees it."""

from collections.abc import Mapping

from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.colorpop.bots import casual
from gpu_puzzles.games.colorpop.bots.note import LandingNote
from gpu_puzzles.games.colorpop.bots.observation import observe
from gpu_puzzles.games.colorpop.rules import board_file, logic
from gpu_puzzles.games.colorpop.rules.field import EMPTY, Field, pieces, resolve
from gpu_puzzles.games.colorpop.rules.logic import State
from gpu_puzzles.sim.abilities import BoardFiles, Bots, Demos, LazyBot, RealTime
from gpu_puzzles.sim.game import Game, Setup, Summary
from gpu_puzzles.sim.key_repeat import HELD
from gpu_puzzles.sim.options import Option

# A demo opens on this many pieces, when a chain is a few pairs from being fired.
_WORTH_WATCHING_PIECES = 36


def _field(setup: Setup) -> Field:
    if setup.board is None:
        return EMPTY
    return board_file.parse(Source.of_text(setup.board), setup.mode == "tournament")


def start(setup: Setup) -> State:
    tournament = setup.mode == "tournament"
    return logic.new_game(tournament, setup.options["colors"], setup.seed, _field(setup))


def digest(state: State) -> object:
    return (
        [list(column) for column in state.field],
        (state.pair, state.queue, state.rng.state),
        (state.popping is not None, state.wait, state.links, state.chain_points),
        (state.score, state.best_chain, state.dealt, state.placed),
        (*state.keys, state.resigned, state.lost),
    )


def summary(state: State) -> Summary:
    return Summary(state.score, "lost" if state.lost else "playing", state.placed)


def figures(state: State) -> Mapping[str, object]:
    return {"best_chain": state.best_chain}


def analyze(setup: Setup, bot: str) -> Mapping[str, object]:
    chain = resolve(_field(setup), setup.mode == "tournament")
    return {"chain": chain.links, "score": chain.score, "pieces_left": pieces(chain.field)}


def worth_watching(state: State) -> bool:
    return state.pair is not None and pieces(state.field) >= _WORTH_WATCHING_PIECES


GAME = Game(
    name="colorpop",
    title="Color Pop",
    version=1,
    modes=("classic", "tournament"),
    options=(Option("colors", "Colours", 4, 3, 5, menu_step=1),),
    actions=dict.fromkeys(HELD, range(2))
    | dict.fromkeys((*logic.TURNS, "drop", "resign"), range(1)),
    start=start,
    step=logic.step,
    digest=digest,
    summary=summary,
    bots=Bots(
        observe,
        {"casual": casual.CasualBot, "expert": LazyBot("gpu_puzzles.games.colorpop.bots.expert")},
        figures,
        LandingNote,
        need_numba=("expert",),
    ),
    real_time=RealTime(HELD),
    board_files=BoardFiles(board_file.read, analyze),
    demos=Demos(worth_watching, finale=(("resign", 0),)),
)
