"""The window's icon: the logo's four tiles."""

from PIL import Image, ImageDraw

from gpu_puzzles.ui.title_card import LOGO_CODES

SIDE, GAP, OVERSAMPLING = 64, 4, 4  # the first two in pixels
CORNER_SHARE = 0.28  # of a tile


def icon() -> Image.Image:
    side, gap = SIDE * OVERSAMPLING, GAP * OVERSAMPLING
    picture, tile = Image.new("RGBA", (side, side)), (side - 3 * gap) // 2
    for index, code in enumerate(LOGO_CODES):
        top, left = (gap + place * (tile + gap) for place in divmod(index, 2))
        box = (left, top, left + tile, top + tile)
        ImageDraw.Draw(picture).rounded_rectangle(box, CORNER_SHARE * tile, f"#{code:06x}")
    return picture.reduce(OVERSAMPLING)
