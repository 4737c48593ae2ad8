"""What a bot of Blockfall says of its move."""

from typing import Annotated

from msgspec import Meta

from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, KINDS, WIDTH
from gpu_puzzles.sim.notes import Note

# A piece's kind, x, y and turn. Its box may reach a little way past the walls.
Placement = tuple[
    Annotated[str, Meta(pattern=f"[{KINDS}]", max_length=1)],
    Annotated[int, Meta(ge=-2, lt=WIDTH)],
    Annotated[int, Meta(ge=-2, le=HEIGHT + 2)],
    Annotated[int, Meta(ge=0, lt=4)],
]


class PlacementNote(Note, frozen=True):
    move: int  # how many pieces had locked before the one that it speaks of
    piece: Placement
    keys: tuple[str, ...] = ()  # that take it there
