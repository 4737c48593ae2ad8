"""A still picture for a game to show on its solids, through shaders/lib/picture.glsl."""

from pathlib import Path
from typing import NamedTuple


class Picture(NamedTuple):
    painter: str  # a shader with `vec3 picture(vec2 point)`; see passes/picture/picture.frag
    number: int  # which of the person's own pictures takes its place, if they have any
    aspect: float  # width over height


class PictureRequest(NamedTuple):
    shown: Picture
    upcoming: Picture | None = None  # its photo is read in the background
    calm: bool = False  # nothing is being steered, so frames may be spent on the upcoming one
    folder: Path | None = None  # of the person's own pictures

    @property
    def alone(self) -> "PictureRequest":
        """With nothing to get ready."""
        return PictureRequest(self.shown, folder=self.folder)
