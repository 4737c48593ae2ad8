"""Color Pop, as the engine sees it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.colorpop.bots import casual, ladder
from gpu_puzzles.games.colorpop.bots.note import LandingNote
from gpu_puzzles.games.colorpop.bots.observation import observe
from gpu_puzzles.games.colorpop.rules import board_file, logic, versions
from gpu_puzzles.games.colorpop.rules.attack import POINTS_A_GREY, Battle
from gpu_puzzles.games.colorpop.rules.field import EMPTY, Field, is_tournament, pieces, resolve
from gpu_puzzles.games.colorpop.rules.logic import USUAL_HANDLING, Handling, State
from gpu_puzzles.games.colorpop.rules.versions import Rules
from gpu_puzzles.sim.abilities import BoardFiles, Bots, Demos, LazyBot, RealTime, Versus
from gpu_puzzles.sim.game import Game, Setup, Summary
from gpu_puzzles.sim.key_repeat import CHARGE, CHARGE_TICKS, HELD, repeat_options
from gpu_puzzles.sim.options import Option
from gpu_puzzles.sim.players import VERSUS
from gpu_puzzles.sim.versus.game import with_versus

# A demo opens on this many pieces, when a chain is a few pairs from being fired.
_WORTH_WATCHING_PIECES = 36

_COLORS = Option("colors", "Colours", 4, 3, 5, menu_step=1)
_HANDLING = (
    *repeat_options(USUAL_HANDLING.das_ms, USUAL_HANDLING.arr_ms, USUAL_HANDLING.soft_drop_ms),
    Option("ghost", "Ghost", True, 0, 1, menu_step=1, handling=True),
)
_STEERING = dict.fromkeys(HELD, range(2)) | dict.fromkeys(
    (*logic.TURNS, "drop", "resign"), range(1)
)


def _field(setup: Setup) -> Field:
    if setup.board is None:
        return EMPTY
    return board_file.parse(Source.of_text(setup.board), is_tournament(setup.mode))


def start(setup: Setup, rules: Rules = versions.CURRENT) -> State:
    tournament, options = is_tournament(setup.mode), setup.options
    handling = Handling(**{key: int(options[key]) for key in Handling._fields if key in options})
    state = logic.new_game(
        tournament, options["colors"], setup.seed, _field(setup), handling, rules
    )
    return state._replace(battle=Battle()) if setup.mode == VERSUS else state


def digest(state: State) -> object:
    first = (
        [list(column) for column in state.field],
        (state.pair, state.queue, state.rng.state),
        (state.popping is not None, state.wait, state.links, state.chain_points),
        (state.score, state.best_chain, state.dealt, state.placed),
        (*state.keys, state.resigned, state.lost),
    )
    if state.battle:
        return *first, state.handling, state.drop_guard, state.battle
    return first if state.rules == versions.FIRST else (*first, state.handling, state.drop_guard)


def summary(state: State) -> Summary:
    return Summary(state.score, "lost" if state.lost else "playing", state.placed)


def figures(state: State) -> Mapping[str, object]:
    return {"best_chain": state.best_chain}


def analyze(setup: Setup, bot: str) -> Mapping[str, object]:
    chain = resolve(_field(setup), is_tournament(setup.mode))
    facts = {"chain": chain.links, "score": chain.score, "pieces_left": pieces(chain.field)}
    return facts | ({"garbage": chain.score // POINTS_A_GREY} if setup.mode == VERSUS else {})


def worth_watching(state: State) -> bool:
    return state.pair is not None and pieces(state.field) >= _WORTH_WATCHING_PIECES


_CURRENT = Game(
    name="colorpop",
    title="Color Pop",
    version=versions.CURRENT.version,
    modes=("classic", "tournament"),
    options=(_COLORS, *_HANDLING),
    actions={
        **_STEERING,
        **{option.key: range(int(option.high) + 1) for option in _HANDLING},
        CHARGE: CHARGE_TICKS,
    },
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
_FIRST = replace(
    _CURRENT,
    version=versions.FIRST.version,
    options=(_COLORS,),
    actions=_STEERING,
    start=partial(start, rules=versions.FIRST),
)
GAME = with_versus(
    replace(_CURRENT, earlier=(_FIRST,)),
    Versus("grey", ladder.LadderBot, peak_figures=("best_chain",)),
)
