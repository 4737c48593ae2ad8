"""Turns text in any script into glyphs, from left to right, by way of HarfBuzz."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from gpu_puzzles.gfx.text.direction import levels, visual_order
from gpu_puzzles.gfx.text.fields import EM_PIXELS
from gpu_puzzles.gfx.text.typefaces import Typeface, stand_ins

_JOINED_SCRIPTS = {"Arab", "Syrc", "Nkoo", "Mong", "Deva", "Beng", "Guru"}  # tracking breaks them


class Shaped(NamedTuple):
    """Lengths are in ems."""

    typeface: Typeface
    glyph: int  # 0 where no typeface has the character
    across: float  # from the pen
    up: float
    advance: float


def shape(text: str, usual: Typeface, tracking: float = 0.0) -> Iterator[Shaped]:
    keys = zip(levels(text), _typefaces(text, usual), strict=True)
    runs, start = [], 0
    for (level, typeface), members in groupby(keys):
        count = len(list(members))
        runs.append((level, typeface, text[start : start + count]))
        start += count
    for index in visual_order([level for level, _, _ in runs]):
        yield from _shape_run(*runs[index], tracking)


def _typefaces(text: str, usual: Typeface) -> list[Typeface]:
    """One for each character. An accent or a joiner stays with the letter before it."""
    lacking = frozenset(c for c in text if not usual.has(c) and not _is_invisible(c))
    offered = [usual, *(stand_ins(lacking, usual.weight) if lacking else ())]
    chosen: list[Typeface] = []
    for character in text:
        follows = _is_invisible(character) or unicodedata.category(character).startswith("M")
        if chosen and follows and (_is_invisible(character) or chosen[-1].has(character)):
            chosen.append(chosen[-1])
        else:
            chosen.append(next((one for one in offered if one.has(character)), usual))
    return chosen


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def _shape_run(level: int, typeface: Typeface, text: str, tracking: float) -> Iterator[Shaped]:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.direction = "rtl" if level % 2 else "ltr"
    buffer.guess_segment_properties()
    tracking *= buffer.script not in _JOINED_SCRIPTS
    hb.shape(typeface.font, buffer)
    em = typeface.pixels_a_unit / EM_PIXELS
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        advance = at.x_advance * em + tracking * bool(at.x_advance)
        yield Shaped(typeface, info.codepoint, at.x_offset * em, at.y_offset * em, advance)
