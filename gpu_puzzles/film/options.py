"""What a recording is asked to be. The command's flags and the API's keywords are checked here."""

import os
import re
from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct, structs

from gpu_puzzles.base.errors import RefusalError, WrongCallError, quoted
from gpu_puzzles.base.schema import ReadBy
from gpu_puzzles.base.values import convert, members_of, suggestion
from gpu_puzzles.gfx.camera import LEVEL, Pose
from gpu_puzzles.gfx.sampling import MOST_SAMPLES
from gpu_puzzles.sim.rng import MAX_SEED

DAY_SECONDS = 24 * 3600
SMALLEST_SIDE, LONGEST_SIDE, LONGEST_SHORT_SIDE = 16, 7680, 4320
PLAY, DIRECTOR = "play", "director"

_ANGLES = (("YAW", -360.0, 360.0), ("PITCH", -90.0, 90.0), ("ZOOM", 0.25, 8.0))
_BYTES = re.compile(r"([0-9]{1,15}(?:[.,][0-9]{1,2})?) ?(?:([kmg])(i?))?b?", re.IGNORECASE)
_LEAST_BYTES = 1000
_LOOK = ("quality", "reduced_motion", "backgrounds", "transparent", "bot_view", "no_hud")


def _joined(given: object, separator: str) -> str:
    """Several values as they would be typed."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        return separator.join(map(str, given))
    return str(given).strip()


def read_size(given: object) -> tuple[int, int]:
    text = _joined(given, "x")
    if not (match := re.fullmatch(r"([0-9]{1,6})[xX×]([0-9]{1,6})", text)):
        raise WrongCallError(f"{quoted(text)} is not a size such as 1920x1080")
    size = int(match[1]), int(match[2])
    if min(size) < SMALLEST_SIDE or max(size) > LONGEST_SIDE or min(size) > LONGEST_SHORT_SIDE:
        limit = f"{SMALLEST_SIDE}x{SMALLEST_SIDE} to {LONGEST_SIDE}x{LONGEST_SHORT_SIDE}"
        raise WrongCallError(f"a size is from {limit}")
    return size


def read_camera(given: object) -> Pose | str:
    text = _joined(given, ",")
    if text.lower() in (PLAY, DIRECTOR):
        return LEVEL if text.lower() == PLAY else DIRECTOR
    try:
        numbers = [float(part) for part in text.split(",")]
    except ValueError:
        numbers = []
    if len(numbers) not in (2, 3):
        raise WrongCallError(
            f"{quoted(text)} is not `{PLAY}`, `{DIRECTOR}` or angles such as 40,15 or 40,15,2"
        )
    for number, (name, least, most) in zip(numbers, _ANGLES, strict=False):
        if not least <= number <= most:
            raise WrongCallError(f"{name} is from {least:g} to {most:g}")
    yaw, pitch, zoom = (*numbers, 1.0)[:3]
    return Pose(-pitch, yaw, zoom)


def _read_bytes(given: object) -> int:
    """A megabyte is a million, which is under a limit however that counts."""
    if not (match := _BYTES.fullmatch(str(given).strip())):
        raise WrongCallError(f"{quoted(given)} is not a size such as 8MB or 500kB")
    power = " kmg".index((match[2] or " ").lower())
    count = int(float(match[1].replace(",", ".")) * (1024 if match[3] else 1000) ** power)
    if count < _LEAST_BYTES:
        raise WrongCallError(f"no film fits in {count} bytes; give a size such as 8MB")
    return count


def _read_pairs(given: object) -> tuple[str, ...]:
    if isinstance(given, Mapping):
        return tuple(f"{key}={value}" for key, value in given.items())
    return tuple(map(str, given if isinstance(given, list | tuple) else [given]))


def _read_folder(given: str) -> Path:
    if not os.path.isdir(given):  # noqa: PTH112 (unlike pathlib, it never raises on an odd name)
        raise WrongCallError(f"there is no folder {given}")
    return Path(given)


Seconds = Annotated[float, Meta(ge=0, le=DAY_SECONDS)]
Duration = Annotated[float, Meta(gt=0, le=DAY_SECONDS)]
Speed = Annotated[float, Meta(ge=1 / 64, le=64)]
Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
Hud = Literal["full", "clean", "none"]
Camera = Annotated[Any, ReadBy(read_camera)]  # a Pose, or DIRECTOR
Pairs = Annotated[Any, ReadBy(_read_pairs)]  # each is KEY=VALUE


class Options(Struct, frozen=True, kw_only=True):
    """Each is named as its flag. A default stands for a flag that was left out."""

    seed: Seed | None = None
    mode: str | None = None
    set: Pairs = ()
    board: str | None = None
    opponent: str | None = None
    bot: str | None = None
    games: Annotated[Any, ReadBy(lambda given: _joined(given, ","))] = None
    wall: bool = False
    show: str | None = None

    start: Seconds | None = None
    duration: Duration | None = None
    speed: Speed = 1.0
    highlight: Annotated[int, Meta(ge=0)] = 0  # which, the best being 1
    slow_motion: bool = False

    size: Annotated[Any, ReadBy(read_size)] = None
    fps: Annotated[float, Meta(ge=1, le=240)] | None = None
    quality: Literal["low", "medium", "high", "ultra"] | None = None
    camera: Camera = None
    hud: Hud | None = None
    no_hud: bool = False
    bot_view: bool = False
    reduced_motion: bool = False
    backgrounds: Annotated[Any, ReadBy(lambda given: _read_folder(str(given)))] = None
    motion_blur: Annotated[int, Meta(ge=1, le=64)] | None = None
    samples: Annotated[int, Meta(ge=1, le=MOST_SAMPLES)] | None = None
    fade: bool = False
    loop: bool = False
    transparent: bool = False

    mute: bool = False
    no_music: bool = False
    max_size: Annotated[Any, ReadBy(_read_bytes)] = None
    encoder: str | None = None
    check_flashes: bool = False
    force: bool = False

    def refuse(self, names: Iterable[str], what: str) -> None:
        """Those of these flags that were given, since they mean nothing for `what`."""
        for name in names:
            if getattr(self, name) != _FIELDS[name].default:
                raise WrongCallError(f"{_flag(name)} does not apply to {what}; leave it out")

    def for_clip(self, **keywords: object) -> "Options":
        """For one clip of a film that has these options."""
        own = checked(**keywords)
        unsaid = (name for name in ("hud", "camera", "bot") if getattr(own, name) is None)
        kept = {name: getattr(self, name) for name in (*_LOOK, *unsaid)}
        return structs.replace(own, **kept | ({"no_hud": False} if own.hud else {}))


_FIELDS = {field.name: field for field in structs.fields(Options)}


def checked(**keywords: object) -> Options:
    """From values, or from text as it was typed. None leaves a keyword out."""
    if unknown := next((name for name in keywords if name not in _FIELDS), None):
        raise WrongCallError(
            f"there is no option {quoted(unknown)}; {suggestion(unknown, _FIELDS)}"
        )
    given = {name: value for name, value in keywords.items() if value is not None}
    if isinstance(given.get("highlight"), bool):
        given["highlight"] = 1 if given["highlight"] else 0
    return Options(**{name: _read(name, _plain(value)) for name, value in given.items()})


def _read(name: str, given: object) -> Any:
    (kind,) = members_of(_FIELDS[name].type)
    reader = next((mark for mark in get_args(kind) if isinstance(mark, ReadBy)), None)
    try:
        return reader.read(given) if reader else convert(given, kind)
    except RefusalError as error:
        raise WrongCallError(f"{_flag(name)}{':' * bool(reader)} {error}") from None


def _plain(value: object) -> object:
    """numpy's numbers, fractions and paths, as what a flag would give."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Real) and not isinstance(value, int):
        return int(value) if isinstance(value, Integral) else float(value)
    return value


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
