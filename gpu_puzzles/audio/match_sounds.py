"""The sounds of a match. A step is an attack's size, from 1 to `HEAVIEST`."""

from gpu_puzzles.audio.synth import Wave, arpeggio, bell, glide, hiss, layered, scale

HEAVIEST = 8


def launch(step: int) -> Wave:
    rise = glide(scale(step - 2), scale(step + 9), 0.12, 0.07 + 0.008 * step, grit=0.8)
    return layered(0.15 * rise, 0.11 * hiss(2500 + 300 * step, 1.6, 0.09, 0.06))


def strike(step: int) -> Wave:
    blow = glide(scale(6), scale(-3 - step // 2), 0.03, 0.06 + 0.01 * step, grit=1.4)
    return layered(0.2 * blow, 0.14 * hiss(3200, 2.4, 0.001, 0.03 + 0.006 * step))


def parry(step: int) -> Wave:
    return layered(
        0.17 * arpeggio((12, 15 + step // 3), 0.03, 0.1), 0.08 * hiss(7000, 1.2, 0.001, 0.03)
    )


def land(step: int) -> Wave:
    weight = glide(scale(-3), scale(-11), 0.03, 0.08 + 0.015 * step, grit=1.2)
    return layered(0.3 * weight, 0.17 * hiss(420, 2.6, 0.003, 0.06 + 0.02 * step))


def knockout(step: int) -> Wave:
    gong = layered(bell(scale(-5), 0.5), 0.6 * bell(scale(-2), 0.4))
    return layered(0.16 * gong, 0.7 * land(HEAVIEST), 0.08 * hiss(5000, 2.2, 0.002, 0.25))


def round_won(step: int) -> Wave:
    return 0.2 * arpeggio((8, 10, 12, 15), 0.08, 0.22)


def round_lost(step: int) -> Wave:
    return 0.2 * arpeggio((9, 7, 4), 0.13, 0.22)


def call(step: int) -> Wave:
    """Low to get ready, and high to go."""
    return 0.2 * arpeggio((step, step + 3), 0.01, 0.2)
