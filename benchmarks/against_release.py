"""`bench`'s figures for this checkout and for the first release, a frame of each in turn.

Both draw the same frames of `bench`'s two stretches, each in a process of its own. They take turns
because a shared machine's speed drifts by more between two runs than the two differ.
uv run python benchmarks/against_release.py --quality low --quality high
"""

import contextlib
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np

from gpu_puzzles import catalog
from gpu_puzzles.cli import output
from gpu_puzzles.film.bench import FPS, busiest_seconds
from gpu_puzzles.gfx.look import TIERS

ROOT = Path(__file__).parent.parent
RELEASE = "55c7226"
FRAMES, WARM_UP_FRAMES = 60, 3

THEN = """
from gpu_puzzles.stage import Stage as frame_builder
from gpu_puzzles.studio.darkroom import Darkroom as OffscreenRenderer
"""
NOW = """
from gpu_puzzles.catalog import frame_builder
from gpu_puzzles.film.offscreen import OffscreenRenderer
"""
# Answers each line of a game, a tier and a time with the seconds of Python and of the whole frame.
TIMER = """
import functools, sys, time
# Python's share is the thread's own time, or a CPU rasteriser's threads would be charged to it.
time.perf_counter = time.thread_time
from gpu_puzzles.catalog import bundled_replay
from gpu_puzzles.gfx.look import Look
offscreen = OffscreenRenderer((1280, 720))
device = offscreen.renderer.device
builder_of = functools.lru_cache(1)(lambda game: frame_builder(bundled_replay(game)))
for game, quality, at in map(str.split, sys.stdin):
    builder, look, device.driver_seconds = builder_of(game), Look(quality), 0.0
    began, started = time.monotonic(), time.perf_counter()
    offscreen.draw(builder.frame(float(at), offscreen.size, look))
    python = time.perf_counter() - started - device.driver_seconds
    device.ctx.finish()
    print(python, time.monotonic() - began, flush=True)
"""


@contextlib.contextmanager
def released_checkout() -> Iterator[Path]:
    git = ["git", "archive", RELEASE]
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(git, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
        subprocess.run(["tar", "x", "-C", folder], input=archive, check=True)
        yield Path(folder)


def timer(checkout: Path, imports: str) -> subprocess.Popen[str]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    return subprocess.Popen([sys.executable, "-c", imports + TIMER], cwd=checkout, **pipes)


def stretch_ms(timers: list[subprocess.Popen[str]], case: str, middle: float) -> np.ndarray:
    """For each timer, the medians of Python's share and of the whole frame."""
    times = np.zeros((WARM_UP_FRAMES + FRAMES, len(timers), 2))
    for index, row in enumerate(times, -WARM_UP_FRAMES):
        for side, one in enumerate(timers):
            print(case, middle + (max(index, 0) - FRAMES / 2) / FPS, file=one.stdin)
            row[side] = one.stdout.readline().split()
    return 1000 * np.median(times[WARM_UP_FRAMES:], axis=0)


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(list(catalog.PACKAGES)))
@click.option("--quality", "tiers", multiple=True, default=["high"], type=click.Choice(list(TIERS)))
def main(games: tuple[str, ...], tiers: list[str]) -> None:
    rows = []
    with released_checkout() as release, timer(release, THEN) as then, timer(ROOT, NOW) as now:
        for quality in tiers:
            for game in games or catalog.PACKAGES:
                case, row = f"{game} {quality}", {"game": game, "quality": quality}
                worst = np.max(
                    [stretch_ms([then, now], case, at) for at in busiest_seconds(game)], axis=0
                )
                for name, (old, new) in zip(("python_ms", "frame_ms"), worst.T, strict=True):
                    row[name] = f"{old:.2f} → {new:.2f} (×{new / old:.2f})"
                rows.append(row)
    output.print_table(rows)


if __name__ == "__main__":
    main()
