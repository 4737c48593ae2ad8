"""What every pass shares: compiled programs, GL state, and the count and time of draw calls."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import cast

from arcade import ArcadeContext
from arcade.gl import Buffer, Framebuffer, Geometry, Program, ShaderException, Texture2D
from arcade.gl.backends.opengl.framebuffer import OpenGLFramebuffer
from pyglet import gl

from gpu_puzzles.base.errors import DriverError
from gpu_puzzles.gfx.frame import Size
from gpu_puzzles.gfx.gpu.blocks import BINDINGS
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.timer import GpuTimer
from gpu_puzzles.gfx.look import RenderOptions
from gpu_puzzles.gfx.sprites.solids import Constants, Uniform

# Texture units. A sampler of one of these names is bound to its unit in every program. The first
# two are where `SpriteList.draw` puts the atlas.
# Arcade edits textures on the last unit of a stage, which is 15 where a stage has only 16.
UNITS = {
    name: unit + (unit >= 15)
    for unit, name in enumerate((
        "atlas", "atlas_uvs", "source", "glyphs", "picture", "grain_map", "environment_map",
        "scenery_shadow_map", "shadow_map", "sky_shadow_map", "mirror_map", "behind_map",
        "light_map", "mask_map", "depth_map", "bloom_map", "blur_map", "shaft_map", "wide_source",
    ))
}  # fmt: skip
# The options that a shader may ask for, in capitals. The live tiers agree on them, and so share
# their programs.
_SHADER_OPTIONS = ("hdr", "meshes")

# Blend factors for colour and alpha. A target's alpha is how much of each pixel is covered.
Blend = tuple[int, int, int, int]
_COVERING = (gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
OVER: Blend = (gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, *_COVERING)
PREMULTIPLIED: Blend = (*_COVERING, *_COVERING)
REPLACE: Blend = (gl.GL_ONE, gl.GL_ZERO, *_COVERING)  # the colour, while never uncovering a pixel
MULTIPLY_TWICE: Blend = (gl.GL_DST_COLOR, gl.GL_SRC_COLOR, gl.GL_ZERO, gl.GL_ONE)
ADD: Blend = (gl.GL_ONE, gl.GL_ONE, gl.GL_ZERO, gl.GL_ONE)  # light, which covers nothing
SUM: Blend = (gl.GL_ONE, gl.GL_ONE, gl.GL_ONE, gl.GL_ONE)
_BY_CONSTANT = (gl.GL_CONSTANT_ALPHA, gl.GL_ONE_MINUS_CONSTANT_ALPHA)
DISSOLVE: Blend = (*_BY_CONSTANT, *_BY_CONSTANT)  # by the alpha of `glBlendColor`

State = tuple[Blend | None, bool, bool, bool]  # blending, depth test, culling, depth writing
_UNKNOWN = (object(),) * 4

_FAILURES = {
    gl.GL_OUT_OF_MEMORY: "ran out of memory",
    gl.GL_INVALID_FRAMEBUFFER_OPERATION: "could not draw into a target",
}

Viewport = tuple[int, int, int, int]  # pixels from the bottom left, width and height


class _SliceSpentError(Exception):
    """Ends one slice of a rehearsal."""


class Device:
    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self.draw_calls = 0
        self.driver_seconds = 0.0  # spent inside draw calls, which is where a CPU rasterises
        self._wanted: State = (None, False, False, False)
        self._set: tuple[object, ...] = _UNKNOWN
        self.shaders: dict[Program, Shader] = {}  # what each was compiled from, for profiling
        self._programs: dict[object, Program] = {}
        self._uniforms: dict[Program, dict[str, Uniform]] = {}
        self._unused: dict[Program, set[str]] = {}
        self._bound: dict[str, Texture2D] = {}
        self.band: Viewport | None = None  # if set, nothing outside it is drawn in any target
        self._rehearsing = False
        self._rehearsed: set[tuple[Program, State, int]] = set()
        self.timer = GpuTimer()
        self._bare = ctx.geometry(mode=ctx.TRIANGLE_STRIP)

    def program(self, shader: Shader, options: RenderOptions | None = None) -> Program:
        key = (shader, shader_options(options))
        if (program := self._programs.get(key)) is None:
            program = self._programs[key] = self._compile(*key)
            if self._rehearsing:
                raise _SliceSpentError
        return program

    def rehearse(self, draw: Callable[[], None]) -> bool:
        """Runs `draw` only until it has compiled one program. True if it needed none.

        A driver finishes a program at its first draw in each state, so such a draw counts as
        compiling. Every other draw is left out.
        """
        self._rehearsing = True
        try:
            draw()
        except _SliceSpentError:
            gl.glColorMask(True, True, True, True)  # a pass may have had no time to
            return False
        finally:
            self._rehearsing = False
        return True

    def set_uniforms(self, program: Program, values: Mapping[str, Uniform]) -> None:
        """Skips those that the program has already, and those that it does not use."""
        known, unused = self._uniforms[program], self._unused[program]
        for name, value in values.items():
            if name not in unused and known.get(name) != value:
                known[name] = value
                try:
                    program[name] = value
                except KeyError:
                    unused.add(name)

    def enter(self, target: Framebuffer, viewport: Viewport | None = None) -> None:
        """Draws into this target from now on. A CPU rasteriser catches up here, so it is timed."""
        started = time.perf_counter()
        if target.is_default:  # a draw into a window may wait for the display, which is no work
            self.timer.stop()
        target.use(force=True)
        self._set = (*self._set[:3], True)  # Arcade turns depth writing on
        if viewport:
            # Not through Arcade, whose window framebuffer would scale pixels a second time.
            gl.glViewport(*viewport)
            gl.glScissor(*viewport)
        if self.band:
            gl.glScissor(*self.band)
        self.driver_seconds += time.perf_counter() - started

    def bind(self, texture: Texture2D, sampler: str) -> None:
        if self._bound.get(sampler) is not texture:
            self._bound[sampler] = texture
            texture.use(UNITS[sampler])

    def state(
        self,
        blend: Blend | None = None,
        test: bool = False,
        write: bool = False,
        cull: bool = False,
    ) -> None:
        """Blending, depth testing and depth writing, which also culls, for the next draws."""
        self._wanted = (blend, test, write or cull, write)

    def cull(self, back_faces: bool) -> None:
        blend, test, _, write = self._wanted
        self._wanted = (blend, test, back_faces, write)

    def forget_state(self) -> None:
        """For when Arcade may have changed it, as it does when an atlas grows."""
        self._set = _UNKNOWN
        self._bound.clear()

    def draw(
        self,
        geometry: Geometry,
        program: Program,
        vertices: int | None = None,
        instances: int = 1,
        mode: int | None = None,
        first: int = 0,
    ) -> None:
        if self._rehearsing:
            case = (program, self._wanted, self.ctx.fbo.color_attachments[0].samples)
            if case in self._rehearsed:
                return
            self._rehearsed.add(case)
        if self._wanted != self._set:
            self._apply_state()
        started = time.perf_counter()
        geometry.render(program, mode=mode, first=first, vertices=vertices, instances=instances)
        self.driver_seconds += time.perf_counter() - started
        self.draw_calls += 1
        if self._rehearsing:
            raise _SliceSpentError

    def fill(self, program: Program) -> None:
        """Runs a program that starts with screen.vert over the whole viewport."""
        self.draw(self._bare, program, 3)

    def strip(
        self, program: Program, vertices: int, instances: int = 1, mode: int | None = None
    ) -> None:
        """For a vertex shader that places its vertices by their indices alone."""
        self.draw(self._bare, program, vertices, instances, mode)

    def clear_depth(self) -> None:
        self._apply_state()
        started = time.perf_counter()
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
        self.driver_seconds += time.perf_counter() - started

    def clear(self, alpha: float = 0.0) -> None:
        """To no colour, in every map of the target that was entered."""
        gl.glClearColor(0.0, 0.0, 0.0, alpha)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def copy_from(
        self,
        source: Framebuffer,
        size: Size,
        depth: bool = False,
        part: Viewport | None = None,
        shift: tuple[int, int] = (0, 0),
    ) -> None:
        """Copies colour or depth into the target that was entered, resolving its samples."""
        # A resolve on a CPU goes through every pixel that it is given, whatever the scissor.
        started, (x, y, width, height) = time.perf_counter(), part or self.band or (0, 0, *size)
        right, up = shift
        # Clipped here, since a CPU rasteriser draws a copy that overhangs, which is far slower.
        left, bottom = max(x, 0, -right), max(y, 0, -up)
        far, top = min(x + width, size[0] - max(right, 0)), min(y + height, size[1] - max(up, 0))
        if left < far and bottom < top:
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, cast(OpenGLFramebuffer, source).glo)
            bits = gl.GL_DEPTH_BUFFER_BIT if depth else gl.GL_COLOR_BUFFER_BIT
            moved = (left + right, bottom + up, far + right, top + up)
            gl.glBlitFramebuffer(left, bottom, far, top, *moved, bits, gl.GL_NEAREST)
        self.driver_seconds += time.perf_counter() - started

    def check(self) -> None:
        """Raises the failures that GL only flags. It may wait for the driver, so is seldom run."""
        if failure := _FAILURES.get(gl.glGetError()):
            raise DriverError(f"the driver {failure}")

    def _apply_state(self) -> None:
        """Only what differs: a GL call costs Python more than the test does."""
        blend, test, cull, write = self._wanted
        was_blend, was_test, was_cull, was_write = self._set
        if blend is not was_blend:
            (gl.glEnable if blend else gl.glDisable)(gl.GL_BLEND)
            if blend:
                gl.glBlendFuncSeparate(*blend)
        if test is not was_test:
            (gl.glEnable if test else gl.glDisable)(gl.GL_DEPTH_TEST)
        if cull is not was_cull:
            (gl.glEnable if cull else gl.glDisable)(gl.GL_CULL_FACE)
        if write is not was_write:
            gl.glDepthMask(write)
        self._set = self._wanted

    def _compile(self, shader: Shader, flags: Constants) -> Program:
        shader = shader._replace(constants=shader.constants + flags)
        try:
            program = self.ctx.program(
                vertex_shader=shader.source(shader.vertex),
                geometry_shader=shader.geometry and shader.source(shader.geometry),
                fragment_shader=shader.source(shader.fragment),
            )
        except ShaderException as error:
            said = str(error).splitlines()[0]  # the rest is the whole source
            raise DriverError(f"the driver refused {shader.name} ({said})") from error
        for name, unit in (UNITS | BINDINGS).items():
            program.set_uniform_safe(name, unit)
        self.shaders[program] = shader
        self._uniforms[program], self._unused[program] = {}, set()
        return program


@cache
def shader_options(options: RenderOptions | None) -> Constants:
    return tuple((name.upper(), int(getattr(options, name, 0))) for name in _SHADER_OPTIONS)


@contextmanager
def enabled(capability: int) -> Iterator[None]:
    """It is turned off again even if a rehearsal cuts the pass short."""
    gl.glEnable(capability)
    try:
        yield
    finally:
        gl.glDisable(capability)


def refill(buffer: Buffer, data: bytes | int, size: int) -> None:
    """Gives the buffer new storage, so the GPU need not finish with the old contents first.

    `data` may be an address. This takes two GL calls, where `orphan` and `write` take four.
    """
    if size > buffer.size:
        buffer.orphan(size=size)
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.glo)  # type: ignore[attr-defined]
    gl.glBufferData(gl.GL_ARRAY_BUFFER, size, data, gl.GL_STREAM_DRAW)
