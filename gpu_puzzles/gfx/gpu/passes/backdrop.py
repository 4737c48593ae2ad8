"""The world behind the boards: painted small, then stretched around what the nearest one hides."""

from gpu_puzzles.gfx.gpu.job import RenderJob
from gpu_puzzles.gfx.gpu.programs import Shader

_SURROUND_VERTICES = 10
_OVERLAP_TEXELS = 2.0  # stretching it reads a little way under the board
_SKY = Shader("backdrop/surround.vert", "backdrop/sky.frag")


def paint(job: RenderJob) -> None:
    device, (width, height) = job.device, job.view.size
    shader = Shader(
        "backdrop/surround.vert", "backdrop/backdrop.frag", (("PAINTER", job.world.backdrop),)
    )
    program, pixels = device.program(shader), _OVERLAP_TEXELS / job.options.backdrop_scale
    device.set_uniforms(program, {"overlap": (pixels / width, pixels / height)})
    device.state()
    device.strip(program, _SURROUND_VERTICES)


def stretch(job: RenderJob) -> None:
    job.device.state()
    job.device.strip(job.device.program(_SKY, job.options), _SURROUND_VERTICES)
