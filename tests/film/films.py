"""Reads recordings back, and makes sources whose right answer is known."""

import av
import numpy as np
from PIL import Image, ImageSequence

from gpu_puzzles import catalog
from gpu_puzzles.audio.synth import SAMPLE_RATE
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import backdrop_frame

BT709_RED, BT709_BLUE = 0.2126, 0.0722


def frames_of(path):
    """As RGB. Video is converted here, by the book, so that a wrong matrix cannot cancel out."""
    if path.suffix in (".gif", ".webp", ".png"):
        with Image.open(path) as image:
            return [np.array(f.convert("RGB"), int) for f in ImageSequence.Iterator(image)]
    with av.open(path) as file:
        return [_from_bt709(frame) for frame in file.decode(video=0)]


def _from_bt709(frame):
    assert frame.format.name == "yuv420p"
    planes, height, width = frame.to_ndarray().astype(float), frame.height, frame.width
    luma = (planes[:height] - 16) / 219
    chroma = (planes[height:].reshape(2, height // 2, width // 2) - 128) / 224
    blueness, redness = chroma.repeat(2, axis=1).repeat(2, axis=2)
    red, blue = luma + 2 * (1 - BT709_RED) * redness, luma + 2 * (1 - BT709_BLUE) * blueness
    green = (luma - BT709_RED * red - BT709_BLUE * blue) / (1 - BT709_RED - BT709_BLUE)
    return np.rint(255 * np.stack([red, green, blue], axis=-1).clip(0, 1)).astype(int)


def sound_of(path):
    """The left channel."""
    with av.open(path) as file:
        return np.concatenate([frame.to_ndarray()[0] for frame in file.decode(audio=0)])


def beep(step):
    return np.cos(np.arange(SAMPLE_RATE // 50) * 0.2).astype(np.float32) * 0.5


class Card:
    """A source that shows stripes of `colors(time)`, and beeps at these times."""

    def __init__(self, colors, beeps=()):
        self._colors, self._beeps = colors, beeps

    def frame(self, time, size, look):
        frame, colors = (
            backdrop_frame(catalog.presentation("2048"), size, look, 0.0),
            self._colors(time),
        )
        canvas = Canvas(frame.screen)
        for stripe, color in zip(canvas.screen.columns(len(colors)), colors, strict=True):
            canvas.panel(Rect(stripe.x - 40 * (not stripe.x), -40, 2000, 2000), color)
        return frame.under(canvas)

    def sounds(self, after, until):
        return [Sound(at, 2.0, beep, 0, 1.0, 0.0) for at in self._beeps if after < at <= until]

    def music(self, time):
        return None, 0.0
