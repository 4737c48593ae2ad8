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
    luma, *chroma = (_levels(frame, plane) for plane in range(3))
    chroma = (np.array(chroma) - 128) / 224
    if frame.format.name == "yuv420p":
        chroma = chroma.repeat(2, axis=1).repeat(2, axis=2)
    luma, (blueness, redness) = (luma - 16) / 219, chroma
    red, blue = luma + 2 * (1 - BT709_RED) * redness, luma + 2 * (1 - BT709_BLUE) * blueness
    green = (luma - BT709_RED * red - BT709_BLUE * blue) / (1 - BT709_RED - BT709_BLUE)
    return np.rint(255 * np.stack([red, green, blue], axis=-1).clip(0, 1)).astype(int)


def _levels(frame, index):
    """Of one plane, on the scale of 8 bits."""
    plane, bits = frame.planes[index], frame.format.components[index].bits
    rows = np.frombuffer(plane, "u1" if bits == 8 else "<u2").reshape(plane.height, -1)
    return rows[:, : plane.width] / 2 ** (bits - 8)


def alpha_of(path):
    """Of the first frame."""
    if path.suffix == ".png":
        with Image.open(path) as image:
            return np.array(image.getchannel("A"), float)
    with av.open(path) as file:
        if path.suffix == ".mov":
            return _levels(next(file.decode(video=0)), 3)
        tags = {key.lower(): value for key, value in file.streams.video[0].metadata.items()}
        assert tags["alpha_mode"] == "1"
        decoder = av.CodecContext.create("libvpx-vp9", "r")  # FFmpeg's own leaves alpha out
        return _levels(decoder.decode(next(file.demux(video=0)))[0], 3)


def seconds_of(path):
    """How long its picture is shown."""
    if path.suffix in (".gif", ".webp"):
        with Image.open(path) as image:
            frames = ImageSequence.Iterator(image)
            return sum(frame.load() and frame.info["duration"] for frame in frames) / 1000
    with av.open(path) as file:
        packets = [packet for packet in file.demux(video=0) if packet.size]
        span = max(one.pts + one.duration for one in packets) - min(one.pts for one in packets)
        return float(span * packets[0].time_base)


def stereo_of(path):
    with av.open(path) as file:
        floats = av.AudioResampler("fltp")
        frames = (floats.resample(frame)[0] for frame in file.decode(audio=0))
        return np.concatenate([frame.to_ndarray().T for frame in frames])


def sound_of(path):
    """The left channel."""
    return stereo_of(path)[:, 0]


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
