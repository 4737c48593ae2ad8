"""Frame times around Blockfall's stage change, as ratios to the median frame of the same run.

uv run python -m benchmarks.stage_change

It runs the window's own frame loop off screen.
It times this thread's CPU with the software renderer kept on it, so other work on the machine
does not count. The photos are 50-megapixel JPEGs.
"""

import os
import statistics
import tempfile
import time
from pathlib import Path

from PIL import Image

from benchmarks.place_change import Offscreen
from gpu_puzzles import catalog
from gpu_puzzles.app.application import Application
from gpu_puzzles.app.options import WindowOptions
from gpu_puzzles.app.screens.base import Host, Screen
from gpu_puzzles.app.window import collector
from gpu_puzzles.app.window.frame_loop import FrameLoop
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.replay import Header

SIZE, FPS = (1280, 720), 60
SECONDS_BEFORE, SECONDS_AFTER = 2.0, 0.3
SETTLING_FRAMES = 60  # by when the screen has loaded


class Shown(Screen):
    def __init__(self, host: Host, builder: FrameBuilder) -> None:
        super().__init__(host)
        self.builder, self.seconds = builder, 0.0

    def frame(self, size: Size) -> Frame:
        return self.builder.frame(self.seconds, size, self.host.look)


def measure(name: str, backgrounds: Path | None = None) -> None:
    game = catalog.game("blockfall")
    pilot = Autopilot(Header(game, game.setup("stages", 1), "casual"))
    while pilot.run.state.level == 1:
        pilot.step()
    change = pilot.run.tick / TICK_RATE
    pilot.play_until(pilot.run.tick + TICK_RATE)
    pilot.finish()
    app = Application(WindowOptions(quality="low", muted=True, backgrounds=backgrounds))
    app.show(screen := Shown(app, catalog.frame_builder(pilot.run.replay)))
    loop, seconds = FrameLoop(app, Offscreen(SIZE, True), "low", time.perf_counter), []
    first = -round(SECONDS_BEFORE * FPS)
    screen.seconds = change + first / FPS
    for _ in range(SETTLING_FRAMES):
        loop.paint(SIZE)
    collector.defer()  # as `launch` does
    time.sleep(5.0)  # far less than any stage takes to play
    for index in range(first, round(SECONDS_AFTER * FPS)):
        started, screen.seconds = time.thread_time(), change + index / FPS
        loop.paint(SIZE)
        seconds.append(time.thread_time() - started)
    app.close()
    median = statistics.median(seconds)
    print(
        f"{name}: median {1000 * median:.0f} ms; slowest under STAGE CLEAR "
        f"×{max(seconds[:-first]) / median:.1f}, "
        f"from the change on ×{max(seconds[-first:]) / median:.1f}"
    )


def main() -> None:
    os.environ["LP_NUM_THREADS"] = "0"
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as home:
        os.environ["GPU_PUZZLES_HOME"] = home
        measure("paintings")
        photo = Image.effect_mandelbrot((866, 577), (-2, -1, 1, 1), 60).convert("RGB")
        photo = photo.resize((8660, 5774))
        for name in ("back01.jpg", "back02.jpg"):
            photo.save(Path(folder, name))
        measure("photos", Path(folder))


if __name__ == "__main__":
    main()
