"""The sounds of Blockfall: small glass clicks, a deep thump, and chimes that climb with a combo."""

from gpu_puzzles.audio.synth import Wave, arpeggio, bell, glide, hiss, layered, mallet, scale


def shift(column: int) -> Wave:
    return layered(
        0.07 * mallet(scale(8 + column // 3), 0.012), 0.03 * hiss(4200, 1.2, 0.001, 0.004)
    )


def turn(position: int) -> Wave:
    hertz = scale(6 + position)
    return layered(
        0.1 * glide(0.75 * hertz, hertz, 0.012, 0.028), 0.03 * hiss(5000, 1.5, 0.008, 0.012)
    )


def wedge(step: int) -> Wave:
    """A turn that sets up a spin."""
    return layered(0.13 * bell(scale(12), 0.07), (0.04, 0.13 * bell(scale(15), 0.1)))


def touch(step: int) -> Wave:
    return 0.07 * glide(300, 190, 0.01, 0.018)


def lock(step: int) -> Wave:
    return layered(0.16 * glide(240, 130, 0.015, 0.035), 0.08 * mallet(scale(5 + step), 0.03))


def thump(step: int) -> Wave:
    return layered(
        0.3 * glide(170, 52, 0.025, 0.075, grit=0.5),
        0.1 * hiss(1500, 2.5, 0.001, 0.018, step),
        0.07 * mallet(scale(5 + step), 0.04),
    )


def swap(step: int) -> Wave:
    return layered(0.07 * hiss(2400, 1.5, 0.04, 0.03), (0.03, 0.12 * mallet(scale(7), 0.06)))


def chime(step: int) -> Wave:
    return 0.17 * bell(scale(step), 0.2)


def shatter(rows: int) -> Wave:
    tinkles = ((0.022 * i, 0.045 * bell(scale(13 + i * 3 % 7), 0.05)) for i in range(3 + 2 * rows))
    return layered(0.1 * hiss(6500, 1.8, 0.002, 0.04 + 0.02 * rows, rows), *tinkles)


def boom(step: int) -> Wave:
    return layered(0.36 * glide(130, 41, 0.07, 0.26), 0.16 * hiss(260, 2.5, 0.005, 0.2))


def level_up(step: int) -> Wave:
    return 0.18 * arpeggio([5, 7, 8, 10, 12], 0.07, 0.2)
