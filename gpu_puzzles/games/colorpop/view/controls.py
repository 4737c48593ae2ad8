"""Keys, buttons and swipes. The rules do the repeating."""

from gpu_puzzles.games.colorpop.rules.field import WIDTH
from gpu_puzzles.games.colorpop.rules.logic import HELD, State
from gpu_puzzles.present.controls import Controls, Pointer
from gpu_puzzles.present.swipes import Swipes
from gpu_puzzles.sim.game import Inputs, Setup

_GESTURES = {"up": "clockwise", "short": "clockwise", "down": "drop"}


class PairControls(Controls[State]):
    """A swipe sideways moves the pair by as many columns as it spans."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._swipes = Swipes()

    def press(self, command: str, state: State) -> Inputs:
        return ((command, int(command in HELD)),)

    def release(self, command: str, state: State) -> Inputs:
        return ((command, 0),) if command in HELD else ()

    def pointer(self, event: Pointer, state: State) -> Inputs:
        start, verdict = self._swipes.start, self._swipes.feed(event)
        if start is None or verdict is None or verdict == "diagonal":
            return ()
        if verdict in _GESTURES:
            return ((_GESTURES[verdict], 0),)
        span = abs(event.hud[0] - start.hud[0]) / event.camera.scale
        return ((verdict, 1), (verdict, 0)) * min(max(1, round(span)), WIDTH - 1)

    def let_go(self) -> None:
        self._swipes.start = None
