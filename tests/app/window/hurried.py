"""The puppet with a count-in of three frames, since each is slow to draw without a GPU."""

import runpy

from gpu_puzzles.app.screens import play
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS

if __name__ == "__main__":
    play.BEAT_SECONDS = MAX_FRAME_SECONDS
    runpy.run_module("tests.app.window.puppet", run_name="__main__")
