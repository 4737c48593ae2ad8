"""Encodes frames and sound to MP4 with PyAV."""

from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter

from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave
from gpu_puzzles.studio.darkroom import Pixels

_BT709 = 1  # FFmpeg's number for these primaries, this transfer and this matrix


class Mp4Encoder:
    def __init__(self, path: Path, size: tuple[int, int], fps: Fraction, sound: bool) -> None:
        self._file = av.open(str(path), "w", format="mp4", options={"movflags": "+faststart"})
        self._video = self._file.add_stream(
            "libx264", fps, options={"crf": "18", "preset": "veryfast"}
        )
        self._video.width, self._video.height = size
        self._video.pix_fmt = "yuv420p"
        codec = self._video.codec_context
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        codec.color_range = ColorRange.MPEG
        self._audio = self._file.add_stream("aac", SAMPLE_RATE, layout="stereo") if sound else None
        self._reformatter = VideoReformatter()
        self._frames = self._samples = 0

    def add_frame(self, pixels: Pixels) -> None:
        """Takes RGBA with the bottom row first."""
        frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels[::-1]), "rgba")
        # PyAV would otherwise convert with BT.601, which shifts every colour.
        frame = self._reformatter.reformat(
            frame,
            format="yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
        )
        frame.pts, self._frames = self._frames, self._frames + 1
        self._file.mux(self._video.encode(frame))

    def add_sound(self, stereo: Wave) -> None:
        if self._audio is None or not len(stereo):
            return
        planes = np.ascontiguousarray(stereo.T, np.float32)
        frame = av.AudioFrame.from_ndarray(planes, "fltp", "stereo")
        frame.sample_rate = SAMPLE_RATE
        frame.pts, self._samples = self._samples, self._samples + len(stereo)
        self._file.mux(self._audio.encode(frame))

    def finish(self) -> None:
        self._file.mux(self._video.encode(None))
        if self._audio:
            self._file.mux(self._audio.encode(None))

    def close(self) -> None:
        self._file.close()
