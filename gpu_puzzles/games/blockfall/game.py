"""Blockfall, as the engine sees it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from operator import attrgetter

from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.blockfall.bots import casual, ladder
from gpu_puzzles.games.blockfall.bots.note import PlacementNote
from gpu_puzzles.games.blockfall.bots.observation import observe
from gpu_puzzles.games.blockfall.rules import board_file, logic, placements, versions
from gpu_puzzles.games.blockfall.rules.gravity import FASTEST_LEVEL
from gpu_puzzles.games.blockfall.rules.pieces import KINDS
from gpu_puzzles.games.blockfall.rules.state import MODES, MOST_PREVIEWS, Handling, State
from gpu_puzzles.games.blockfall.rules.versions import Rules
from gpu_puzzles.sim.abilities import BoardFiles, Bots, Demos, LazyBot, RealTime, Versus
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.game import Game, Setup, Summary
from gpu_puzzles.sim.key_repeat import CHARGE, CHARGE_TICKS, HELD, repeat_options
from gpu_puzzles.sim.options import Option, Value
from gpu_puzzles.sim.ranking import Ranking, Timed
from gpu_puzzles.sim.versus.game import with_versus

LAST_FIRST_LEVEL = 99
LONGEST_QUEUE = 1000
_WORTH_WATCHING_FROM_LINES = 3
_DEMO_STAGES = 8
_DEMO_TOP_SPEED = 6

_HANDLING = (
    *repeat_options(das_ms=150, arr_ms=33, soft_drop_ms=33),
    Option("hold", "Hold", True, 0, 1, menu_step=1, handling=True),
    Option("ghost", "Ghost", True, 0, 1, menu_step=1, handling=True),
    Option("previews", "Previews", MOST_PREVIEWS, 0, MOST_PREVIEWS, menu_step=1, handling=True),
)


def _actions(rules: Rules) -> dict[str, range]:
    return {
        **dict.fromkeys(HELD, range(2)),
        **dict.fromkeys((*rules.turns, "drop", "swap"), range(1)),
        **{option.key: range(int(option.high) + 1) for option in _HANDLING},
    }


def start(setup: Setup, rules: Rules = versions.CURRENT) -> State:
    options, mode = setup.options, MODES[setup.mode]
    return logic.new_game(
        rules,
        mode,
        max(options["level"], options["stage"]),  # two names for one number
        options["top_speed"],
        Handling(*(int(options[key]) for key in Handling._fields)),
        setup.seed,
        options["queue"].upper(),
        None if setup.board is None else board_file.parse(Source.of_text(setup.board)),
    )


def digest(s: State) -> object:
    in_play = (s.piece, s.timers, s.queue, s.held, s.swapped, s.rng.state)
    keys = (s.handling, *s.keys, s.early)
    flow = (s.tick, int(s.phase), s.wait, s.clearing, s.level, s.progress, s.outcome)
    first = (s.well.rows, in_play, keys, flow, s.tally)
    if s.mode.versus:
        return *first, s.drops_from, s.hole, s.dealt_at
    return first if s.rules == versions.FIRST else (*first, s.drops_from)


def summary(state: State) -> Summary:
    return Summary(state.tally.score, state.outcome, state.tally.pieces)


def figures(state: State) -> Mapping[str, object]:
    return {
        "lines": state.tally.lines,
        "stage": state.level,
        "big_lines": state.tally.big_lines,
        "seconds": round(state.tick / TICK_RATE, 2),
    }


def analyze(setup: Setup, bot: str) -> Mapping[str, object]:
    """Without a queue, it counts for the first piece that the seed deals."""
    state = start(setup)
    queue = setup.options["queue"].upper() or (state.piece.kind if state.piece else state.queue[:1])
    plain, every = placements.count(state.well.grid, queue)
    return {"queue": queue, "placements": plain, "with_half_turns": every}


def worth_watching(state: State) -> bool:
    return state.tally.lines >= _WORTH_WATCHING_FROM_LINES


def variety(seed: int) -> tuple[str, Mapping[str, Value]]:
    return "stages", {"stage": 1 + seed % _DEMO_STAGES, "top_speed": _DEMO_TOP_SPEED}


_CURRENT = Game(
    name="blockfall",
    title="Blockfall",
    version=versions.CURRENT.version,
    modes=tuple(name for name, mode in MODES.items() if not mode.versus),
    options=(
        Option("stage", "First stage", 1, 1, LAST_FIRST_LEVEL, menu_step=1, menu_modes=("stages",)),
        Option(
            "level",
            "First level",
            1,
            1,
            LAST_FIRST_LEVEL,
            menu_step=1,
            menu_modes=("marathon", "versus"),
        ),
        Option(
            "top_speed",
            "Top speed",
            15,
            1,
            FASTEST_LEVEL,
            by_mode={"versus": FASTEST_LEVEL},
            menu_step=1,
        ),
        Option(
            "queue",
            "First pieces",
            "",
            pattern=f"[{KINDS}{KINDS.lower()}]{{0,{LONGEST_QUEUE}}}",
            meaning=f"up to {LONGEST_QUEUE} of the letters {KINDS}",
        ),
        *_HANDLING,
    ),
    actions=_actions(versions.CURRENT) | {CHARGE: CHARGE_TICKS},
    start=start,
    step=logic.step,
    digest=digest,
    summary=summary,
    ranking=Ranking(
        Timed(
            ("sprint",),
            attrgetter("tick"),
            attrgetter("tally.pieces"),
            "pieces/s",
            attrgetter("tally.lines"),
            "line",
        ),
        daily_mode="sprint",
    ),
    bots=Bots(
        observe,
        {"casual": casual.CasualBot, "expert": LazyBot("gpu_puzzles.games.blockfall.bots.expert")},
        figures,
        PlacementNote,
        need_numba=("expert",),
    ),
    real_time=RealTime(HELD, count_in_modes=("sprint",)),
    board_files=BoardFiles(board_file.read, analyze),
    demos=Demos(worth_watching, variety=variety),
)
_FIRST = replace(
    _CURRENT,
    version=versions.FIRST.version,
    actions=_actions(versions.FIRST),
    start=partial(start, rules=versions.FIRST),
)
GAME = with_versus(
    replace(_CURRENT, earlier=(_FIRST,)), Versus("row", ladder.LadderBot, peak_figures=("stage",))
)
