"""What pyglet does differently, or leaves undone, on X11, Windows and macOS."""

import ctypes
import sys
import threading
from collections.abc import Callable
from typing import Any

Action = Callable[[], None]


class System:
    desktop_in_pixels = True  # or else monitors and windows are measured in points
    scroll_sign = 1

    def attach(self, window: Any, ask_to_quit: Action, close: Action, save: Action) -> None:
        """A kiosk refuses `ask_to_quit`. `close` ends the loop, and `save` is for a last moment."""

    def detach(self) -> None:
        """All has been saved."""

    def event_stamp(self) -> float:
        """When the event that is being handled happened, in seconds on the system's own clock."""
        raise NotImplementedError

    def captured_travel(self, travel: float, scale: float, dragging: bool) -> float:
        """Turns pyglet's report of a captured pointer into logical pixels."""
        return travel

    def lose_focus(self, window: Any) -> None:
        pass


class X11(System):
    _STAMPED_EVENTS = range(2, 7)  # keys, buttons and motion, whose structures start alike

    def __init__(self) -> None:
        self._milliseconds = 0

    def attach(self, window: Any, ask_to_quit: Action, close: Action, save: Action) -> None:
        for handlers in (window._event_handlers, window._view_event_handlers):
            for kind in handlers.keys() & self._STAMPED_EVENTS:
                handlers[kind] = self._noting_time(handlers[kind])

    def event_stamp(self) -> float:
        return self._milliseconds / 1000

    def lose_focus(self, window: Any) -> None:
        """A key that is released elsewhere would have its next press taken for a repeat."""
        window.pressed_keys = set()

    def _noting_time(self, handler: Callable[[Any], None]) -> Callable[[Any], None]:
        def handle(event: Any) -> None:
            self._milliseconds = event.xkey.time
            handler(event)

        return handle


class Windows(System):
    _WM_ENDSESSION, _CTRL_CLOSE_EVENT = 0x16, 2

    def __init__(self) -> None:
        self._saved = threading.Event()
        self._ctypes: Any = ctypes  # its Windows names are unknown to other systems

    def attach(self, window: Any, ask_to_quit: Action, close: Action, save: Action) -> None:
        """At a log-off, or as its console closes, a process ends once its handler returns."""

        def on_end_session(message: int, ending: int, reason: int) -> int:
            if ending:
                save()
            return 0

        def on_console_event(event: int) -> bool:
            if event == self._CTRL_CLOSE_EVENT:
                close()
                self._saved.wait()
            return False

        window._event_handlers[self._WM_ENDSESSION] = on_end_session
        self._handler = self._ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_console_event)
        self._ctypes.windll.kernel32.SetConsoleCtrlHandler(self._handler, True)

    def detach(self) -> None:
        self._saved.set()

    def event_stamp(self) -> float:
        return int(self._ctypes.windll.user32.GetMessageTime()) / 1000

    def captured_travel(self, travel: float, scale: float, dragging: bool) -> float:
        """It comes in pixels, and pyglet multiplies a drag's by the scale."""
        return travel / scale / (scale if dragging else 1.0)


class MacOS(System):
    desktop_in_pixels = False
    scroll_sign = -1  # pyglet turns it over, as if it were the pointer's travel
    _TERMINATE_CANCEL = 0

    def attach(self, window: Any, ask_to_quit: Action, close: Action, save: Action) -> None:
        """Cmd-Q and the Dock's Quit would end the process on the spot. They are made to ask."""
        cocoa: Any = sys.modules["pyglet.app.cocoa"]

        def should_terminate(delegate: object, sender: object) -> int:
            ask_to_quit()
            return self._TERMINATE_CANCEL

        should_terminate.__name__ = "applicationShouldTerminate_"  # pyglet reads the selector here
        cocoa._AppDelegate_Implementation._AppDelegate.method("Q@")(should_terminate)

    def event_stamp(self) -> float:
        loop = sys.modules["pyglet.app"].platform_event_loop
        event = loop.NSApp.currentEvent()
        return float(event.timestamp()) if event else 0.0

    def captured_travel(self, travel: float, scale: float, dragging: bool) -> float:
        """It comes in points, and pyglet multiplies all but a drag's by the scale."""
        return travel if dragging else travel / scale


def this_system() -> System:
    return {"win32": Windows, "darwin": MacOS}.get(sys.platform, X11)()
