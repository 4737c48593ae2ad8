"""Key repeat counted in ticks, as an immutable value that a game keeps in its state.

Each tick, feed it that tick's presses and releases in order, then call `ticked` once.
"""

from typing import NamedTuple

from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.game import Inputs
from gpu_puzzles.sim.options import Option
from gpu_puzzles.sim.players import for_side, side_of

SIDES = {"left": -1, "right": 1}
HELD = (*SIDES, "down")  # the actions of `HeldKeys`, which take 1 for a press and 0 for a release
AS_FAR_AS_IT_GOES = 1000  # the steps of an instant repeat
LONGEST_DELAY_MS, LONGEST_INTERVAL_MS = 1000, 500
# The action that says for how many ticks a direction was already held when its press arrived.
CHARGE, CHARGE_TICKS = "charge", range(ticks(LONGEST_DELAY_MS / 1000) + 1)


def repeat_options(das_ms: int, arr_ms: int, soft_drop_ms: int) -> tuple[Option, ...]:
    """With these defaults."""
    return tuple(
        Option(key, label, default, 0, high, menu_step=step, handling=True)
        for key, label, default, high, step in (
            ("das_ms", "Repeat delay (ms)", das_ms, LONGEST_DELAY_MS, 10),
            ("arr_ms", "Repeat interval (ms)", arr_ms, LONGEST_INTERVAL_MS, 8),
            ("soft_drop_ms", "Soft drop (ms a row)", soft_drop_ms, LONGEST_INTERVAL_MS, 8),
        )
    )


def charge(action: str, seconds: float) -> Inputs:
    """What follows the press of a key that was held this long while the game stood still."""
    player, own = side_of(action)
    held_ticks = min(ticks(seconds), CHARGE_TICKS[-1])
    return ((for_side(player, CHARGE), held_ticks),) if own in SIDES else ()


def repeat_ticks(milliseconds: int) -> int:
    """A delay or interval to the nearest tick. Only 0 is instant."""
    return max(1, ticks(milliseconds / 1000)) if milliseconds else 0


class KeyRepeat(NamedTuple):
    """Keys that oppose each other, such as -1 and 1 for left and right. The latest one wins."""

    held: tuple[int, ...] = ()  # in the order of their presses
    wait: int = 0  # ticks until the next repeat

    @property
    def direction(self) -> int:
        """The key that is in charge, or 0."""
        return self.held[-1] if self.held else 0

    def pressed(self, direction: int, delay: int) -> tuple["KeyRepeat", int]:
        """Also returns the steps to take now: 1, or 0 for the system's repeat of a held key."""
        if direction in self.held:
            return self, 0
        return KeyRepeat((*self.held, direction), max(1, delay)), 1

    def released(self, direction: int, delay: int) -> "KeyRepeat":
        """An earlier key takes over after a fresh delay, so that a tap back is not undone."""
        held = tuple(key for key in self.held if key != direction)
        if not held:
            return KeyRepeat()
        return KeyRepeat(held, max(1, delay) if direction == self.direction else self.wait)

    def ticked(self, interval: int) -> tuple["KeyRepeat", int]:
        """Also returns the steps to take in `direction`. An interval of 0 is instant."""
        if not self.held:
            return self, 0
        if self.wait:
            return KeyRepeat(self.held, self.wait - 1), 0
        if not interval:
            return self, AS_FAR_AS_IT_GOES
        return KeyRepeat(self.held, interval - 1), 1

    def charged(self, elapsed: int = 1) -> "KeyRepeat":
        """In place of `ticked` while there is nothing to move: the delay runs out and stays so."""
        return KeyRepeat(self.held, max(0, self.wait - elapsed)) if self.wait else self

    def delayed(self, delay: int) -> "KeyRepeat":
        """A held key does not repeat for at least this long."""
        return KeyRepeat(self.held, max(self.wait, delay)) if self.held else self


class HeldKeys(NamedTuple):
    """Left, right and down, as a falling piece is steered.

    Each change also returns the columns to shift, which are negative to the left, and the rows to
    drop.
    """

    sideways: KeyRepeat = KeyRepeat()
    down: KeyRepeat = KeyRepeat()

    @property
    def any_held(self) -> bool:
        return bool(self.sideways.held or self.down.held)

    def given(
        self, action: str, pressed: int, side_delay: int, down_delay: int
    ) -> tuple["HeldKeys", int, int]:
        if action == "down":
            down, rows = self.down.pressed(1, down_delay) if pressed else (KeyRepeat(), 0)
            return HeldKeys(self.sideways, down), 0, rows
        side = SIDES[action]
        if not pressed:
            return HeldKeys(self.sideways.released(side, side_delay), self.down), 0, 0
        sideways, steps = self.sideways.pressed(side, side_delay)
        return HeldKeys(sideways, self.down), side * steps, 0

    def precharged(self, elapsed: int) -> "HeldKeys":
        """For the `CHARGE` action. The press has moved one column on this tick already."""
        return HeldKeys(self.sideways.charged(elapsed).delayed(1), self.down)

    def ticked(self, side_interval: int, down_interval: int) -> tuple["HeldKeys", int, int]:
        sideways, steps = self.sideways.ticked(side_interval)
        down, rows = self.down.ticked(down_interval)
        return HeldKeys(sideways, down), sideways.direction * steps, rows
