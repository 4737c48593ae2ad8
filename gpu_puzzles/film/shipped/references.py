"""Small pictures of every game and tier as a good driver draws them, to judge other drivers by."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from gpu_puzzles import catalog
from gpu_puzzles.base.resources import resource
from gpu_puzzles.film.offscreen import OffscreenRenderer, Pixels
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.look import TIERS, Look

SIZE, STORED_SIZE = (512, 288), (128, 72)
SECONDS = 17.8  # into each bundled replay, by when a board is full of pieces
# Drivers place edges and samples differently, so blocks of pixels are compared, in steps of 1/255.
BLOCK_PIXELS = 3  # of the stored picture
MEAN_TOLERANCE, BLOCK_TOLERANCE = 2.0, 24.0


class Difference(NamedTuple):
    mean: float
    worst_block: float

    @property
    def tolerable(self) -> bool:
        return self.mean <= MEAN_TOLERANCE and self.worst_block <= BLOCK_TOLERANCE


def shrunk(drawn: Pixels) -> Image.Image:
    return Image.fromarray(drawn).resize(STORED_SIZE, Image.Resampling.BOX)


class Reference(NamedTuple):
    game: str
    quality: str

    @property
    def name(self) -> str:
        return f"{self.game}-{self.quality}"

    @property
    def path(self) -> Path:
        return resource("assets/references") / f"{self.name}.webp"

    def frame(self) -> Frame:
        builder = catalog.frame_builder(catalog.bundled_replay(self.game))
        return builder.frame(SECONDS, SIZE, Look(self.quality))

    def draw(self) -> Pixels:
        return OffscreenRenderer(SIZE).render(self.frame())

    def difference(self, drawn: Pixels) -> Difference:
        with Image.open(self.path) as stored:
            both = (stored.convert("RGB"), shrunk(drawn))
        right, seen = (np.array(picture.reduce(BLOCK_PIXELS), float) for picture in both)
        error = np.abs(seen - right)
        return Difference(float(error.mean()), float(error.max()))


EVERY_CASE = [Reference(game, quality) for game in catalog.PACKAGES for quality in TIERS]
REFERENCES = [case for case in EVERY_CASE if case.path.exists()]  # a new game may have none yet
