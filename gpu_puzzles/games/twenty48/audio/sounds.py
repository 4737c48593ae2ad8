"""The sounds of 2048: tiles on an inlaid tray, of finer stuff and higher pitch as they grow."""

from gpu_puzzles.audio import foley, materials
from gpu_puzzles.audio.synth import Wave, arpeggio, layered, scale, whoosh

_HIGHEST_RANK = 17
# The first rank of each material, as the view draws it, and how long it rings.
_MATERIALS = (
    (11, materials.light, 0.5),
    (10, materials.gold, 0.4),
    (7, materials.glass, 0.26),
    (4, materials.enamel, 0.15),
    (0, materials.ceramic, 0.075),
)


def slide(step: int) -> Wave:
    hertz = 1700 + 250 * step
    return 0.07 * whoosh(hertz, 2.6 * hertz, 0.15, 0.4, seed=step)


def land(step: int) -> Wave:
    """Tile against tile, and the tray under them."""
    clack = materials.ceramic(scale(9 + step), 0.009)
    return layered(0.22 * clack, 0.18 * materials.wood(scale(step % 3 - 1), 0.022))


def merge(rank: int) -> Wave:
    step, weight = min(rank, _HIGHEST_RANK) + 4, min(rank / 11, 1.0)
    material, decay = next(row[1:] for row in _MATERIALS if rank >= row[0])
    parts = [(0.0, (0.27 + 0.12 * weight) * material(scale(step), decay))]
    if rank >= 6:
        parts.append((0.06, 0.13 * weight * materials.glass(scale(step + 3), 0.7 * decay)))
        parts.append((0.0, 0.2 * weight * foley.thud(step % 5 - 10, 0.13 * weight)))
    if rank >= 10:
        parts.append((0.0, 0.14 * materials.gold(scale(step - 5), decay)))
        parts.append((0.08, 0.07 * foley.shards(materials.glass, 2 * rank - 8, 0.8, rank)))
    return layered(*parts)


def ripple(rank: int) -> Wave:
    """A new best tile's ring goes out through the water, and each lantern that it meets chimes."""
    first = min(rank, _HIGHEST_RANK) - 1
    return layered(
        0.11 * whoosh(600, 2600, 1.3, 0.25, seed=rank),
        (0.1, 0.05 * foley.bubbles(700, 22, 1.2, rank)),
        (0.2, 0.06 * arpeggio(range(first, first + 6), 0.12, 0.3, materials.glass)),
    )


def rewind(step: int) -> Wave:
    backward = materials.ceramic(scale(9), 0.035)[::-1]
    return layered(
        0.2 * backward,
        0.06 * whoosh(4500, 1200, 0.26, 0.6),
        (0.19, 0.13 * materials.ceramic(scale(5), 0.035)),
    )
