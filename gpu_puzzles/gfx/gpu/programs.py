"""Assembles GLSL from shaders/: includes, hooks, and the constants that Python shares with it."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import PurePath
from typing import NamedTuple

from gpu_puzzles.base.resources import resource
from gpu_puzzles.fx.cues import Particle
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.gpu.blocks import AMBIENT_TERMS, MAX_DISTORTIONS, MAX_LIGHTS, MAX_RIPPLES
from gpu_puzzles.gfx.place import Place
from gpu_puzzles.gfx.shadow_box import DEPTH_IN_WIDTHS
from gpu_puzzles.gfx.sprites.bursts import WRAP_SECONDS
from gpu_puzzles.gfx.sprites.record import EXTRA_VECTORS

ENVIRONMENT_LEVELS = 5  # from a mirror to the roughest surface

_SHARED = {
    "MAX_LIGHTS": MAX_LIGHTS,
    "MAX_DISTORTIONS": MAX_DISTORTIONS,
    "MAX_RIPPLES": MAX_RIPPLES,
    "AMBIENT_TERMS": AMBIENT_TERMS,
    "SHADOW_DEPTH_IN_WIDTHS": DEPTH_IN_WIDTHS,
    "ENVIRONMENT_LEVELS": ENVIRONMENT_LEVELS,
    "WRAP_SECONDS": WRAP_SECONDS,
    "EXTRA_VECTORS": EXTRA_VECTORS,
    "EM_PIXELS": float(font.EM_PIXELS),
    **{f"PARTICLE_{kind.name}": kind.value for kind in Particle},
}
_INCLUDE = re.compile(r'^#include "?([\w/.]+)"?$', re.MULTILINE)


class Shader(NamedTuple):
    """Names one program. Its stages are files in shaders/passes/."""

    vertex: str
    fragment: str
    hooks: tuple[tuple[str, str], ...] = ()  # the file for each `#include HOOK`
    constants: tuple[tuple[str, float | str], ...] = ()
    geometry: str | None = None

    @property
    def name(self) -> str:
        return " + ".join((self.fragment, *(file for _, file in self.hooks)))

    def lit_by(self, place: Place) -> "Shader":
        hooks = (*self.hooks, ("ATMOSPHERE", place.atmosphere))
        return self._replace(hooks=hooks, constants=self.constants + place.constants)

    def source(self, stage: str) -> str:
        """Expands `#include "file"` and `#include HOOK`, each file once."""
        hooks, seen = dict(self.hooks), set[str]()

        def expand(file: str) -> str:
            file = hooks.get(file, file)
            if file in seen:
                return ""
            seen.add(file)
            return _INCLUDE.sub(lambda match: expand(match[1]), _read(file))

        version, body = expand(str(PurePath("passes", stage))).split("\n", 1)
        return f"{version}\n{_defines(_SHARED | dict(self.constants))}{body}"


def _defines(constants: Mapping[str, float | str]) -> str:
    return "".join(f"#define {name} {value}\n" for name, value in constants.items())


@cache
def _read(name: str) -> str:
    """A name may also be an absolute path, for a game that lives outside the package."""
    return (resource("shaders") / name).read_text(encoding="utf-8")
