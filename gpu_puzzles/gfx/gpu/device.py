"""What every pass shares: compiled programs, GL state, and the count and time of draw calls."""

import time
from collections.abc import Mapping
from typing import cast

from arcade import ArcadeContext
from arcade.gl import Buffer, Framebuffer, Geometry, Program
from arcade.gl.backends.opengl.framebuffer import OpenGLFramebuffer
from pyglet import gl

from gpu_puzzles.gfx.frame import Size
from gpu_puzzles.gfx.gpu.blocks import BINDINGS
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.look import RenderOptions
from gpu_puzzles.gfx.sprites.solids import Uniform

# Texture units. A sampler of one of these names is bound to its unit in every program. The first
# two are where `SpriteList.draw` puts the atlas.
UNITS = {
    name: unit
    for unit, name in enumerate((
        "atlas", "atlas_uvs", "source", "glyphs", "picture",
        "backdrop_map", "light_map", "mask_map", "depth_map", "bloom_map",
    ))
}  # fmt: skip

# Blend factors for colour and alpha. Both leave the target opaque.
Blend = tuple[int, int, int, int]
OVER: Blend = (gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
ADD: Blend = (gl.GL_ONE, gl.GL_ONE, gl.GL_ZERO, gl.GL_ONE)

Viewport = tuple[int, int, int, int]  # pixels from the bottom left, width and height


class Device:
    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self.draw_calls = 0
        self.driver_seconds = 0.0  # spent inside draw calls, which is where a CPU rasterises
        self.blend: Blend | None = None
        self._programs: dict[object, Program] = {}
        self._uniforms: dict[Program, dict[str, Uniform]] = {}
        self._used: set[Program] = set()
        self._bare = ctx.geometry(mode=ctx.TRIANGLE_STRIP)

    def program(self, shader: Shader, options: RenderOptions | None = None) -> Program:
        """With options, the shader may ask for HDR and EVENT_LIGHTS."""
        key = (shader, options.hdr, options.event_lights) if options else (shader, False, False)
        if (program := self._programs.get(key)) is None:
            program = self._programs[key] = self._compile(*key)
        return program

    def has_used(self, program: Program) -> bool:
        """Drivers finish compiling at the first draw, which should not wait for mid-game."""
        return program in self._used

    def set_uniforms(self, program: Program, values: Mapping[str, Uniform]) -> None:
        """Skips those that the program has already, and those that it does not use."""
        known = self._uniforms[program]
        for name, value in values.items():
            if known.get(name) != value:
                known[name] = value
                program.set_uniform_safe(name, value)

    def enter(self, target: Framebuffer, viewport: Viewport | None = None) -> None:
        """Draws into this target from now on. A CPU rasteriser catches up here, so it is timed."""
        started = time.perf_counter()
        target.use(force=True)
        if viewport:
            # Not through Arcade, whose window framebuffer would scale pixels a second time.
            gl.glViewport(*viewport)
            gl.glScissor(*viewport)
        self.driver_seconds += time.perf_counter() - started

    def state(
        self,
        blend: Blend | None = None,
        test: bool = False,
        write: bool = False,
        cull: bool = False,
    ) -> None:
        """Sets blending, depth testing and depth writing, which also culls back faces."""
        self.blend = blend
        if blend:
            gl.glEnable(gl.GL_BLEND)
            gl.glBlendFuncSeparate(*blend)
        else:
            gl.glDisable(gl.GL_BLEND)
        (gl.glEnable if test else gl.glDisable)(gl.GL_DEPTH_TEST)
        (gl.glEnable if write or cull else gl.glDisable)(gl.GL_CULL_FACE)
        gl.glDepthMask(write)

    def draw(
        self,
        geometry: Geometry,
        program: Program,
        vertices: int | None = None,
        instances: int = 1,
        mode: int | None = None,
    ) -> None:
        started = time.perf_counter()
        geometry.render(program, mode=mode, vertices=vertices, instances=instances)
        self.driver_seconds += time.perf_counter() - started
        self.draw_calls += 1
        self._used.add(program)

    def fill(self, program: Program) -> None:
        """Runs a program that starts with screen.vert over the whole viewport."""
        self.draw(self._bare, program, 3)

    def strip(
        self, program: Program, vertices: int, instances: int = 1, mode: int | None = None
    ) -> None:
        """For a vertex shader that places its vertices by their indices alone."""
        self.draw(self._bare, program, vertices, instances, mode)

    def clear_depth(self) -> None:
        started = time.perf_counter()
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
        self.driver_seconds += time.perf_counter() - started

    def copy_from(self, source: Framebuffer, size: Size, depth: bool = False) -> None:
        """Copies colour or depth into the target that was entered, resolving its samples."""
        started, box = time.perf_counter(), (0, 0, *size)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, cast(OpenGLFramebuffer, source).glo)
        bits = gl.GL_DEPTH_BUFFER_BIT if depth else gl.GL_COLOR_BUFFER_BIT
        gl.glBlitFramebuffer(*box, *box, bits, gl.GL_NEAREST)
        self.driver_seconds += time.perf_counter() - started

    def _compile(self, shader: Shader, hdr: bool, event_lights: bool) -> Program:
        flags = (("HDR", int(hdr)), ("EVENT_LIGHTS", int(event_lights)))
        shader = shader._replace(constants=shader.constants + flags)
        program = self.ctx.program(
            vertex_shader=shader.source(shader.vertex),
            geometry_shader=shader.geometry and shader.source(shader.geometry),
            fragment_shader=shader.source(shader.fragment),
        )
        for name, unit in (UNITS | BINDINGS).items():
            program.set_uniform_safe(name, unit)
        self._uniforms[program] = {}
        return program


def refill(buffer: Buffer, data: bytes | bytearray) -> None:
    """Gives the buffer new storage, so the GPU need not finish with the old contents first."""
    buffer.orphan(size=len(data))
    buffer.write(data)
