"""People's keys and pads, as the inputs of the sides that they play."""

from collections.abc import Callable, Sequence
from typing import Any

from gpu_puzzles.present.controls import Binding, Controls, Pointer
from gpu_puzzles.sim.game import Inputs, Setup
from gpu_puzzles.sim.players import BOTH, FIRST, for_side, from_side, side_of
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.sim.versus.match import Match

# Two sets on one keyboard: the first side's, and the second's.
_KEY_SETS = {
    "left": (("A",), ("LEFT",)),
    "right": (("D",), ("RIGHT",)),
    "down": (("S",), ("DOWN",)),
    "clockwise": (("W",), ("UP",)),
    "anticlockwise": (("Q",), ("SLASH",)),
    "half_turn": (("E",), ("PERIOD",)),
    "drop": (("SPACE",), ("RETURN", "ENTER")),
    "swap": (("C", "LSHIFT"), ("COMMA", "RSHIFT")),
}


def for_two_people(bindings: Sequence[Binding]) -> tuple[Binding, ...]:
    """Keys alone: each pad has the game's usual buttons."""
    return tuple(
        Binding(
            for_side(side, binding.command),
            binding.label,
            _KEY_SETS[binding.command][side],
            prompt=binding.prompt,
        )
        for side in BOTH
        for binding in bindings
    )


class MatchControls(Controls[Match]):
    """A person alone has the usual commands, on whichever side. The pointer is the first's."""

    def __init__(self, header: Header, make: Callable[[Setup], Controls[Any]]) -> None:
        super().__init__(header.setup)
        self._people = header.people
        self._own = [make(header.setup) for _ in BOTH]

    def press(self, command: str, state: Match) -> Inputs:
        side, own = self._whose(command)
        return from_side(side, self._own[side].press(own, state.sides[side].board))

    def release(self, command: str, state: Match) -> Inputs:
        side, own = self._whose(command)
        return from_side(side, self._own[side].release(own, state.sides[side].board))

    def pointer(self, event: Pointer, state: Match) -> Inputs:
        side = self._people[FIRST]
        return from_side(side, self._own[side].pointer(event, state.sides[side].board))

    def let_go(self) -> None:
        for controls in self._own:
            controls.let_go()

    def _whose(self, command: str) -> tuple[int, str]:
        person, own = side_of(command)
        return self._people[person], own
