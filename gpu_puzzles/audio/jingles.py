"""Sounds that all games share."""

from gpu_puzzles.audio import materials
from gpu_puzzles.audio.foley import shards, thud
from gpu_puzzles.audio.synth import Wave, arpeggio, buzz, hiss, layered, shaped, whoosh


def _brass(hertz: float, decay: float) -> Wave:
    players = (buzz(hertz * detune, 5.5 * decay, 3200, 0.1) for detune in (0.997, 1.003))
    return 0.5 * shaped(layered(*players), 0.025, decay)


def fanfare(step: int) -> Wave:
    """A run of bells up to a held chord, under a cymbal."""
    run, arrival = [step + n for n in (3, 5, 7, 8, 10, 12, 13, 15)], 0.42
    return layered(
        0.2 * arpeggio(run, arrival / (len(run) - 1), 0.24),
        0.16 * thud(-10, 0.16),
        0.07 * whoosh(1500, 8000, arrival + 0.05, 0.85),
        (arrival, 0.11 * arpeggio((0, 3, 5, 7, 8, 10), 0.008, 0.45, _brass)),
        (arrival, 0.16 * thud(-10, 0.2)),
        (arrival, 0.11 * hiss(7500, 1.8, 0.003, 0.4)),
        (arrival, 0.08 * shards(materials.glass, 22, 1.4)),
    )


def defeat(step: int) -> Wave:
    """Bells step down onto the minor chord."""
    return layered(
        0.24 * arpeggio((12, 10, 9, 7, 4), 0.15, 0.26, materials.enamel),
        0.08 * whoosh(4000, 400, 0.9, 0.15),
        0.14 * thud(-11, 0.16),
        (0.6, 0.08 * arpeggio((-1, 4, 5, 7), 0.01, 0.45, _brass)),
    )


def refused(step: int) -> Wave:
    """Two dead knocks."""
    return 0.17 * arpeggio((5, 4), 0.06, 0.02, materials.wood)
