"""The baked signed-distance font: measuring text and placing its glyphs. Lengths are in ems."""

import json
import unicodedata
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gpu_puzzles.base.resources import resource

Face = Literal["heavy", "text"]

_FACTS = json.loads(resource("assets/fonts/atlas.json").read_text())
EM_PIXELS: int = _FACTS["em"]
SPREAD_PIXELS: int = _FACTS["spread"]  # how far a field reaches on each side of an outline
CAP_HEIGHT: float = _FACTS["cap_height"]
ATLAS_SIZE: tuple[int, int] = (_FACTS["size"][0], _FACTS["size"][1])
_STEADY_CHARACTERS = 3


class Glyph(NamedTuple):
    """A box in the atlas, in its pixels, and that box's offset from the pen."""

    x: int
    y: int
    width: int
    height: int
    left: int
    top: int
    advance: float


class Line(NamedTuple):
    glyphs: tuple[tuple[float, Glyph], ...]  # each with its pen position
    width: float


@cache
def atlas() -> NDArray[np.uint8]:
    with Image.open(resource("assets/fonts/atlas.png")) as image:
        return np.array(image)


@lru_cache(maxsize=1024)
def glyph(character: str, face: Face) -> Glyph:
    """A character that the font lacks loses its accent, or else becomes a question mark."""
    known = _FACTS["glyphs"][face]
    bare = unicodedata.normalize("NFKD", character)[:1]
    return Glyph(*(known.get(character) or known.get(bare) or known["?"]))


@lru_cache(maxsize=2048)
def lay_out(text: str, face: Face, tracking: float = 0.0, tabular: bool = False) -> Line:
    """With `tabular` the last digits, which change fastest, take equal room and so stand still."""
    kerning, digit_width = _FACTS["kerning"][face], glyph("0", face).advance
    placed, pen, previous = [], 0.0, ""
    steady_from = len(text) - _STEADY_CHARACTERS if tabular else len(text)
    for index, character in enumerate(text):
        found = glyph(character, face)
        pen += kerning.get(previous + character, 0.0)
        room = found.advance
        if tabular and character.isdigit():
            steady = index >= steady_from and previous.strip()
            room = 0.96 * digit_width if steady else max(room, 0.7 * digit_width)
        if not character.isspace():
            placed.append((pen + (room - found.advance) / 2, found))
        pen += room + tracking
        previous = character
    return Line(tuple(placed), max(0.0, pen - tracking))


def measure(text: str, size: float, face: Face = "text", tracking: float = 0.0) -> float:
    return lay_out(text, face, tracking).width * size


def wrap(text: str, size: float, width: float, face: Face = "text") -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and measure(f"{lines[-1]} {word}", size, face) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
