"""The sounds of Mines: glass keys, bubbles, sonar and depth charges."""

from gpu_puzzles.audio.synth import Wave, bell, glide, hiss, layered, mallet, scale

_GLASS = ((1.0, 1.0), (2.76, 0.3), (5.4, 0.12))


def tap(number: int) -> Wave:
    """A higher number rings higher."""
    ring = mallet(scale(5 + number), 0.07, _GLASS)
    return layered(
        0.2 * ring, 0.14 * glide(240, 150, 0.012, 0.02), 0.04 * hiss(4200, 1.5, 0.001, 0.006)
    )


def bubble(step: int) -> Wave:
    hertz = scale(4 + step)
    return layered(0.13 * glide(0.6 * hertz, hertz, 0.014, 0.035), 0.08 * bell(hertz, 0.12))


def surge(step: int) -> Wave:
    wash = hiss(900 + 300 * step, 2.4, 0.1 + 0.05 * step, 0.08 + 0.05 * step, seed=step)
    return layered(0.09 * wash, 0.22 * glide(130, 62, 0.06, 0.07 + 0.03 * step))


def plant(step: int) -> Wave:
    flutter = hiss(2400, 1.6, 0.015, 0.025, seed=step)
    return layered(0.05 * flutter, (0.09, 0.24 * mallet(scale(step - 2), 0.04)))


def pluck(step: int) -> Wave:
    return 0.13 * glide(300 + 90 * step, 560 + 160 * step, 0.03, 0.028)


def sonar(step: int) -> Wave:
    ping = mallet(scale(12 + step), 0.2, ((1.0, 1.0), (1.006, 0.4)))
    return layered(0.13 * ping, (0.3, 0.04 * ping))


def blast(step: int) -> Wave:
    body = glide(150, 36, 0.07, 0.3, grit=0.9)
    rumble, crack = hiss(160, 3.0, 0.006, 0.38), hiss(2000, 3.0, 0.001, 0.05, seed=1)
    return layered(0.42 * body, 0.36 * rumble, 0.2 * crack)


def echo(step: int) -> Wave:
    """A mine further off."""
    body = glide(190 - 12 * step, 52, 0.03, 0.08, grit=0.7)
    return layered(0.2 * body, 0.13 * hiss(700 - 60 * step, 3.0, 0.002, 0.07, seed=step))
