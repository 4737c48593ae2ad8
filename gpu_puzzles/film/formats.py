"""The moving formats that a recording can have, and what each needs."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from gpu_puzzles.base.errors import RefusalError, WrongCallError

_NTSC_TOLERANCE = 0.005  # frames a second


class Format(NamedTuple):
    container: str
    video_codec: str
    video_options: Mapping[str, str]
    pixel_format: str
    container_options: Mapping[str, str] = {}
    audio_codec: str | None = None
    size: tuple[int, int] = (1280, 720)  # the default
    fps: int = 60  # the default
    most_fps: int = 240

    @property
    def codecs(self) -> list[str]:
        return [codec for codec in (self.video_codec, self.audio_codec) if codec]

    def check(self, size: tuple[int, int], fps: Fraction) -> None:
        """Refuses what the encoder would only find out after the slow work."""
        width, height = size
        if self.pixel_format == "yuv420p" and (width % 2 or height % 2):
            even = f"{width + width % 2}x{height + height % 2}"
            raise WrongCallError(f"a video needs an even width and height; try --size {even}")
        if fps > self.most_fps:
            raise WrongCallError(
                f"players show a .{self.container} at {self.most_fps} frames a second at most; "
                "lower --fps"
            )
        require_codecs(self.codecs)


MOVING = {
    ".mp4": Format(
        "mp4",
        "libx264",
        {
            "crf": "17",
            "preset": "veryfast",
            "aq-mode": "3",  # spends bits on dark skies
            # Each frame in flight or looked ahead to costs up to 20 MB at 1080p.
            "x264-params": "sliced-threads=1:rc-lookahead=4:bframes=2",
        },
        "yuv420p",
        {"movflags": "+faststart"},
        "aac",
    ),
    ".webm": Format(
        "webm",
        "libvpx-vp9",
        {
            "crf": "20",
            "b": "0",
            "deadline": "good",
            "cpu-used": "5",
            "row-mt": "1",
            "lag-in-frames": "0",
        },
        "yuv420p",
        audio_codec="libopus",
    ),
    # Browsers slow down any frame of an animated image that lasts under 20 ms.
    ".gif": Format("gif", "gif", {}, "pal8", {"loop": "0"}, size=(640, 360), fps=25, most_fps=50),
    # Not libwebp_anim, which holds the whole film in memory and merges equal frames.
    ".webp": Format(
        "webp",
        "libwebp",
        {"quality": "85"},
        "bgra",
        {"loop": "0"},
        size=(640, 360),
        fps=25,
        most_fps=50,
    ),
}


def frame_rate(asked: float) -> Fraction:
    """59.94, 29.97 and their kin stand for rates such as 60000/1001."""
    ntsc = Fraction(round(asked * 1.001) * 1000, 1001)
    if asked != round(asked) and abs(ntsc - asked) < _NTSC_TOLERANCE:
        return ntsc
    return Fraction(asked).limit_denominator(1000)


def require_codecs(names: list[str]) -> None:
    try:
        import av
    except ImportError as error:
        raise RefusalError(
            f"PyAV cannot be loaded ({error}); reinstall it from its wheel"
        ) from error
    missing = [name for name in dict.fromkeys(names) if name not in av.codecs_available]
    if missing:
        raise RefusalError(
            f"PyAV lacks the encoder {', '.join(missing)}; reinstall it from its wheel"
        )
