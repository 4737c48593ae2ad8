"""The hall's plan: rings round the board. A unit is a cell, and the play camera looks along -z."""

import math

from gpu_puzzles.fx.cues import Point

BOARD_HEIGHT, BOARD_CENTER_Y = 21.7, 12.0
ARCADE_RADIUS, ARCADE_BAYS = 66.0, 20  # the camera stays inside it, even for two boards
WINDOW_RADIUS, WINDOWS = 125.0, 25


def at(bearing: float, distance: float, y: float = 0.0) -> Point:
    """The bearing is in degrees, to the right of straight ahead."""
    turn = math.radians(bearing)
    return distance * math.sin(turn), y, -distance * math.cos(turn)
