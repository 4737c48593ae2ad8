"""How each plane of a pixel format comes from red, green, blue and alpha. FFmpeg names them."""

from typing import NamedTuple

import numpy as np

BT709_RED, BT709_BLUE = 0.2126, 0.0722
BT709_LUMA = np.array([BT709_RED, 1.0 - BT709_RED - BT709_BLUE, BT709_BLUE])

Channel = tuple[float, ...]  # the weights of the four, and an offset


class Plane(NamedTuple):
    channels: tuple[Channel, ...]
    halved: bool = False  # in width and in height
    bits: int = 8  # more are stored as two bytes, the low one first

    @property
    def pixel_bytes(self) -> int:
        return len(self.channels) * (1 if self.bits == 8 else 2)

    def size(self, picture: tuple[int, int]) -> tuple[int, int]:
        return (picture[0] // 2, picture[1] // 2) if self.halved else picture


_R, _G, _B, _A = (tuple(row) for row in np.eye(4, 5).tolist())


def _yuv(bits: int) -> tuple[Channel, ...]:
    """In video's range, whose levels are defined for 8 bits and shifted up for more."""
    blueness = (np.array([0, 0, 1]) - BT709_LUMA) / (2 * (1 - BT709_BLUE))
    redness = (np.array([1, 0, 0]) - BT709_LUMA) / (2 * (1 - BT709_RED))
    level = 2 ** (bits - 8) / (2**bits - 1)
    return tuple(
        (*(weights * span * level).tolist(), 0.0, zero * level)
        for weights, span, zero in (
            (BT709_LUMA, 219, 16),
            (blueness, 224, 128),
            (redness, 224, 128),
        )
    )


_Y, _U, _V = _yuv(8)
_YUV420 = (Plane((_Y,)), Plane((_U,), halved=True), Plane((_V,), halved=True))
_YUVA444 = tuple(Plane((channel,), bits=10) for channel in (*_yuv(10), _A))

PLANES = {
    "rgb24": (Plane((_R, _G, _B)),),
    "rgba": (Plane((_R, _G, _B, _A)),),
    "bgra": (Plane((_B, _G, _R, _A)),),
    "yuv420p": _YUV420,
    "yuva420p": (*_YUV420, Plane((_A,))),
    "nv12": (Plane((_Y,)), Plane((_U, _V), halved=True)),
    "yuv444p10le": _YUVA444[:3],
    "yuva444p10le": _YUVA444,
}
