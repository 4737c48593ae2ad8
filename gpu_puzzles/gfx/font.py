"""Measures text and places its glyphs, which are distance fields. Lengths are in ems.

The program's own characters are baked. Any other text is shaped, and its glyphs are made as it is
first laid out; only then is HarfBuzz loaded.
"""

import json
import re
import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np
from PIL import Image

from gpu_puzzles.base.resources import resource
from gpu_puzzles.gfx.text import fields
from gpu_puzzles.gfx.text.atlas import Glyph, GlyphAtlas

if TYPE_CHECKING:
    from gpu_puzzles.gfx.text.typefaces import Typeface

Face = Literal["heavy", "text"]

_FACTS = json.loads(resource("assets/fonts/atlas.json").read_text())
EM_PIXELS, SPREAD_PIXELS = fields.EM_PIXELS, fields.SPREAD_PIXELS
CAP_HEIGHT: float = _FACTS["cap_height"]
MISSING = "□"  # for a character that no typeface has
_STEADY_CHARACTERS = 3

# Chinese and Japanese may break between any two signs, except before closing marks and small kana.
_WIDE, _OPENING = "\u3001-\u30ff\u3400-\u9fff\uff01-\uff60", "「『\uff08"
_CLOSING = "、。」』・ーゃゅょっャュョッァィゥェォ\uff01\uff09\uff1f"
_UNBROKEN = re.compile(rf"[{_OPENING}]*(?:[{_WIDE}]|[^\s{_WIDE}]+)[{_CLOSING}]*\s*")


class Line(NamedTuple):
    glyphs: tuple[tuple[float, Glyph], ...]  # each with its pen position
    width: float


@cache
def atlas() -> GlyphAtlas:
    with Image.open(resource("assets/fonts/atlas.png")) as image:
        return GlyphAtlas(np.array(image))


@lru_cache(maxsize=2048)
def lay_out(text: str, face: Face, tracking: float = 0.0, tabular: bool = False) -> Line:
    """With `tabular` the last digits, which change fastest, take equal room and so stand still."""
    if not _baked(face).keys() >= set(text):
        return _shaped(text, face, tracking)
    kerning, digit_width = _FACTS["kerning"][face], _baked(face)["0"].advance
    placed, pen, previous = [], 0.0, ""
    steady_from = len(text) - _STEADY_CHARACTERS if tabular else len(text)
    for index, character in enumerate(text):
        found = _baked(face)[character]
        pen += kerning.get(previous + character, 0.0)
        room = found.advance
        if tabular and character.isdigit():
            steady = index >= steady_from and previous.strip()
            room = 0.96 * digit_width if steady else max(room, 0.7 * digit_width)
        if found.width:
            placed.append((pen + (room - found.advance) / 2, found))
        pen += room + tracking
        previous = character
    return Line(tuple(placed), max(0.0, pen - tracking))


def measure(text: str, size: float, face: Face = "text", tracking: float = 0.0) -> float:
    return lay_out(text, face, tracking).width * size


def words(text: str) -> list[str]:
    """The pieces between the places where a line may break, each with the space after it."""
    return _UNBROKEN.findall(" ".join(text.split()))


def wrap(text: str, size: float, width: float, face: Face = "text") -> list[str]:
    lines: list[str] = []
    for word in words(text):
        if lines and measure((lines[-1] + word).rstrip(), size, face) <= width:
            lines[-1] += word
        else:
            lines.append(word)
    return [line.rstrip() for line in lines]


@cache
def _baked(face: Face) -> dict[str, Glyph]:
    return {character: Glyph(*box) for character, box in _FACTS["glyphs"][face].items()}


def _shaped(text: str, face: Face, tracking: float) -> Line:
    from gpu_puzzles.gfx.text import shaping, typefaces

    placed, pen = [], 0.0
    text = unicodedata.normalize("NFC", re.sub("[\t-\r]", " ", text))
    for typeface, index, across, up, advance in shaping.shape(text, typefaces.ours(face), tracking):
        found = _made(typeface, index, face) if index else None
        if found is None:
            found = _baked(face)[MISSING]
            advance = found.advance + tracking
        if found.width:
            placed.append((pen + across, found._replace(top=found.top - round(up * EM_PIXELS))))
        pen += advance
    return Line(tuple(placed), max(0.0, pen - tracking))


@cache
def _made(typeface: "Typeface", index: int, face: Face) -> Glyph | None:
    from gpu_puzzles.gfx.text import typefaces

    usual = typefaces.ours(face)
    for character, glyph in _baked(face).items() if typeface is usual else ():
        if usual.font.get_nominal_glyph(ord(character)) == index:
            return glyph
    return atlas().add(typeface.field(index, usual.weight), typeface.advance(index))
