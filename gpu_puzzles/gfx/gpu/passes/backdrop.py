"""The low tier's place: its kept picture, and the depth of the fixed solids that this shows."""

from pyglet import gl

from gpu_puzzles.gfx.gpu.device import MULTIPLY_TWICE, PREMULTIPLIED
from gpu_puzzles.gfx.gpu.job import RenderJob
from gpu_puzzles.gfx.gpu.passes.solids import draw_layers
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.targets import BACKDROP, DEPTH, LIGHT, TINTED

EXCITEMENT_TINT, DANGER_TINT = 0.45, (0.225, -0.09, -0.11)
_TINT_STEPS = 32  # too fine to see, and coarse enough that most frames share the last one's tint
_TINT = Shader("screen.vert", "place/tint.frag")


def draw(job: RenderJob) -> None:
    """A CPU copies a hundred times faster than it resamples, so an unchanged view is copied."""
    device, targets, size = job.device, job.targets, job.view.size
    if job.options.fixed_solids:  # they are about to be drawn into a new kept picture
        _resample(job)
        return
    backdrop, tinted = targets.framebuffer((BACKDROP,)), targets.framebuffer((TINTED,))
    uniforms = [dict(given) for one in job.boards for kind, _, given in one.solids if kind.fixed]
    seen, tint = (job.view.camera, job.kept, uniforms), _tint(job)
    if targets.shows.get(BACKDROP) != seen:
        targets.shows.clear()
        device.enter(backdrop)
        _resample(job)
        gl.glColorMask(False, False, False, False)
        draw_layers(job, job.boards, lambda one: one.fixed and not one.translucent, depth_only=True)
        gl.glColorMask(True, True, True, True)
    if targets.shows.get(TINTED) != (dressed := (tint, job.view.dimming, _layers(job))):
        device.enter(tinted)
        device.copy_from(backdrop, size)
        device.state(MULTIPLY_TWICE)
        device.set_uniforms(program := device.program(_TINT), {"tint": tint})
        device.fill(program)
        device.state(PREMULTIPLIED, test=True)
        draw_layers(job, job.boards, lambda one: one.in_backdrop)
        device.enter(targets.for_writing((LIGHT, DEPTH)))
    targets.shows = {BACKDROP: seen, TINTED: dressed}
    device.copy_from(tinted, size)
    device.copy_from(backdrop, size, depth=True)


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
