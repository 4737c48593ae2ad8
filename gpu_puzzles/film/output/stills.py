"""Writes a clip as PNG: its first frame, or every frame as a numbered sequence."""

import os
from pathlib import Path

from PIL import Image

from gpu_puzzles.film.clips.clip import Clip
from gpu_puzzles.film.flashes import FlashCheck
from gpu_puzzles.film.offscreen import Pixels
from gpu_puzzles.film.output.background import in_background
from gpu_puzzles.film.output.destination import Sequence
from gpu_puzzles.film.progress import Progress
from gpu_puzzles.film.rendering import ClipRenderer, Settings
from gpu_puzzles.storage.files import replacing

_THREADS = 4
_SEQUENCE_COMPRESSION = 3  # zlib's level; its usual 6 would be slower than the drawing


def write_picture(clip: Clip, path: Path, settings: Settings, progress: Progress) -> None:
    (pixels,) = ClipRenderer(clip._replace(duration=0.0), settings).arrays(progress)
    with replacing(path) as partial:
        Image.fromarray(pixels).save(partial, "png")
        progress(1, 1)


def write_sequence(
    clip: Clip, sequence: Sequence, settings: Settings, progress: Progress, check: FlashCheck | None
) -> None:
    film = ClipRenderer(clip, settings)
    with sequence.replacing(film.count) as hidden, in_background(_THREADS) as later:
        for number, pixels in enumerate(film.arrays(progress, check), 1):
            later(_save, pixels, hidden(number))


def _save(pixels: Pixels, path: Path) -> None:
    with path.open("wb") as file:
        Image.fromarray(pixels).save(file, "png", compress_level=_SEQUENCE_COMPRESSION)
        file.flush()
        os.fsync(file.fileno())
