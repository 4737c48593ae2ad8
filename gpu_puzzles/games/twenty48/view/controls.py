"""Keys are moves as they are; a swipe becomes one."""

from gpu_puzzles.games.twenty48.rules.logic import DIRECTIONS, State
from gpu_puzzles.present.controls import Controls, Pointer
from gpu_puzzles.present.swipes import Swipes
from gpu_puzzles.sim.game import Inputs, Setup


class SwipeControls(Controls[State]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._swipes = Swipes(setup.options["swipe_min"])

    def pointer(self, event: Pointer, state: State) -> Inputs:
        verdict = self._swipes.feed(event)
        return ((verdict, 0),) if verdict and verdict in DIRECTIONS else ()

    def let_go(self) -> None:
        self._swipes.start = None
