"""Stretches of a match and of the wall at 720p `low`: median frames, in `bench`'s copies.

uv run python benchmarks/several_boards.py
"""

import statistics
import time
from collections.abc import Callable

from gpu_puzzles import catalog
from gpu_puzzles.attract.show import recorded_show
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.cli import output
from gpu_puzzles.film.bench import FPS, copy_ms
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.replay import Header

SIZE, LOOK, FRAMES = (1280, 720), Look("low"), 120
MATCH_SECONDS, WALL_SECONDS = (10.0, 15.0, 20.0, 25.0), (3.0, 6.0)  # where each stretch starts

Frames = Callable[[float, Size, Look], Frame]


def match(name: str) -> Frames:
    game = catalog.game(name)
    pilot = Autopilot(Header(game, game.setup("versus", 1, {"opponent": "hard"}), "expert"))
    pilot.play_until(ticks(max(MATCH_SECONDS) + FRAMES / FPS))
    pilot.finish()
    return catalog.frame_builder(pilot.run.replay).frame


def measure(offscreen: OffscreenRenderer, frames: Frames, start: float) -> float:
    times, before = [], copy_ms(offscreen)
    for index in range(FRAMES):
        started = time.perf_counter()
        offscreen.draw(frames(start + index / FPS, SIZE, LOOK))
        offscreen.renderer.device.ctx.finish()
        times.append(1000 * (time.perf_counter() - started))
    median, copy = statistics.median(times), (before + copy_ms(offscreen)) / 2
    return round(median / copy, 1)


def main() -> None:
    offscreen = OffscreenRenderer(SIZE)
    cases = [(f"{name} match", match(name), MATCH_SECONDS) for name in ("blockfall", "colorpop")]
    wall = recorded_show(list(catalog.PACKAGES), "casual", 1, wall=True)
    cases.append(("wall", wall.frame, WALL_SECONDS))
    rows = []
    for name, frames, starts in cases:
        copies = [measure(offscreen, frames, start) for start in starts]
        rows.append({"of": name, "least": min(copies), "most": max(copies)})
    output.print_table(rows)


if __name__ == "__main__":
    main()
