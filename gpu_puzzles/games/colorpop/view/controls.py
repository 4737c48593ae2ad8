"""Keys, buttons and swipes. The rules do the repeating."""

from gpu_puzzles.games.colorpop.rules.field import WIDTH
from gpu_puzzles.games.colorpop.rules.logic import State
from gpu_puzzles.present.controls import Controls, Pointer
from gpu_puzzles.present.swipes import Swipes
from gpu_puzzles.sim.game import Inputs, Setup
from gpu_puzzles.sim.key_repeat import HELD

_GESTURES = {"up": "clockwise", "short": "clockwise", "down": "drop"}


class PairControls(Controls[State]):
    """A swipe sideways moves the pair by as many columns as it spans."""

    held = HELD

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._swipes = Swipes()

    def pointer(self, event: Pointer, state: State) -> Inputs:
        start, verdict = self._swipes.start, self._swipes.feed(event)
        if start is None or verdict is None or verdict == "diagonal":
            return ()
        if verdict in _GESTURES:
            return self.tap(_GESTURES[verdict])
        span = abs(event.hud[0] - start.hud[0]) / event.camera.scale
        return self.tap(verdict) * min(max(1, round(span)), WIDTH - 1)

    def let_go(self) -> None:
        self._swipes.start = None
