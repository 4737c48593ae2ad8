"""The window. It runs on pyglet's event loop, feeds the application its input, and draws it."""

import contextlib
import time
from typing import Literal

import arcade
import pyglet
from PIL import Image
from pyglet.window import key, mouse

from gpu_puzzles.app.application import Application
from gpu_puzzles.app.input.pads import PadSource
from gpu_puzzles.app.input.wheel import Wheel
from gpu_puzzles.app.screens.base import Mouse
from gpu_puzzles.app.window import monitors
from gpu_puzzles.app.window.awake import Wakefulness
from gpu_puzzles.app.window.event_clock import EventClock
from gpu_puzzles.app.window.frame_loop import FrameLoop
from gpu_puzzles.app.window.icon import icon
from gpu_puzzles.app.window.placement import Placement
from gpu_puzzles.app.window.signals import closing_on_signals
from gpu_puzzles.app.window.swap_chain import SwapChain
from gpu_puzzles.app.window.systems import this_system
from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.gfx.canvas import screen_for
from gpu_puzzles.gfx.frame import turned_size

SMALLEST_SIZE = (240, 240)
_DESKTOP_MODIFIERS = key.MOD_ALT | key.MOD_COMMAND | key.MOD_WINDOWS | key.MOD_OPTION
_OWNERS_MODIFIERS = key.MOD_CTRL | key.MOD_SHIFT  # with Q, the way out of a kiosk
_DESKTOP_KEYS = ("ALT", "META", "WINDOWS", "COMMAND", "OPTION")
_CTRL_KEYS = ("LCTRL", "RCTRL")
_BUTTONS: dict[int, Literal["left", "middle", "right"]] = {
    mouse.LEFT: "left",
    mouse.MIDDLE: "middle",
    mouse.RIGHT: "right",
}
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


class GameWindow(arcade.Window):
    def __init__(self, app: Application) -> None:
        self.app, self._system = app, this_system()
        display = pyglet.display.get_display()
        app.monitors = len(display.get_screens())
        if (asked := app.options.monitor or 0) > app.monitors:
            raise WrongCallError(f"there is no monitor {asked}; choose from 1 to {app.monitors}")
        self._captured = self._pointer_hidden = False
        self._pointer = (0.0, 0.0)  # logical pixels from the top left of the upright picture
        self._ctrls_down: set[str] = set()
        self._wheel, self._event_clock = Wheel(), EventClock()
        self._failure: BaseException | None = None
        first = display.get_default_screen()
        scale = first.get_scale() if self._system.desktop_in_pixels else 1.0
        super().__init__(
            *monitors.fitted_size(app.options.size, first, scale), "GPU Puzzles", resizable=True,
            antialiasing=False, vsync=True, enable_polling=False,
            visible=not app.options.host_window,
        )  # fmt: skip
        pyglet.clock.unschedule(self._dispatch_frame)  # Arcade's 60 Hz; we follow the display
        self.set_minimum_size(*SMALLEST_SIZE)
        logo = icon().transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        self.set_icon(pyglet.image.ImageData(*logo.size, "RGBA", logo.tobytes()))
        self._placement = self._new_placement()
        self._place()
        self._swap_chain = SwapChain(self.ctx)
        software = any(name in self.ctx.info.RENDERER.lower() for name in _SOFTWARE_RENDERERS)
        quality = "low" if software else "high"
        self._loop = FrameLoop(app, self._swap_chain, quality, time.perf_counter)

    def run_application(self, pads: PadSource) -> None:
        """Returns when the application has closed, and so has saved."""
        app, wakefulness = self.app, Wakefulness()
        # A screensaver's host waits for the end, and there is nothing to save.
        signals = (
            contextlib.nullcontext() if app.options.host_window else closing_on_signals(app.end)
        )
        with signals, contextlib.ExitStack() as ending:
            for step in (self.close, wakefulness.close, self._system.detach, app.close):
                ending.callback(step)  # they run from last to first
            self._system.attach(self, self.on_close, app.end, app.close)
            pyglet.clock.schedule_once(self._tick, 0.0, pads, wakefulness)
            pyglet.app.run(None)
            if self._failure:
                raise self._failure

    def _tick(self, _: float, pads: PadSource, wakefulness: Wakefulness) -> None:
        try:
            for event in pads():
                self.app.pad(event)
            if not self.app.closing:
                delay = self._run_frame()
                wakefulness.want(self.app.keeps_awake and self.app.visible)
                pyglet.clock.get_default().update_time()  # or the delay would count from before
                pyglet.clock.schedule_once(self._tick, delay, pads, wakefulness)
                return
        except BaseException as error:  # Windows and macOS may have called us, and would drop it
            self._failure = error
        pyglet.app.exit()

    def _run_frame(self) -> float:
        """Returns the seconds until the next."""
        app, loop = self.app, self._loop
        if not app.visible:
            app.follow_video()
            if app.options.host_window:  # which hides ours as it goes
                self._place()
            return loop.rest()
        loop.refresh_hz = self._placement.refresh_hz
        loop.update()
        self._place()
        self._hold_pointer()
        if app.resting:
            return loop.rest()
        self.draw(0.0)
        return loop.seconds_to_next_frame()

    def draw(self, dt: float) -> None:
        """pyglet calls this too, while Windows moves or resizes the window."""
        if min(self.get_framebuffer_size()) > 0 and not self.app.closing:
            super().draw(dt)
            self._swap_chain.swapped()

    def on_draw(self) -> None:
        size: tuple[int, int] = self.get_framebuffer_size()
        self._loop.paint(size)
        if self.app.screenshot_wanted:
            self.app.screenshot_wanted = False
            self.app.captures.save_picture(self._swap_chain.picture(size))

    def set_vsync(self, vsync: bool) -> None:
        """On Windows pyglet leaves it off unless the window is fullscreen."""
        super().set_vsync(vsync)
        self.context.set_vsync(vsync)

    def _new_placement(self) -> Placement:
        if host := self.app.options.host_window:
            from gpu_puzzles.app.window.embedding import Embedding  # it loads Xlib

            return Embedding(self, self._system, host, self.app.end)
        return Placement(self, self._system)

    def _place(self) -> None:
        # On X11 a change while a key is down would swallow that key's next press.
        if not self.app.held:
            self._placement.follow(self.app.settings["fullscreen"], self.app.settings["monitor"])
            self.app.monitors = len(self._placement.monitors)

    def _hold_pointer(self) -> None:
        app = self.app
        if app.pointer_confined != self._captured:
            self._captured = app.pointer_confined
            self.set_exclusive_mouse(self._captured)
        if app.hides_pointer != self._pointer_hidden:
            self._pointer_hidden = app.hides_pointer
            self.set_mouse_visible(not self._pointer_hidden)

    def on_key_press(self, symbol: int | None, modifiers: int) -> Literal[True]:
        if symbol is None:  # macOS has keys that pyglet cannot name
            return True
        name = key.symbol_string(symbol)
        owners = symbol == key.Q and modifiers & _OWNERS_MODIFIERS == _OWNERS_MODIFIERS
        self._date_input()
        self._ctrls_down |= {name}.intersection(_CTRL_KEYS)
        if owners or self.app.options.screensaver:
            self.app.end()
        elif name.endswith("COMMAND"):  # while it is down, macOS tells of no release
            for held in sorted(self.app.held):
                self.app.key_up(held)
        elif self._is_game_input(name, modifiers):
            self.app.key_down(name)
        return True

    def _is_game_input(self, name: str, modifiers: int) -> bool:
        """Chords are the desktop's. A Ctrl that has been given a job is a key like any other."""
        if modifiers & _DESKTOP_MODIFIERS or name.endswith(_DESKTOP_KEYS):
            return False
        if name in _CTRL_KEYS:
            return self.app.has_use_for(name)
        return not modifiers & key.MOD_CTRL or any(map(self.app.has_use_for, self._ctrls_down))

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if symbol is not None:
            self._date_input()
            self._ctrls_down.discard(name := key.symbol_string(symbol))
            self.app.key_up(name)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._move_pointer(x, y, dx, dy, dragging=False)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self._move_pointer(x, y, dx, dy, dragging=True)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._send_mouse("press", button, x, y)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._send_mouse("release", button, x, y)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        """At the pointer's last place, since on Windows `x` and `y` are not scaled."""
        self._send_mouse("scroll", 0, x, y, scroll_y * self._system.scroll_sign)

    def on_activate(self) -> None:
        if not self.app.focused:
            self._placement.look_again()
        self.app.focused = True
        self.on_show()

    def on_deactivate(self) -> None:
        self.app.focused = False
        self._ctrls_down.clear()
        self._system.lose_focus(self)
        self.app.lose_focus()

    def on_hide(self) -> None:
        self.app.visible = False
        self.app.lose_focus()
        self.app.speakers.set_music(None)

    def on_show(self) -> None:
        self.app.visible = True
        self.app.stir()

    on_expose = on_show

    def on_move(self, x: int, y: int) -> None:
        self._placement.moved = True

    def on_resize(self, width: int, height: int) -> None:
        self.app.stir()

    def on_scale(self, scale: float, dpi: int) -> None:
        self.app.stir()

    def on_close(self) -> None:
        self.app.perform("quit")

    def _date_input(self) -> float:
        """Tells the application when the event that is being handled happened."""
        happened = self._event_clock.time_of(self._system.event_stamp(), time.perf_counter())
        self.app.input_seconds = happened - self._loop.updated_at
        return happened

    def _move_pointer(self, x: float, y: float, dx: float, dy: float, dragging: bool) -> None:
        if self._captured:  # it reports only how far it moved, and meets no edge
            dx, dy = (self._system.captured_travel(d, self.scale, dragging) for d in (dx, dy))
            self._pointer = (self._pointer[0] + dx, self._pointer[1] - dy)
        self._send_mouse("move", 0, x, y)

    def _send_mouse(
        self,
        kind: Literal["move", "press", "release", "scroll"],
        button: int,
        x: float,
        y: float,
        scroll: float = 0.0,
    ) -> None:
        size, turns = (self.width, self.height), self.app.options.show_file.turns
        if not self._captured and kind != "scroll":
            self._pointer = (x, self.height - y)
            for turn in range(turns):
                across, down = self._pointer
                self._pointer = (down, turned_size(size, turn)[0] - across)
        x, y = self._pointer
        scale = screen_for(*size).width / max(1, self.width)
        name, seconds = _BUTTONS.get(button) or "none", self._date_input()
        notches = self._wheel.turn(scroll, seconds)
        self.app.mouse(Mouse(kind, name, (x, y), (x * scale, y * scale), seconds, scroll, notches))
