"""What an owner puts on the show: a title, a message, a logo and a link."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.gfx.canvas import Bitmap

LOGO_PIXELS = 768  # along its longer side, which is enough for a 4K screen
LONGEST_LINK_BYTES = 200  # a denser code could not be scanned from a 720p screen
DARK_BELOW, MOST_DARK_SHARE = 70, 0.25  # of 255 in a pixel's brightest channel; of a logo's ink
QR_MARGIN_MODULES, QR_MODULE_PIXELS = 2, 12  # the card that it lies on has the rest of its margin


class Logo(NamedTuple):
    bitmap: Bitmap
    needs_card: bool  # it was drawn for white paper, and would be lost on the show's dark ground

    @classmethod
    def of(cls, image: Image.Image) -> "Logo":
        pixels = np.asarray(image)
        alpha = pixels[..., 3] / 255
        dark = (alpha * (pixels[..., :3].max(axis=2) < DARK_BELOW)).sum() / alpha.sum()
        return cls(_bitmap(image), bool(dark > MOST_DARK_SHARE and alpha.mean() < 0.95))


class QrCode(NamedTuple):
    bitmap: Bitmap
    modules: int  # along a side of the bitmap

    @classmethod
    def of(cls, link: str) -> "QrCode | None":
        import segno

        if not (link := link.strip()):
            return None
        if len(link.encode()) > LONGEST_LINK_BYTES:
            raise RefusalError(
                f"over {LONGEST_LINK_BYTES} bytes make a code too fine to scan; use a shorter link"
            )
        code = segno.make_qr(link, encoding="utf-8")
        dark = np.array(list(code.matrix_iter(QR_MODULE_PIXELS, QR_MARGIN_MODULES)), np.uint8)
        ink = Image.new("RGBA", dark.shape)
        ink.putalpha(Image.fromarray(dark * 255))
        return cls(_bitmap(ink), len(dark) // QR_MODULE_PIXELS)


class Brand(NamedTuple):
    title: str = ""
    message: str = ""
    logo: Logo | None = None
    code: QrCode | None = None


def _bitmap(image: Image.Image) -> Bitmap:
    upturned = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return Bitmap(image.size, upturned.convert("RGBa").tobytes())
