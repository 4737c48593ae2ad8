"""Who plays, and on which side. The second one's actions, options and keys have a prefix."""

from gpu_puzzles.sim.game import Inputs

FIRST, SECOND = 0, 1
BOTH = (FIRST, SECOND)
VERSUS = "versus"  # the mode
HUMAN = "human"
LADDER = ("easy", "medium", "hard")
OPPONENTS = (HUMAN, *LADDER, "casual", "expert")
OPPONENT = "opponent"  # the option that says who plays the second side
_PREFIX = "p2_"


def for_side(side: int, name: str) -> str:
    return _PREFIX + name if side == SECOND else name


def side_of(name: str) -> tuple[int, str]:
    """Also returns the name as one board knows it."""
    return int(name.startswith(_PREFIX)), name.removeprefix(_PREFIX)


def from_side(side: int, inputs: Inputs) -> Inputs:
    return tuple((for_side(side, action), value) for action, value in inputs)
