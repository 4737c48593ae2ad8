"""Encodes frames with PyAV."""

import contextlib
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import cast

import av
import av.filter
import numpy as np
from av.container import OutputContainer
from av.video.reformatter import ColorRange
from numpy.typing import NDArray

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.film.encoding.formats import MOST_COLORS, Format

THREADS = 4  # fixed, or the encoder's memory would grow with the machine's cores
_BT709 = 1  # FFmpeg's number for these primaries, this transfer and this matrix


def video_frame(pixel_format: str, planes: list[NDArray[np.uint8]]) -> av.VideoFrame:
    """A copy of these planes, each rows by pixels by bytes."""
    height, width, _ = planes[0].shape
    frame = av.VideoFrame(width, height, pixel_format)
    for plane, rows in zip(frame.planes, planes, strict=True):
        padded = np.frombuffer(memoryview(plane), np.uint8).reshape(len(rows), plane.line_size)
        padded[:, : rows[0].size] = rows.reshape(len(rows), -1)
    return frame


def add_video(
    file: OutputContainer, form: Format, size: tuple[int, int], fps: Fraction, step: int = 1
) -> av.VideoStream:
    """It shows one frame in `step`, and counts time in frames at `fps`."""
    added = file.add_stream(form.video_codec, fps / step, dict(form.video_options))
    stream = cast(av.VideoStream, added)
    codec = stream.codec_context
    codec.width, codec.height, codec.pix_fmt = *size, form.pixel_format
    codec.time_base = 1 / fps
    if form.is_yuv:
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        codec.color_range = ColorRange.MPEG
        codec.thread_type, codec.thread_count = "AUTO", THREADS
    if form.bits_per_pixel:
        codec.bit_rate = round(form.bits_per_pixel * size[0] * size[1] * fps)
    return stream


class Encoder:
    """Takes frames in the format's `input_format`. `numbers` are theirs, at `fps`."""

    def __init__(
        self,
        file: OutputContainer,
        form: Format,
        size: tuple[int, int],
        fps: Fraction,
        numbers: range,
    ) -> None:
        self._file, self._form, self._fps, self._numbers = file, form, fps, numbers
        self._next = iter(numbers)
        self._video = add_video(file, form, size, fps, numbers.step)
        file.start_encoding()

    def add_frame(self, frame: av.VideoFrame) -> None:
        self._encode(frame)

    def finish(self) -> None:
        self._write(None)
        self._file.close()

    def _encode(self, frame: av.VideoFrame) -> None:
        frame.pts, frame.time_base = next(self._next), 1 / self._fps
        frame.pict_type = 0  # a decoded frame's own type would bind the encoder
        self._write(frame)

    def _write(self, frame: av.VideoFrame | None) -> None:
        try:
            packets = self._video.encode(frame)
        except av.FFmpegError as error:
            name = self._form.video_codec
            mend = "; use --encoder software" * (name in self._form.hardware)
            raise RefusalError(f"the encoder {name} failed ({error.strerror}){mend}") from error
        for packet in packets:
            # Or the last frame would get none.
            packet.duration = min(self._numbers.step, self._numbers.stop - (packet.pts or 0))
            self._file.mux(packet)


class PaletteEncoder(Encoder):
    """Fits a palette to each frame. One for a whole film is too coarse, and loses rare colours."""

    def __init__(
        self,
        file: OutputContainer,
        form: Format,
        size: tuple[int, int],
        fps: Fraction,
        numbers: range,
    ) -> None:
        super().__init__(file, form._replace(video_options={}), size, fps, numbers)
        self._graph = graph = av.filter.Graph()
        colors = int(form.video_options["max_colors"])
        # A regular pattern is plainer to see than diffused error, but compresses far better.
        dither = "sierra2_4a" if colors == MOST_COLORS else "bayer:bayer_scale=4"
        shape = f"video_size={size[0]}x{size[1]}:pix_fmt={form.input_format}:pixel_aspect=1"
        source, fork = graph.add("buffer", f"{shape}:time_base={1 / fps}"), graph.add("split")
        census = graph.add("palettegen", f"{colors}:stats_mode=single:reserve_transparent=0")
        painter = graph.add("paletteuse", f"new=1:dither={dither}")
        source.link_to(fork)
        fork.link_to(painter, 0, 0)
        fork.link_to(census, 1, 0)
        census.link_to(painter, 0, 1)
        painter.link_to(graph.add("buffersink"))
        graph.configure()
        self._pushed = 0

    def add_frame(self, frame: av.VideoFrame) -> None:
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
def writing(path: Path, form: Format) -> Iterator[OutputContainer]:
    """Close it to finish it. Every failure of FFmpeg's comes out as an OSError."""
    try:
        # An absolute path, so that FFmpeg never reads a name with a colon as a protocol.
        file = av.open(str(path.absolute()), "w", form.container, dict(form.container_options))
        try:
            yield file
        finally:
            with contextlib.suppress(av.FFmpegError, OSError):
                file.close()
    except av.FFmpegError as error:
        raise OSError(error.errno, error.strerror) from error


@contextlib.contextmanager
def encoding(
    path: Path, form: Format, size: tuple[int, int], fps: Fraction, numbers: range
) -> Iterator[Encoder]:
    kind = PaletteEncoder if form.pixel_format == "pal8" else Encoder
    with writing(path, form) as file:
        yield kind(file, form, size, fps, numbers)
