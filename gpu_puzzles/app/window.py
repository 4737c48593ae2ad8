"""The window: feeds the application its input, draws it, and follows the display's refresh rate."""

import contextlib
import signal
import time
from typing import Any, Literal

import arcade
import pyglet
from PIL import Image
from pyglet.window import key, mouse

from gpu_puzzles.app.application import Application
from gpu_puzzles.app.awake import Wakefulness
from gpu_puzzles.app.icon import icon
from gpu_puzzles.app.input.pads import PadSource
from gpu_puzzles.app.pacing import Governor
from gpu_puzzles.app.screens.base import Mouse
from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.gfx.canvas import screen_for
from gpu_puzzles.gfx.gpu import targets
from gpu_puzzles.gfx.gpu.renderer import Renderer

SMALLEST_SIZE = (240, 240)
USUAL_HZ, FASTEST_HZ = 60.0, 240.0  # assumed, and allowed, where a display does not tell its rate
FASTEST_GOVERNED_HZ = 144.0  # past this Python's share sets the rate, and no lower tier would help
PACED_SHARE = 0.97  # of a refresh: a driver that ignores vsync is held to it, and others never wait
RESTING_POLL_SECONDS = 0.04
MEASURE_EVERY_SECONDS = 0.2  # measuring makes the CPU wait for the GPU, so it is seldom done
_NOT_GAME_INPUT = key.MOD_CTRL | key.MOD_ALT | key.MOD_COMMAND | key.MOD_WINDOWS | key.MOD_OPTION
_OWNERS_MODIFIERS = key.MOD_CTRL | key.MOD_SHIFT  # with Q, the way out of a kiosk
_MODIFIER_KEYS = ("CTRL", "ALT", "META", "WINDOWS", "COMMAND", "OPTION")
_BUTTONS: dict[int, Literal["left", "middle", "right"]] = {
    mouse.LEFT: "left",
    mouse.MIDDLE: "middle",
    mouse.RIGHT: "right",
}
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


def _refresh_rate(monitor: Any) -> float | None:
    with contextlib.suppress(Exception):  # virtual and remote displays fail in many ways
        return float(monitor.get_mode().rate) or None
    return None


class GameWindow(arcade.Window):
    def __init__(self, app: Application) -> None:
        self.app = app
        display = pyglet.display.get_display()
        self._monitors = [display.get_default_screen(), *display.get_screens()]
        app.monitors = len(self._monitors) - 1
        if (asked := app.options.monitor or 0) > app.monitors:
            raise WrongCallError(f"there is no monitor {asked}; choose from 1 to {app.monitors}")
        self._hidden = self._confined = self._pointer_hidden = False
        self._pointer = (0.0, 0.0)
        super().__init__(
            *app.options.size, "GPU Puzzles", resizable=True, antialiasing=False, vsync=True,
            enable_polling=False,
        )  # fmt: skip
        self.set_minimum_size(*SMALLEST_SIZE)
        logo = icon().transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        self.set_icon(pyglet.image.ImageData(*logo.size, "RGBA", logo.tobytes()))
        self._placed = (False, self._monitors[0])
        self._rate = _refresh_rate(self._monitors[0])
        self._place()
        software = any(name in self.ctx.info.RENDERER.lower() for name in _SOFTWARE_RENDERERS)
        app.automatic_quality = "low" if software else "high"
        self._governors: dict[tuple[object, type], Governor] = {}
        self._measured_at = 0.0
        self._renderer = Renderer(self.ctx)

    def run_application(self, pads: PadSource) -> None:
        app, wakefulness = self.app, Wakefulness()
        signal.signal(signal.SIGTERM, lambda *_: setattr(app, "closing", True))
        previous = time.perf_counter()
        try:
            while not app.closing:
                self.dispatch_events()
                for event in pads():
                    app.pad(event)
                now = time.perf_counter()
                seconds = self._run_frame(now - previous)
                previous = now
                wakefulness.want(app.keeps_awake and not self._hidden)
                time.sleep(max(0.0, seconds - (time.perf_counter() - now)))
        finally:
            wakefulness.close()
            self.close()

    def _run_frame(self, elapsed: float) -> float:
        """Returns the least time that the frame should take."""
        app = self.app
        if self._hidden:
            app.follow_video()
            return RESTING_POLL_SECONDS
        app.update(elapsed)
        self._place()
        self._hold_pointer()
        size: tuple[int, int] = self.get_framebuffer_size()
        if app.resting or min(size) <= 0:
            return RESTING_POLL_SECONDS
        renderer, frame = self._renderer, app.frame(size)
        renderer.device.draw_calls, started = 0, time.perf_counter()
        renderer.draw(frame, self.ctx.screen)
        app.frame_times.intervals.append(elapsed)
        app.frame_times.facts = (
            f"{app.look.quality} · {renderer.device.draw_calls} draws · "
            f"{renderer.particles:,} particles"
        )
        if app.settings["quality"] == "auto":
            self._govern(size, started)
        if app.screenshot_wanted:
            self._save_screenshot(size)
        self.flip()
        return PACED_SHARE / (self._rate or FASTEST_HZ)

    def _govern(self, size: tuple[int, int], started: float) -> None:
        """Each size and kind of screen has its own cost, and so its own governor."""
        app = self.app
        case = (size, type(app.screen))
        if case not in self._governors:
            self._governors = {c: g for c, g in self._governors.items() if c[0] == size}
            self._governors[case] = Governor(app.automatic_quality)
        governor = self._governors[case]
        if started - self._measured_at > MEASURE_EVERY_SECONDS:
            self._measured_at = started
            self.ctx.finish()
            budget = max(app.refresh_seconds, 1 / FASTEST_GOVERNED_HZ)
            governor.measure(time.perf_counter() - started, budget)
        app.automatic_quality = governor.quality

    def _place(self) -> None:
        """Follows the settings. A monitor that has gone gives way to the system's choice."""
        settings = self.app.settings
        number = settings["monitor"] if settings["monitor"] < len(self._monitors) else 0
        wanted = fullscreen, monitor = settings["fullscreen"], self._monitors[number]
        # On X11 a change while a key is down would swallow that key's next press.
        if wanted != self._placed and not self.app.held:
            if fullscreen or self.fullscreen:
                self.set_fullscreen(fullscreen, monitor if fullscreen else None)
            if not fullscreen and monitor is not self._placed[1]:
                left, top = (monitor.width - self.width) // 2, (monitor.height - self.height) // 2
                self.set_location(monitor.x + max(0, left), monitor.y + max(0, top))
            self._placed, self._rate = wanted, _refresh_rate(monitor)
            self.app.stir()
        self.app.refresh_seconds = 1 / (self._rate or USUAL_HZ)

    def _hold_pointer(self) -> None:
        app = self.app
        if app.pointer_confined != self._confined:
            self._confined = app.pointer_confined
            self.set_exclusive_mouse(self._confined)
        if app.hides_pointer != self._pointer_hidden:
            self._pointer_hidden = app.hides_pointer
            self.set_mouse_visible(not self._pointer_hidden)

    def _save_screenshot(self, size: tuple[int, int]) -> None:
        self.app.screenshot_wanted = False
        picture = Image.fromarray(targets.upright_rgb(targets.read_pixels(self.ctx.screen, size)))
        self.app.captures.save_picture(picture)

    def on_key_press(self, symbol: int, modifiers: int) -> Literal[True]:
        name = key.symbol_string(symbol)
        owners = symbol == key.Q and modifiers & _OWNERS_MODIFIERS == _OWNERS_MODIFIERS
        if owners or self.app.options.screensaver:
            self.app.closing = True
        elif not (modifiers & _NOT_GAME_INPUT or name.endswith(_MODIFIER_KEYS)):
            self.app.key_down(name)
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.app.key_up(key.symbol_string(symbol))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self._confined:  # a captured pointer reports only how far it moved, and meets no edge
            self._pointer = (self._pointer[0] + dx, self._pointer[1] + dy)
        self._send_mouse("move", 0, x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._send_mouse("press", button, x, y)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._send_mouse("release", button, x, y)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._send_mouse("scroll", 0, x, y, scroll_y)

    def on_deactivate(self) -> None:
        self.app.lose_focus()

    def on_hide(self) -> None:
        self._hidden = True
        self.app.lose_focus()
        self.app.speakers.set_music(None)

    def on_show(self) -> None:
        self._hidden = False
        self.app.stir()

    on_expose = on_activate = on_show

    def on_resize(self, width: int, height: int) -> None:
        self.app.stir()

    def on_close(self) -> None:
        self.app.perform("quit")

    def _send_mouse(
        self,
        kind: Literal["move", "press", "release", "scroll"],
        button: int,
        x: float,
        y: float,
        scroll: float = 0.0,
    ) -> None:
        if not self._confined:
            self._pointer = (x, y)
        x, y = self._pointer[0], self.height - self._pointer[1]
        scale = screen_for(self.width, self.height).width / max(1, self.width)
        name = _BUTTONS.get(button) or "none"
        self.app.mouse(Mouse(kind, name, (x, y), (x * scale, y * scale), time.monotonic(), scroll))
