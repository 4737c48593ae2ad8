"""The puppet with less to draw: short waits, and a menu of the last game played."""

import runpy
from functools import partial

from gpu_puzzles.app import application
from gpu_puzzles.app.play import count_in
from gpu_puzzles.cli import windowed
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS
from gpu_puzzles.storage import library

if __name__ == "__main__":
    count_in.BEAT_SECONDS = MAX_FRAME_SECONDS
    application.KIOSK_IDLE_SECONDS = 2.0
    for last in library.entries()[:1]:
        windowed.window_options = partial(windowed.window_options, games=(last.game,))
    runpy.run_module("tests.app.window.puppet", run_name="__main__")
