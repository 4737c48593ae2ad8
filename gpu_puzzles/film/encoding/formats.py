"""The moving formats that a recording can have, and what each needs."""

from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from gpu_puzzles.base.errors import RefusalError, WrongCallError

MOST_COLORS = 256  # in a palette
_SUBSAMPLED = ("yuv420p", "nv12")
# Times their usual bits: the frames at the end of a loop, and its first.
_SEAM_BITS = (3, 6, 6, 6, 2)
_NTSC_TOLERANCE = 0.005  # frames a second


class Quality(NamedTuple):
    """What a format can give up for a smaller file. Savings are rough, in halvings of the bytes."""

    option: str  # among its video options
    name: str  # for people
    worst: int  # past this, fewer frames or pixels look better
    halvings: float  # at the worst
    least_fps: int
    halvings_by_fps: float  # at half the rate
    thorough: Mapping[str, str] = {}  # options that spend time instead


class Hardware(NamedTuple):
    options: Mapping[str, str]
    bits_per_pixel: float = 0.0  # for one that has no constant quality on every machine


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
    alpha_format: str | None = None
    quality: Quality | None = None
    hardware: Mapping[str, Hardware] = {}  # in the order in which they are tried
    bits_per_pixel: float = 0.0
    audio_bit_rate: int = 192_000

    @property
    def is_yuv(self) -> bool:
        return self.input_format != "bgra"

    @property
    def input_format(self) -> str:
        return "bgra" if self.pixel_format == "pal8" else self.pixel_format

    @property
    def unfinished(self) -> "Format":
        """For a picture that will be copied into the real file."""
        return self._replace(container_options={})

    def looping(self, frames: int) -> "Format":
        """x264 starves the last frames, since none depends on them, and a seam would then jump."""
        if self.video_codec != "libx264" or frames < len(_SEAM_BITS):
            return self
        numbers = (number % frames for number in range(1 - len(_SEAM_BITS), 1))
        zones = (f"{n},{n},b={bits}" for n, bits in zip(numbers, _SEAM_BITS, strict=True))
        params = f"{self.video_options['x264-params']}:zones={'/'.join(zones)}"
        return self._replace(video_options={**self.video_options, "x264-params": params})

    def on_hardware(self, name: str) -> "Format":
        options, bits = self.hardware[name]
        return self._replace(video_codec=name, video_options=options, bits_per_pixel=bits)

    @property
    def codecs(self) -> list[str]:
        return [codec for codec in (self.video_codec, self.audio_codec) if codec]

    def check(self, size: tuple[int, int], fps: Fraction) -> None:
        """Refuses what the encoder would only find out after the slow work."""
        width, height = size
        if self.pixel_format in _SUBSAMPLED and (width % 2 or height % 2):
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
        "nv12",  # yuv420p as x264 and the cards hold it
        {"movflags": "+faststart"},
        "aac",
        quality=Quality("crf", "CRF", 30, 2.4, 24, 0.3, {"preset": "slow"}),
        hardware={
            "h264_nvenc": Hardware({"preset": "p5", "rc": "vbr", "cq": "19", "b": "0"}),
            "h264_videotoolbox": Hardware({"profile": "high"}, bits_per_pixel=0.2),
            "h264_amf": Hardware({"rc": "cqp", "qp_i": "18", "qp_p": "20", "qp_b": "22"}),
            "h264_qsv": Hardware({"global_quality": "19", "b": "0"}),
        },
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
        alpha_format="yuva420p",
        quality=Quality("crf", "CRF", 46, 2.2, 24, 0.5),
    ),
    ".mov": Format(
        "mov",
        "prores_ks",
        {"profile": "4444", "vendor": "apl0"},
        "yuv444p10le",
        audio_codec="pcm_s24le",
        alpha_format="yuva444p10le",
    ),
    # Browsers slow down any frame of an animated image that lasts under 20 ms.
    ".gif": Format(
        "gif",
        "gif",
        {"max_colors": str(MOST_COLORS)},
        "pal8",
        {"loop": "0"},
        size=(640, 360),
        fps=25,
        most_fps=50,
        quality=Quality("max_colors", "colours", 96, 1.0, 12, 1.0),
    ),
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
        quality=Quality("quality", "quality", 45, 1.1, 12, 1.0, {"compression_level": "6"}),
    ),
}
WAV = Format("wav", "", {}, "", {"rf64": "auto"}, "pcm_s24le")


def of_file(path: Path, transparent: bool, hardware: str | None) -> Format:
    form = MOVING[path.suffix.lower()]
    if transparent and form.alpha_format:
        return form._replace(pixel_format=form.alpha_format)
    return form.on_hardware(hardware) if hardware else form


def intermediate(form: Format) -> Format:
    """Holds a picture, with no loss that shows, until it is encoded in this format."""
    if form.input_format in _SUBSAMPLED:  # a long video would fill the disk with no loss at all
        return Format("nut", "libx264", {"crf": "8", "preset": "ultrafast"}, "nv12")
    return Format("nut", "ffv1", {}, form.input_format)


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
