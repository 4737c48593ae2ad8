"""What a new best sounds like, in time with its report."""

from gpu_puzzles.audio import materials
from gpu_puzzles.audio.foley import shards, thud
from gpu_puzzles.audio.synth import Wave, arpeggio, hiss, layered
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.present.overlay.result_view import COUNT_UP_AT, MEDAL_AT

RUN_STEPS, MEDAL_STEPS = range(5, 15), (10, 13, 15)


def _new_best(step: int) -> Wave:
    """The confetti pops, bells climb with the count, and a chord rings for the medal."""
    gap = (MEDAL_AT - COUNT_UP_AT) / len(RUN_STEPS)
    return 1.5 * layered(
        0.1 * thud(-5, 0.04),
        0.12 * hiss(3200, 2.4, 0.001, 0.05),
        (COUNT_UP_AT, 0.09 * arpeggio(RUN_STEPS, gap, 0.06)),
        (MEDAL_AT, 0.14 * arpeggio(MEDAL_STEPS, 0.02, 0.35, materials.gold)),
        (MEDAL_AT, 0.05 * shards(materials.glass, 10, 0.8)),
    )


NEW_BEST = Sound(0.0, 0.0, _new_best, 0, 1.0, 0.0)
