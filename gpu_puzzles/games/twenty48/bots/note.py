"""What a bot of 2048 says of its move."""

from typing import Annotated

from msgspec import Meta

from gpu_puzzles.games.twenty48.rules.logic import DIRECTIONS
from gpu_puzzles.sim.notes import Note

Direction = Annotated[str, Meta(pattern=rf"\A({'|'.join(DIRECTIONS)})\Z")]
MoveValue = Annotated[float, Meta(gt=-1e15, lt=1e15)]


class MoveNote(Note, frozen=True):
    values: Annotated[dict[Direction, MoveValue], Meta(min_length=1)]  # of each legal move
    best: Direction | None = None
    slant: Annotated[int, Meta(gt=-30, lt=30)] = 0  # of the swipe that plays it, in degrees
