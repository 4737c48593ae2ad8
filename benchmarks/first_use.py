"""Whether the first use of an effect or a glyph holds up a frame.

Draws the last 45 s of each bundled replay twice, with the driver's shader cache off, and prints the
frame that took longest over its own repeat. The first frame of all is the game's loading time.
uv run python benchmarks/first_use.py [QUALITY]
"""

import os
import sys
import time

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles import catalog
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.clock import TICK_RATE

SIZE, SECONDS, FPS = (640, 360), 45, 10


def costs_ms(offscreen: OffscreenRenderer, game: str, look: Look) -> NDArray[np.floating]:
    """CPU time in this thread, which is where a driver compiles."""
    builder, costs = catalog.frame_builder(catalog.bundled_replay(game)), []
    start = max(0.0, builder.run.replay.length / TICK_RATE - SECONDS)
    for index in range(SECONDS * FPS):
        started = time.thread_time()
        offscreen.draw(builder.frame(start + index / FPS, SIZE, look))
        offscreen.renderer.device.ctx.finish()
        costs.append(time.thread_time() - started)
    return 1000 * np.array(costs)


def main() -> None:
    os.environ["MESA_SHADER_CACHE_DISABLE"] = "true"
    offscreen, look = OffscreenRenderer(SIZE), Look(sys.argv[1] if len(sys.argv) > 1 else "low")
    for game in catalog.PACKAGES:
        extra = costs_ms(offscreen, game, look) - costs_ms(offscreen, game, look)
        worst = sorted(range(1, len(extra)), key=lambda index: -extra[index])[:3]
        hitches = ", ".join(f"{extra[index]:.0f} ms at {index / FPS} s" for index in worst)
        print(f"{game:<10} loading {extra[0]:5.0f} ms   then {hitches}")


if __name__ == "__main__":
    main()
