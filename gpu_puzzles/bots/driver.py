"""Turns one side's plans into its inputs, tick by tick."""

from typing import Any

from gpu_puzzles.bots.plans import checked_plan
from gpu_puzzles.sim.game import Game, Input, Inputs, Setup
from gpu_puzzles.sim.notes import NoteJson
from gpu_puzzles.sim.players import FIRST, from_side
from gpu_puzzles.sim.rng import MAX_SEED, mix

_BOT_SEED_SALT = 0xB07


def bot_setup(setup: Setup, side: int = FIRST) -> Setup:
    """What a bot may know of a setup: no board, and not the seed that decides the future."""
    return Setup(setup.mode, mix(setup.seed, _BOT_SEED_SALT + side) & MAX_SEED, setup.options)


class Driver:
    def __init__(self, game: Game[Any], side: int) -> None:
        self.side = side
        self._game = game
        self._planned: dict[int, list[Input]] = {}
        self._plan_ends = 0

    def question(self, state: Any, tick: int) -> object:
        """What its bot sees, if it is time for a plan, and otherwise None."""
        return self._game.bots.seen_by(self.side, state) if tick >= self._plan_ends else None

    def follow(self, plan: object, asked_at: int, now: int) -> NoteJson | None:
        """A plan that comes too late for its first step is put off whole. Returns its note."""
        inputs, length, note = checked_plan(plan, self._game.board or self._game)
        start = max(asked_at, now + 1 - min(inputs, default=length + 1))
        self._planned = {start + delay: given for delay, given in inputs.items()}
        self._plan_ends = start + length
        return note

    def forget(self) -> None:
        self._planned, self._plan_ends = {}, 0

    def inputs(self, tick: int) -> Inputs:
        given = self._planned.pop(tick, None)
        return from_side(self.side, tuple(given)) if given else ()
