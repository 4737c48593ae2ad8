"""Sounds that all games share."""

from gpu_puzzles.audio.synth import Wave, arpeggio, glide, hiss, layered, mallet, scale


def fanfare(step: int) -> Wave:
    rise = arpeggio([step + n for n in (0, 2, 3, 5, 7, 8, 10)], 0.065, 0.3)
    return layered(0.26 * rise, 0.3 * glide(130, 65, 0.05, 0.2), 0.05 * hiss(8000, 1.5, 0.3, 0.25))


def defeat(step: int) -> Wave:
    notes = ((i * 0.15, 0.3 * mallet(scale(n), 0.26)) for i, n in enumerate((4, 2, 1, -1, -6)))
    return layered(*notes, 0.35 * glide(110, 44, 0.25, 0.3))


def refused(step: int) -> Wave:
    return 0.16 * glide(170, 120, 0.03, 0.035, grit=0.8)
