"""How far the last sound of a long recording is from its picture, and whether memory grows.

A game of 2048 stands still until one slide, a second before the end. With reduced motion that
slide is the only change in the picture, and without music it is the last sound.

uv run python benchmarks/recording_sync.py --minutes 15
"""

import resource
import tempfile
from pathlib import Path

import av
import click
import numpy as np

from gpu_puzzles import catalog
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.film.clips.clip import Clip
from gpu_puzzles.film.clips.frame_source import ReplaySource
from gpu_puzzles.film.encoding.formats import frame_rate
from gpu_puzzles.film.output.recording import write_film
from gpu_puzzles.film.rendering import Settings
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.sim.clock import TICK_RATE, ticks
from gpu_puzzles.sim.replay import Header, Replay

BOARD = "_ _ _ 64\n_ _ _ 128\n_ _ _ 256\n_ _ _ 512"
SIZE, LOOK = (32, 32), Look("low", reduced_motion=True, hud=HudPart.NONE)
OPENING_SECONDS = 3.0  # a new game's own sounds and lights are over by then
VISIBLE_LEVELS, AUDIBLE_LEVEL = 5.0, 0.004


class WithoutMusic(ReplaySource):
    def music(self, time: float) -> tuple[None, float]:
        return None, 0.0


def one_late_slide(seconds: float) -> FrameBuilder:
    game = catalog.game("2048")
    builder = catalog.frame_builder(Replay(Header(game, game.setup(board=Source.of_text(BOARD)))))
    slide = ticks(seconds) - TICK_RATE + 1  # one tick after a frame at 30 and 60, the worst case
    while builder.run.tick < ticks(seconds):
        builder.run.play((("left", 0),) if builder.run.tick + 1 == slide else ())
    return builder


def measure(path: Path) -> tuple[int, float, float]:
    """The number of frames, when the picture changes and when the sound starts."""
    count, seen, heard, still = 0, None, None, None
    with av.open(path) as file:
        for frame in file.decode():
            count += isinstance(frame, av.VideoFrame)
            if frame.time < OPENING_SECONDS:
                continue
            data = frame.to_ndarray().astype(float)
            if isinstance(frame, av.VideoFrame):
                still = data if still is None else still
                if seen is None and np.abs(data - still).mean() > VISIBLE_LEVELS:
                    seen = frame.time
            elif heard is None and (loud := np.abs(data).max(axis=0) > AUDIBLE_LEVEL).any():
                heard = frame.time + int(loud.argmax()) / frame.sample_rate
    assert seen is not None and heard is not None, "the slide is missing"
    return count, seen, heard


@click.command()
@click.option("--minutes", default=15.0)
@click.option("--fps", "rates", default=(30.0, 59.94, 60.0), multiple=True)
@click.option("--format", "suffix", default=".mp4", type=click.Choice([".mp4", ".webm"]))
def main(minutes: float, rates: tuple[float, ...], suffix: str) -> None:
    builder = one_late_slide(60 * minutes)
    for fps in map(frame_rate, rates):
        peaks: dict[int, int] = {}

        def note_memory(done: float, total: float, peaks: dict[int, int] = peaks) -> None:
            peaks[int(10 * done / total)] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

        with tempfile.TemporaryDirectory() as folder:
            path, take = (
                Path(folder, f"long{suffix}"),
                Clip(WithoutMusic(builder), 0.0, 60 * minutes),
            )
            write_film(take, path, Settings(SIZE, fps, LOOK), note_memory)
            count, seen, heard = measure(path)
        print(
            f"{float(fps):.2f} fps: {count} frames of {round(take.duration * fps)}; "
            f"picture at {seen:.4f} s, sound at {heard:.4f} s, "
            f"{abs(seen - heard) * float(fps):.2f} frames apart; "
            f"peak memory at the end is {peaks[10] / peaks[0]:.3f} times that after a tenth",
            flush=True,
        )


if __name__ == "__main__":
    main()
