"""How many times faster than real time Bricks verifies with the most balls on a full field.

uv run python benchmarks/bricks_verify.py
"""

import time

from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.bricks.game import GAME
from gpu_puzzles.games.bricks.rules.damage import MOST_BALLS
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.sim.run import Run

FIELD = "44444444444444\n" * 15 + "++++++++++++++\n" * 3
SECONDS, REPEATS = 20, 20


def main() -> None:
    options = {"paddle_width": 360, "ramp_every": 1}
    run = Run(Replay(Header(GAME, GAME.setup(None, 1, options, Source.of_text(FIELD)))))
    crowded = []
    for tick in range(SECONDS * TICK_RATE):
        run.play((("launch", 0),) if tick % TICK_RATE == 0 else ())
        if len(run.state.balls) == MOST_BALLS:
            crowded.append(run.tick)
    # Only the ticks that have every ball in play are timed, with their hashes checked.
    seconds = 0.0
    for _ in range(REPEATS):
        checker = Run(run.replay)
        for tick in crowded:
            checker.seek(tick - 1)
            started = time.process_time()
            checker.seek(tick)
            seconds += time.process_time() - started
    played = REPEATS * len(crowded) / TICK_RATE
    print(f"{len(crowded)} ticks with {MOST_BALLS} balls: {played / seconds:.0f}× real time")


if __name__ == "__main__":
    main()
