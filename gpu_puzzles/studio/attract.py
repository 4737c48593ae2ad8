"""The attract show: its programme, and the reel that records it."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.audio.music import Tune
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.autopilot import OUTRO_TICKS, perform_round
from gpu_puzzles.sim.casting import cast
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS, TICK_RATE, tick_at, ticks
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.sim.rng import mix
from gpu_puzzles.sim.worker import apart_if_compiled
from gpu_puzzles.stage import Stage
from gpu_puzzles.studio.showcase import bout_frame

ROUND_SECONDS = 45.0
SHORTEST_BOUT_SECONDS = 9.0  # with less than this left, the round is over


class Slot(NamedTuple):
    """A bout is one bot's game. Where it ends early, more bouts fill the round."""

    round: int = 0
    bout: int = 0
    seconds: float = ROUND_SECONDS  # what is left of the round

    @property
    def play_ticks(self) -> int:
        return ticks(self.seconds) - OUTRO_TICKS

    def after(self, lasted: float) -> "Slot":
        left = self.seconds - lasted
        if left < SHORTEST_BOUT_SECONDS:
            return Slot(self.round + 1)
        return Slot(self.round, self.bout + 1, left)


class Programme(NamedTuple):
    """Game after game without end, each bout on a seed of its own."""

    names: Sequence[str]
    bot: str
    seed: int

    def header(self, slot: Slot) -> Header:
        game = catalog.game(self.names[slot.round % len(self.names)])
        seed = mix(self.seed, slot.round, slot.bout) % 1_000_000_000
        mode, options = game.showcase(seed) if game.showcase else (None, {})
        return Header(game, game.setup(mode, seed, options), cast(game, self.bot))


@dataclass
class _Bout:
    stage: Stage
    opening: float  # in the game's seconds
    seconds: float
    sounds: list[Sound]  # with births from the opening
    tensions: list[float]  # one for each MAX_FRAME_SECONDS


def _perform(programme: Programme, slot: Slot) -> _Bout:
    header = programme.header(slot)
    replay, opening = Replay(header), 0.0
    for stretch in apart_if_compiled(perform_round, header, slot.play_ticks):
        replay.extend(stretch.records)
        opening = stretch.opening_tick / TICK_RATE
    stage = Stage(replay)
    stage.opens_at = opening
    bout = _Bout(stage, opening, replay.length / TICK_RATE - opening, [], [])
    for step in range(math.ceil(bout.seconds / MAX_FRAME_SECONDS)):
        after, until = (opening + n * MAX_FRAME_SECONDS for n in (step, step + 1))
        stage.run.seek(tick_at(until))
        bout.sounds += (s._replace(birth=s.birth - opening) for s in stage.sounds(after, until))
        bout.tensions.append(stage.show.tension.at(until))
    return bout


class AttractReel:
    """The show as a pure function of its seed and the time."""

    def __init__(self, names: Sequence[str], bot: str, seed: int) -> None:
        programme = Programme(names, bot, seed)
        self._bout = lru_cache(maxsize=2)(lambda slot: _perform(programme, slot))
        self._slots = [Slot()]
        self._starts = [0.0]

    def frame(self, time: float, size: tuple[int, int], look: Look) -> Frame:
        index = self._index_at(time)
        slot, age = self._slots[index], time - self._starts[index]
        bout = self._bout(slot)
        left = bout.seconds - age
        return bout_frame(bout.stage, bout.opening + age, size, look, age, left, slot.bout == 0)

    def sounds(self, after: float, until: float) -> list[Sound]:
        """Those that start in this stretch, with their births in the reel's time."""
        return [
            sound._replace(birth=birth)
            for index in range(self._index_at(after), self._index_at(until) + 1)
            for sound in self._bout(self._slots[index]).sounds
            if after < (birth := self._starts[index] + sound.birth) <= until
        ]

    def music(self, time: float) -> tuple[Tune | None, float]:
        index = self._index_at(time)
        bout = self._bout(self._slots[index])
        step = max(0, int((time - self._starts[index]) / MAX_FRAME_SECONDS))
        return bout.stage.presentation.tune, bout.tensions[min(step, len(bout.tensions) - 1)]

    def _index_at(self, time: float) -> int:
        while self._starts[-1] <= time:
            lasted = self._bout(self._slots[-1]).seconds
            self._starts.append(self._starts[-1] + lasted)
            self._slots.append(self._slots[-1].after(lasted))
        return max(0, bisect_right(self._starts, time) - 1)
