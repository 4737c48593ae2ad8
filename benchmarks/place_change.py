"""The slowest frames of the show, as ratios to the median frame of the place that they are in.

uv run python benchmarks/place_change.py --quality low --size 1280x720

It runs the window's own frame loop off screen, and times this thread's CPU with the software
renderer kept on it. Run it twice: the first run on a machine fills the driver's shader cache.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Iterator

import click

from gpu_puzzles.app.application import Application
from gpu_puzzles.app.frame_times import FrameStats
from gpu_puzzles.app.options import WindowOptions
from gpu_puzzles.app.screens.attract import AttractScreen
from gpu_puzzles.app.window import collector
from gpu_puzzles.app.window.frame_loop import FrameLoop
from gpu_puzzles.cli import flags, output
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS

CHANGE_FRAMES, CALM_FRAMES = 20, 12  # from a round's first; and with nothing left to get ready


class Offscreen:
    """Stands in for the window's back buffer."""

    def __init__(self, size: Size, warms: bool) -> None:
        self.offscreen, self.warms, self.slices = OffscreenRenderer(size), warms, 0

    def wait(self) -> None:
        pass

    def draw(self, frame: Frame) -> FrameStats:
        self.offscreen.draw(frame)
        self.offscreen.read()
        return FrameStats(0.0, 0, 0)

    def warm(self, frame: Frame) -> Iterator[None]:
        self.slices += 1
        for _ in self.offscreen.renderer.warm(frame) if self.warms else ():
            self.slices += 1
            yield


def measure(app: Application, size: Size, rounds: int, warms: bool) -> Iterator[dict[str, object]]:
    screen, back_buffer = app.screen, Offscreen(size, warms)
    assert isinstance(screen, AttractScreen)
    loop, show = FrameLoop(app, back_buffer, app.look.quality, time.perf_counter), screen.show

    def frame(seconds: float) -> float:
        started = time.thread_time()
        app.update(seconds)
        loop.paint(size)
        return time.thread_time() - started

    for _ in range(rounds):
        change = [frame(MAX_FRAME_SECONDS) for _ in range(CHANGE_FRAMES)]
        later, calm = [], 0
        while calm < CALM_FRAMES:
            slices, on_air = back_buffer.slices, show.at(screen.clock.seconds)
            later.append(frame(MAX_FRAME_SECONDS / 3 * (screen.clock.seconds < on_air.end - 1)))
            ready = (due := show.lineup.foreseen()) and due.demos == show.lineup.coming[0].demos
            calm = calm + 1 if back_buffer.slices == slices and ready else 0
        median = statistics.median(later)
        yield {
            "round": f"{type(on_air.round).__name__} {on_air.round.demo.name}",
            "median_ms": round(1000 * median),
            "coming_on": round(max(change) / median, 1) if on_air.number else None,
            "warming_the_next": round(max(later) / median, 1),
            "frames_over_twice": sum(one > 2 * median for one in later),
            "frames": len(later),
        }
        while screen.clock.seconds < on_air.end - 2 * MAX_FRAME_SECONDS:
            app.update(MAX_FRAME_SECONDS)


@click.command()
@click.option("--rounds", default=14)
@click.option("--quality", default="low")
@click.option("--size", type=flags.Size(), default="1280x720")
@click.option("--cold", is_flag=True, help="Warm nothing, for comparison.")
def main(rounds: int, quality: str, size: Size, cold: bool) -> None:
    os.environ["LP_NUM_THREADS"] = "0"
    with tempfile.TemporaryDirectory() as home:
        os.environ["GPU_PUZZLES_HOME"] = home
        app, rows = (
            Application(WindowOptions(quality=quality, muted=True, bot="casual", seed=1)),
            [],
        )
        try:
            app.perform("attract")
            collector.defer()  # as `launch` does
            for row in measure(app, size, rounds, not cold):
                click.echo(row, err=True)
                rows.append(row)
        finally:
            app.close()
    output.print_table(rows)


if __name__ == "__main__":
    main()
