"""What every pass shares: compiled programs, stream buffers and the count of draw calls."""

import re
import time
from collections.abc import Mapping
from functools import cache

from arcade import ArcadeContext
from arcade.gl import Buffer, BufferDescription, Framebuffer, Geometry, Program
from pyglet import gl

from gpu_puzzles.base.resources import resource
from gpu_puzzles.gfx.look import Tier
from gpu_puzzles.gfx.solids import Uniform

# Texture units. A sampler of one of these names is bound to its unit in every program.
UNITS = {"source": 0, "bloom": 1, "labels": 2, "glyphs": 3, "picture": 7}

# Blend factors for colour and alpha. The scene's alpha is not coverage: it is 0 around printed
# labels and 1 elsewhere, and glows, debris and bloom are weighted by it, so none hides a digit.
Blend = tuple[int, int, int, int]
OVER: Blend = (gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
ADD: Blend = (gl.GL_ONE, gl.GL_ONE, gl.GL_ZERO, gl.GL_ONE)
ADD_AROUND_LABELS: Blend = (gl.GL_DST_ALPHA, gl.GL_ONE, gl.GL_ZERO, gl.GL_ONE)
COVER_AROUND_LABELS: Blend = (gl.GL_DST_ALPHA, gl.GL_ONE_MINUS_DST_ALPHA, gl.GL_ZERO, gl.GL_ONE)

Viewport = tuple[int, int, int, int]  # pixels from the bottom left, width and height

_INCLUDE = re.compile(r'^#include "?([\w/.]+)"?$', re.MULTILINE)


@cache
def _read(name: str) -> str:
    return resource(f"shaders/{name}").read_text(encoding="utf-8")


def assemble(name: str, defines: str, hooks: Mapping[str, str]) -> str:
    """Expands `#include "file"` and `#include HOOK`, each file once."""
    seen: set[str] = set()

    def expand(file: str) -> str:
        file = hooks.get(file, file)
        if file in seen:
            return ""
        seen.add(file)
        return _INCLUDE.sub(lambda match: expand(match[1]), _read(file))

    version, body = expand(name).split("\n", 1)
    return f"{version}\n{defines}{body}"


class Device:
    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self.draw_calls = 0
        self.driver_seconds = 0.0  # spent inside draw calls, which is where a CPU rasterises
        self._programs: dict[object, Program] = {}
        self._uniforms: dict[Program, dict[str, Uniform]] = {}
        self._bare = ctx.geometry(mode=ctx.TRIANGLE_STRIP)

    def program(
        self, vertex: str, fragment: str, tier: Tier | None = None, **hooks: str
    ) -> Program:
        flags = (tier.hdr, tier.event_lights) if tier else (False, False)
        key = (vertex, fragment, flags, *hooks.values())
        if key not in self._programs:
            defines = f"#define HDR {flags[0]:d}\n#define EVENT_LIGHTS {flags[1]:d}\n"
            program = self._programs[key] = self.ctx.program(
                vertex_shader=assemble(vertex, defines, hooks),
                fragment_shader=assemble(fragment, defines, hooks),
            )
            for sampler, unit in UNITS.items():
                program.set_uniform_safe(sampler, unit)
        return self._programs[key]

    def set_uniforms(self, program: Program, values: Mapping[str, Uniform]) -> None:
        """Skips those that the program has already, and those that it does not use."""
        known = self._uniforms.setdefault(program, {})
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
        if blend:
            gl.glEnable(gl.GL_BLEND)
            gl.glBlendFuncSeparate(*blend)
        else:
            gl.glDisable(gl.GL_BLEND)
        (gl.glEnable if test else gl.glDisable)(gl.GL_DEPTH_TEST)
        (gl.glEnable if write or cull else gl.glDisable)(gl.GL_CULL_FACE)
        gl.glDepthMask(write)

    def draw(
        self, geometry: Geometry, program: Program, vertices: int | None = None, instances: int = 1
    ) -> None:
        started = time.perf_counter()
        geometry.render(program, vertices=vertices, instances=instances)
        self.driver_seconds += time.perf_counter() - started
        self.draw_calls += 1

    def fill(self, program: Program) -> None:
        """Runs a program that starts with screen.vert over the whole viewport."""
        self.strip(program, 3)

    def strip(self, program: Program, vertices: int, instances: int = 1) -> None:
        """For a vertex shader that places a strip of triangles by their indices alone."""
        self.draw(self._bare, program, vertices, instances)

    def clear_depth(self) -> None:
        started = time.perf_counter()
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
        self.driver_seconds += time.perf_counter() - started

    def stream(self, layout: str, names: list[str], instanced: bool = True) -> BufferDescription:
        """A buffer of floats that is rewritten every frame."""
        floats = sum(int(part[0]) for part in layout.split())
        buffer = self.ctx.buffer(reserve=4 * floats, usage="stream")
        return BufferDescription(buffer, layout, names, instanced=instanced)


def refill(buffer: Buffer, data: bytes) -> None:
    """Gives the buffer new storage, so the GPU need not finish with the old contents first."""
    buffer.orphan(size=len(data))
    buffer.write(data)
