"""The one tiling texture from which surfaces, water and skies take their detail."""

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.gfx.models.model import Floats
from gpu_puzzles.gfx.models.noise import dice

TEXELS = 512
_CELLS = 16  # across the texture
_DEVIATION = 0.15  # of each channel about its mean of a half, which leaves little to clip


def texels() -> NDArray[np.uint8]:
    """Fractal noise, the two slopes of a smoother noise, and the distance to a cell's wall."""
    down, across = np.fft.fftfreq(TEXELS, 1 / TEXELS)[:, None], np.arange(TEXELS // 2 + 1)
    waves = np.hypot(down, across)  # whole ones across the texture
    phases = np.exp(2j * np.pi * dice(1, *waves.shape))
    clouds = phases * (waves > 0) / (waves + 3.0) ** 1.9 * np.exp(-((waves / 160.0) ** 2))
    swell = 1j * phases[::-1] * np.exp(-waves / 12.0) / (waves + 4.0)
    fields = [np.fft.irfft2(one) for one in (clouds, swell * across, swell * down)]
    channels = [0.5 + _DEVIATION * field / field.std() for field in fields]
    return np.array(np.dstack((*channels, _cell_walls())).clip(0.0, 1.0) * 255.0 + 0.5, np.uint8)


def _cell_walls() -> Floats:
    side = TEXELS // _CELLS
    within = ((np.arange(side) + 0.5) / side).astype("f4")
    sites = dice(2, 2, _CELLS, 1, _CELLS, 1).astype("f4")
    nearest = second = np.full((_CELLS, side, _CELLS, side), 9.0, "f4")
    for dy, dx in np.ndindex(3, 3):
        y, x = np.roll(sites, (1 - dy, 1 - dx), (1, 3))
        away = (y + (dy - 1) - within[:, None, None]) ** 2 + (x + (dx - 1) - within) ** 2
        nearest, second = np.minimum(nearest, away), np.minimum(second, np.maximum(nearest, away))
    return np.reshape(np.sqrt(second) - np.sqrt(nearest), (TEXELS, TEXELS)).astype(float)
