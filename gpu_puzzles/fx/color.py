"""Colours are sRGB triples from 0 to 1. They are mixed in OKLab, where blends stay clean."""

import math
from collections.abc import Sequence
from functools import lru_cache

from gpu_puzzles.fx.easing import clamp, lerp

Color = tuple[float, float, float]

WHITE: Color = (1.0, 1.0, 1.0)
BLACK: Color = (0.0, 0.0, 0.0)


def rgb(code: int) -> Color:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255


def to_linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else math.pow((channel + 0.055) / 1.055, 2.4)


def _from_linear(channel: float) -> float:
    channel = clamp(channel)
    return channel * 12.92 if channel <= 0.0031308 else 1.055 * math.pow(channel, 1 / 2.4) - 0.055


@lru_cache(maxsize=256)
def to_oklab(color: Color) -> Color:
    r, g, b = map(to_linear, color)
    long = math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b)
    medium = math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b)
    short = math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b)
    return (
        0.2104542553 * long + 0.7936177850 * medium - 0.0040720468 * short,
        1.9779984951 * long - 2.4285922050 * medium + 0.4505937099 * short,
        0.0259040371 * long + 0.7827717662 * medium - 0.8086757660 * short,
    )


def from_oklab(lightness: float, a: float, b: float) -> Color:
    long = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3
    medium = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3
    short = (lightness - 0.0894841775 * a - 1.2914855480 * b) ** 3
    return (
        _from_linear(4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short),
        _from_linear(-1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short),
        _from_linear(-0.0041960863 * long - 0.7034186147 * medium + 1.7076147010 * short),
    )


@lru_cache(maxsize=1024)
def blend(start: Color, end: Color, share: float) -> Color:
    pairs = zip(to_oklab(start), to_oklab(end), strict=True)
    return from_oklab(*(lerp(a, b, share) for a, b in pairs))


def gradient(anchors: Sequence[Color], position: float) -> Color:
    """The colour at a fractional index among the anchors."""
    position = clamp(position, 0, len(anchors) - 1)
    index = min(int(position), len(anchors) - 2)
    return blend(anchors[index], anchors[index + 1], position - index)


def luminance(color: Color) -> float:
    r, g, b = map(to_linear, color)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b
