"""The hall's plan: rings round the board. A unit is a cell, and the play camera looks along -z."""

import math

from gpu_puzzles.fx.cues import Point

BOARD_HEIGHT, BOARD_CENTER_Y = 21.7, 12.0
ARCADE_RADIUS, ARCADE_BAYS = 66.0, 20  # the camera stays inside it, even for two boards
WINDOW_RADIUS, WINDOWS = 125.0, 25
# Each as its bearing, its distance and its size.
CRYSTALS = ((-61.0, 27.5, 5.0), (-44.0, 31.0, 2.6), (63.0, 27.0, 4.4), (45.0, 33.0, 3.0),
            (-29.0, 60.0, 6.0), (30.0, 59.0, 5.0), (-112.0, 46.0, 6.0), (-80.0, 58.0, 8.0),
            (96.0, 56.0, 8.0), (145.0, 48.0, 5.0), (-160.0, 55.0, 7.0))  # fmt: skip


def at(bearing: float, distance: float, y: float = 0.0) -> Point:
    """The bearing is in degrees, to the right of straight ahead."""
    turn = math.radians(bearing)
    return distance * math.sin(turn), y, -distance * math.cos(turn)


CONSTANTS = (("BOARD_CENTER_Y", BOARD_CENTER_Y),)  # for shaders that include place/hall.glsl
