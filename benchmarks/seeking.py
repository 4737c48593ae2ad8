"""How long the viewer takes to seek in an hour's replay, and what indexing costs a frame.

The casual bot plays. Where its game ends early the replay runs on idle, and seeks go to the part
that was played. Times are CPU time, for the seek and the Python side of the frame after it.

uv run python benchmarks/seeking.py 2048 --set size=6 --set depth=1
"""

import random
import time
from collections.abc import Callable
from pathlib import Path

import click

from gpu_puzzles.app.watch.playback import Playback
from gpu_puzzles.app.window import collector
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.cli import flags
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.clock import TICK_RATE, ticks
from gpu_puzzles.sim.replay import Header

SEEKS = 300


def milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


@click.command()
@click.argument("name")
@click.option("--minutes", default=60.0)
@flags.game
def main(
    name: str,
    minutes: float,
    mode: str | None,
    seed: int | None,
    settings: tuple[str, ...],
    board: Path | None,
    opponent: str | None,  # the flags have put it among the settings
) -> None:
    pilot = Autopilot(Header(*flags.set_up(name, mode, seed or 1, settings, board), "casual"))
    pilot.play_until(ticks(60 * minutes))
    played = pilot.run.tick / TICK_RATE
    while pilot.run.tick < ticks(60 * minutes):
        pilot.run.play()
    playback = Playback(pilot.run.replay)
    del pilot
    collector.defer()  # as `launch` does
    slices = []
    while not playback.indexer.done:
        slices.append(milliseconds(playback.index))

    def seek() -> None:
        playback.seek(chance.uniform(0.0, played))
        playback.builder.frame(playback.seconds, (1280, 720), Look())

    chance = random.Random(0)
    seeks = sorted(milliseconds(seek) for _ in range(SEEKS))
    print(
        f"{name}: {played / 60:.0f} of {minutes:g} minutes played; indexed in "
        f"{sum(slices) / 1000:.1f} s, at most {max(slices):.0f} ms in one frame; "
        f"a seek takes {seeks[SEEKS // 2]:.0f} ms, and at most {seeks[-1]:.0f} ms"
    )


if __name__ == "__main__":
    main()
