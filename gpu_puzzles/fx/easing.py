"""Small curves over a progress from 0 to 1."""

import math


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def progress(time: float, start: float, seconds: float) -> float:
    """How far through an interval the time is, held at 0 before it and at 1 after it."""
    share = (time - start) / seconds
    return 0.0 if share < 0.0 else 1.0 if share > 1.0 else share


def ease_in(u: float) -> float:
    return u * u


def ease_out(u: float) -> float:
    return u * (2.0 - u)


def smooth(u: float) -> float:
    return u * u * (3.0 - 2.0 * u)


def overshoot(u: float, strength: float = 1.7) -> float:
    """Passes 1 and comes back; by a tenth at the default strength."""
    rest = u - 1.0
    return 1.0 + rest * rest * ((strength + 1.0) * rest + strength)


def swell(age: float, rise: float, life: float) -> float:
    """Rises to 1 in `rise` seconds and fades to nothing at `life`."""
    if not 0.0 <= age < life:
        return 0.0
    if age < rise:
        return smooth(age / rise)
    left = 1.0 - (age - rise) / (life - rise)
    return left * left


def fall(age: float, height: float, gravity: float, restitution: float) -> float:
    """The height of something dropped from rest, as it bounces and settles."""
    if age <= 0.0:
        return height
    flight = math.sqrt(2.0 * height / gravity)
    if age < flight:
        return height - 0.5 * gravity * age * age
    age -= flight
    for _ in range(6):  # later bounces are far under a pixel
        flight *= restitution
        if age < 2.0 * flight:
            return 0.5 * gravity * age * (2.0 * flight - age)
        age -= 2.0 * flight
    return 0.0
