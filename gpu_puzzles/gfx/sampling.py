"""Many renders of one frame, jittered over the pixel, the lens, the key light and the sky."""

import math

from gpu_puzzles.gfx.frame import Frame, Inset, Sample

MOST_SAMPLES = 256
_LEAST_APERTURE = 0.004  # even the play view is given a little depth
_GOLDEN_TURN = math.pi * (3.0 - math.sqrt(5.0))


def jittered(frame: Frame, index: int, count: int) -> Frame:
    """One of `count`. Their mean has true depth of field, soft shadows and occlusion."""
    view = frame.view
    # The lens takes its points in another order than the shutter, or blur would streak.
    shuffled = sorted(range(count), key=lambda n: _halton(n, 2)).index(index)
    across, up = _on_disc((shuffled + 0.5) / count, shuffled * _GOLDEN_TURN)
    aperture = max(view.aperture, _LEAST_APERTURE)
    camera = view.camera.through_lens(aperture * across, aperture * up)
    pixel, (x, y) = camera.screen.height / view.size[1], camera.center
    center = (x + pixel * (_halton(index, 3) - 0.5), y + pixel * (_halton(index, 5) - 0.5))
    key = _on_disc(_halton(index, 7), math.tau * _halton(index, 3))
    sky_x, sky_y = _on_disc(_halton(index, 5), index * _GOLDEN_TURN)
    sky = (sky_x, sky_y, math.sqrt(1.0 - sky_x * sky_x - sky_y * sky_y))
    view = view._replace(
        camera=camera._replace(center=center),
        aperture=0.0,
        rest=view.rest or view.camera,
        sample=Sample(key, sky),
    )
    overlay = tuple(
        layer._replace(content=jittered(layer.content, index, count))
        if isinstance(layer, Inset) and layer.content
        else layer
        for layer in frame.overlay
    )
    return Frame(frame.scene, view, overlay)


def _on_disc(area_share: float, angle: float) -> tuple[float, float]:
    radius = math.sqrt(area_share)
    return radius * math.cos(angle), radius * math.sin(angle)


def _halton(index: int, base: int) -> float:
    result, weight, rest = 0.0, 1.0, index + 1
    while rest:
        rest, digit = divmod(rest, base)
        weight /= base
        result += weight * digit
    return result
