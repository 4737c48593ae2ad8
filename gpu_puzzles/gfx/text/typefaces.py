"""Our two typefaces, and the system's for the characters that they lack."""

import os
import re
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import platformdirs
import uharfbuzz as hb

from gpu_puzzles.base.resources import resource
from gpu_puzzles.gfx.text.fields import EM_PIXELS, Curve, Field, field_of

OURS = {"heavy": "InterDisplay-ExtraBold.otf", "text": "Inter-SemiBold.otf"}
BOLDER_PIXELS_A_WEIGHT = 0.0028  # a lighter stand-in is thickened by this, on each side

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_OUTLINE_TABLES, _BITMAP_TABLES = {"glyf", "CFF ", "CFF2"}, {"sbix", "CBDT"}
_PLACEHOLDERS = re.compile("last ?resort|blank", re.IGNORECASE)  # they claim every character
_PLAIN = re.compile("sans|gothic|hei|meiryo|segoe|arial|helvetica|\\bui\\b", re.IGNORECASE)
_JAPANESE = re.compile("\\bJP\\b|hiragino sans$|yu gothic|meiryo|\\b(vl|ipa)", re.IGNORECASE)
_KANA = re.compile("[\u3041-\u30ff]")


class Typeface:
    def __init__(self, face: hb.Face) -> None:
        self.font = hb.Font(face)
        self.family: str = face.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or ""
        self.pixels_a_unit: float = EM_PIXELS / face.upem

    @property
    def weight(self) -> float:
        return float(self.font.get_style_value(hb.StyleTag.WEIGHT))

    def has(self, character: str) -> bool:
        return bool(self.font.get_nominal_glyph(ord(character)))

    def advance(self, glyph: int) -> float:
        """In ems."""
        return float(self.font.get_glyph_h_advance(glyph)) * self.pixels_a_unit / EM_PIXELS

    def field(self, glyph: int, weight: float) -> Field:
        pen = _Pen(self.pixels_a_unit)
        self.font.draw_glyph_with_pen(glyph, pen)
        return field_of(pen.curves, BOLDER_PIXELS_A_WEIGHT * max(0.0, weight - self.weight))


class _Pen:
    """Takes an outline, by the method names that HarfBuzz calls. It closes each contour itself."""

    def __init__(self, scale: float) -> None:
        self.curves: list[Curve] = []
        self._scale, self._at = scale, (0.0, 0.0)

    def _move(self, point: tuple[float, float]) -> None:
        self._at = (point[0] * self._scale, -point[1] * self._scale)

    def _curve(self, *points: tuple[float, float]) -> None:
        self.curves.append([self._at, *((x * self._scale, -y * self._scale) for x, y in points)])
        self._move(points[-1])

    def _close(self) -> None:
        pass

    moveTo, lineTo, qCurveTo, curveTo, closePath = _move, _curve, _curve, _curve, _close  # noqa: N815


@cache
def ours(name: str) -> Typeface:
    return Typeface(hb.Face(hb.Blob.from_file_path(resource(f"assets/fonts/{OURS[name]}"))))


@lru_cache(maxsize=256)
def stand_ins(characters: frozenset[str], weight: float) -> list[Typeface]:
    """The system's typefaces that have any of these, the best first.

    One that has them all is best, so that a word does not change style half-way. Kanji beside kana
    get their Japanese forms.
    """
    japanese = any(_KANA.match(character) for character in characters)

    def rank(one: Typeface) -> tuple[float, ...]:
        slanted = one.font.get_style_value(hb.StyleTag.SLANT_ANGLE) != 0
        narrow = one.font.get_style_value(hb.StyleTag.WIDTH) != 100
        foreign = japanese and not _JAPANESE.search(one.family)
        odd = (not _PLAIN.search(one.family)) + ("Mono" in one.family) + narrow
        return -sum(map(one.has, characters)), slanted, foreign, odd, abs(one.weight - weight)

    return sorted((one for one in installed() if any(map(one.has, characters))), key=rank)


@cache
def installed() -> list[Typeface]:
    """In the order of their paths. HarfBuzz maps the files, and reads only what is asked for."""
    paths = {path.resolve() for folder in folders() for path in folder.rglob("*")}
    fonts = sorted(path for path in paths if path.suffix.lower() in _SUFFIXES and path.is_file())
    return [one for path in fonts for one in _read(path) if not _PLACEHOLDERS.search(one.family)]


def folders() -> list[Path]:
    home = Path.home()
    if sys.platform == "win32":
        system = Path(os.environ.get("WINDIR", "C:/Windows"))
        return [system / "Fonts", platformdirs.user_data_path() / "Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    data = [Path(folder) for folder in platformdirs.PlatformDirs().iter_data_dirs()]
    return [*(folder / "fonts" for folder in data), home / ".fonts"]


def _read(path: Path) -> Iterator[Typeface]:
    """A file that cannot be read, or has no outlines, gives none."""
    try:
        blob = hb.Blob.from_file_path(path)
    except hb.HarfBuzzError:
        return
    for index in range(hb.Face(blob).count):
        face = hb.Face(blob, index)
        tables = set(face.table_tags)
        if tables & _OUTLINE_TABLES and not tables & _BITMAP_TABLES:
            yield Typeface(face)
