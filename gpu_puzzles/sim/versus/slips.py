"""How often an opponent lands a piece where it did not mean to."""

# Or else two equal bots, who get the same pieces, would play the same game.
MIRROR_FROM_MOVE, MIRROR_SLIP_CHANCE = 4, 0.5


def slip_chance(usual: float, move: int, mirrored: bool) -> float:
    """`mirrored`: the other side has the same board, at the same move."""
    return MIRROR_SLIP_CHANCE if mirrored and move >= MIRROR_FROM_MOVE else usual
