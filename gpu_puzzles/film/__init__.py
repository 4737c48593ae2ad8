"""The public API for filming. docs/recording.md describes it; the modules here are internal."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, TypedDict, Unpack

from gpu_puzzles.base.errors import RefusalError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["RefusalError", "frames", "record"]


class _FrameKeywords(TypedDict, total=False):
    seed: int | None
    mode: str | None
    set: Mapping[str, object] | Sequence[str]
    board: str | os.PathLike[str] | None
    opponent: str | None
    bot: str | None
    games: str | Sequence[str] | None
    wall: bool
    show: str | os.PathLike[str] | None
    start: float | None
    duration: float | None
    speed: float
    highlight: bool
    slow_motion: bool
    size: tuple[int, int] | None
    fps: float | None
    quality: Literal["low", "medium", "high", "ultra"] | None
    camera: str | Sequence[float] | None
    hud: Literal["full", "clean", "none"] | None
    no_hud: bool
    bot_view: bool
    reduced_motion: bool
    backgrounds: str | os.PathLike[str] | None
    motion_blur: int | None
    samples: int | None
    fade: bool
    loop: bool
    transparent: bool


class _RecordKeywords(_FrameKeywords, total=False):
    mute: bool
    no_music: bool
    max_size: int | str | None
    encoder: str | None
    check_flashes: bool
    force: bool


def frames(
    source: str | os.PathLike[str], **options: Unpack[_FrameKeywords]
) -> Iterator["NDArray[np.uint8]"]:
    """The frames that `record` would write, each (height, width, 3) with the top row first.

    With `transparent` they have a fourth channel, of straight alpha. What is wrong is refused,
    and the bot plays, in this call; a frame is drawn when it is asked for.
    """
    from gpu_puzzles.film import jobs
    from gpu_puzzles.film.options import checked
    from gpu_puzzles.film.reporter import Reporter

    return jobs.frames(os.fspath(source), checked(**options), Reporter())


def record(
    source: str | os.PathLike[str],
    output: str | os.PathLike[str],
    **options: Unpack[_RecordKeywords],
) -> None:
    """Does what `gpu-puzzles record SOURCE -o OUTPUT` does, with its flags as keywords."""
    from pathlib import Path

    from gpu_puzzles.film import jobs
    from gpu_puzzles.film.options import checked
    from gpu_puzzles.film.reporter import Reporter

    flashes = jobs.record(os.fspath(source), Path(output), checked(**options), Reporter())
    if flashes and not flashes.passed:
        raise RefusalError("\n".join(flashes.lines))
