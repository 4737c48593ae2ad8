"""The colours and pictures of Blockfall. A cell is one world unit, and the well's middle is 0."""

from typing import NamedTuple

from gpu_puzzles.fx.color import Color, rgb
from gpu_puzzles.fx.cues import Point
from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, KINDS, WIDTH
from gpu_puzzles.games.blockfall.rules.well import RUBBLE
from gpu_puzzles.gfx.pictures import Picture
from gpu_puzzles.present.piece_colors import Choice, Palette, PieceColors

GEM_DEPTH = 0.6
FRAMED_CENTER_Y = 0.25

ACCENT = rgb(0xA98BFF)
BRASS = rgb(0xF0BE78)
SHELF = rgb(0x131430)
GEMS = {
    "I": rgb(0xFF3F8E),
    "J": rgb(0x36DE62),
    "L": rgb(0xA45BFF),
    "O": rgb(0x2AE2E6),
    "S": rgb(0x3580FF),
    "T": rgb(0xFFCB2E),
    "Z": rgb(0xFF682E),
    RUBBLE: rgb(0x8088A8),
}
PIECES = PieceColors(
    "blockfall",
    GEMS,
    {kind.lower(): Choice(kind, f"{kind} piece") for kind in KINDS},
    spark_white=0.2,
)
Gems = Palette[str]  # as the person has set them; cues are made in those of GEMS


class Painting(NamedTuple):
    file: str
    title: str
    accent: Color


GALLERY = (
    Painting("peak", "First Light", rgb(0xFF7FA8)),
    Painting("koi", "Koi Pond", rgb(0x2FE0C0)),
    Painting("balloons", "Over the Dunes", rgb(0xFF9446)),
    Painting("aurora", "Northern Lights", rgb(0x3CF0A8)),
    Painting("lanterns", "Lantern Night", rgb(0xC47CFF)),
    Painting("jellyfish", "The Deep", rgb(0x38B6FF)),
    Painting("forest", "Autumn Stag", rgb(0xFFAE3C)),
    Painting("planet", "Ringrise", rgb(0x48CCF0)),
    Painting("lighthouse", "Last Light", rgb(0xFF5F7E)),
    Painting("rose", "Rose Window", rgb(0x6C8CFF)),
)


def painting(level: int) -> Painting:
    return GALLERY[(level - 1) % len(GALLERY)]


def picture(stage: int) -> Picture:
    return Picture(
        f"games/blockfall/pictures/{painting(stage).file}.glsl", stage - 1, WIDTH / HEIGHT
    )


def world(x: float, y: float, z: float = GEM_DEPTH / 2) -> Point:
    """The middle of a cell."""
    return x - (WIDTH - 1) / 2, y - (HEIGHT - 1) / 2, z


def pan(x: float) -> float:
    return 1.2 * (x / (WIDTH - 1) - 0.5)
