"""Bricks, as the engine sees it."""

from collections.abc import Mapping

from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.bricks.bots import casual, expert
from gpu_puzzles.games.bricks.bots.note import RouteNote
from gpu_puzzles.games.bricks.bots.observation import observe
from gpu_puzzles.games.bricks.rules import board_file, logic
from gpu_puzzles.games.bricks.rules.field import WIDTH
from gpu_puzzles.games.bricks.rules.state import Course, State
from gpu_puzzles.sim.abilities import BoardFiles, Bots, Demos, RealTime
from gpu_puzzles.sim.game import Game, Setup, Summary
from gpu_puzzles.sim.options import Option, Value
from gpu_puzzles.sim.ranking import Ranking

_WORTH_WATCHING_FROM_BRICKS = 6
_DEMO_RAMP_EVERY = 6  # bricks, so that a short demo gets fast


def start(setup: Setup) -> State:
    options = setup.options
    if setup.board is not None:
        levels = board_file.parse(Source.of_text(setup.board))
    else:
        levels = board_file.campaign() if setup.mode == "campaign" else ()
    if levels and options["level"] > len(levels):
        raise WrongCallError(f"level must be from 1 to {len(levels)}, not {options['level']}")
    course = Course(
        setup.seed,
        levels,
        float(options["paddle_width"]),
        options["spin_gain"],
        float(options["speed_step"]),
        options["ramp_every"],
    )
    return logic.new_game(course, options["level"] - 1)


def digest(s: State) -> object:
    moving = (s.paddle, s.target, s.held, s.balls, s.capsules, s.fuses, s.powers)
    counts = (s.tick, s.resumes, s.launches, s.splits, s.broken, s.combo, s.returns)
    return s.level, s.grid.cells.hex(), moving, counts, s.lives, s.score, s.skipped, s.outcome


def summary(state: State) -> Summary:
    return Summary(state.score, state.outcome, state.returns, state.skipped)


def figures(state: State) -> Mapping[str, object]:
    return {"levels_cleared": len(state.level_scores), "balls_lost": state.balls_lost}


def part_scores(state: State) -> Mapping[str, int]:
    """Levels of `rush` differ with every seed, so they have no bests."""
    levels = state.course.levels
    return {levels[index].name: points for index, points in state.level_scores if levels}


def analyze(setup: Setup, bot: str) -> Mapping[str, object]:
    assert setup.board is not None
    levels = board_file.parse(Source.of_text(setup.board))
    return {"levels": [{"name": name, "bricks": g.bricks, "hits": g.hits} for name, g in levels]}


def worth_watching(state: State) -> bool:
    return state.broken >= _WORTH_WATCHING_FROM_BRICKS


def variety(seed: int) -> tuple[str, Mapping[str, Value]]:
    level = 1 + seed % (len(board_file.campaign()) - 1)
    return "campaign", {"level": level, "ramp_every": _DEMO_RAMP_EVERY}


GAME = Game(
    name="bricks",
    title="Bricks",
    version=1,
    modes=("campaign", "rush"),
    options=(
        Option("level", "First level", 1, 1, board_file.MOST_LEVELS, menu_step=1),
        Option("paddle_width", "Paddle width", 96, 24, 360),
        Option("spin_gain", "Spin", 0.15, 0, 1),
        Option("speed_step", "Speed step", 70, 0, 400),
        Option("ramp_every", "Bricks to a speed step", 16, 1, 1000, by_mode={"rush": 3}),
    ),
    actions={
        "left": range(2),
        "right": range(2),
        "target": range(int(WIDTH) + 1),
        "launch": range(1),
        "skip": range(1),
    },
    start=start,
    step=logic.step,
    digest=digest,
    summary=summary,
    ranking=Ranking(assist="skipped a level", daily_mode="rush"),
    bots=Bots(
        observe, {"casual": casual.CasualBot, "expert": expert.ExpertBot}, figures, RouteNote
    ),
    real_time=RealTime(logic.HELD),
    board_files=BoardFiles(board_file.read, analyze),
    demos=Demos(worth_watching, variety=variety),
    part_scores=part_scores,
)
