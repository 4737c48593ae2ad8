"""Draws a clip and writes it. While one frame is drawn, those before it are encoded."""

import contextlib
import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from pathlib import Path

from PIL import Image

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.film import formats
from gpu_puzzles.film.clip import Clip, Progress
from gpu_puzzles.film.flashes import FlashCheck
from gpu_puzzles.film.offscreen import OffscreenRenderer, Pixels
from gpu_puzzles.film.soundtrack import Soundtrack
from gpu_puzzles.fx.color import BLACK
from gpu_puzzles.fx.easing import clamp, smooth
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.sampling import jittered
from gpu_puzzles.storage.files import replacing

FADE_SECONDS = 0.5
SHUTTER_SHARE = 0.5  # of a frame's time, as with film's 180° shutter
_MOST_WAITING_JOBS = 4  # two frames and their sound; this bounds the memory


@dataclass(frozen=True)
class Settings:
    size: tuple[int, int]
    fps: Fraction
    look: Look
    sound: bool = True
    fade: bool = False
    sub_frames: int = 1  # more than one blurs motion
    samples: int = 1  # more than one are jittered, and span the shutter if that is open


class ClipRenderer:
    """A clip as frames. Frame N shows the instant N / fps of the recording."""

    def __init__(self, clip: Clip, settings: Settings) -> None:
        self.count = max(1, round(clip.duration * settings.fps))
        self.seconds = float(self.count / settings.fps)
        self.fade_seconds = min(FADE_SECONDS, self.seconds / 3) if settings.fade else 0.0
        self._clip, self._settings = clip, settings
        self._darkroom = OffscreenRenderer(settings.size)

    def instants(self, index: int) -> list[float]:
        """The points of the recording that this frame averages, centred on its own."""
        settings = self._settings
        count, fps = max(settings.sub_frames, settings.samples), settings.fps
        shutter = SHUTTER_SHARE if settings.sub_frames > 1 else 0.0
        offsets = (shutter * ((part + 0.5) / count - 0.5) for part in range(count))
        return [(index + offset) / float(fps) for offset in offsets]

    def render(self, index: int) -> Pixels:
        """RGBA with the bottom row first, in an array of its own."""
        instants, frame_at = self.instants(index), lru_cache(1)(self._frame)
        frames = (frame_at(seconds, index) for seconds in instants)
        if self._settings.samples > 1:
            frames = (jittered(frame, n, len(instants)) for n, frame in enumerate(frames))
        if len(instants) == 1:
            self._darkroom.draw(next(frames))
        else:
            self._darkroom.draw_average(frames)
        return self._darkroom.read()

    def _frame(self, seconds: float, index: int) -> Frame:
        clip, settings = self._clip, self._settings
        frame = clip.source.frame(max(0.0, clip.source_time(seconds)), settings.size, settings.look)
        from_edge = float(min(index, self.count - 1 - index) / settings.fps)
        if from_edge < self.fade_seconds:
            cover, shown = Canvas(frame.screen), smooth(clamp(from_edge / self.fade_seconds))
            cover.panel(cover.screen.inset(-cover.screen.width), BLACK, 1.0 - shown)
            return frame.under(cover)
        return frame


def check_destination(path: Path, overwrite: bool) -> None:
    folder = path.parent
    if os.path.isdir(path):  # noqa: PTH112 (unlike pathlib, these never raise on an odd name)
        raise RefusalError(f"{path} is a folder; name a file")
    if not os.path.isdir(folder):  # noqa: PTH112
        raise RefusalError(f"{path}: there is no folder {folder}; make it first")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise RefusalError(f"{path}: the folder {folder} cannot be written; choose another")
    try:
        path.touch(exist_ok=False)  # Windows tells of a bad name or a closed folder no other way
        path.unlink()
    except FileExistsError:
        if not overwrite:
            raise RefusalError(f"{path} already exists; add --force to overwrite it") from None
    except OSError as error:
        raise RefusalError(f"{path}: cannot be written ({error.strerror})") from error


def check_driver(size: tuple[int, int]) -> None:
    """Refuses a missing driver, or a size that it cannot draw."""
    OffscreenRenderer(size)


def write_picture(
    clip: Clip, path: Path, settings: Settings, progress: Progress = lambda *_: None
) -> None:
    pixels = ClipRenderer(clip, settings).render(0)
    with replacing(path) as partial:
        Image.fromarray(pixels[::-1, :, :3]).save(partial, "png")
        progress(1, 1)


def write_film(
    clip: Clip, path: Path, settings: Settings, progress: Progress, check: FlashCheck | None = None
) -> None:
    from gpu_puzzles.film.encoder import encoding

    form, frames = formats.MOVING[path.suffix.lower()], ClipRenderer(clip, settings)
    sound = settings.sound and form.audio_codec is not None
    soundtrack = Soundtrack(clip, frames.seconds, frames.fade_seconds) if sound else None
    with (
        replacing(path) as partial,
        encoding(partial, form, settings.size, settings.fps, sound) as encoder,
    ):
        with _in_background() as later:
            for index in range(frames.count):
                if soundtrack:
                    later(encoder.add_sound, soundtrack.until(frames.instants(index)[0]))
                pixels = frames.render(index)
                later(encoder.add_frame, pixels)
                if check:
                    check.add_frame(pixels)
                progress(index + 1, frames.count)
            if soundtrack:
                later(encoder.add_sound, soundtrack.rest())
        encoder.finish()


def check_film(clip: Clip, settings: Settings, progress: Progress, check: FlashCheck) -> None:
    """Renders for the check alone."""
    frames = ClipRenderer(clip, settings)
    for index in range(frames.count):
        check.add_frame(frames.render(index))
        progress(index + 1, frames.count)


@contextlib.contextmanager
def _in_background() -> Iterator[Callable[..., None]]:
    """Runs calls in order on one thread. FFmpeg releases the interpreter lock while it works."""
    thread = ThreadPoolExecutor(max_workers=1)
    waiting: deque[Future[object]] = deque()

    def later(function: Callable[..., object], *arguments: object) -> None:
        while len(waiting) >= _MOST_WAITING_JOBS:
            waiting.popleft().result()
        waiting.append(thread.submit(function, *arguments))

    try:
        yield later
        for job in waiting:
            job.result()
    finally:
        thread.shutdown(cancel_futures=True)
