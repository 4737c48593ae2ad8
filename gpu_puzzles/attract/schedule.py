"""Which game comes when in attract mode, and on what seed."""

from collections.abc import Sequence
from typing import NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.bots.autopilot import OUTRO_TICKS
from gpu_puzzles.bots.choosing import choose_bot
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.sim.rng import mix

ROUND_SECONDS = 45.0
SHORTEST_DEMO_SECONDS = 9.0  # with less than this left, the round is over


class Slot(NamedTuple):
    """A demo is one bot's game. Where it ends early, more demos fill the round."""

    round: int = 0
    demo: int = 0
    seconds: float = ROUND_SECONDS  # what is left of the round

    @property
    def play_ticks(self) -> int:
        return ticks(self.seconds) - OUTRO_TICKS

    def after(self, lasted: float) -> "Slot":
        left = self.seconds - lasted
        if left < SHORTEST_DEMO_SECONDS:
            return Slot(self.round + 1)
        return Slot(self.round, self.demo + 1, left)


class Schedule(NamedTuple):
    """Game after game without end, each demo on a seed of its own."""

    names: Sequence[str]
    bot: str
    seed: int

    def name(self, slot: Slot) -> str:
        return self.names[slot.round % len(self.names)]

    def header(self, slot: Slot) -> Header:
        game = catalog.game(self.name(slot))
        seed = mix(self.seed, slot.round, slot.demo) % 1_000_000_000
        mode, options = (
            game.demos.variety(seed) if game.demos and game.demos.variety else (None, {})
        )
        return Header(game, game.setup(mode, seed, options), choose_bot(game, self.bot))
