"""The attract show: its programme, and the reel that records it."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.attract.demo_view import demo_frame
from gpu_puzzles.audio.music import Tune
from gpu_puzzles.bots.autopilot import OUTRO_TICKS, perform_round
from gpu_puzzles.bots.choosing import apart_if_compiled, choose_bot
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS, TICK_RATE, tick_at, ticks
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.sim.rng import mix

ROUND_SECONDS = 45.0
SHORTEST_DEMO_SECONDS = 9.0  # with less than this left, the round is over


class Slot(NamedTuple):
    """A bout is one bot's game. Where it ends early, more bouts fill the round."""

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
    """Game after game without end, each bout on a seed of its own."""

    names: Sequence[str]
    bot: str
    seed: int

    def header(self, slot: Slot) -> Header:
        game = catalog.game(self.names[slot.round % len(self.names)])
        seed = mix(self.seed, slot.round, slot.demo) % 1_000_000_000
        mode, options = game.showcase(seed) if game.showcase else (None, {})
        return Header(game, game.setup(mode, seed, options), choose_bot(game, self.bot))


@dataclass
class _Demo:
    builder: FrameBuilder
    opening: float  # in the game's seconds
    seconds: float
    sounds: list[Sound]  # with births from the opening
    tensions: list[float]  # one for each MAX_FRAME_SECONDS


def _perform(schedule: Schedule, slot: Slot) -> _Demo:
    header = schedule.header(slot)
    replay, opening = Replay(header), 0.0
    for stretch in apart_if_compiled(perform_round, header, slot.play_ticks):
        replay.extend(stretch.records)
        opening = stretch.opening_tick / TICK_RATE
    builder = catalog.frame_builder(replay)
    builder.opens_at = opening
    demo = _Demo(builder, opening, replay.length / TICK_RATE - opening, [], [])
    for step in range(math.ceil(demo.seconds / MAX_FRAME_SECONDS)):
        after, until = (opening + n * MAX_FRAME_SECONDS for n in (step, step + 1))
        builder.run.seek(tick_at(until))
        demo.sounds += (s._replace(birth=s.birth - opening) for s in builder.sounds(after, until))
        demo.tensions.append(builder.presented.tension.at(until))
    return demo


class AttractSource:
    """The show as a pure function of its seed and the time."""

    def __init__(self, names: Sequence[str], bot: str, seed: int) -> None:
        schedule = Schedule(names, bot, seed)
        self._demo = lru_cache(maxsize=2)(lambda slot: _perform(schedule, slot))
        self._slots = [Slot()]
        self._starts = [0.0]

    def frame(self, time: float, size: tuple[int, int], look: Look) -> Frame:
        index = self._index_at(time)
        slot, age = self._slots[index], time - self._starts[index]
        demo = self._demo(slot)
        left = demo.seconds - age
        return demo_frame(demo.builder, demo.opening + age, size, look, age, left, slot.demo == 0)

    def sounds(self, after: float, until: float) -> list[Sound]:
        """Those that start in this stretch, with their births in the reel's time."""
        return [
            sound._replace(birth=birth)
            for index in range(self._index_at(after), self._index_at(until) + 1)
            for sound in self._demo(self._slots[index]).sounds
            if after < (birth := self._starts[index] + sound.birth) <= until
        ]

    def music(self, time: float) -> tuple[Tune | None, float]:
        index = self._index_at(time)
        demo = self._demo(self._slots[index])
        step = max(0, int((time - self._starts[index]) / MAX_FRAME_SECONDS))
        return demo.builder.presentation.tune, demo.tensions[min(step, len(demo.tensions) - 1)]

    def _index_at(self, time: float) -> int:
        while self._starts[-1] <= time:
            lasted = self._demo(self._slots[-1]).seconds
            self._starts.append(self._starts[-1] + lasted)
            self._slots.append(self._slots[-1].after(lasted))
        return max(0, bisect_right(self._starts, time) - 1)
