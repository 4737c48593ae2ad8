"""Puts the picture inside another program's X11 window, as a screensaver's host asks."""

from collections.abc import Callable
from ctypes import byref
from typing import Any

from pyglet.libs.x11 import xlib

from gpu_puzzles.app.window.placement import Placement
from gpu_puzzles.app.window.systems import System
from gpu_puzzles.base.errors import RefusalError

_xlib: Any = xlib


class Embedding(Placement):
    """A child fills the host's window, so that window may have any visual. It takes no input."""

    def __init__(self, window: Any, system: System, host: int, on_gone: Callable[[], None]) -> None:
        """`window` must not have been shown."""
        super().__init__(window, system)
        self._display, self._host, self._on_gone = window._x_display, host, on_gone
        self._filled: tuple[int, int] | None = None
        if self._host_size() is None:
            raise RefusalError(f"there is no window {host:#x} to draw into on this display")
        # Or else, inside the root window, a window manager would put a frame round it.
        unmanaged = _xlib.XSetWindowAttributes(override_redirect=True)
        _xlib.XChangeWindowAttributes(
            self._display, window._window, xlib.CWOverrideRedirect, byref(unmanaged)
        )
        _xlib.XSelectInput(self._display, window._window, xlib.StructureNotifyMask)
        _xlib.XSelectInput(self._display, window._view, xlib.ExposureMask)
        _xlib.XReparentWindow(self._display, window._window, host, 0, 0)
        self.follow(False, 0)
        _xlib.XMapWindow(self._display, window._window)
        _xlib.XSync(self._display, False)
        window.dispatch_events()
        self._settle_on(window.screen)

    def follow(self, fullscreen: bool, number: int) -> None:
        if (size := self._host_size()) is None:
            self._window._mapped = False  # or closing it would wait for ever to see it unmapped
            self._on_gone()
        elif size != self._filled:
            self._filled = size
            _xlib.XResizeWindow(self._display, self._window._window, *size)

    def _host_size(self) -> tuple[int, int] | None:
        facts = _xlib.XWindowAttributes()
        found = _xlib.XGetWindowAttributes(self._display, self._host, byref(facts))
        return (facts.width, facts.height) if found else None
