"""The sounds of Bricks: glass, rubber and thunder."""

from gpu_puzzles.audio.synth import Wave, arpeggio, bell, glide, hiss, layered, mallet, scale


def paddle(step: int) -> Wave:
    return layered(0.3 * glide(330, 165, 0.02, 0.06, grit=0.6), 0.1 * mallet(scale(0), 0.06))


def rail(step: int) -> Wave:
    return layered(0.11 * glide(620, 440, 0.01, 0.02), 0.04 * hiss(3000, 1.5, 0.001, 0.006))


def steel(step: int) -> Wave:
    return 0.16 * mallet(740, 0.07, ((1.0, 1.0), (1.48, 0.7), (2.76, 0.6), (4.1, 0.4)))


def crack(left: int) -> Wave:
    return layered(0.18 * mallet(scale(4 - left), 0.05), 0.16 * hiss(2600, 1.6, 0.001, 0.012, left))


def shatter(combo: int) -> Wave:
    return layered(0.2 * bell(scale(4 + combo), 0.11), 0.09 * hiss(6000, 1.6, 0.001, 0.04, combo))


def blast(step: int) -> Wave:
    return layered(
        0.34 * glide(140 + 9 * step, 42, 0.05, 0.15),
        0.3 * hiss(320, 3.0, 0.004, 0.13, step),
        0.08 * hiss(3500, 2.5, 0.002, 0.07, step),
    )


def launch(step: int) -> Wave:
    return 0.2 * glide(260, 780, 0.05, 0.06, grit=0.4)


def power_up(step: int) -> Wave:
    return 0.2 * arpeggio([5 + step, 7 + step, 10 + step], 0.05, 0.12)


def drain(step: int) -> Wave:
    return 0.24 * glide(420, 70, 0.12, 0.1 + 0.12 * step, grit=1.0)
