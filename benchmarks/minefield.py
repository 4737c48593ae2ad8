"""The frames round the first and the losing click on Mines' largest board, over the median frame.

uv run python benchmarks/minefield.py

It times this thread's CPU with the software renderer kept on it, in the view that play opens with.
"""

import os
import statistics
import time

from gpu_puzzles import catalog
from gpu_puzzles.app.window import collector
from gpu_puzzles.cli import output
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.games.mines.rules.grid import MINE
from gpu_puzzles.games.mines.view.controls import FIRST_VIEW_CELLS
from gpu_puzzles.games.mines.view.geometry import Cursor
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.presentation import UserState
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.game import Inputs
from gpu_puzzles.sim.replay import Header, Replay

SIZE, SIDE, FRAMES, TICKS_A_FRAME = (1280, 720), 200, 90, 4
MIDDLE = SIDE * SIDE // 2 + SIDE // 2
USER = UserState(own=Cursor(Rect.around(0.0, 0.0, *FIRST_VIEW_CELLS)))


def measure(offscreen: OffscreenRenderer, mines: int) -> dict[str, object]:
    game = catalog.game("mines")
    setup = game.setup("custom", 1, {"width": SIDE, "height": SIDE, "mines": mines})
    builder = catalog.frame_builder(Replay(Header(game, setup)))
    run = builder.run

    def frame(inputs: Inputs = ()) -> float:
        started = time.thread_time()
        for tick in range(TICKS_A_FRAME):
            run.play(() if tick else inputs)
        offscreen.render(builder.frame(run.tick / TICK_RATE, SIZE, Look("low"), USER))
        return 1000 * (time.thread_time() - started)

    frame()
    collector.defer()  # as `launch` does
    first = frame((("open", MIDDLE),))
    median = statistics.median(frame() for _ in range(FRAMES))
    losing = frame((("open", run.state.layout.index(MINE, MIDDLE)),))
    after = max(frame() for _ in range(FRAMES))
    slowest = {"first_click": first, "losing_click": losing, "blast": after}
    ratios = {name: round(ms / median, 1) for name, ms in slowest.items()}
    return {"mines": mines, "opened": run.state.opened, "median_ms": round(median), **ratios}


def main() -> None:
    os.environ["LP_NUM_THREADS"] = "0"
    offscreen = OffscreenRenderer(SIZE)
    output.print_table([measure(offscreen, mines) for mines in (3000, 8000)])


if __name__ == "__main__":
    main()
