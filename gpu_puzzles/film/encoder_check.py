"""Proves an encoder by writing a short film and reading it back."""

import tempfile
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from PIL import Image

from gpu_puzzles.audio.synth import SAMPLE_RATE
from gpu_puzzles.film.encoder import encoding
from gpu_puzzles.film.formats import Format
from gpu_puzzles.film.offscreen import Pixels
from gpu_puzzles.film.references import REFERENCES, STORED_SIZE

FRAMES = 2
MEAN_TOLERANCE = 6.0  # in steps of 1/255: what a codec loses of a small, sharp picture


def check_encoding(form: Format) -> None:
    with Image.open(REFERENCES[0].path) as stored:
        picture = np.array(stored.convert("RGBA"))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"check.{form.container}")
        with encoding(path, form, STORED_SIZE, Fraction(form.fps), sound=True) as encoder:
            for _ in range(FRAMES):
                encoder.add_frame(picture[::-1])
                encoder.add_sound(np.zeros((SAMPLE_RATE // form.fps, 2), np.float32))
            encoder.finish()
        read = _first_frame(path, form)
    if np.abs(read.astype(float) - picture[..., :3]).mean() > MEAN_TOLERANCE:
        raise ValueError("the picture came back changed")


def _first_frame(path: Path, form: Format) -> Pixels:
    if form.pixel_format != "yuv420p":  # FFmpeg cannot read an animated WebP
        with Image.open(path) as animation:
            return np.array(animation.convert("RGB"))
    with av.open(path) as file:
        return np.array(next(file.decode(video=0)).to_ndarray(format="rgb24"), np.uint8)
