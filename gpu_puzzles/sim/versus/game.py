"""Makes the `Game` of a match from that of one board."""

from dataclasses import replace
from functools import partial
from operator import attrgetter

from gpu_puzzles.sim.abilities import Bots, Demos, RealTime, Versus
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.game import Game, S
from gpu_puzzles.sim.options import Option
from gpu_puzzles.sim.players import (
    BOTH,
    FIRST,
    LADDER,
    OPPONENT,
    OPPONENTS,
    SECOND,
    VERSUS,
    for_side,
)
from gpu_puzzles.sim.ranking import Ranking, Timed
from gpu_puzzles.sim.versus.match import Match, MatchRules

MOST_ROUNDS = 9
_WORTH_WATCHING_TICKS = ticks(10)

_OPTIONS = (
    Option(OPPONENT, "Opponent", "medium", choices=OPPONENTS, menu_step=1),
    Option("rounds", "Rounds to win", 2, 1, MOST_ROUNDS, menu_step=1),
)


def with_versus(game: Game[S], versus: Versus) -> Game[S]:
    """The game with a mode `versus`, of which its own `start` must deal one board."""
    assert game.real_time
    rules, bots = MatchRules(game, versus), game.bots
    second_handling = (
        replace(option, key=for_side(SECOND, option.key))
        for option in game.options
        if option.handling
    )
    pace_unit = f"{versus.unit}s sent/s"
    match = Game(
        name=game.name,
        title=game.title,
        version=game.version,
        modes=(VERSUS,),
        options=(*_OPTIONS, *game.options, *second_handling),
        actions={
            for_side(side, action): values
            for side in BOTH
            for action, values in game.actions.items()
        },
        start=rules.start,
        step=rules.step,
        digest=rules.digest,
        summary=rules.summary,
        bots=Bots(
            rules.observe,
            {name: partial(versus.ladder, name) for name in LADDER} | dict(bots.makers),
            rules.figures,
            bots.note_type,
            bots.need_numba,
            observe_second=partial(rules.observe, side=SECOND),
        ),
        ranking=Ranking(
            Timed((VERSUS,), attrgetter("played_ticks"), _sent, pace_unit, _sent, versus.unit)
        ),
        real_time=RealTime(
            tuple(for_side(side, action) for side in BOTH for action in game.real_time.held),
            count_in_modes=(VERSUS,),
        ),
        board_files=game.board_files,
        demos=Demos(_is_under_way),
        board=game,
    )
    return replace(game, modes=(*game.modes, VERSUS), match=match)


def _sent(match: Match) -> int:
    return match.sides[FIRST].sent


def _is_under_way(match: Match) -> bool:
    return match.played_ticks >= _WORTH_WATCHING_TICKS
