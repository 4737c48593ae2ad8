"""What a bot of Color Pop says of its move."""

from typing import Annotated

from msgspec import Meta

from gpu_puzzles.games.colorpop.rules.field import GREY, HEIGHT, WIDTH
from gpu_puzzles.sim.notes import Note

LONGEST_CHAIN = WIDTH * (HEIGHT + 1) // 4

Half = tuple[Annotated[int, Meta(ge=0, lt=WIDTH)], Annotated[int, Meta(ge=1, lt=GREY)]]


class LandingNote(Note, frozen=True):
    pair: int  # how many had been placed before the one that it speaks of
    landing: tuple[Half, Half]  # each half's column and colour
    chain: Annotated[int, Meta(ge=0, le=LONGEST_CHAIN)]  # that the bot has ready
    fires: bool = False
