"""A recording's time against rendering alone plus encoding alone, in one run.

uv run python benchmarks/recording_overlap.py
"""

import tempfile
import time
from fractions import Fraction
from functools import partial
from pathlib import Path

from gpu_puzzles import catalog
from gpu_puzzles.film.clips import clip
from gpu_puzzles.film.encoding import formats
from gpu_puzzles.film.encoding.encoder import encoding, video_frame
from gpu_puzzles.film.output import recording
from gpu_puzzles.film.rendering import ClipRenderer, Settings
from gpu_puzzles.gfx.look import Look

SETTINGS = Settings((1280, 720), Fraction(60), Look("low"), sound=False)
REQUEST = clip.ClipRequest(start=3.5, duration=2.0)


def ignore(done: float, total: float) -> None:
    pass


def main() -> None:
    chosen = clip.of_replay(catalog.bundled_replay("bricks"), REQUEST, ignore)
    film, copy = ClipRenderer(chosen, SETTINGS), partial(video_frame, "nv12")
    next(film.pictures("nv12", copy, ignore))  # compiles the shaders
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        frames = list(film.pictures("nv12", copy, ignore))
        rendered = time.perf_counter()
        form, path = formats.MOVING[".mp4"], Path(folder, "alone.mp4")
        with encoding(path, form, SETTINGS.size, SETTINGS.fps, range(film.count)) as encoder:
            for frame in frames:
                encoder.add_frame(frame)
            encoder.finish()
        encoded = time.perf_counter()
        recording.write_film(chosen, Path(folder, "both.mp4"), SETTINGS, ignore)
        both = time.perf_counter() - encoded
    print(
        f"rendering {rendered - started:.2f} s, encoding {encoded - rendered:.2f} s, "
        f"recording {both:.2f} s: {both / (encoded - started):.2f} of their sum"
    )


if __name__ == "__main__":
    main()
