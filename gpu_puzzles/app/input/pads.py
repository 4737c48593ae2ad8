"""Pads: any number, plugged in at any time. Outside a match of two, they are one set of buttons."""

import contextlib
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

from gpu_puzzles.app.input.keymap import PAD
from gpu_puzzles.sim.players import BOTH, FIRST, for_side

PLUGGED, UNPLUGGED = "plugged", "unplugged"
RELEASE_SHARE = 0.75  # of the dead zone; a stick that trembles at its edge stays pressed
DIAGONAL_SHARE = 0.85  # of the stronger axis, which the weaker must pass to count


class PadEvent(NamedTuple):
    pad: Hashable
    control: str  # a button or trigger by SDL's name, "leftstick xy", "dpad xy" or UNPLUGGED
    x: float = 0.0  # for a button, 1 while it is down
    y: float = 0.0  # up


PadSource = Callable[[], Iterable[PadEvent]]


class Pads:
    def __init__(self) -> None:
        self._down: dict[tuple[Hashable, str], set[str]] = {}  # by pad and control
        self._held: set[str] = set()
        self.sides: dict[Hashable, int] = {}  # of the pads that have joined a match

    def join(self, event: PadEvent, dead_zone: float) -> int | None:
        """A pad without a side takes the first free one, which this returns, by any press."""
        free = [side for side in BOTH if side not in self.sides.values()]
        if event.pad in self.sides or not (free and _buttons(event, set(), dead_zone)):
            return None
        self.sides[event.pad] = free[0]
        return free[0]

    def feed(
        self, event: PadEvent, dead_zone: float, apart: bool = False
    ) -> list[tuple[str, bool]]:
        """The keys that this releases and presses, each with whether it is now down.

        `apart` gives each side's buttons their own names, and leaves out pads without a side.
        """
        if event.control == UNPLUGGED:
            self._down = {key: held for key, held in self._down.items() if key[0] != event.pad}
            self.sides.pop(event.pad, None)
        else:
            key = (event.pad, event.control)
            self._down[key] = _buttons(event, self._down.get(key, set()), dead_zone)
        before = self._held
        after = self._held = {
            for_side(self.sides[pad] if apart else FIRST, button)
            for (pad, _), buttons in self._down.items()
            if pad in self.sides or not apart
            for button in buttons
        }
        changed = sorted(before - after) + sorted(after - before)
        return [(PAD + button, button in after) for button in changed]


def _buttons(event: PadEvent, held: set[str], dead_zone: float) -> set[str]:
    _, control, x, y = event
    pushes = {control: x}
    if control.endswith(" xy"):
        pushes = {"dpleft": -x, "dpright": x, "dpup": y, "dpdown": -y}
    needed = max(dead_zone, DIAGONAL_SHARE * max(pushes.values()))
    return {
        button
        for button, push in pushes.items()
        if push > needed * (RELEASE_SHARE if button in held else 1.0)
    }


class SystemPads:
    """A `PadSource` on pyglet's controllers, which its event loop reads."""

    def __init__(self) -> None:
        self._events: list[PadEvent] = []
        # pyglet raises all manner of errors for missing devices, drivers and permissions.
        with contextlib.suppress(Exception):
            import pyglet.input

            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(on_connect=self._open, on_disconnect=self._lose)
            for pad in self._manager.get_controllers():
                self._open(pad)

    def __call__(self) -> list[PadEvent]:
        events, self._events = self._events, []
        return events

    def _open(self, pad: Any) -> None:
        def tell(control: str, *position: float) -> None:
            self._events.append(PadEvent(id(pad), control, *position))

        def tilt(_: object, stick: str, vector: Any) -> None:
            if stick == "leftstick":
                tell("leftstick xy", *vector)

        pad.push_handlers(
            on_button_press=lambda _, button: tell(button, 1.0),
            on_button_release=lambda _, button: tell(button, 0.0),
            on_trigger_motion=lambda _, trigger, value: tell(trigger, value),
            on_dpad_motion=lambda _, vector: tell("dpad xy", *vector),
            on_stick_motion=tilt,
        )
        # On Linux a pad that cannot rumble raises an error once it is open, and then works.
        with contextlib.suppress(Exception):
            pad.open()
        tell(PLUGGED)
        if read := getattr(pad.device, "select", None):  # Linux alone

            def read_unless_gone() -> None:
                with contextlib.suppress(OSError, ValueError):  # it was pulled out in mid-read
                    read()

            pad.device.select = read_unless_gone

    def _lose(self, pad: Any) -> None:
        self._events.append(PadEvent(id(pad), UNPLUGGED))
