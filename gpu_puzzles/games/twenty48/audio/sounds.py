"""The sounds of 2048: soft slides, wooden landings and merges that climb the scale."""

from gpu_puzzles.audio.synth import Wave, bell, glide, hiss, layered, mallet, scale

_HIGHEST_STEP = 15


def slide(step: int) -> Wave:
    return 0.07 * hiss(1300 + 250 * step, 2.0, 0.07, 0.03, seed=step)


def land(step: int) -> Wave:
    body = glide(230 + 17 * step, 120 + 9 * step, 0.015, 0.028)
    return layered(0.2 * body, 0.08 * hiss(2200, 2.0, 0.001, 0.006, seed=step))


def merge(rank: int) -> Wave:
    step, weight = min(rank - 1, _HIGHEST_STEP), min(rank / 11, 1.0)
    parts = [(0.0, (0.2 + 0.14 * weight) * mallet(scale(step), 0.06 + 0.13 * weight))]
    if rank >= 6:
        parts.append((0.05, 0.2 * weight * bell(scale(step + 3), 0.3 * weight)))
        parts.append((0.0, 0.3 * weight * glide(150, 55, 0.03, 0.14 * weight)))
    if rank >= 9:
        parts.append((0.1, 0.14 * bell(scale(step + 5), 0.34)))
        parts.append((0.0, 0.05 * hiss(7500, 1.5, 0.01, 0.2)))
    return layered(*parts)


def rewind(step: int) -> Wave:
    return layered(0.2 * mallet(scale(4), 0.035)[::-1], (0.17, 0.14 * glide(520, 260, 0.04, 0.04)))
