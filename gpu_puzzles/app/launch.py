"""Opens the window, or says why it cannot be opened."""

from collections.abc import Callable

from gpu_puzzles.app.cabinet import Cabinet
from gpu_puzzles.app.options import WindowOptions
from gpu_puzzles.app.pads import SystemPads
from gpu_puzzles.app.screen import Screen
from gpu_puzzles.gfx.gpu import driver
from gpu_puzzles.sim.errors import RefusalError

__all__ = ["WindowOptions", "launch"]


def launch(options: WindowOptions, first_screen: Callable[[Cabinet], Screen]) -> None:
    if not driver.has_display():
        raise RefusalError(
            "there is no display to open a window on.\n"
            "Run this on a desktop or set DISPLAY; `gpu-puzzles record` needs none."
        )
    driver.prepare(headless=False)
    cabinet = Cabinet(options)
    try:
        with driver.explaining_failure():
            from gpu_puzzles.app.window import GameWindow

            window = GameWindow(cabinet)
        cabinet.show(first_screen(cabinet))
        window.run_cabinet(SystemPads())
    finally:
        cabinet.close()
