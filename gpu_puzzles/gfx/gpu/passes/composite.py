"""From the scene's light to the output: blur, shafts, bloom, distortion and tone mapping."""

from functools import cache

from gpu_puzzles.gfx.gpu.blocks import MAX_DISTORTIONS
from gpu_puzzles.gfx.gpu.job import RenderJob
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.targets import LIGHT

_BAND_SEGMENTS = 24


def draw(job: RenderJob) -> None:
    """The whole picture straight, and then the bands that shock rings bend, which cost double."""
    device, options = job.device, job.options
    if not options.hdr:  # the scene has its finished colours already
        _copy(job)
        return
    blurred = options.depth_of_field and job.view.aperture > 0.0
    shafts = options.shafts and job.world.place.fog.shafts > 0.0
    parts = (options.bloom, blurred, shafts, options.transparent)
    device.state()
    device.fill(device.program(_shader(*parts, bent=False)))
    bends = job.warming_up or any(one.board.distortions for one in job.boards)
    if options.distortion and bends:
        bent = device.program(_shader(*parts, bent=True))
        device.strip(bent, 2 * (_BAND_SEGMENTS + 1), MAX_DISTORTIONS)


def _copy(job: RenderJob) -> None:
    """The edges that a shake lays bare show the scene unshaken."""
    scene, size, (right, up) = job.targets.framebuffer((LIGHT,)), job.view.size, job.view.shift
    job.device.copy_from(scene, size, shift=(right, up))
    if right or up:
        job.device.copy_from(scene, size, part=(min(right, 0) % size[0], 0, abs(right), size[1]))
        job.device.copy_from(scene, size, part=(0, min(up, 0) % size[1], size[0], abs(up)))


@cache
def _shader(bloom: bool, blurred: bool, shafts: bool, alpha: bool, bent: bool) -> Shader:
    flags = {"BLOOM": bloom, "BLURRED": blurred, "SHAFTS": shafts, "ALPHA": alpha, "BENT": bent}
    constants = (
        *((name, int(on)) for name, on in flags.items()),
        ("BAND_SEGMENTS", _BAND_SEGMENTS),
    )
    vertex = "post/distortion.vert" if bent else "screen.vert"
    return Shader(vertex, "post/composite.frag", constants=constants)
