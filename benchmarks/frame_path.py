"""The CPU time that a 1080p frame costs between its drawing and the codec, against the release.

The release reads the frame, flips it and converts it on the CPU. Here a shader converts it, which
is drawing, and the CPU starts the transfer and copies the result. A software renderer runs that
shader on threads of its own, so their time is shown apart. The two take turns, frame by frame.

uv run python -m benchmarks.frame_path
"""

import subprocess
import sys
from pathlib import Path

import numpy as np

from benchmarks.against_release import ROOT, released_checkout

FRAMES, WARM_UP_FRAMES = 100, 10

THEN = """
import fractions, pathlib, tempfile
from gpu_puzzles.stage import Stage as frame_builder
from gpu_puzzles.studio import formats
from gpu_puzzles.studio.darkroom import Darkroom
from gpu_puzzles.studio.encoder import Encoder
offscreen, folder = Darkroom((1920, 1080)), tempfile.TemporaryDirectory()
path, form = pathlib.Path(folder.name, "a.mp4"), formats.MOVING[".mp4"]
encoder = Encoder(path, form, offscreen.size, fractions.Fraction(60), False)
encoder._encode = lambda frame: None
to_the_codec = lambda: encoder.add_frame(offscreen.read())
"""
NOW = """
import functools
from gpu_puzzles.catalog import frame_builder
from gpu_puzzles.film.encoding.encoder import video_frame
from gpu_puzzles.film.offscreen import OffscreenRenderer
offscreen = OffscreenRenderer((1920, 1080))
ring = offscreen.readback("nv12", False, functools.partial(video_frame, "nv12"))
to_the_codec = lambda: ring.push(offscreen.target)
"""
# Answers each line's time with the seconds of this thread and of the whole process.
TIMER = """
import sys, time
from gpu_puzzles.catalog import bundled_replay
from gpu_puzzles.gfx.look import Look
builder, ctx = frame_builder(bundled_replay("bricks")), offscreen.renderer.device.ctx
for at in sys.stdin:
    offscreen.draw(builder.frame(float(at), offscreen.size, Look("low")))
    ctx.finish()
    thread, process = time.thread_time(), time.process_time()
    to_the_codec()
    ctx.finish()
    print(time.thread_time() - thread, time.process_time() - process, flush=True)
"""


def timer(checkout: Path, setup: str) -> subprocess.Popen[str]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    return subprocess.Popen([sys.executable, "-c", setup + TIMER], cwd=checkout, **pipes)


def main() -> None:
    times = np.zeros((WARM_UP_FRAMES + FRAMES, 2, 2))
    with released_checkout() as release, timer(release, THEN) as then, timer(ROOT, NOW) as now:
        for index, row in enumerate(times):
            for side, one in enumerate((then, now)):
                print(3.5 + index / 60, file=one.stdin)
                row[side] = one.stdout.readline().split()
    (_, released), (own, whole) = 1000 * np.median(times[WARM_UP_FRAMES:], axis=0)
    print(f"released: {released:.2f} ms")
    print(f"now: {own:.2f} ms (×{own / released:.2f})")
    print(f"with the driver's threads: {whole:.2f} ms (×{whole / released:.2f})")


if __name__ == "__main__":
    main()
