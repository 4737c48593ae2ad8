"""What things sound like when they are struck. Each takes a pitch and a decay time.

A material is told by its overtones, by how soon they die, and by the click of the contact.
"""

from gpu_puzzles.audio.synth import Wave, buzz, hiss, layered, mallet, ringing, shaped


def click(hertz: float, seed: int = 0) -> Wave:
    return hiss(hertz, 2.2, 0.0003, 0.003, seed)


def wood(hertz: float, decay: float) -> Wave:
    body = mallet(hertz, decay, ((1.0, 1.0), (2.57, 0.45), (4.0, 0.35), (6.3, 0.15)), 0.9)
    return layered(body, 0.4 * click(2200))


def ceramic(hertz: float, decay: float) -> Wave:
    """The modes of a small plate, which are far from harmonic and soon gone."""
    modes = ((1.0, 1.0), (2.32, 0.55), (4.25, 0.5), (6.63, 0.35), (9.38, 0.2))
    return layered(1.2 * mallet(hertz, decay, modes, 0.55), 0.5 * click(4200))


def enamel(hertz: float, decay: float) -> Wave:
    """A thin metal bowl under a glaze."""
    modes = ((1.0, 1.0), (1.004, 0.25), (3.0, 0.5), (5.04, 0.35), (7.9, 0.22))
    return layered(1.1 * mallet(hertz, decay, modes, 0.35), 0.35 * click(5500))


def glass(hertz: float, decay: float) -> Wave:
    """Each mode of a rim is a close pair, which beats."""
    modes = ((1.0, 1.0), (1.003, 0.4), (2.67, 0.4), (2.68, 0.2), (5.04, 0.3), (8.0, 0.16))
    return layered(1.1 * mallet(hertz, decay, modes, 0.2), 0.25 * click(8000))


def gem(hertz: float, decay: float) -> Wave:
    """Harder than glass: a sharp contact, and overtones that last."""
    modes = ((1.0, 1.0), (2.0, 0.3), (4.0, 0.4), (4.02, 0.2), (6.73, 0.25), (10.1, 0.15))
    return layered(1.1 * mallet(hertz, decay, modes, 0.14), 0.4 * click(9000))


def gold(hertz: float, decay: float) -> Wave:
    """A heavy tuned bell, with its hum an octave below."""
    modes = ((0.5, 0.5), (1.0, 1.0), (1.002, 0.4), (1.5, 0.35), (2.0, 0.5), (3.0, 0.35))
    shimmer = ((4.0, 0.25), (4.015, 0.2), (6.0, 0.2), (8.03, 0.12))
    return layered(1.6 * mallet(hertz, decay, modes + shimmer, 0.16), 0.25 * click(4500))


def steel(hertz: float, decay: float) -> Wave:
    modes = ((1.0, 1.0), (1.5, 0.5), (2.76, 0.6), (4.1, 0.5), (5.4, 0.45), (8.93, 0.35))
    return layered(1.3 * mallet(hertz, decay, modes, 0.15), 0.55 * click(5000))


def light(hertz: float, decay: float) -> Wave:
    """Nothing is struck: voices in octaves and a fifth bloom out of a breath."""
    attack, voices = 0.03, ((0.25, 0.12), (0.498, 0.16), (0.502, 0.16), (0.75, 0.08), (1.0, 0.36))
    seconds = ringing(decay, attack)
    choir = layered(*(level * buzz(ratio * hertz, seconds, 3500, 0.08) for ratio, level in voices))
    return layered(1.5 * shaped(choir, attack, decay), 0.22 * hiss(9500, 1.3, attack, 0.7 * decay))
