"""The colours of a game's pieces, which a person may set. They are a matter of the look alone."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from gpu_puzzles.base.errors import RefusalError, quoted
from gpu_puzzles.base.values import suggestion
from gpu_puzzles.fx.color import WHITE, Color, blend, rgb
from gpu_puzzles.gfx.look import Look

K = TypeVar("K", bound=Hashable)  # what the rules call a kind of piece

# Those that the menu offers, and that a settings file may name.
NAMED = {
    "red": rgb(0xF5262E),
    "orange": rgb(0xFF861C),
    "yellow": rgb(0xFFDC26),
    "lime": rgb(0xA8E82A),
    "green": rgb(0x2CCF4E),
    "teal": rgb(0x0E9E8E),
    "cyan": rgb(0x2AE2E6),
    "sky": rgb(0x6CB8FF),
    "blue": rgb(0x2454FF),
    "purple": rgb(0xA444FF),
    "magenta": rgb(0xF030D8),
    "pink": rgb(0xFF8CBC),
    "brown": rgb(0x9C5C30),
    "white": rgb(0xEEF0F8),
}


def color_name(written: str) -> str:
    name = written.strip().lower()
    if name in NAMED or re.fullmatch("#[0-9a-f]{6}", name):
        return name
    hint = suggestion(written, NAMED)
    raise RefusalError(f'{quoted(written)} is neither a colour\'s name nor like "#40c0ff"; {hint}')


def color_of(name: str) -> Color:
    return NAMED.get(name) or rgb(int(name.removeprefix("#"), 16))


class Palette(Generic[K]):
    """There is one for each choice of colours, so that views can keep sprites by it."""

    def __init__(self, colors: Mapping[K, Color], cue_colors: Mapping[Color, Color]) -> None:
        self._colors = colors
        self.cue_colors = cue_colors  # cues are made in the usual colours; this replaces them

    def __getitem__(self, kind: K) -> Color:
        return self._colors[kind]


class Choice(NamedTuple, Generic[K]):
    kind: K
    label: str


@dataclass(frozen=True, eq=False)
class PieceColors(Generic[K]):
    game: str
    usual: Mapping[K, Color]
    choices: Mapping[str, Choice[K]]  # by their keys in the settings, in small letters
    spark_white: float  # the share of white in the colour of a piece's sparks

    def palette(self, look: Look) -> Palette[K]:
        return _palette(self, look.piece_colors)


@lru_cache(maxsize=16)
def _palette(pieces: PieceColors[K], chosen: tuple[tuple[str, str, Color], ...]) -> Palette[K]:
    colors, cue_colors, white = dict(pieces.usual), {}, pieces.spark_white
    for game, key, color in chosen:
        if game == pieces.game:
            kind = pieces.choices[key].kind
            colors[kind] = cue_colors[pieces.usual[kind]] = color
            cue_colors[blend(pieces.usual[kind], WHITE, white)] = blend(color, WHITE, white)
    return Palette(colors, cue_colors)
