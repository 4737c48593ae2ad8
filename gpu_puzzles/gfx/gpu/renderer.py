"""Draws a `Frame` into any viewport of any framebuffer."""

from functools import lru_cache, partial

from arcade import ArcadeContext
from arcade.gl import Framebuffer
from pyglet import gl

from gpu_puzzles.fx.cues import Particle
from gpu_puzzles.gfx import labels
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.gpu import post, scene_block
from gpu_puzzles.gfx.gpu.device import (
    ADD,
    ADD_AROUND_LABELS,
    COVER_AROUND_LABELS,
    OVER,
    UNITS,
    Device,
    Viewport,
    refill,
)
from gpu_puzzles.gfx.gpu.flats import CanvasPass, GlowPass
from gpu_puzzles.gfx.gpu.particles import CUBE, POINT, QUAD, ParticleBatch
from gpu_puzzles.gfx.gpu.pictures import Pictures
from gpu_puzzles.gfx.gpu.sprites import SolidBatch
from gpu_puzzles.gfx.gpu.targets import Targets
from gpu_puzzles.gfx.look import MOST_PARTICLES
from gpu_puzzles.gfx.solids import Material

_KEPT_TARGET_SETS = 3  # a wall of games has two sizes of viewport
_SURROUND_VERTICES = 10
_BACKDROP_OVERLAP_TEXELS = 2.0  # stretching it reads a little way under the board


class Renderer:
    """Holds GL objects, but nothing that one frame could pass on to the next."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self.device = device = Device(ctx)
        self.particles = 0  # in the last frame
        self._block = ctx.buffer(reserve=scene_block.SIZE, usage="stream")
        self._targets = lru_cache(_KEPT_TARGET_SETS)(partial(Targets, ctx))
        self._batches: dict[Material, SolidBatch] = {}
        debris = {Particle.SHARD, Particle.BLOCK}
        self._debris = ParticleBatch(device, "debris", debris, CUBE, chunk=8)
        self._droplets = ParticleBatch(device, "droplet", {Particle.DROPLET}, QUAD, chunk=16)
        self._sparks = ParticleBatch(
            device, "spark", {Particle.SPARK, Particle.MOTE}, QUAD, chunk=32
        )
        self._specks = ParticleBatch(device, "speck", debris | {Particle.DROPLET}, POINT, chunk=512)
        self._points = ctx.geometry(mode=ctx.POINTS)
        self._glows = GlowPass(device)
        self._canvas = CanvasPass(device)
        self._pictures = Pictures(device)
        self._labels = ctx.texture_array(
            (labels.SLOT_WIDTH, labels.SLOT_HEIGHT, labels.SLOT_COUNT),
            components=1,
            wrap_x=ctx.CLAMP_TO_EDGE,
            wrap_y=ctx.CLAMP_TO_EDGE,
        )
        self._label_count = 0

    def draw(self, frame: Frame, target: Framebuffer, viewport: Viewport) -> None:
        """The target needs a depth buffer."""
        device, tier, (width, height) = self.device, frame.look.tier, viewport[2:]
        targets = self._targets((width, height), tier)
        refill(self._block, scene_block.pack(frame, height))
        self._block.bind_to_uniform_block(0)
        self._bind_labels()
        self._pictures.bind(frame, height)

        self._paint_backdrop(frame, targets.backdrop)

        if targets.scene:
            device.enter(targets.scene)
        else:
            device.enter(target, viewport)
        device.strip(device.program("surround.vert", "sky.frag", tier), _SURROUND_VERTICES)
        self._draw_solids(frame, frame.camera.scale * height / frame.camera.screen.height)
        self._draw_effects(frame)

        if targets.scene:
            post.prepare_composite(device, targets)
            device.enter(target, viewport)
            post.composite(device)
        elif target.is_default:
            _make_opaque()
        self._canvas.draw(frame.canvas, height)

    def draw_canvas(self, canvas: Canvas, target: Framebuffer, viewport: Viewport) -> None:
        """Draws over what is already there."""
        self.device.enter(target, viewport)
        self._canvas.draw(canvas, viewport[3])

    def _paint_backdrop(self, frame: Frame, target: Framebuffer) -> None:
        device = self.device
        program = device.program("surround.vert", "backdrop.frag", PAINTER=frame.backdrop.shader)
        overlap = tuple(_BACKDROP_OVERLAP_TEXELS / side for side in target.size)
        device.set_uniforms(program, {"overlap": overlap})
        device.enter(target)
        device.state()
        device.strip(program, _SURROUND_VERTICES)
        target.color_attachments[0].use(UNITS["source"])

    def _draw_solids(self, frame: Frame, pixels_per_unit: float) -> None:
        device, tier = self.device, frame.look.tier
        batches = {
            material: batch
            for material, layer in frame.layers.items()
            if (batch := self._batch(material)).load(layer, tier)
        }
        device.state(test=True, write=True)
        device.clear_depth()
        # Front to back, so that no pixel is shaded twice.
        for material, batch in reversed(batches.items()):
            if not material.translucent:
                batch.draw(tier, pixels_per_unit)

        device.state(OVER, test=True)
        for material, batch in batches.items():
            if tier.shadows and material.shadow_z is not None:
                batch.draw_shadows(tier, material.shadow_z)
        device.state(ADD, test=True, cull=True)
        for material, batch in batches.items():
            if tier.reflections and material.shadow_z is not None:
                batch.draw(tier, pixels_per_unit, mirror_z=material.shadow_z)
        device.state(OVER, test=True, cull=True)
        for material, batch in batches.items():
            if material.translucent:
                batch.draw(tier, pixels_per_unit)

    def _draw_effects(self, frame: Frame) -> None:
        device, tier, bursts, time = self.device, frame.look.tier, frame.bursts, frame.time
        device.state(COVER_AROUND_LABELS, test=True, write=True)
        self.particles = self._debris.draw(bursts, time, tier, tier.debris_density)
        gl.glEnable(gl.GL_SAMPLE_ALPHA_TO_COVERAGE)
        self.particles += self._droplets.draw(bursts, time, tier, tier.debris_density)
        gl.glDisable(gl.GL_SAMPLE_ALPHA_TO_COVERAGE)
        device.state(ADD_AROUND_LABELS, test=True)
        self._glows.draw(frame)
        self.particles += self._sparks.draw(bursts, time, tier, tier.spark_density)
        if tier.stardust and not frame.look.reduced_motion:
            self._draw_dust(frame)

    def _draw_dust(self, frame: Frame) -> None:
        """The particles of the `ultra` tier, which are single points."""
        device, tier = self.device, frame.look.tier
        gl.glEnable(gl.GL_PROGRAM_POINT_SIZE)
        program = device.program("stardust.vert", "speck.frag", tier)
        program["count"] = tier.stardust
        device.draw(self._points, program, vertices=tier.stardust)
        self.particles += tier.stardust
        room = MOST_PARTICLES - self.particles
        self.particles += self._specks.draw(frame.bursts, frame.time, tier, tier.dissolve, room)

    def _batch(self, material: Material) -> SolidBatch:
        if material not in self._batches:
            self._batches[material] = SolidBatch(self.device, material)
        return self._batches[material]

    def _bind_labels(self) -> None:
        for text in labels.since(self._label_count):
            box = (0, 0, self._label_count, labels.SLOT_WIDTH, labels.SLOT_HEIGHT)
            self._labels.write(labels.field(text).tobytes(), viewport=box)
            self._label_count += 1
        self._labels.use(UNITS["labels"])


def _make_opaque() -> None:
    """Alpha marks labels, and a compositor could take it for a hole in the window."""
    gl.glColorMask(False, False, False, True)
    gl.glClearColor(0.0, 0.0, 0.0, 1.0)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)
    gl.glColorMask(True, True, True, True)
