"""Bakes the fonts into the signed-distance atlas that all text is drawn from.

Run it after changing the fonts or CHARACTERS: uv run python scripts/bake_font.py
"""

import json
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "fonts"
FONTS = {"heavy": "InterDisplay-ExtraBold.otf", "text": "Inter-SemiBold.otf"}
ASCII = "".join(map(chr, range(32, 127)))
CHARACTERS = ASCII + "".join(map(chr, range(161, 256))) + "–—−‘’“”…•‹›←↑→↓↔↺↻▲▼◀▶●○■◆★♥✓✗⌫⏎∞"
EM_PIXELS = 72
SPREAD_PIXELS = 9
OVERSAMPLE = 6
ATLAS_WIDTH = 2048


def distance_to(mask: NDArray[np.bool_], reach: int) -> NDArray[np.float32]:
    """The exact distance to the nearest set pixel, up to `reach`, one axis at a time."""
    squared = np.where(mask, 0, reach * reach).astype(np.float32)
    for _ in range(2):
        padded = np.pad(squared, ((reach, reach), (0, 0)), constant_values=reach * reach)
        for shift in range(-reach, reach + 1):
            rows = padded[reach + shift : reach + shift + len(squared)]
            np.minimum(squared, rows + shift * shift, out=squared)
        squared = squared.T.copy()
    return np.sqrt(squared)


def bake_glyph(font: ImageFont.FreeTypeFont, character: str) -> tuple[Image.Image, int, int]:
    """The glyph's field, and where its top left corner is from the pen on the baseline."""
    box = [edge / OVERSAMPLE for edge in font.getbbox(character, anchor="ls")]
    left, top = (int(np.floor(edge)) - SPREAD_PIXELS for edge in box[:2])
    right, bottom = (int(np.ceil(edge)) + SPREAD_PIXELS for edge in box[2:])
    image = Image.new("L", ((right - left) * OVERSAMPLE, (bottom - top) * OVERSAMPLE))
    pen = (-left * OVERSAMPLE, -top * OVERSAMPLE)
    ImageDraw.Draw(image).text(pen, character, 255, font, anchor="ls")
    inside, reach = np.asarray(image) > 127, SPREAD_PIXELS * OVERSAMPLE
    signed = np.where(inside, distance_to(~inside, reach) - 0.5, 0.5 - distance_to(inside, reach))
    blocks = signed.reshape(bottom - top, OVERSAMPLE, right - left, OVERSAMPLE).mean(axis=(1, 3))
    field = np.rint(127.5 + 127.5 * blocks / reach).clip(0, 255).astype(np.uint8)
    return Image.fromarray(field), left, top


def kerning(font: ImageFont.FreeTypeFont) -> dict[str, float]:
    letters = [c for c in ASCII if c.isalpha() or c in ".,"]
    pairs = {
        a + b: (font.getlength(a + b) - font.getlength(a) - font.getlength(b)) / font.size
        for a, b in product(letters, repeat=2)
    }
    return {pair: round(shift, 3) for pair, shift in pairs.items() if abs(shift) > 0.012}


def main() -> None:
    fonts = {
        face: ImageFont.truetype(FOLDER / name, EM_PIXELS * OVERSAMPLE)
        for face, name in FONTS.items()
    }
    baked = [(face, c, *bake_glyph(fonts[face], c)) for face, c in product(fonts, CHARACTERS)]
    atlas = Image.new("L", (ATLAS_WIDTH, ATLAS_WIDTH))
    glyphs: dict[str, dict[str, list[float]]] = {face: {} for face in fonts}
    x = y = shelf = 0
    for face, character, image, left, top in sorted(baked, key=lambda glyph: -glyph[2].height):
        if x + image.width > ATLAS_WIDTH:
            x, y, shelf = 0, y + shelf + 1, 0
        atlas.paste(image, (x, y))
        advance = round(fonts[face].getlength(character) / fonts[face].size, 4)
        glyphs[face][character] = [x, y, image.width, image.height, left, top, advance]
        x, shelf = x + image.width + 1, max(shelf, image.height)
    atlas.crop((0, 0, ATLAS_WIDTH, y + shelf)).save(FOLDER / "atlas.png", optimize=True)
    facts = {
        "em": EM_PIXELS,
        "spread": SPREAD_PIXELS,
        "size": [ATLAS_WIDTH, y + shelf],
        "cap_height": -fonts["heavy"].getbbox("H", anchor="ls")[1] / fonts["heavy"].size,
        "glyphs": glyphs,
        "kerning": {face: kerning(font) for face, font in fonts.items()},
    }
    (FOLDER / "atlas.json").write_text(json.dumps(facts, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
