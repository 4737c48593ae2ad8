"""Keeps the window where the settings want it, and knows the monitor that it is on."""

from typing import Any

from gpu_puzzles.app.window import monitors
from gpu_puzzles.app.window.systems import System


class Placement:
    def __init__(self, window: Any, system: System) -> None:
        self._window, self._system = window, system
        self.monitors: list[Any] = window.display.get_screens()
        self.refresh_hz: float | None = None
        self.moved = True
        self._placed = (False, 0)
        self._monitor: Any = None
        self._windowed_size = self._size()

    def follow(self, fullscreen: bool, number: int) -> None:
        """Monitors count from 1. With 0, or one that has gone, it stays on the one it is on."""
        if self.moved:
            self.moved = False
            self._settle_on(self._monitor_under_window())
        if (fullscreen, number) == self._placed:
            return
        window, chosen = self._window, number != self._placed[1]
        self.monitors = window.display.get_screens()
        named = 0 < number <= len(self.monitors)
        monitor = self.monitors[number - 1] if named else self._monitor_under_window()
        if fullscreen:
            self._windowed_size = self._windowed_size if window.fullscreen else self._size()
            window.set_fullscreen(True, monitor)
        elif window.fullscreen:
            # On X11 pyglet would give the size back without the desktop's scale.
            width, height = self._windowed_size
            window.set_fullscreen(False, width=width, height=height)
        if named and chosen and not fullscreen:
            window.set_location(*monitors.centered(self._size(), monitor))
        self._placed = (fullscreen, number)
        self._settle_on(monitor)

    def look_again(self) -> None:
        """A monitor may have been plugged in, or given another mode."""
        self.monitors, self._monitor, self.moved = self._window.display.get_screens(), None, True

    def _settle_on(self, monitor: Any) -> None:
        if monitor is not self._monitor:
            self._monitor, self.refresh_hz = monitor, monitors.refresh_hz(monitor)

    def _monitor_under_window(self) -> Any:
        window = self._window
        if window.fullscreen:
            return window.screen
        (left, top), (width, height) = window.get_location(), self._size()
        return monitors.nearest(self.monitors, left + width / 2, top + height / 2)

    def _size(self) -> tuple[int, int]:
        window = self._window
        in_pixels = self._system.desktop_in_pixels
        size: tuple[int, int] = window.get_framebuffer_size() if in_pixels else window.get_size()
        return size
