"""What a bot of Bricks says of its next return."""

from typing import Annotated

from msgspec import Meta

from gpu_puzzles.games.bricks.rules.field import HEIGHT, WIDTH
from gpu_puzzles.sim.notes import Note

# The tick, x and y of a bounce.
Corner = tuple[
    int, Annotated[int, Meta(ge=0, le=int(WIDTH))], Annotated[int, Meta(ge=0, le=int(HEIGHT))]
]


class RouteNote(Note, frozen=True):
    """Without a route, the view works the first ball's path out from the state."""

    ball: int | None = None  # its serial
    route: tuple[Corner, ...] | None = None
