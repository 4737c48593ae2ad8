"""The window: owns the renderer, the worker and the speakers, and runs the loop."""

import sys
import time
from datetime import datetime
from typing import Any, Literal

import arcade
import pyglet
from PIL import Image
from pyglet.window import key, mouse

from gpu_puzzles.app.keymap import Keymap
from gpu_puzzles.app.launch import WindowOptions
from gpu_puzzles.app.screen import Mouse, Screen
from gpu_puzzles.audio.speakers import Speakers
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx.canvas import screen_for
from gpu_puzzles.gfx.gpu import targets
from gpu_puzzles.gfx.gpu.renderer import Renderer
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.errors import RefusalError, WrongCallError
from gpu_puzzles.sim.worker import Worker
from gpu_puzzles.storage import files, home

SMALLEST_SIZE = (240, 240)
FASTEST_FRAME_SECONDS = 1 / 240  # where the driver ignores vsync, this keeps the loop from spinning
_NOT_GAME_INPUT = key.MOD_CTRL | key.MOD_ALT | key.MOD_COMMAND | key.MOD_WINDOWS | key.MOD_OPTION
_BUTTONS: dict[int, Literal["left", "middle", "right"]] = {
    mouse.LEFT: "left",
    mouse.MIDDLE: "middle",
    mouse.RIGHT: "right",
}
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


def _monitor(number: int | None) -> Any:
    display = pyglet.display.get_display()
    monitors = display.get_screens()
    if number is None:
        return display.get_default_screen()
    if number > len(monitors):
        raise WrongCallError(f"there is no monitor {number}; choose from 1 to {len(monitors)}")
    return monitors[number - 1]


class GameWindow(arcade.Window):
    def __init__(self, options: WindowOptions) -> None:
        self._screen_shown: Screen | None = None
        self._monitor = _monitor(options.monitor)
        super().__init__(
            *options.size, "GPU Puzzles", resizable=True, antialiasing=False, vsync=True,
            enable_polling=False,
        )  # fmt: skip
        self.set_minimum_size(*SMALLEST_SIZE)
        if options.fullscreen:
            self.set_fullscreen(True, self._monitor)
        software = any(name in self.ctx.info.RENDERER.lower() for name in _SOFTWARE_RENDERERS)
        quality = options.quality or ("low" if software else "high")
        self.look = Look(quality, options.reduced_motion, backgrounds=options.backgrounds)
        self.renderer = Renderer(self.ctx)
        self.worker = Worker()
        self.speakers = Speakers(options.muted)
        self._announcing = options.announce
        self._announced = ""
        self._keymap = Keymap()
        self._orders: list[str] = []
        self._confined = False
        self._pointer = (0.0, 0.0)

    def run_screen(self, first: Screen) -> None:
        self.show(first)
        previous = time.perf_counter()
        try:
            while "quit" not in self._orders:
                self.dispatch_events()
                now = time.perf_counter()
                self._run_frame(now - previous)
                previous = now
                time.sleep(max(0.0, FASTEST_FRAME_SECONDS - (time.perf_counter() - now)))
        finally:
            self._current.leave()
            self.worker.close()
            self.speakers.close()
            self.close()

    def show(self, screen: Screen) -> None:
        if self._screen_shown:
            self._screen_shown.leave()
        self._screen_shown = screen

    def announce(self, status: str) -> None:
        if self._announcing and status != self._announced:
            self._announced = status
            print(status, flush=True)

    def confine_pointer(self, confined: bool) -> None:
        if confined != self._confined:
            self._confined = confined
            self.set_exclusive_mouse(confined)

    def perform(self, command: str) -> None:
        self._orders.append(command)

    @property
    def _current(self) -> Screen:
        assert self._screen_shown
        return self._screen_shown

    def _run_frame(self, elapsed: float) -> None:
        self.worker.poll()
        self._current.update(elapsed)
        size: tuple[int, int] = self.get_framebuffer_size()
        if min(size) > 0:
            self.renderer.draw(self._current.frame(size), self.ctx.screen, (0, 0, size[0], size[1]))
        if "screenshot" in self._orders:
            self._save_screenshot(size)
        self.flip()
        if "fullscreen" in self._orders:
            self.set_fullscreen(not self.fullscreen, None if self.fullscreen else self._monitor)
        self._orders = [order for order in self._orders if order == "quit"]

    def _save_screenshot(self, size: tuple[int, int]) -> None:
        path = home.captures_folder() / f"{datetime.now():%Y-%m-%d %H.%M.%S.%f}.png"
        picture = Image.fromarray(targets.upright_rgb(targets.read_pixels(self.ctx.screen, size)))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with files.replacing(path) as partial:
                picture.save(partial, compress_level=1)
        except (OSError, RefusalError) as error:
            print(f"The screenshot was not saved: {error}", file=sys.stderr)

    def on_key_press(self, symbol: int, modifiers: int) -> Literal[True]:
        name = key.symbol_string(symbol)
        if not modifiers & _NOT_GAME_INPUT and self._keymap.command(name) != "fullscreen":
            self._current.key_down(name)
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        name = key.symbol_string(symbol)
        # On X11 a toggle during the press would swallow that key's next press.
        if self._keymap.command(name) == "fullscreen":
            self.perform("fullscreen")
        self._current.key_up(name)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self._confined:  # a captured pointer reports only how far it moved
            old_x, old_y = self._pointer
            self._pointer = (clamp(old_x + dx, 0, self.width), clamp(old_y + dy, 0, self.height))
        self._send_mouse("move", 0, x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._send_mouse("press", button, x, y)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._send_mouse("release", button, x, y)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._send_mouse("scroll", 0, x, y, scroll_y)

    def on_deactivate(self) -> None:
        if self._screen_shown:
            self._screen_shown.lose_focus()

    on_hide = on_deactivate

    def on_close(self) -> None:
        self.perform("quit")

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
        self._current.mouse(
            Mouse(kind, name, (x, y), (x * scale, y * scale), time.monotonic(), scroll)
        )
