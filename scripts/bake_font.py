"""Bakes the glyphs that the program's own words use, so that it starts without making any.

Run it after changing the fonts or CHARACTERS: uv run python scripts/bake_font.py
"""

import json
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from gpu_puzzles.gfx.text import typefaces
from gpu_puzzles.gfx.text.atlas import WIDTH, GlyphAtlas
from gpu_puzzles.gfx.text.shaping import shape

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "fonts"
ASCII = "".join(map(chr, range(32, 127)))
CHARACTERS = ASCII + "·×°–—−‘’“”…•‹›←↑→↓↔↺↻▲▼◀▶●○■□◆★♥✓✗⌫⏎∞"
LEAST_KERNING_EMS = 0.012


def kerning(typeface: typefaces.Typeface) -> dict[str, float]:
    def width(text: str) -> float:
        return sum(shaped.advance for shaped in shape(text, typeface))

    letters = [c for c in ASCII if c.isalpha() or c in ".,"]
    pairs = {a + b: width(a + b) - width(a) - width(b) for a, b in product(letters, repeat=2)}
    return {pair: round(by, 3) for pair, by in pairs.items() if abs(by) > LEAST_KERNING_EMS}


def main() -> None:
    faces = {name: typefaces.ours(name) for name in typefaces.OURS}
    made = []
    for (name, typeface), character in product(faces.items(), CHARACTERS):
        glyph = typeface.font.get_nominal_glyph(ord(character))
        field = typeface.field(glyph, typeface.weight)
        made.append((name, character, field, round(typeface.advance(glyph), 4)))
    atlas, glyphs = GlyphAtlas(np.zeros((0, WIDTH), np.uint8)), {name: {} for name in faces}
    for name, character, field, advance in sorted(made, key=lambda one: -len(one[2].pixels)):
        glyphs[name][character] = atlas.add(field, advance)
    Image.fromarray(atlas.pixels[: atlas.rows_used]).save(FOLDER / "atlas.png", optimize=True)
    heavy = faces["heavy"].font
    facts = {
        "cap_height": heavy.get_glyph_extents(heavy.get_nominal_glyph(ord("H"))).y_bearing
        / heavy.face.upem,
        "glyphs": glyphs,
        "kerning": {name: kerning(typeface) for name, typeface in faces.items()},
    }
    (FOLDER / "atlas.json").write_text(json.dumps(facts, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
