"""Opens the window, or says why it cannot be opened."""

from collections.abc import Callable

from gpu_puzzles.app.application import Application
from gpu_puzzles.app.input.pads import SystemPads
from gpu_puzzles.app.options import WindowOptions
from gpu_puzzles.app.screens.base import Screen
from gpu_puzzles.app.window import collector
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.gfx.gpu import driver

__all__ = ["WindowOptions", "launch"]


def launch(options: WindowOptions, first_screen: Callable[[Application], Screen]) -> None:
    if not driver.has_display():
        raise RefusalError(
            "there is no display to open a window on.\n"
            "Run this on a desktop or set DISPLAY; `gpu-puzzles record` needs none."
        )
    driver.prepare(headless=False)
    app = Application(options)
    try:
        with driver.explaining_failure():
            from gpu_puzzles.app.window.game_window import GameWindow

            window = GameWindow(app)
        app.show(first_screen(app))
        collector.defer()
        window.run_application(SystemPads())
    finally:
        app.close()
