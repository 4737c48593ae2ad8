"""Gets frames off the GPU in an encoder's pixel format, without waiting for any.

A shader turns each upright and converts it. It is then read into one of a ring of pixel buffers,
which is mapped only some frames later, when its fence has long been passed.
"""

import ctypes
import math
from collections import deque
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import numpy as np
from arcade.gl import Buffer, Framebuffer
from numpy.typing import NDArray
from pyglet import gl

from gpu_puzzles.base.errors import DriverError
from gpu_puzzles.gfx.frame import Size
from gpu_puzzles.gfx.gpu.device import Device
from gpu_puzzles.gfx.gpu.pixel_formats import PLANES, Plane
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.targets import color_target
from gpu_puzzles.gfx.sprites.solids import Uniform

T = TypeVar("T")

RING_FRAMES = 3
_WAIT_NANOSECONDS = 100_000_000
_ALIGNMENT_BYTES = 64  # of a plane in its buffer

Planes = list[NDArray[np.uint8]]  # each is rows by pixels by bytes, with the top row first


class _Conversion:
    """Of one plane, which lies at `start` in a buffer."""

    def __init__(self, device: Device, plane: Plane, size: Size, alpha: bool, start: int) -> None:
        self._device, self._start, pixel_bytes = device, start, plane.pixel_bytes
        (width, height), per_texel = plane.size(size), 4 // pixel_bytes
        self._target = color_target(device.ctx, (math.ceil(width / per_texel), height))
        self._layout = gl.GL_RGB if pixel_bytes == 3 else gl.GL_RGBA
        row_bytes = self._target.width * per_texel * pixel_bytes
        self._shape, self._strides = (height, width, pixel_bytes), (row_bytes, pixel_bytes, 1)
        self.end = start + math.ceil(height * row_bytes / _ALIGNMENT_BYTES) * _ALIGNMENT_BYTES

        flags = (("HALVED", int(plane.halved)), ("ALPHA", int(alpha)))
        constants = (*flags, ("BITS", plane.bits), ("PIXELS_PER_TEXEL", per_texel))
        self._program = device.program(Shader("screen.vert", "post/convert.frag", (), constants))
        rows = np.zeros((4, 5))
        rows[: len(plane.channels)] = plane.channels
        self._uniforms: dict[str, Uniform] = {
            "weights": tuple(rows[:, :4].T.ravel().tolist()),
            "offsets": tuple(rows[:, 4].tolist()),
            "source_size": size,
        }

    def start(self, level: float) -> None:
        """From the texture and into the buffer that are bound."""
        self._device.set_uniforms(self._program, {**self._uniforms, "level": level})
        self._device.enter(self._target)
        self._device.fill(self._program)
        gl.glReadPixels(0, 0, *self._target.size, self._layout, gl.GL_UNSIGNED_BYTE, self._start)

    def view(self, buffer: NDArray[np.uint8]) -> NDArray[np.uint8]:
        return np.ndarray(self._shape, np.uint8, buffer, self._start, self._strides)


class Readback(Generic[T]):
    def __init__(
        self,
        device: Device,
        size: Size,
        pixel_format: str,
        transparent: bool,
        copy: Callable[[Planes], T],  # it must keep no part of what it is given, which is unmapped
    ) -> None:
        self._device, self._copy = device, copy
        self._conversions, self._bytes = list[_Conversion](), 0
        for plane in PLANES[pixel_format]:
            self._conversions.append(_Conversion(device, plane, size, transparent, self._bytes))
            self._bytes = self._conversions[-1].end
        self._free: list[Buffer] = []
        self._on_their_way: deque[tuple[Buffer, Any]] = deque()  # each with its fence

    def push(self, picture: Framebuffer, level: float = 1.0) -> list[T]:
        """Starts on this picture, faded to this level, and returns an earlier one if it is due."""
        device, buffer = self._device, self._free.pop() if self._free else self._new_buffer()
        device.state()
        device.bind(picture.color_attachments[0], "source")
        gl.glPixelStorei(gl.GL_PACK_ALIGNMENT, 1)
        _bind(buffer)
        for conversion in self._conversions:
            conversion.start(level)
        _bind(None)
        self._on_their_way.append((buffer, gl.glFenceSync(gl.GL_SYNC_GPU_COMMANDS_COMPLETE, 0)))
        gl.glFlush()
        return [self._oldest()] if len(self._on_their_way) == RING_FRAMES else []

    def rest(self) -> list[T]:
        return [self._oldest() for _ in range(len(self._on_their_way))]

    def _oldest(self) -> T:
        buffer, fence = self._on_their_way.popleft()
        while gl.glClientWaitSync(fence, 0, _WAIT_NANOSECONDS) == gl.GL_TIMEOUT_EXPIRED:
            pass
        gl.glDeleteSync(fence)
        self._free.append(buffer)
        _bind(buffer)
        address = gl.glMapBufferRange(gl.GL_PIXEL_PACK_BUFFER, 0, self._bytes, gl.GL_MAP_READ_BIT)
        try:
            if not address:
                raise DriverError("the driver could not hand a frame back; try a smaller --size")
            start = ctypes.cast(address, ctypes.POINTER(ctypes.c_uint8))
            mapped = np.ctypeslib.as_array(start, (self._bytes,))
            return self._copy([one.view(mapped) for one in self._conversions])
        finally:
            gl.glUnmapBuffer(gl.GL_PIXEL_PACK_BUFFER)
            _bind(None)

    def _new_buffer(self) -> Buffer:
        """Arcade frees it, but has no usage that puts a buffer where the CPU reads quickly."""
        _bind(buffer := self._device.ctx.buffer(reserve=1))
        gl.glBufferData(gl.GL_PIXEL_PACK_BUFFER, self._bytes, None, gl.GL_STREAM_READ)
        return buffer


def _bind(buffer: Buffer | None) -> None:
    gl.glBindBuffer(gl.GL_PIXEL_PACK_BUFFER, buffer.glo if buffer else 0)  # type: ignore[attr-defined]
