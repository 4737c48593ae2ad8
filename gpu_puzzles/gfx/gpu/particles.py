"""Stateless particles. Python sends one row for each chunk of a burst; the shader does the rest."""

import math
import struct
from functools import lru_cache

import numpy as np
from arcade.gl import Geometry

from gpu_puzzles.fx.cues import Burst, Particle
from gpu_puzzles.gfx.gpu.device import Device, refill
from gpu_puzzles.gfx.look import MOST_PARTICLES, Tier

_ROW = struct.Struct("24f")
_LAYOUT = (
    "4f 4f 4f 4f 4f 4f",
    ["in_birth", "in_look", "in_flight", "in_forces", "in_aim", "in_run"],
)
_AGE, _FIRST, _COUNT = 3, 20, 21  # columns
POINT = (0,)
QUAD = (0, 1, 2, 2, 1, 3)
# Corner k of a cube has its x, y and z in bits 0, 1 and 2.
_CUBE_FACES = ((4, 5, 6, 7), (1, 0, 3, 2), (5, 1, 7, 3), (0, 4, 2, 6), (6, 7, 2, 3), (0, 1, 4, 5))
CUBE = tuple(face[corner] for face in _CUBE_FACES for corner in QUAD)


@lru_cache(maxsize=1024)
def _row(burst: Burst, density: float) -> bytes:
    spray = burst.spray
    return _ROW.pack(
        *burst.at, 0.0,
        *burst.color, spray.glow,
        spray.speed, spray.slowest, spray.life, spray.size,
        spray.gravity, spray.drag, spray.lift, spray.rise,
        spray.heading, spray.spread, spray.width, spray.height,
        0.0, math.ceil(burst.particles * density), burst.seed & 0xFFFFFF, spray.particle,
    )  # fmt: skip


class ParticleBatch:
    """Every live particle of one family, in one draw call."""

    def __init__(
        self, device: Device, shader: str, kinds: set[Particle], shape: tuple[int, ...], chunk: int
    ) -> None:
        self._device = device
        self._shader = shader
        self._kinds = kinds
        self._chunk = chunk
        self._rows = device.stream(*_LAYOUT)
        self._geometry = self._chunk_geometry(shape)
        self._compiled: set[Tier] = set()

    def draw(
        self,
        bursts: list[Burst],
        time: float,
        tier: Tier,
        density: float,
        most: int = MOST_PARTICLES,
    ) -> int:
        """Returns the number of particles. Past `most`, every burst is thinned alike."""
        ours = [burst for burst in bursts if burst.spray.particle in self._kinds]
        if not ours and tier in self._compiled:
            return 0
        self._compiled.add(tier)  # by drawing one empty chunk, if need be
        packed = b"".join([_row(burst, density) for burst in ours]) or bytes(_ROW.size)
        table = np.frombuffer(packed, "f4").reshape(-1, _ROW.size // 4).copy()
        table[:, _AGE] = [time - burst.birth for burst in ours] or 0.0
        if (total := table[:, _COUNT].sum()) > most:
            table[:, _COUNT] = np.floor(table[:, _COUNT] * (max(most, 0) / total))
        chunks = np.maximum(np.ceil(table[:, _COUNT] / self._chunk), 1).astype(int)
        rows = np.repeat(table, chunks, axis=0)
        starts = np.repeat(np.cumsum(chunks) - chunks, chunks)
        rows[:, _FIRST] = (np.arange(len(rows)) - starts) * self._chunk
        refill(self._rows.buffer, rows.tobytes())
        program = self._device.program(f"{self._shader}.vert", f"{self._shader}.frag", tier)
        self._device.draw(self._geometry, program, instances=len(rows))
        return int(table[:, _COUNT].sum())

    def _chunk_geometry(self, shape: tuple[int, ...]) -> Geometry:
        """No vertex data: the shader splits a vertex's index into its particle and its corner."""
        corners = max(shape) + 1
        indices = np.add.outer(np.arange(self._chunk) * corners, shape).astype("u2")
        ctx = self._device.ctx
        return ctx.geometry(
            [self._rows],
            index_buffer=ctx.buffer(data=indices.tobytes()),
            index_element_size=2,
            mode=ctx.POINTS if shape == POINT else ctx.TRIANGLES,
        )
