"""Lays pictures of one size out in rows, for the scripts beside this one."""

import math
from collections.abc import Sequence

from PIL import Image

from gpu_puzzles.film.offscreen import Pixels


def sheet_of(pictures: Sequence[Pixels], columns: int) -> Image.Image:
    height, width, _ = pictures[0].shape
    rows = math.ceil(len(pictures) / columns)
    sheet = Image.new("RGB", (width * min(columns, len(pictures)), height * rows))
    for index, picture in enumerate(pictures):
        row, column = divmod(index, columns)
        sheet.paste(Image.fromarray(picture), (column * width, row * height))
    return sheet
