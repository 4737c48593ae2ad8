"""Seconds from the command to the window's first picture, and to the game's first frame.

Warm is with the driver's shader cache filled, and cold is with it off. It needs a display.
xvfb-run -a -s "-screen 0 1920x1080x24" uv run python benchmarks/start.py
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

import click

from gpu_puzzles import catalog
from gpu_puzzles.cli import output

# The real command, which prints the time of each finished frame and ends after the game's first.
TIMED = """
import os, sys, time
from gpu_puzzles.app.window.frame_loop import FrameLoop
paint = FrameLoop.paint
def timed(loop, size):
    paint(loop, size)
    sys.modules["pyglet.gl"].glFinish()
    print(time.time(), flush=True)
    loop._loading or os._exit(0)
FrameLoop.paint = timed
from gpu_puzzles.cli import main
main()
"""


def seconds(game: str, quality: str, cold: bool) -> tuple[float, float, float]:
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"GPU_PUZZLES_HOME": home, "MESA_SHADER_CACHE_DISABLE": str(cold)}
        command = [sys.executable, "-c", TIMED, "play", game, "--mute", "--quality", quality]
        started = time.time()
        done = subprocess.run(command, env=env, stdout=subprocess.PIPE, text=True, check=True)
    frames = [float(line) - started for line in done.stdout.split()]
    return frames[0], frames[-1], max(map(float.__sub__, frames[1:], frames))


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(list(catalog.PACKAGES)))
@click.option("--quality", default="low")
@click.option("--runs", default=5, help="Warm ones, of which it takes the median.")
def main(games: tuple[str, ...], quality: str, runs: int) -> None:
    rows = []
    for game in games or catalog.PACKAGES:
        for cold in (False, True):
            taken = [seconds(game, quality, cold) for _ in range(1 if cold else runs)]
            medians = (round(statistics.median(one), 2) for one in zip(*taken, strict=True))
            named = zip(("first_picture", "first_frame", "longest_pause"), medians, strict=True)
            rows.append({"game": game, "cache": "cold" if cold else "warm", **dict(named)})
    output.print_table(rows)


if __name__ == "__main__":
    main()
