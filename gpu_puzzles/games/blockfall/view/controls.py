"""Keys, buttons and the pointer. The rules do the repeating, so only presses and releases go in."""

from gpu_puzzles.games.blockfall.rules.state import State
from gpu_puzzles.present.controls import Controls, Pointer
from gpu_puzzles.present.swipes import Swipes
from gpu_puzzles.sim.game import Inputs, Setup
from gpu_puzzles.sim.key_repeat import HELD

_SWIPES = {"down": "drop", "up": "swap", "short": "clockwise"}


class WellControls(Controls[State]):
    """A drag carries the piece a column for each cell that it crosses."""

    held = HELD

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._pressed: set[str] = set()
        self._swipes = Swipes()
        self._carried_to: float | None = None  # HUD x, once a drag has moved the piece

    def press(self, command: str, state: State) -> Inputs:
        if command in self._pressed:  # the system's own key repeat
            return ()
        self._pressed.add(command)
        return super().press(command, state)

    def release(self, command: str, state: State) -> Inputs:
        self._pressed.discard(command)
        return super().release(command, state)

    def pointer(self, event: Pointer, state: State) -> Inputs:
        if event.kind == "scroll":
            return self.tap("down") if event.notches < 0 else ()
        if event.kind == "press" and event.button == "right":
            return self.tap("anticlockwise")
        if event.kind == "move":
            return self._carry(event)
        carried, self._carried_to = self._carried_to is not None, None
        verdict = self._swipes.feed(event)
        if verdict is None or verdict == "diagonal" or (carried and verdict != "down"):
            return ()
        return self.tap(_SWIPES.get(verdict, verdict))

    def let_go(self) -> None:
        self._pressed.clear()
        self._swipes.start = self._carried_to = None

    def _carry(self, event: Pointer) -> Inputs:
        start, cell = self._swipes.start, event.camera.scale
        if start is None:
            return ()
        dx, dy = event.hud[0] - start.hud[0], event.hud[1] - start.hud[1]
        if self._carried_to is None and abs(dy) > abs(dx):
            return ()  # a swipe up or down may wander without shifting the piece
        origin = start.hud[0] if self._carried_to is None else self._carried_to
        columns = int((event.hud[0] - origin) / cell)
        if columns:
            self._carried_to = origin + columns * cell
        return self.tap("right" if columns > 0 else "left") * abs(columns)
