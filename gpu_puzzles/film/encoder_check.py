"""Proves an encoder by writing a short film and reading it back."""

import tempfile
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gpu_puzzles.audio.synth import SAMPLE_RATE
from gpu_puzzles.film.encoder import encoding
from gpu_puzzles.film.formats import Format
from gpu_puzzles.film.references import REFERENCES, STORED_SIZE

FRAMES = 2
MEAN_TOLERANCE = 4.0  # in steps of 1/255: what a codec loses of a small, sharp picture
_BT709_LUMA = np.array([0.2126, 0.7152, 0.0722])
_VIDEO_RANGE = (16, 235)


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
        read = _first_luma(path, form)
    if np.abs(read - picture[..., :3] @ _BT709_LUMA).mean() > MEAN_TOLERANCE:
        raise ValueError("the picture came back changed")


def _first_luma(path: Path, form: Format) -> NDArray[np.floating[Any]]:
    """Not RGB, to which PyAV before 17 converts with the wrong matrix."""
    if form.pixel_format != "yuv420p":  # FFmpeg cannot read an animated WebP
        with Image.open(path) as animation:
            return np.array(np.array(animation.convert("RGB")) @ _BT709_LUMA)
    with av.open(path) as file:
        planes = next(file.decode(video=0)).to_ndarray()
    return np.interp(planes[: STORED_SIZE[1]], _VIDEO_RANGE, (0, 255))
