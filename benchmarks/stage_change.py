"""Frame times around Blockfall's stage change, as ratios to the median frame of the same run.

uv run python benchmarks/stage_change.py

It times this thread's CPU with the software renderer kept on it, so other work on the machine
does not count. The photos are 50-megapixel JPEGs.
"""

import os
import statistics
import tempfile
import time
from pathlib import Path

from PIL import Image

from gpu_puzzles import catalog
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.replay import Header

SIZE, FPS = (1280, 720), 60
SECONDS_BEFORE, SECONDS_AFTER = 1.5, 0.3


def measure(name: str, look: Look) -> None:
    game = catalog.game("blockfall")
    pilot = Autopilot(Header(game, game.setup("stages", 1), "casual"))
    while pilot.run.state.level == 1:
        pilot.step()
    change = pilot.run.tick / TICK_RATE
    pilot.finish()
    builder, offscreen, seconds = (
        catalog.frame_builder(pilot.run.replay),
        OffscreenRenderer(SIZE),
        [],
    )
    offscreen.render(builder.frame(1.0, SIZE, look))
    time.sleep(5.0)  # far less than any stage takes to play
    first = -round(SECONDS_BEFORE * FPS)
    for index in range(first - 1, round(SECONDS_AFTER * FPS)):
        started = time.thread_time()
        offscreen.render(builder.frame(change + index / FPS, SIZE, look))
        seconds.append(time.thread_time() - started)
    banner, playing = seconds[1 : 1 - first], seconds[1 - first :]
    median = statistics.median(seconds)
    print(
        f"{name}: median {1000 * median:.0f} ms; slowest under STAGE CLEAR "
        f"×{max(banner) / median:.1f}, from the change on ×{max(playing) / median:.1f}"
    )


def main() -> None:
    os.environ["LP_NUM_THREADS"] = "0"
    measure("paintings", Look("low"))
    with tempfile.TemporaryDirectory() as folder:
        photo = Image.effect_mandelbrot((866, 577), (-2, -1, 1, 1), 60).convert("RGB")
        photo = photo.resize((8660, 5774))
        for name in ("back01.jpg", "back02.jpg"):
            photo.save(Path(folder, name))
        measure("photos", Look("low", backgrounds=Path(folder)))


if __name__ == "__main__":
    main()
