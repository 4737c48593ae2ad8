"""Gets frames off the GPU in an encoder's pixel format, without waiting for any.

A shader turns each upright and converts it. It is then read into one of a ring of pixel buffers,
which is mapped only some frames later, when its fence has long been passed.
"""

import ctypes
from collections import deque
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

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
_GL_FORMATS = {1: gl.GL_RED, 2: gl.GL_RG, 3: gl.GL_RGB, 4: gl.GL_RGBA}  # by a pixel's bytes

Planes = list[NDArray[np.uint8]]  # each is rows by pixels by bytes, with the top row first


class _Conversion(NamedTuple):
    shader: Shader
    uniforms: dict[str, Uniform]
    target: Framebuffer
    shape: tuple[int, int, int]
    offset: int  # in a buffer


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
            (width, height), pixel_bytes = plane.size(size), plane.pixel_bytes
            components = 4 if pixel_bytes == 3 else pixel_bytes  # not every driver draws to RGB
            target = color_target(device.ctx, (width, height), components=components)
            shape = (height, width, pixel_bytes)
            self._conversions.append(
                _Conversion(
                    _shader(plane, transparent), _uniforms(plane), target, shape, self._bytes
                )
            )
            self._bytes += -(-height * width * pixel_bytes // 64) * 64
        self._free: list[Buffer] = []
        self._on_their_way: deque[tuple[Buffer, Any]] = deque()  # each with its fence

    def push(self, picture: Framebuffer, level: float = 1.0) -> list[T]:
        """Starts on this picture, faded to this level, and returns an earlier one if it is due."""
        device, buffer = self._device, self._free.pop() if self._free else self._new_buffer()
        device.state()
        device.bind(picture.color_attachments[0], "source")
        gl.glPixelStorei(gl.GL_PACK_ALIGNMENT, 1)
        _bind(buffer)
        for shader, uniforms, target, (height, width, pixel_bytes), offset in self._conversions:
            device.set_uniforms(program := device.program(shader), {**uniforms, "level": level})
            device.enter(target)
            device.fill(program)
            layout = _GL_FORMATS[pixel_bytes]
            gl.glReadPixels(0, 0, width, height, layout, gl.GL_UNSIGNED_BYTE, offset)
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
            return self._copy(
                [np.ndarray(one.shape, np.uint8, mapped, one.offset) for one in self._conversions]
            )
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


def _shader(plane: Plane, transparent: bool) -> Shader:
    constants = (("HALVED", int(plane.halved)), ("BITS", plane.bits), ("ALPHA", int(transparent)))
    return Shader("screen.vert", "post/convert.frag", constants=constants)


def _uniforms(plane: Plane) -> dict[str, Uniform]:
    rows = np.zeros((4, 5))
    rows[: len(plane.channels)] = plane.channels
    *weights, offsets = rows.T.tolist()
    return {"weights": tuple(np.ravel(weights).tolist()), "offsets": tuple(offsets)}
