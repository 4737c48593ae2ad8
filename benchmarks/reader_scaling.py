"""What each reader, and `verify`, costs for a file ten times as large. In proportion is 10×.

uv run python benchmarks/reader_scaling.py
"""

import gc
import os
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from gpu_puzzles import catalog
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.games.mines.rules import grid
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.sim.replay_file import format_replay, parse_replay
from gpu_puzzles.sim.run import Run
from gpu_puzzles.storage.settings import Settings

Work = Callable[[], object]
Case = Callable[[int], Work]  # takes the scale, 1 or 10

REPEATS = 3
USUAL_SECONDS = 60
USUAL_LEVELS = 200
USUAL_COMMENTS = 5000  # these boards have a fixed size, so only their comments can grow
MINES_SIDES = {1: (50, 80), 10: (200, 200)}
SMALL_BOARDS = {"2048": "2 4 8\n" * 3, "colorpop": "RGBY..\n", "blockfall": "XXXX.XXXXX\n"}
LEVEL = "[Name]\n" + "1234B+X.1234B+\n" * 18
LBREAKOUT_LEVEL = "Level:\nme\nName\nBricks:\n" + "ab*.E#dx......\n" * 18 + "Bonus:\n"
# Games that a casual bot is still playing after ten minutes.
LONG_GAMES = {
    "2048": ("classic", {"size": 6, "depth": 1}),
    "colorpop": ("tournament", {}),
    "bricks": ("rush", {"speed_step": 0, "paddle_width": 300}),
    "blockfall": ("marathon", {"top_speed": 5}),
    "mines": ("custom", {"width": 200, "height": 200, "mines": 4400}),
}


def board(name: str, data: str | bytes, file: str = "board.txt") -> Work:
    game = catalog.game(name)
    source = Source(file, data.encode() if isinstance(data, str) else data)

    def read() -> None:
        game.setup(board=source)
        grid.neighbours.cache_clear()

    return read


def commented(name: str, scale: int) -> Work:
    return board(name, "# a comment\n" * USUAL_COMMENTS * scale + SMALL_BOARDS[name])


def minefield(cells: str, scale: int, before: str = "") -> Work:
    width, height = MINES_SIDES[scale]
    return board("mines", before + (cells * (width // len(cells)) + "\n") * height)


def mbf(scale: int) -> Work:
    width, height = MINES_SIDES[scale]
    mines = bytes(part for y in range(height) for x in range(0, width, 5) for part in (x, y))
    head = bytes([width, height]) + (len(mines) // 2).to_bytes(2, "big")
    return board("mines", head + mines, "board.mbf")


def settings(scale: int) -> Work:
    tables = (f'[keys.game{n}]\nleft = ["A"]\nright = ["D"]\n' for n in range(20 * scale))
    Path(os.environ["GPU_PUZZLES_HOME"], "settings.toml").write_text("".join(tables))
    return partial(Settings, [].append)


def verify(name: str, scale: int) -> Work:
    game, (mode, options) = catalog.game(name), LONG_GAMES[name]
    pilot = Autopilot(Header(game, game.setup(mode, 1, options), "casual"))
    pilot.play_until(ticks(USUAL_SECONDS * scale))
    assert pilot.playing, f"the game of {name} ended early"
    source = Source.of_text(format_replay(pilot.run.replay))

    def work() -> None:
        replay = parse_replay(source, catalog.rules)
        Run(replay).seek(replay.length)

    return work


def cases() -> Iterator[tuple[str, Case]]:
    for name in SMALL_BOARDS:
        yield f"{name} board", partial(commented, name)
    yield "bricks levels", lambda scale: board("bricks", LEVEL * USUAL_LEVELS * scale)
    yield "LBreakout set", lambda scale: board("bricks", LBREAKOUT_LEVEL * USUAL_LEVELS * scale)
    yield "mines layout", partial(minefield, "*0000")
    yield "mines RAWVF", partial(minefield, "*0000", before="Board:\n")
    yield "mines position", partial(minefield, "1????")
    yield "mines .mbf", mbf
    yield "settings", settings
    for name in LONG_GAMES:
        yield f"verify {name}", partial(verify, name)


def cost(work: Work) -> tuple[float, float]:
    """The least CPU time in ms, and the peak of Python's memory in MB."""
    times = []
    for _ in range(REPEATS):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    gc.collect()  # empties the free lists, whose objects would go uncounted
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return 1000 * min(times), peak / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["GPU_PUZZLES_HOME"] = home
        for label, case in cases():
            (ms, megabytes), (large_ms, large_megabytes) = cost(case(1)), cost(case(10))
            print(
                f"{label:<18}time {large_ms / ms:5.1f}× ({large_ms:6.0f} ms)   "
                f"memory {large_megabytes / megabytes:5.1f}× ({large_megabytes:5.1f} MB)",
                flush=True,
            )


if __name__ == "__main__":
    main()
