"""Sine and cosine from + - * / alone, because the C library's differ between platforms."""

_RADIANS_PER_DEGREE = 0.017453292519943295


def sin_degrees(degrees: float) -> float:
    degrees = (degrees + 90.0) % 360.0 - 90.0
    x = (180.0 - degrees if degrees > 90.0 else degrees) * _RADIANS_PER_DEGREE
    series = 1.0
    for n in range(20, 0, -2):
        series = 1.0 - series * x * x / (n * (n + 1))
    return x * series


def cos_degrees(degrees: float) -> float:
    return sin_degrees(degrees + 90.0)
