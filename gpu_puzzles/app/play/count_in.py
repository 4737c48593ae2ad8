"""The beats before a real-time game starts or goes on."""

import math
from collections.abc import Callable

from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.sim.game import Inputs
from gpu_puzzles.sim.key_repeat import charge
from gpu_puzzles.ui.menus.pages import chime

BEATS, BEAT_SECONDS = 3, 0.5


class CountIn:
    def __init__(self, play: Callable[[list[Sound]], object]) -> None:
        self._play = play
        self._seconds_left = 0.0
        self._left_at_press: dict[str, float] = {}  # by command

    @property
    def running(self) -> bool:
        return self._seconds_left > 0.0

    @property
    def beats_left(self) -> float:
        return self._seconds_left / BEAT_SECONDS

    def start(self) -> None:
        self._seconds_left = BEATS * BEAT_SECONDS
        self._play(chime("up"))

    def update(self, elapsed: float) -> None:
        beat = math.ceil(self.beats_left)
        self._seconds_left -= elapsed
        if math.ceil(self.beats_left) != beat:
            self._play(chime("up" if self.running else "accept"))

    def note_press(self, command: str) -> None:
        self._left_at_press[command] = self._seconds_left

    def charges(self, command: str, pressed: Inputs) -> Inputs:
        """Credits key repeat with the part of the count that the command was held through."""
        held_seconds = self._left_at_press[command]
        return tuple(one for action, _ in pressed for one in charge(action, held_seconds))
