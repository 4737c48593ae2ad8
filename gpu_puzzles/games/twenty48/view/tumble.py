"""The collapse of a lost board, and the drop of a new one."""

import math
from typing import NamedTuple

from gpu_puzzles.fx.easing import ease_out, fall, progress
from gpu_puzzles.games.twenty48.view.tiles import PIXEL
from gpu_puzzles.sim.rng import noise

GRAVITY = 1600 * PIXEL
RESTITUTION = 0.42
LONGEST_DELAY_SECONDS = 0.3
DROP_HEIGHT = 120 * PIXEL
DROP_GAP_SECONDS = 0.035
DROP_SECONDS = 1.5  # by then the last bounce is over
HEAP_PITCH = 0.27  # cells between the resting heights of two rows
LAYER_DEPTH = 0.2  # rows that were higher come to rest in front


class Tumble(NamedTuple):
    """Offsets from a tile's place on the board."""

    x: float
    y: float
    z: float
    angle: float
    tilt: float


class Collapse(NamedTuple):
    time: float
    seed: int
    mended: float = math.inf  # when an undo began to put the tiles back

    def delay(self, serial: int) -> float:
        return LONGEST_DELAY_SECONDS * noise(self.seed, serial)

    def tumble(self, serial: int, x: float, rows_up: float, size: int, time: float) -> Tumble:
        """`rows_up` is how many rows above the bottom one the tile starts."""
        age = min(time, self.mended) - self.time - self.delay(serial)
        height = rows_up * (1.0 - HEAP_PITCH) + 0.06
        loosened, settled = ease_out(progress(age, -0.1, 0.25)), ease_out(progress(age, 0.0, 0.8))
        sideways, turn, lean = (2 * noise(self.seed, serial, n) - 1 for n in range(3))
        wildness, edge = min(1.0, 0.25 + 0.4 * rows_up), (size - 1) / 2
        return Tumble(
            (min(max(x + 0.5 * sideways * wildness, -edge), edge) - x) * settled,
            fall(age, height, GRAVITY, RESTITUTION) - height,
            LAYER_DEPTH * (rows_up + 0.4 * (round(x + edge) % 2)) * loosened * 1.6,
            0.75 * turn * wildness * settled,
            0.16 * lean * wildness * settled,
        )


def drop_start(rows_up: float) -> float:
    """When a tile of a new board starts to fall: the bottom row first."""
    return DROP_GAP_SECONDS * rows_up


def drop_height(rows_up: float, age: float) -> float:
    return fall(age - drop_start(rows_up), DROP_HEIGHT, GRAVITY, RESTITUTION)


def fall_seconds(height: float) -> float:
    return math.sqrt(2 * height / GRAVITY)
