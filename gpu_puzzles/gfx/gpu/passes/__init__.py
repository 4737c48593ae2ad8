"""The passes of a frame, in order. The overlay is drawn after them, over the output."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.gfx.frame import View
from gpu_puzzles.gfx.gpu.job import RenderJob
from gpu_puzzles.gfx.gpu.passes import (
    backdrop,
    bloom,
    composite,
    glows,
    lens,
    particles,
    place,
    shadows,
    solids,
)
from gpu_puzzles.gfx.gpu.targets import (
    BEHIND,
    BLOOM,
    BLUR,
    CONFUSION,
    DEPTH,
    LIGHT,
    MASK,
    MIRROR,
    SHADOW,
    SHAFTS,
    SKY_SHADOW,
)
from gpu_puzzles.gfx.look import RenderOptions
from gpu_puzzles.gfx.place import Place

OUTPUT = "output"


class Pass(NamedTuple):
    """Its inputs are bound and its outputs entered before it draws."""

    draw: Callable[[RenderJob], None]
    reads: tuple[str, ...]
    writes: tuple[str, ...]  # DEPTH among them is tested against, and maybe written
    feature: str | None = None  # the one that turns it on


_SHADOWS, _SOLID, _EFFECT = (SHADOW, SKY_SHADOW), (LIGHT, MASK, DEPTH), (LIGHT, DEPTH)
SCENE_PASSES = (
    Pass(shadows.draw_key_map, (), (SHADOW,), "shadow_texels"),
    Pass(shadows.draw_sky_map, (), (SKY_SHADOW,), "sky_shadow"),
    Pass(place.draw_mirror, _SHADOWS, (MIRROR,), "mirror"),
    Pass(backdrop.clear_mask, (), (MASK,), "kept"),
    Pass(backdrop.draw, (), _EFFECT, "kept"),
    Pass(place.clear, (), _SOLID, "transparent"),
    Pass(solids.draw_opaque, (*_SHADOWS, MIRROR), _SOLID),
    Pass(place.draw_sky, (), _SOLID, "sky"),
    Pass(shadows.draw_contact, (), _EFFECT),
    Pass(solids.keep_behind, (LIGHT,), (BEHIND,), "refraction"),
    Pass(solids.draw_refracting, (BEHIND,), _SOLID, "refraction"),
    Pass(solids.draw_translucent, (), _EFFECT),
    Pass(particles.draw_debris, (MASK,), _EFFECT),
    Pass(glows.draw, (MASK,), _EFFECT),
    Pass(particles.draw_sparks, (MASK,), _EFFECT),
    Pass(place.draw_weather, (MASK,), _EFFECT, "weather_density"),
    Pass(particles.draw_specks, (MASK,), _EFFECT, "dissolve"),
)
POST_PASSES = (
    Pass(place.draw_shafts, (DEPTH,), (SHAFTS,), "lit_air"),
    Pass(lens.measure, (LIGHT, DEPTH), (CONFUSION,), "blur"),
    Pass(lens.gather, (CONFUSION,), (BLUR,), "blur"),
    Pass(bloom.draw, (LIGHT,), (BLOOM,), "bloom"),
    Pass(composite.draw, (LIGHT, MASK, BLOOM, BLUR, SHAFTS), (OUTPUT,)),
)


def passes_for(view: View, where: Place, finished: bool = True) -> list[Pass]:
    """Those that are on. Unless `finished` they stop at the scene's light."""
    return _chosen(view.options, where, view.sample is not None, view.aperture > 0.0, finished)


@lru_cache(maxsize=32)
def _chosen(
    options: RenderOptions, where: Place, sampled: bool, open_lens: bool, finished: bool
) -> list[Pass]:
    """None reads a map that no earlier one has written."""
    features = options._asdict() | {
        "sky_shadow": sampled and options.shadow_texels,
        "mirror": where.mirror and options.mirror_scale,
        "kept": options.kept_place,
        "sky": options.meshes and not options.transparent,
        "lit_air": options.shafts and where.fog.shafts,
        "blur": options.depth_of_field and open_lens,
    }
    chosen, written = [], set[str]()
    for one in SCENE_PASSES + POST_PASSES * finished:
        if one.feature is None or features[one.feature]:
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
            if writes == (OUTPUT,) and job.output:
                job.device.enter(job.output, (0, 0, *job.view.size))
            else:
                job.device.enter(job.targets.for_writing(writes))
        draw(job)
