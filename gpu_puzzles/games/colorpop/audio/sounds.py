"""The sounds of Color Pop: bubbles, wet landings and a chime that climbs with the chain."""

from gpu_puzzles.audio.synth import Wave, arpeggio, bell, glide, hiss, layered, mallet, scale

_HIGHEST_STEP = 19


def shift(column: int) -> Wave:
    return 0.09 * glide(0.7 * scale(column + 3), scale(column + 3), 0.008, 0.016)


def turn(rotation: int) -> Wave:
    return 0.12 * glide(0.55 * scale(rotation + 7), scale(rotation + 7), 0.018, 0.028)


def swish(step: int) -> Wave:
    return 0.07 * hiss(1700, 2.0, 0.04, 0.025)


def squelch(row: int) -> Wave:
    """A soft thud and the bubble that it squeezes out, higher on a higher stack."""
    thud = glide(210 + 9 * row, 80 + 6 * row, 0.02, 0.045, grit=0.5)
    bubble = glide(240 + 20 * row, 520 + 36 * row, 0.03, 0.03)
    return layered(0.26 * thud, (0.035, 0.08 * bubble), 0.04 * hiss(1100, 1.5, 0.002, 0.015, row))


def swell(link: int) -> Wave:
    """A note played backward, which leads into the link's pop."""
    note = mallet(scale(min(link, _HIGHEST_STEP)), 0.082)[::-1]
    return layered(0.1 * note, 0.025 * hiss(1500 + 200 * link, 1.5, 0.4, 0.012, link))


def pop(link: int) -> Wave:
    step, weight = min(link, _HIGHEST_STEP), min(link / 12, 1.0)
    hertz = scale(step)
    parts = [
        (0.0, (0.2 + 0.08 * weight) * bell(hertz, 0.12 + 0.14 * weight)),
        (0.0, 0.09 * hiss(3200, 2.5, 0.001, 0.02 + 0.03 * weight, link)),
        (0.0, (0.1 + 0.26 * weight) * glide(170, 52, 0.03, 0.05 + 0.11 * weight)),
    ]
    for index, lift in enumerate((0, 2, 1, 3)):
        bubble = scale(step // 2 + 4 + lift)
        parts.append((0.028 * index, 0.11 * glide(0.4 * bubble, bubble, 0.012, 0.022)))
    if link >= 5:
        parts.append((0.06, 0.13 * weight * mallet(hertz / 2, 0.2)))
    if link >= 9:
        parts.append((0.02, 0.05 * hiss(8000, 1.5, 0.02, 0.16)))
    return layered(*parts)


def level_up(step: int) -> Wave:
    return 0.13 * arpeggio((5, 7, 10), 0.06, 0.14)
