"""Opens the window, or says why it cannot be opened."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from gpu_puzzles.app.screen import Host, Screen
from gpu_puzzles.gfx.gpu import driver
from gpu_puzzles.sim.errors import RefusalError


@dataclass(frozen=True)
class WindowOptions:
    size: tuple[int, int]
    fullscreen: bool
    monitor: int | None  # from 1
    quality: str | None  # None leaves it to the program
    reduced_motion: bool
    backgrounds: Path | None
    muted: bool
    announce: bool


def launch(options: WindowOptions, first_screen: Callable[[Host], Screen]) -> None:
    if not driver.has_display():
        raise RefusalError(
            "there is no display to open a window on.\n"
            "Run this on a desktop or set DISPLAY; `gpu-puzzles record` needs none."
        )
    driver.prepare(headless=False)
    with driver.explaining_failure():
        from gpu_puzzles.app.window import GameWindow

        window = GameWindow(options)
    window.run_screen(first_screen(window))
