"""The passes of a frame, in order. The overlay is drawn after them, over the output."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.gfx.gpu.job import RenderJob
from gpu_puzzles.gfx.gpu.passes import (
    backdrop,
    bloom,
    composite,
    glows,
    particles,
    shadows,
    solids,
)
from gpu_puzzles.gfx.gpu.targets import BACKDROP, BLOOM, DEPTH, LIGHT, MASK
from gpu_puzzles.gfx.look import RenderOptions

OUTPUT = "output"


class Pass(NamedTuple):
    """Its inputs are bound and its outputs entered before it draws."""

    draw: Callable[[RenderJob], None]
    reads: tuple[str, ...]
    writes: tuple[str, ...]  # DEPTH among them is tested against, and maybe written
    option: str | None = None  # the one of `RenderOptions` that turns it on


PASSES = (
    Pass(backdrop.paint, reads=(), writes=(BACKDROP,)),
    Pass(backdrop.stretch, reads=(BACKDROP,), writes=(LIGHT, MASK, DEPTH)),
    Pass(solids.draw_opaque, reads=(), writes=(LIGHT, MASK, DEPTH)),
    Pass(shadows.draw, reads=(), writes=(LIGHT, DEPTH), option="shadows"),
    Pass(solids.draw_reflections, reads=(), writes=(LIGHT, DEPTH), option="reflections"),
    Pass(solids.draw_translucent, reads=(), writes=(LIGHT, DEPTH)),
    Pass(particles.draw_debris, reads=(MASK,), writes=(LIGHT, DEPTH)),
    Pass(glows.draw, reads=(MASK,), writes=(LIGHT, DEPTH)),
    Pass(particles.draw_sparks, reads=(MASK,), writes=(LIGHT, DEPTH)),
    Pass(particles.draw_stardust, reads=(MASK, BACKDROP), writes=(LIGHT, DEPTH), option="stardust"),
    Pass(particles.draw_specks, reads=(MASK,), writes=(LIGHT, DEPTH), option="dissolve"),
    Pass(bloom.draw, reads=(LIGHT,), writes=(BLOOM,), option="bloom"),
    Pass(composite.draw, reads=(LIGHT, MASK, BLOOM), writes=(OUTPUT,)),
)


@lru_cache(maxsize=16)
def passes_for(options: RenderOptions) -> list[Pass]:
    """Those that are on. None reads a map that no earlier one has written."""
    chosen, written = [], set[str]()
    for one in PASSES:
        if one.option is None or getattr(options, one.option):
            chosen.append(one._replace(reads=tuple(name for name in one.reads if name in written)))
            written.update(one.writes)
    return chosen


def run(job: RenderJob, passes: Iterable[Pass]) -> None:
    entered: tuple[str, ...] = ()
    bound: set[str] = set()
    for draw, reads, writes, _ in passes:
        for name in reads:
            if name not in bound:
                job.targets.bind(name)
                bound.add(name)
                entered = ()
        if writes != entered:
            entered = writes
            bound.difference_update(writes)
            if writes == (OUTPUT,):
                job.device.enter(job.output, (0, 0, *job.view.size))
            else:
                job.device.enter(job.targets.for_writing(writes))
        draw(job)
