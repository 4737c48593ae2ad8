"""A place's own light, worked out once: its environment map and the shadows of its scenery."""

from collections.abc import Callable
from typing import NamedTuple, cast

import numpy as np
from arcade.gl import Framebuffer, Texture2D
from pyglet import gl

from gpu_puzzles.fx.cues import Point
from gpu_puzzles.gfx.camera import DEPTH_RANGE, Camera
from gpu_puzzles.gfx.frame import View
from gpu_puzzles.gfx.gpu import passes
from gpu_puzzles.gfx.gpu.blocks import AMBIENT_TERMS
from gpu_puzzles.gfx.gpu.device import Device
from gpu_puzzles.gfx.gpu.job import RenderJob
from gpu_puzzles.gfx.gpu.passes import shadows
from gpu_puzzles.gfx.gpu.programs import ENVIRONMENT_LEVELS, Shader
from gpu_puzzles.gfx.gpu.sliced import Work
from gpu_puzzles.gfx.gpu.targets import LIGHT, color_target, depth_target
from gpu_puzzles.gfx.look import RenderOptions
from gpu_puzzles.gfx.models.model import unit
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import World

SCENERY_SHADOW = "scenery_shadow_map"

_MAP_TEXELS, _FACE_TEXELS, _SHADOW_TEXELS = 256, 128, 2048
_OPTIONS = RenderOptions(bloom=False, shadow_texels=16, mirror_scale=0.0, weather_density=0.0)
_FACE_SCREEN = Rect(0.0, 0.0, 2.0, 2.0)
_FACE_FOCAL = 0.97  # a little over a quarter turn, so that the faces leave no seam
# The back and the up of a camera on each face of a cube.
_FACES: tuple[tuple[Point, Point], ...] = (
    ((1, 0, 0), (0, 1, 0)), ((-1, 0, 0), (0, 1, 0)), ((0, 0, 1), (0, 1, 0)),
    ((0, 0, -1), (0, 1, 0)), ((0, 1, 0), (0, 0, 1)), ((0, -1, 0), (0, 0, 1)),
)  # fmt: skip


class Environment(NamedTuple):
    ambient: bytes  # the diffuse light, as the terms of lib/place/environment.glsl
    # The low tier needs neither of these.
    radiance: Texture2D | None = None  # an octahedral map, with a level for each roughness
    scenery_shadow: Texture2D | None = None

    def bind(self, device: Device) -> None:
        if self.radiance and self.scenery_shadow:
            device.bind(self.radiance, "environment_map")
            device.bind(self.scenery_shadow, SCENERY_SHADOW)


UNLIT = Environment(bytes(16 * AMBIENT_TERMS))

Prepare = Callable[[View, Environment], RenderJob]  # for the place alone


def capture(device: Device, world: World, prepare: Prepare) -> Work[Environment]:
    """The sky alone lights the scenery, which is then seen all round from the probe."""
    ctx, place = device.ctx, world.place
    size = (_FACE_TEXELS, _FACE_TEXELS)
    cameras = [_face(place.probe, *axes) for axes in _FACES]
    views = [View(one.relative_to(world.stand), size, _OPTIONS, _FACE_SCREEN) for one in cameras]
    seen, shadow = color_target(ctx, (_MAP_TEXELS,) * 2, "f2"), depth_target(ctx, _SHADOW_TEXELS)
    depth = cast(Texture2D, shadow.depth_attachment)

    job = prepare(views[0], UNLIT)
    device.enter(shadow)
    shadows.draw_map(job, SCENERY_SHADOW, job.scenery)
    device.enter(seen)
    device.state()
    device.fill(job.lit_program(Shader("screen.vert", "place/environment_sky.frag")))
    yield
    of_sky = Environment(*_filtered(device, seen), depth)
    for view in views:
        yield
        job = prepare(view, of_sky)
        passes.run(job, passes.passes_for(view, place, finished=False))
        job.targets.bind(LIGHT)
        device.enter(seen)
        device.state()
        device.fill(device.program(Shader("screen.vert", "place/environment_face.frag")))
    yield
    return Environment(*_filtered(device, seen), depth)


def _face(eye: Point, back: Point, up: Point) -> Camera:
    x, y, z = np.cross(up, back).tolist()
    return Camera(eye, (x, y, z), up, back, 5.0, _FACE_FOCAL, (1.0, 1.0), _FACE_SCREEN, DEPTH_RANGE)


def _filtered(device: Device, seen: Framebuffer) -> tuple[bytes, Texture2D]:
    ctx, source = device.ctx, seen.color_attachments[0]
    source.build_mipmaps()
    source.filter = gl.GL_LINEAR_MIPMAP_LINEAR, gl.GL_LINEAR
    radiance = color_target(ctx, seen.size, "f2").color_attachments[0]
    program = device.program(Shader("screen.vert", "place/environment_filter.frag"))
    device.bind(source, "source")
    for level in range(ENVIRONMENT_LEVELS):
        side = _MAP_TEXELS >> level
        device.enter(target := color_target(ctx, (side, side), "f2"))
        device.state()
        device.set_uniforms(program, {"roughness": level / (ENVIRONMENT_LEVELS - 1)})
        device.fill(program)
        radiance.use(ctx.default_texture_unit)  # the one that is used for editing
        gl.glCopyTexImage2D(gl.GL_TEXTURE_2D, level, gl.GL_RGBA16F, 0, 0, side, side, 0)
    gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, ENVIRONMENT_LEVELS - 1)
    radiance.filter = gl.GL_LINEAR_MIPMAP_LINEAR, gl.GL_LINEAR
    return _ambient_terms(target), radiance


def _ambient_terms(roughest: Framebuffer) -> bytes:
    """The roughest level is the diffuse light, which a quadratic in the normal fits closely."""
    light = np.frombuffer(roughest.read(components=4, dtype="f4"), "f4").reshape(-1, 4)
    steps = (np.arange(roughest.width) + 0.5) * 2.0 / roughest.width - 1.0
    u, v = (one.ravel() for one in np.meshgrid(steps, steps))
    up = 1.0 - np.abs(u) - np.abs(v)
    fold = np.maximum(-up, 0.0)
    x, y, z = unit(np.stack((u - np.sign(u) * fold, up, v - np.sign(v) * fold), 1)).T
    basis = np.stack((np.ones_like(x), x, y, z, x * y, y * z, z * x, y * y, x * x - z * z), 1)
    return np.array(np.linalg.lstsq(basis, light, rcond=None)[0], "f4").tobytes()
