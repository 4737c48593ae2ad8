"""The low tier's place: its kept picture, and the depth of the fixed solids that this shows."""

from collections.abc import Callable
from functools import partial

from arcade.gl import Framebuffer
from pyglet import gl

from gpu_puzzles.gfx.gpu.device import MULTIPLY_TWICE, PREMULTIPLIED
from gpu_puzzles.gfx.gpu.job import RenderJob
from gpu_puzzles.gfx.gpu.passes.solids import draw_layers
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.targets import BACKDROP, DEPTH, DRESSED, LIGHT, TINTED

EXCITEMENT_TINT, DANGER_TINT = 0.45, (0.225, -0.09, -0.11)
_TINT_STEPS = 32  # too fine to see, and coarse enough that most frames share the last one's tint
_NO_TINT = (1.0, 1.0, 1.0)
_TINT = Shader("screen.vert", "place/tint.frag")


def draw(job: RenderJob) -> None:
    """A CPU copies a hundred times faster than it resamples, so an unchanged view is copied."""
    device, targets, size = job.device, job.targets, job.view.size
    if job.options.fixed_solids:  # they are about to be drawn into a new kept picture
        _resample(job)
        return
    uniforms = [dict(given) for one in job.boards for kind, _, given in one.solids if kind.fixed]
    backdrop = latest = targets.framebuffer((BACKDROP,))
    if targets.shows.get(BACKDROP) != (seen := (job.view.camera, job.kept, uniforms)):
        targets.shows.clear()
        device.enter(backdrop)
        _resample(job)
        gl.glColorMask(False, False, False, False)
        draw_layers(job, job.boards, lambda one: one.fixed and not one.translucent, depth_only=True)
        gl.glColorMask(True, True, True, True)
        targets.shows[BACKDROP] = seen
    layers, tint = _layers(job), _tint(job)
    if layers or job.warming_up:
        latest = _stage(job, DRESSED, layers, latest, partial(_dress, job))
    if tint != _NO_TINT or job.warming_up:
        tinted = _stage(job, TINTED, (layers, tint), latest, partial(_apply, job, tint))
        latest = latest if tint == _NO_TINT else tinted  # even no tint rounds the colours
    device.enter(targets.for_writing((LIGHT, DEPTH)))
    device.copy_from(latest, size)
    device.copy_from(backdrop, size, depth=True)


def _stage(
    job: RenderJob, name: str, shows: object, before: Framebuffer, paint: Callable[[], None]
) -> Framebuffer:
    """Painted over a copy of the stage before it, unless it shows this already."""
    target = job.targets.framebuffer((name,))
    if job.targets.shows.get(name) != shows:
        job.device.enter(target)
        job.device.copy_from(before, job.view.size)
        paint()
        job.targets.shows[name] = shows
    return target


def _dress(job: RenderJob) -> None:
    job.device.state(PREMULTIPLIED, test=True)
    draw_layers(job, job.boards, lambda one: one.in_backdrop)


def _apply(job: RenderJob, tint: tuple[float, ...]) -> None:
    device = job.device
    device.state(MULTIPLY_TWICE)
    device.set_uniforms(program := device.program(_TINT), {"tint": tint})
    device.fill(program)


def _layers(job: RenderJob) -> list[object]:
    """All that the materials in the backdrop may depend on."""
    return [
        (kind, *layer.sprites.values(), dict(layer.uniforms), one.board.transform, one.picture)
        for one in job.boards
        for kind, layer in one.board.layers.items()
        if kind.in_backdrop and layer.sprites
    ]


def _tint(job: RenderJob) -> tuple[float, ...]:
    mood, brightness = job.world.mood, 1.0 - job.view.dimming
    exact = (
        1.0 + EXCITEMENT_TINT * mood.excitement * color + danger * mood.tension**2
        for color, danger in zip(mood.excitement_color, DANGER_TINT, strict=True)
    )
    return tuple(round(brightness * one * _TINT_STEPS) / _TINT_STEPS for one in exact)


def clear_mask(job: RenderJob) -> None:
    job.device.clear()


def _resample(job: RenderJob) -> None:
    device, constants = job.device, (("WIDE", len(job.kept) - 1),)
    program = device.program(Shader("place/kept.vert", "place/kept.frag", constants=constants))
    for picture, sampler in zip(job.kept, ("source", "wide_source"), strict=False):
        device.bind(picture.texture, sampler)
        device.set_uniforms(program, {f"to_{sampler}": picture.from_screen})
    device.state()
    device.fill(program)
    device.state(test=True, write=True)
    device.clear_depth()
