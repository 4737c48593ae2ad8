"""The rules of a match: two boards step together, trade garbage, and play for rounds."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.sim.abilities import Versus
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.game import Events, Game, Input, Inputs, Outcome, Setup, Summary
from gpu_puzzles.sim.players import BOTH, FIRST, for_side, side_of
from gpu_puzzles.sim.rng import MAX_SEED, Rng, mix
from gpu_puzzles.sim.versus.garbage import Attacked, Garbage, Released

RESULT_TICKS, READY_TICKS = ticks(2.8), ticks(1.5)
_GARBAGE_SALT = 0x6A2BA6E


class Phase(IntEnum):
    PLAY = 0
    RESULT = 1  # the boards stand as the round left them
    READY = 2  # the next round's are dealt, and wait


class Totals(NamedTuple):
    score: int = 0
    moves: int = 0
    sent: int = 0
    figures: Mapping[str, Any] = {}


class Side(NamedTuple):
    board: Any  # the game's own state, with a `garbage` field
    wins: int = 0
    earlier: Totals = Totals()  # of the rounds before this one
    lasting: Inputs = ()  # the handling that was set and the keys that are held, by action

    @property
    def sent(self) -> int:
        return self.earlier.sent + int(self.board.garbage.sent)


class Match(NamedTuple):
    setup: Setup
    sides: tuple[Side, ...]
    round: int = 1
    phase: Phase = Phase.PLAY
    wait: int = 0  # ticks left of a phase between rounds
    winner: int | None = None  # of the last round that ended; None for a draw
    played_ticks: int = 0  # without the breaks between rounds

    @property
    def wins_needed(self) -> int:
        return int(self.setup.options["rounds"])

    @property
    def outcome(self) -> Outcome:
        """For the first player."""
        if self.winner is None or self.sides[self.winner].wins < self.wins_needed:
            return "playing"
        return "won" if self.winner == FIRST else "lost"


class OnBoard(NamedTuple):
    side: int
    events: Events


class RoundEnded(NamedTuple):
    winner: int | None


class RoundDealt(NamedTuple):
    pass


class RoundStarted(NamedTuple):
    pass


@dataclass(frozen=True)
class MatchRules:
    board: Game[Any]
    versus: Versus

    def start(self, setup: Setup) -> Match:
        match = Match(setup, tuple(Side(self._deal(setup, 1, side, ())) for side in BOTH))
        if self._has_lost(match.sides[FIRST]):
            raise WrongCallError("this board leaves no room to play, so no one could win on it")
        return match

    def step(self, match: Match, inputs: Inputs) -> tuple[Match, Events]:
        if match.outcome != "playing":
            return match, ()
        given: tuple[Inputs, ...] = ((), ())
        if inputs:
            given = tuple(_inputs_of(side, inputs) for side in BOTH)
            match = match._replace(sides=tuple(map(self._remember, match.sides, given)))
        if match.phase == Phase.PLAY:
            return self._play(match, given, [])
        if match.wait > 1:
            return match._replace(wait=match.wait - 1), ()
        if match.phase == Phase.RESULT:
            return self._next_round(match), (RoundDealt(),)
        # The new boards have yet to hear of what was set or pressed before they began.
        lasting = tuple(side.lasting for side in match.sides)
        return self._play(match._replace(phase=Phase.PLAY, wait=0), lasting, [RoundStarted()])

    def digest(self, match: Match) -> object:
        sides = [
            (self.board.digest(board), board.garbage, wins, earlier[:3], lasting)
            for board, wins, earlier, lasting in match.sides
        ]
        return sides, match.round, int(match.phase), match.wait, match.winner, match.played_ticks

    def summary(self, match: Match) -> Summary:
        board, _, earlier, _ = match.sides[FIRST]
        now = self.board.summary(board)
        return Summary(earlier.score + now.score, match.outcome, earlier.moves + now.moves)

    def totals(self, side: Side) -> Totals:
        """Of all the rounds so far."""
        board, _, earlier, _ = side
        now, figures = self.board.summary(board), dict[str, Any](self.board.bots.figures(board))
        for key, value in earlier.figures.items():
            is_peak = key in self.versus.peak_figures
            figures[key] = max(value, figures[key]) if is_peak else round(value + figures[key], 2)
        return Totals(
            earlier.score + now.score,
            earlier.moves + now.moves,
            side.sent,
            figures,
        )

    def figures(self, match: Match) -> Mapping[str, object]:
        first, second = match.sides
        totals = self.totals(first)
        rounds = {"rounds_won": first.wins, "rounds_lost": second.wins}
        return {**totals.figures, "sent": totals.sent, **rounds}

    def observe(self, match: Match, side: int = FIRST) -> object:
        """None between rounds."""
        if match.phase != Phase.PLAY:
            return None
        own: Any = self.board.bots.observe(match.sides[side].board)
        return own._replace(opponent=self.board.bots.observe(match.sides[1 - side].board))

    def _deal(self, setup: Setup, number: int, side: int, lasting: Inputs) -> Any:
        options = {
            own.key: setup.options[for_side(side, own.key) if own.handling else own.key]
            for own in self.board.options
        }
        options |= {action: value for action, value in lasting if action in options}
        seed = setup.seed if number == 1 else mix(setup.seed, number) & MAX_SEED
        board = self.board.start(Setup(setup.mode, seed, options, setup.board))
        # Each side has its own garbage, or two equal players would mirror each other for ever.
        return board._replace(garbage=Garbage(Rng(mix(seed, _GARBAGE_SALT, side))))

    def _remember(self, side: Side, inputs: Inputs) -> Side:
        lasting = dict(side.lasting)
        for action, value in inputs:
            if (action, 0) in self.board.releases:
                lasting.pop(action, None)
                lasting |= {action: value} if value else {}
            elif any(option.key == action for option in self.board.options):
                lasting[action] = value
        return side._replace(lasting=tuple(lasting.items()))

    def _play(
        self, match: Match, given: tuple[Inputs, ...], events: list[object]
    ) -> tuple[Match, Events]:
        """Both boards step before either hears of the other, so neither side moves first."""
        stepped = [self.board.step(match.sides[side].board, given[side]) for side in BOTH]
        sides = []
        for side, (board, happened) in enumerate(stepped):
            for event in stepped[1 - side][1]:
                if isinstance(event, Attacked | Released):
                    board = board._replace(garbage=board.garbage.hearing(event))
            if happened:
                events.append(OnBoard(side, happened))
            sides.append(Side(board, *match.sides[side][1:]))
        match = match._replace(sides=tuple(sides), played_ticks=match.played_ticks + 1)
        lost = [self._has_lost(side) for side in sides] if events else []
        if not any(lost):
            return match, events
        winner = None if all(lost) else lost.index(False)
        if winner is not None:
            sides[winner] = sides[winner]._replace(wins=sides[winner].wins + 1)
        ended = match._replace(
            sides=tuple(sides), phase=Phase.RESULT, wait=RESULT_TICKS, winner=winner
        )
        return ended, [*events, RoundEnded(winner)]

    def _has_lost(self, side: Side) -> bool:
        return self.board.summary(side.board).outcome == "lost"

    def _next_round(self, match: Match) -> Match:
        number = match.round + 1
        sides = tuple(
            side._replace(
                board=self._deal(match.setup, number, index, side.lasting),
                earlier=self.totals(side),
            )
            for index, side in enumerate(match.sides)
        )
        return match._replace(sides=sides, round=number, phase=Phase.READY, wait=READY_TICKS)


def move_in_play(game: Game[Any], state: Any, side: int) -> tuple[int, int]:
    """It changes with each of this side's moves, in a match or in any other game."""
    if game.board is None:
        return 0, game.summary(state).moves
    return state.round, game.board.summary(state.sides[side].board).moves


def _inputs_of(side: int, inputs: Inputs) -> Inputs:
    own: list[Input] = []
    for name, value in inputs:
        whose, action = side_of(name)
        if whose == side:
            own.append((action, value))
    return tuple(own)
