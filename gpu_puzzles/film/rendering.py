"""Draws a clip frame by frame, with its blur, fade and loop."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, TypeVar

from gpu_puzzles.film.clips.clip import Clip
from gpu_puzzles.film.flashes import FlashCheck
from gpu_puzzles.film.offscreen import OffscreenRenderer, Pixels
from gpu_puzzles.film.progress import Progress
from gpu_puzzles.fx.easing import clamp, smooth
from gpu_puzzles.gfx.frame import Frame, Inset
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.sampling import jittered

if TYPE_CHECKING:
    from gpu_puzzles.gfx.gpu.readback import Planes

T = TypeVar("T")

FADE_SECONDS = LOOP_DISSOLVE_SECONDS = 0.5
FADES_A_FILM = 3  # at least; in a shorter film they shrink
SHUTTER_SHARE = 0.5  # of a frame's time, as with film's 180° shutter


@dataclass(frozen=True)
class Settings:
    size: tuple[int, int]
    fps: Fraction
    look: Look
    sound: bool = True
    music: bool = True
    fade: bool = False
    loop: bool = False
    sub_frames: int = 1  # more than one blurs motion
    samples: int = 1  # more than one are jittered, and span the shutter if that is open
    hardware: str | None = None  # the encoder, if it is not the format's own
    most_bytes: int | None = None

    def count(self, clip: Clip) -> int:
        return max(1, round(clip.duration * self.fps))

    def seconds(self, clip: Clip) -> float:
        return float(self.count(clip) / self.fps)

    def fade_seconds(self, clip: Clip) -> float:
        return min(FADE_SECONDS, self.seconds(clip) / FADES_A_FILM) if self.fade else 0.0

    def instants(self, index: int) -> list[float]:
        """The points of the film that this frame averages, centred on its own."""
        count = max(self.sub_frames, self.samples)
        shutter = SHUTTER_SHARE if self.sub_frames > 1 else 0.0
        offsets = (shutter * ((part + 0.5) / count - 0.5) for part in range(count))
        return [(index + offset) / float(self.fps) for offset in offsets]


class ClipRenderer:
    """Frame N shows the instant N / fps of the film.

    A loop's end dissolves into what came before its start, so its last frame is frame -1.
    """

    def __init__(self, clip: Clip, settings: Settings) -> None:
        self.count = settings.count(clip)
        self._clip, self._settings = clip, settings
        self._offscreen = OffscreenRenderer(settings.size)
        dissolve = min(round(LOOP_DISSOLVE_SECONDS * settings.fps), self.count // FADES_A_FILM)
        self._dissolve = max(1, dissolve) if settings.loop and self.count > 1 else 0
        # Built now, since a source is asked in order of time.
        self._before = {index: list(self._frames(index)) for index in range(-self._dissolve, 0)}

    def pictures(
        self,
        pixel_format: str,
        copy: Callable[["Planes"], T],
        progress: Progress,
        check: FlashCheck | None = None,
    ) -> Iterator[T]:
        """`progress` is told how many frames are drawn, before the first and after each."""
        offscreen, transparent = self._offscreen, self._settings.look.transparent
        ring = offscreen.readback(pixel_format, transparent, copy)
        checking = check and offscreen.readback("rgb24", False, lambda rgb: check.add_frame(rgb[0]))
        progress(0, self.count)
        for index in range(self.count):
            self._draw(index)
            if checking:
                checking.push(offscreen.target, self._level(index))
            yield from ring.push(offscreen.target, self._level(index))
            progress(index + 1, self.count)
        if checking:
            checking.rest()
        yield from ring.rest()

    def arrays(self, progress: Progress, check: FlashCheck | None = None) -> Iterator[Pixels]:
        """RGB, or RGBA if it is transparent."""
        pixel_format = "rgba" if self._settings.look.transparent else "rgb24"
        return self.pictures(pixel_format, lambda planes: planes[0].copy(), progress, check)

    def _draw(self, index: int) -> None:
        settings, frames = self._settings, self._frames(index)
        if before := self._before.get(index - self.count):
            opacity = smooth(1.0 - (self.count - 1 - index) / self._dissolve)
            frames = (
                frame.under(Inset("loop", other, frame.screen, opacity=opacity))
                for frame, other in zip(frames, before, strict=True)
            )
        count = max(settings.sub_frames, settings.samples)
        if settings.samples > 1:
            frames = (jittered(frame, n, count) for n, frame in enumerate(frames))
        if count == 1:
            self._offscreen.draw(next(frames))
        else:
            self._offscreen.draw_average(frames)

    def _frames(self, index: int) -> Iterator[Frame]:
        clip, settings, built = self._clip, self._settings, None
        for seconds in settings.instants(index):
            if seconds != built:
                time, built = max(0.0, clip.source_time(seconds)), seconds
                frame = clip.source.frame(time, settings.size, settings.look)
            yield frame

    def _level(self, index: int) -> float:
        fade = self._settings.fade_seconds(self._clip)
        from_edge = float(min(index, self.count - 1 - index) / self._settings.fps)
        return smooth(clamp(from_edge / fade)) if fade else 1.0
