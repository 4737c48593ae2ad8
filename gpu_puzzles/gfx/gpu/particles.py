"""Stateless particles. Python sends one row for each chunk of a burst; the shader does the rest."""

import math
import struct
from functools import lru_cache

import numpy as np
from arcade.gl import Geometry

from gpu_puzzles.fx.cues import Burst, Particle
from gpu_puzzles.gfx.gpu.device import Device, refill
from gpu_puzzles.gfx.look import MOST_PARTICLES, Tier

POINT = (0,)
QUAD = (0, 1, 2, 2, 1, 3)
# Corner k of a cube has its x, y and z in bits 0, 1 and 2.
_CUBE_FACES = ((4, 5, 6, 7), (1, 0, 3, 2), (5, 1, 7, 3), (0, 4, 2, 6), (6, 7, 2, 3), (0, 1, 4, 5))
CUBE = tuple(face[corner] for face in _CUBE_FACES for corner in QUAD)

# Births and the time reach the shader wrapped to this period, so a burst's rows never change.
# lib/particle.glsl has the same number.
_WRAP_SECONDS = 64.0
_SHARED, _RUN = struct.Struct("20f"), struct.Struct("4f")
_ROW_BYTES = _SHARED.size + _RUN.size
_ATTRIBUTES = ["in_birth", "in_look", "in_flight", "in_forces", "in_aim", "in_run"]


@lru_cache(maxsize=2048)
def _rows(burst: Burst, density: float, chunk: int) -> bytes:
    spray, count = burst.spray, math.ceil(burst.particles * density)
    shared = _SHARED.pack(
        *burst.at, burst.birth % _WRAP_SECONDS,
        *burst.color, spray.glow,
        spray.speed, spray.slowest, spray.life, spray.size,
        spray.gravity, spray.drag, spray.lift, spray.rise,
        spray.heading, spray.spread, spray.width, spray.height,
    )  # fmt: skip
    rest = (count, burst.seed & 0xFFFFFF, spray.particle)
    return b"".join([shared + _RUN.pack(first, *rest) for first in range(0, count, chunk)])


class ParticleBatch:
    """Every live particle of one family, in one draw call."""

    def __init__(
        self, device: Device, shader: str, kinds: set[Particle], shape: tuple[int, ...], chunk: int
    ) -> None:
        self._device = device
        self._shader = shader
        self._kinds = kinds
        self._chunk = chunk
        self._rows = device.stream("4f 4f 4f 4f 4f 4f", _ATTRIBUTES)
        self._geometry = self._chunk_geometry(shape)
        self._compiled: set[Tier] = set()
        self._uploaded = b""

    def draw(
        self,
        bursts: list[Burst],
        time: float,
        tier: Tier,
        density: float,
        most: int = MOST_PARTICLES,
    ) -> int:
        """Returns about the number of particles. Past `most`, every burst is thinned alike."""
        ours = [burst for burst in bursts if burst.spray.particle in self._kinds]
        if not ours and tier in self._compiled:
            return 0
        self._compiled.add(tier)  # by drawing one empty chunk, if need be
        total = sum([burst.particles for burst in ours])
        density = min(density, max(0, most - len(ours)) / max(total, 1))  # each is rounded up
        data = b"".join([_rows(burst, density, self._chunk) for burst in ours]) or bytes(_ROW_BYTES)
        if data != self._uploaded:
            self._uploaded = data
            refill(self._rows.buffer, data)
        program = self._device.program(f"{self._shader}.vert", f"{self._shader}.frag", tier)
        program["now"] = time % _WRAP_SECONDS
        self._device.draw(self._geometry, program, instances=len(data) // _ROW_BYTES)
        return math.ceil(total * density)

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
