"""What a game tells the director: the angles from which its board looks good in its place."""

import math
from typing import NamedTuple

from gpu_puzzles.fx.easing import progress, smooth


class Angle(NamedTuple):
    """From the play view, as `record --camera` counts. The director mirrors it at will."""

    yaw: float = 0.0  # degrees round
    pitch: float = 0.0  # degrees above
    distance: float = 1.0  # as a share of the play camera's, for a subject of that size


class Angles(NamedTuple):
    far: Angle = Angle(48.0, 4.0, 1.5)  # where the establishing move begins
    low: Angle = Angle(32.0, -10.0, 0.7)  # for tracking shots
    high: Angle = Angle(30.0, 22.0, 1.0)  # for a wide look at the play
    close: Angle = Angle(40.0, 6.0, 0.8)
    orbit: Angle = Angle(-30.0, -4.0, 0.8)  # where an orbit from `close` ends
    tightest: float = 0.45  # the least that a close-up shows, as a share of the board's longer side
    aperture: float = 1.0  # scales how shallow the focus is
    # The eye keeps to the open air, in the place's units:
    lowest: float = 1.5
    banks: tuple[float, float, float] = (0.0, 1.0, 0.0)  # from one x to another, it rises by more
    farthest: float = math.inf  # from its subject
    obstacle: tuple[float, float] | None = None  # the y and z of a top in front, to see a feat over
    hemmed: bool = False  # the scenery closes in on a narrow board, so the camera swings less

    def floor(self, x: float) -> float:
        """The least height of an eye that is this far to either side."""
        start, end, rise = self.banks
        return self.lowest + rise * smooth(progress(abs(x), start, end - start))
