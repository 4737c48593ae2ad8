"""Proves an encoder by writing a short film and reading it back."""

import tempfile
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace
from numpy.typing import NDArray
from PIL import Image

from gpu_puzzles.audio.synth import SAMPLE_RATE
from gpu_puzzles.film.encoding.encoder import encoding
from gpu_puzzles.film.encoding.formats import Format
from gpu_puzzles.film.encoding.muxing import Picture, write_with_sound
from gpu_puzzles.film.shipped.references import REFERENCES, STORED_SIZE
from gpu_puzzles.gfx.gpu.pixel_formats import BT709_LUMA

FRAMES = 2
MEAN_TOLERANCE = 4.0  # in steps of 1/255: what a codec loses of a small, sharp picture
_VIDEO_RANGE = np.array([16, 235])


def check_encoding(
    form: Format, size: tuple[int, int] = STORED_SIZE, fps: Fraction = Fraction(25)
) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path, silent = Path(folder, f"check.{form.container}"), Path(folder, "silent")
        with encoding(
            silent if form.audio_codec else path, form, size, fps, range(FRAMES)
        ) as encoder:
            with Image.open(REFERENCES[0].path) as stored:
                picture = np.array(stored.convert("RGB").resize(size))
            for _ in range(FRAMES):
                encoder.add_frame(_converted(picture, form))
            encoder.finish()
        if form.audio_codec:
            silence = np.zeros((SAMPLE_RATE // 10, 2), np.float32)
            write_with_sound(Picture(silent, fps), [silence], path, form)
        read = _first_luma(path, form)
    if np.abs(read - picture @ BT709_LUMA).mean() > MEAN_TOLERANCE:
        raise ValueError("the picture came back changed")


def _converted(picture: NDArray[np.uint8], form: Format) -> av.VideoFrame:
    """By FFmpeg, so that the check needs no GL."""
    frame = av.VideoFrame.from_ndarray(picture, "rgb24")
    if not form.is_yuv:
        return frame.reformat(format=form.input_format)
    return frame.reformat(
        format=form.input_format, dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
    )


def _first_luma(path: Path, form: Format) -> NDArray[np.floating[Any]]:
    """Not RGB, to which PyAV before 17 converts with the wrong matrix."""
    if not form.is_yuv:  # FFmpeg cannot read an animated WebP
        with Image.open(path) as animation:
            return np.array(np.array(animation.convert("RGB")) @ BT709_LUMA)
    with av.open(path) as file:
        frame = next(file.decode(video=0))
    bits, plane = frame.format.components[0].bits, frame.planes[0]
    rows = np.frombuffer(memoryview(plane), "u1" if bits == 8 else "<u2").reshape(frame.height, -1)
    return np.array(np.interp(rows[:, : frame.width], _VIDEO_RANGE << bits - 8, (0, 255)))
