"""Encodes frames and sound with PyAV."""

import contextlib
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import cast

import av
import av.filter
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter

from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave
from gpu_puzzles.film.formats import Format
from gpu_puzzles.film.offscreen import Pixels

AUDIO_BITS_PER_SECOND = 192_000
THREADS = 4  # fixed, or the encoder's memory would grow with the machine's cores
_BT709 = 1  # FFmpeg's number for these primaries, this transfer and this matrix


class Encoder:
    def __init__(
        self, path: Path, form: Format, size: tuple[int, int], fps: Fraction, sound: bool
    ) -> None:
        self._form, self._size, self._fps = form, size, fps
        # An absolute path, so that FFmpeg never reads a name with a colon as a protocol.
        self._file = av.open(
            str(path.absolute()), "w", form.container, options=dict(form.container_options)
        )
        stream = self._file.add_stream(form.video_codec, fps, options=dict(form.video_options))
        self._video = cast(av.VideoStream, stream)
        self._video.width, self._video.height = size
        self._video.pix_fmt = form.pixel_format
        if form.pixel_format == "yuv420p":
            codec = self._video.codec_context
            codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
            codec.color_range = ColorRange.MPEG
            codec.thread_type, codec.thread_count = "AUTO", THREADS
        self._audio: av.AudioStream | None = None
        if sound and form.audio_codec:
            stream = self._file.add_stream(form.audio_codec, SAMPLE_RATE, layout="stereo")
            self._audio = cast(av.AudioStream, stream)
            self._audio.bit_rate = AUDIO_BITS_PER_SECOND
        self._reformatter = VideoReformatter()
        self._frames = self._samples = 0

    def add_frame(self, pixels: Pixels) -> None:
        """Takes RGBA with the bottom row first."""
        frame = av.VideoFrame.from_ndarray(_upright(pixels), "rgba")
        if self._form.pixel_format == "yuv420p":
            # PyAV would otherwise convert with BT.601, which shifts every colour.
            frame = self._reformatter.reformat(
                frame,
                format="yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
            )
        self._encode(frame)

    def add_sound(self, stereo: Wave) -> None:
        if self._audio is None or not len(stereo):
            return
        planes = np.ascontiguousarray(stereo.T, np.float32)
        frame = av.AudioFrame.from_ndarray(planes, "fltp", "stereo")
        frame.sample_rate, frame.time_base = SAMPLE_RATE, Fraction(1, SAMPLE_RATE)
        frame.pts, self._samples = self._samples, self._samples + len(stereo)
        self._file.mux(self._audio.encode(frame))

    def finish(self) -> None:
        self._mux_video(self._video.encode(None))
        if self._audio:
            self._file.mux(self._audio.encode(None))
        self._file.close()

    def discard(self) -> None:
        """Lets go of the file, in whatever state it is."""
        with contextlib.suppress(av.FFmpegError, OSError):
            self._file.close()

    def _encode(self, frame: av.VideoFrame) -> None:
        frame.pts, frame.time_base = self._frames, 1 / self._fps
        self._frames += 1
        self._mux_video(self._video.encode(frame))

    def _mux_video(self, packets: "list[av.Packet[av.VideoStream]]") -> None:
        for packet in packets:
            packet.duration = 1  # or the last frame would get none
            self._file.mux(packet)


class PaletteEncoder(Encoder):
    """Fits a palette to each frame. One for a whole film is too coarse, and loses rare colours."""

    def __init__(
        self, path: Path, form: Format, size: tuple[int, int], fps: Fraction, sound: bool
    ) -> None:
        super().__init__(path, form, size, fps, sound)
        self._graph = graph = av.filter.Graph()
        shape = f"video_size={size[0]}x{size[1]}:pix_fmt=rgba:pixel_aspect=1"
        source, fork = graph.add("buffer", f"{shape}:time_base={1 / fps}"), graph.add("split")
        census = graph.add("palettegen", "stats_mode=single:reserve_transparent=0")
        painter = graph.add("paletteuse", "new=1:dither=sierra2_4a")
        source.link_to(fork)
        fork.link_to(painter, 0, 0)
        fork.link_to(census, 1, 0)
        census.link_to(painter, 0, 1)
        painter.link_to(graph.add("buffersink"))
        graph.configure()
        self._pushed = 0

    def add_frame(self, pixels: Pixels) -> None:
        frame = av.VideoFrame.from_ndarray(_upright(pixels), "rgba")
        frame.pts, self._pushed = self._pushed, self._pushed + 1
        self._push(frame)

    def finish(self) -> None:
        self._push(None)
        super().finish()

    def _push(self, frame: av.VideoFrame | None) -> None:
        self._graph.vpush(frame)
        with contextlib.suppress(av.BlockingIOError, av.EOFError):
            while True:
                self._encode(self._graph.vpull())


@contextlib.contextmanager
def encoding(
    path: Path, form: Format, size: tuple[int, int], fps: Fraction, sound: bool
) -> Iterator[Encoder]:
    """Every failure of FFmpeg's comes out as an OSError."""
    kind = PaletteEncoder if form.pixel_format == "pal8" else Encoder
    try:
        encoder = kind(path, form, size, fps, sound)
        try:
            yield encoder
        finally:
            encoder.discard()
    except av.FFmpegError as error:
        raise OSError(error.errno, error.strerror) from error


def _upright(pixels: Pixels) -> Pixels:
    return np.ascontiguousarray(pixels[::-1])
