"""A person's own pictures, read on a thread so that a large one never holds up a frame."""

import contextlib
import io
import logging
import re
import warnings
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.base.textfile import printable
from gpu_puzzles.gfx.frame import Size

MOST_MEGAPIXELS = 100
_SUFFIXES = {".jpg", ".jpeg", ".png", ".webp"}
_FORMATS = ("JPEG", "PNG", "WEBP")
_NUMBERED = re.compile(r"back\d+\.jpe?g", re.IGNORECASE)
_BEHIND_TRANSPARENCY = (16, 18, 36, 255)
_KEPT_PHOTOS = 4
_READ_HEIGHT = 2048  # pixels; a file is read once, and every size is made from that
_LONGEST_WEBP_SIDE = 16_384  # pixels; no WebP picture can be coded larger
_UPRIGHTING = {  # by EXIF orientation
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

_log = logging.getLogger(__name__)
# Pillow warns a little under our own limit, and of odd metadata, without naming the file.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.\w+ImagePlugin")
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def photo_files(folder: Path) -> list[Path]:
    """back01.jpg, back02.jpg and so on if there are any, or else every picture, in name order."""
    files = [
        path
        for path in folder.iterdir()
        if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".") and path.is_file()
    ]
    numbered = [path for path in files if _NUMBERED.fullmatch(path.name)]
    return sorted(numbered or files, key=_natural_order)


def _natural_order(path: Path) -> tuple[list[int | str], str]:
    parts = re.split(r"(\d+)", path.stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name


def load_photo(path: Path, size: Size) -> Image.Image:
    """Upright, opaque, in sRGB and cropped to fill this size."""

    def filled(image: Image.Image) -> Image.Image:
        image = ImageOps.fit(image, size, Image.Resampling.LANCZOS)
        if image.mode == "RGBA":
            return Image.alpha_composite(Image.new("RGBA", size, _BEHIND_TRANSPARENCY), image)
        return image

    return _load(path, max(size), filled).convert("RGB")


def load_logo(path: Path, longest_side: int) -> Image.Image:
    """Upright RGBA in sRGB, without the clear margin round it."""

    def trimmed(image: Image.Image) -> Image.Image:
        if image.mode == "RGBA":
            if (box := image.getbbox()) is None:
                raise RefusalError("all of it is transparent")
            image = image.crop(box)
        image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
        return image

    return _load(path, longest_side, trimmed).convert("RGBA")


def _load(path: Path, side: int, shaped: Callable[[Image.Image], Image.Image]) -> Image.Image:
    too_large = f"it is larger than the limit of {MOST_MEGAPIXELS} megapixels"
    try:
        with Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise RefusalError(too_large)
            # Pillow would make room for all of it, and crashes where memory is short.
            if image.format == "WEBP" and max(image.size) > _LONGEST_WEBP_SIDE:
                raise RefusalError("it is damaged: its header gives a size that WebP cannot hold")
            image.draft(None, (side, side))  # a JPEG can be decoded small
            image.load()
            return _finished(_upright(image), shaped)
    except RefusalError:
        raise
    except Image.DecompressionBombError as error:
        raise RefusalError(too_large) from error
    except UnidentifiedImageError as error:
        raise RefusalError("it is not a JPEG, PNG or WebP picture") from error
    except MemoryError as error:
        raise RefusalError("there is not enough memory for it") from error
    except Exception as error:  # on a damaged file Pillow may raise anything
        cause = printable(str(getattr(error, "strerror", None) or error), 120)
        raise RefusalError(f"it cannot be read ({cause})") from error


def _upright(image: Image.Image) -> Image.Image:
    """`ImageOps.exif_transpose` also writes every other tag anew, and fails on a mistyped one."""
    try:
        turn = _UPRIGHTING[image.getexif()[ExifTags.Base.Orientation]]
    except Exception:  # the tag is missing or damaged, and the pixels are whole all the same
        return image
    turned = image.transpose(turn)
    image.close()  # so that a large one is not held twice
    return turned


def _finished(image: Image.Image, shaped: Callable[[Image.Image], Image.Image]) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
    elif image.mode not in ("RGB", "L", "CMYK"):
        image = image.convert("RGB")
    image = shaped(image)
    if profile:
        with contextlib.suppress(ImageCms.PyCMSError):  # a bad profile spoils only the colours
            srgb, mode = ImageCms.createProfile("sRGB"), "RGBA" if image.mode == "RGBA" else "RGB"
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
                or image
            )
    return image


class PhotoFolder:
    """The readable pictures of a folder, round and round. Each other one is named once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._readable: list[Path] = []
        self._unseen: deque[Path] = deque()
        self._reader = ThreadPoolExecutor(1, "photos")
        self._load = lru_cache(2)(load_photo)
        self.request = lru_cache(_KEPT_PHOTOS)(self._request)
        with contextlib.suppress(OSError):
            self._unseen.extend(photo_files(folder))
        if not self._unseen:
            _log.warning("%s: no JPEG, PNG or WebP found; showing the built-in pictures", folder)

    def _request(self, number: int, size: Size) -> Future[bytes | None]:
        """RGBA with the bottom row first, or None if the folder has nothing to show."""
        return self._reader.submit(self._read, number, size)

    def _read(self, number: int, size: Size) -> bytes | None:
        while self._unseen or self._readable:
            exploring = bool(self._unseen) and len(self._readable) <= number
            if exploring:
                self._readable.append(self._unseen.popleft())
            path = self._readable[-1 if exploring else number % len(self._readable)]
            try:
                photo = self._load(path, (size[0] * _READ_HEIGHT // size[1], _READ_HEIGHT))
            except RefusalError as error:
                self._readable.remove(path)
                _log.warning("%s: skipped; %s", self._folder / printable(path.name, 255), error)
                continue
            if not exploring or len(self._readable) > number:
                photo = photo.resize(size, Image.Resampling.LANCZOS, reducing_gap=2.0)
                return photo.convert("RGBA").transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes()
        return None


@cache
def photo_folder(folder: Path) -> PhotoFolder:
    return PhotoFolder(folder)
