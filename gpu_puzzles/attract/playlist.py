"""Demos laid end to end in the show's time."""

import math
from collections import deque
from typing import NamedTuple

from gpu_puzzles.attract.demo_game import DemoGame
from gpu_puzzles.attract.faults import Faults
from gpu_puzzles.attract.supply import Supply
from gpu_puzzles.fx.cues import Sound

LONGEST_SOUND_STRIDE_SECONDS = 1.0  # a sound's cue outlives this, and so does any demo


class Playing(NamedTuple):
    demo: DemoGame
    age: float


class Playlist:
    """It keeps the last two demos, so time may go back a little. Further back, it starts over."""

    def __init__(self, supply: Supply, faults: Faults) -> None:
        self.supply = supply
        self._faults = faults
        self._recent: deque[tuple[float, DemoGame]] = deque(maxlen=2)  # each with its start
        self._held_until = -math.inf

    def at(self, time: float) -> Playing:
        recent, time = self._recent, max(time, 0.0)
        if not recent or time < recent[0][0]:
            recent.clear()
            recent.append((0.0, self.supply.next(None)))
        start, demo = recent[-1]
        while time >= start + demo.seconds and not demo.growing:
            recent.append((start + demo.seconds, self.supply.next(demo)))
            start, demo = recent[-1]
        if time < start:
            start, demo = recent[0]
        elif time > start + demo.seconds:  # the bot is late, so its game waits for it
            start, self._held_until = time - demo.seconds, time
            recent[-1] = (start, demo)
        demo.reach(time - start)
        return Playing(demo, time - start)

    def sounds(self, after: float, until: float) -> list[Sound]:
        """Those that start in this stretch, with their births in the show's time."""
        heard: list[Sound] = []
        while after < until:
            end = min(after + LONGEST_SOUND_STRIDE_SECONDS, until)
            self.at(end)
            after = max(after, self._held_until)
            for start, demo in self._recent:
                first, last = max(after - start, 0.0), min(end - start, demo.seconds)
                if first < last:
                    with self._faults.guarding(demo):
                        sounds = demo.sounds(first, last)
                        heard += (sound._replace(birth=start + sound.birth) for sound in sounds)
            after = end
        return heard
