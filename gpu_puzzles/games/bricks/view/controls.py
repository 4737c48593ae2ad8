"""Keys and buttons push the paddle, and the pointer carries it."""

from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.games.bricks.rules.field import WIDTH
from gpu_puzzles.games.bricks.rules.logic import HELD
from gpu_puzzles.games.bricks.rules.state import State
from gpu_puzzles.games.bricks.view import palette
from gpu_puzzles.present.controls import Controls, Pointer
from gpu_puzzles.sim.game import Inputs, Setup


class PaddleControls(Controls[State]):
    """The pointer is hidden, so only its travel counts: the paddle never jumps to meet it."""

    confines_pointer = True
    held = HELD

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._pointer_x: float | None = None  # in HUD units
        self._target: float | None = None  # unrounded, so that slow travel adds up

    def press(self, command: str, state: State) -> Inputs:
        if command in HELD:
            self._target = None
        return super().press(command, state)

    def pointer(self, event: Pointer, state: State) -> Inputs:
        if event.kind == "press" and event.button == "left":
            return (("launch", 0),)
        before, self._pointer_x = self._pointer_x, event.hud[0]
        if before is None or before == self._pointer_x or state.held:
            return ()
        travel = (self._pointer_x - before) / event.camera.scale / palette.UNIT
        start = state.paddle.x if self._target is None else self._target
        reach = state.paddle.half_width
        self._target = clamp(start + travel, reach, WIDTH - reach)
        return (("target", round(self._target)),)

    def let_go(self) -> None:
        self._pointer_x = self._target = None
