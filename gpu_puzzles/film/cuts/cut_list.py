"""Reads a cut list, and checks all of it. It is data, and never names code to run."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct, defstruct, structs

from gpu_puzzles import catalog
from gpu_puzzles.base import schema
from gpu_puzzles.base.boards.source import is_a_board
from gpu_puzzles.base.errors import RefusalError, quoted
from gpu_puzzles.base.schema import ReadBy
from gpu_puzzles.base.textfile import MEGABYTE, beside, read_source
from gpu_puzzles.base.values import nearest, suggestion
from gpu_puzzles.bots import setting_up
from gpu_puzzles.film import options as flags
from gpu_puzzles.film.clips.names import LAST, replay_path
from gpu_puzzles.film.clips.sources import check_source
from gpu_puzzles.film.cuts.music_file import check_music
from gpu_puzzles.film.options import Options
from gpu_puzzles.sim.players import OPPONENTS

NO_MUSIC = "none"
MOST_BYTES, MOST_CLIPS, LONGEST_TEXT = MEGABYTE, 200, 200

Text = Annotated[
    str, Meta(max_length=LONGEST_TEXT, description=f"text of up to {LONGEST_TEXT} characters")
]


class Entry(NamedTuple):
    source: str
    options: Options
    caption: str
    fades_in: bool
    steady: bool  # `slow_motion = false` keeps even a highlight at its speed


class CutList(NamedTuple):
    title: str
    ending: str
    music: str | Path | None  # a game, NO_MUSIC or a file; with None each clip has its own tune
    entries: list[Entry]


def load_cut_list(path: Path, film: Options) -> CutList:
    """`film` has the command's flags, which a clip inherits where it says nothing."""
    given: Any = schema.load(read_source(path, MOST_BYTES), _schema(path.parent, film))
    if not 1 <= len(given.clip) <= MOST_CLIPS:
        raise RefusalError(f"{path}: a cut list has from 1 to {MOST_CLIPS} [[clip]] tables")
    entries = [_entry(clip, film) for clip in given.clip]
    return CutList(given.title.strip(), given.ending.strip(), given.music, entries)


def _schema(folder: Path, film: Options) -> type[Struct]:
    """It is made for each file, since paths count from there."""

    def source(name: str) -> str:
        found = _word_or_file(name, (*catalog.PACKAGES, LAST), folder, "game")
        if found not in catalog.PACKAGES:
            catalog.load_replay(replay_path(found) if isinstance(found, str) else found)
        return found if isinstance(found, str) else str(found.absolute())

    def music(name: str) -> str | Path:
        found = _word_or_file(name, (*catalog.PACKAGES, NO_MUSIC), folder, "tune")
        if isinstance(found, Path):
            check_music(found)
        return found

    def board(text: str) -> str:
        is_text = is_a_board(text) and not os.path.exists(folder / text)  # noqa: PTH110
        return text if is_text else str(beside(folder, text))

    clip: Any = defstruct(
        "Clip",
        [
            ("source", Annotated[str, ReadBy(source)]),
            ("seed", flags.Seed, None),
            ("mode", Annotated[str, ReadBy(str.lower)], None),
            ("bot", Annotated[str, ReadBy(_our_bot)], None),
            ("opponent", Literal[OPPONENTS], None),
            ("board", Annotated[str, ReadBy(board)], None),
            ("set", flags.Pairs, None),
            ("highlight", Annotated[int, Meta(ge=1)] | bool, None),
            ("start", flags.Seconds, None),
            ("duration", flags.Duration, None),
            ("speed", flags.Speed, None),
            ("slow_motion", bool, None),
            ("camera", Annotated[Any, ReadBy(_camera)], None),
            ("hud", flags.Hud, None),
            ("caption", Text, ""),
            ("transition", Literal["cut", "fade"], "cut"),
        ],
        namespace={"__post_init__": lambda clip: _check(clip, film)},
    )
    return defstruct(
        "CutList",
        [
            ("title", Text, ""),
            ("ending", Text, ""),
            ("music", Annotated[str, ReadBy(music)], None),
            ("clip", list[clip], []),
        ],
    )


def _entry(clip: Any, film: Options) -> Entry:
    keys = structs.asdict(clip)
    source, caption, transition = map(keys.pop, ("source", "caption", "transition"))
    steady = clip.slow_motion is False
    return Entry(source, film.for_clip(**keys), caption.strip(), transition == "fade", steady)


def _check(clip: Any, film: Options) -> None:
    """What is wrong only for this clip's source."""
    if clip.source in catalog.PACKAGES:
        game = catalog.game(clip.source)
        mode, _ = setting_up.with_opponent(None, (), clip.opponent)
        in_mode = game.in_mode(clip.mode or mode)
        _refuse_unknown("mode", clip.mode, [*game.modes, *(game.match.modes if game.match else ())])
        _refuse_unknown("bot", clip.bot, list(in_mode.bots.makers))
        for pair in clip.set or ():
            known = [option.key for option in in_mode.options]
            _refuse_unknown("set", pair.partition("=")[0].strip(), known, "option")
    elif clip.bot:
        raise RefusalError("bot does not apply to a replay, which has its own; leave it out")
    try:
        check_source(*_entry(clip, film)[:2])
    except RefusalError as error:  # its flags are keys here
        raise RefusalError(re.sub(r"(?<!\S)--(?=[a-z])", "", str(error))) from error


def _refuse_unknown(key: str, word: str | None, known: list[str], noun: str = "") -> None:
    if word is not None and word not in known:
        missing = f"this game has no {noun or key} {quoted(word)}"
        raise RefusalError(f"{key}: {missing}; {suggestion(word, known)}")


def _word_or_file(name: str, words: tuple[str, ...], folder: Path, noun: str) -> str | Path:
    if name.strip().lower() in words:
        return name.strip().lower()
    path = beside(folder, name)
    if not (name.strip() and (path.suffix or os.path.lexists(path))):
        raise RefusalError(f"there is no {noun} or file {quoted(name)}; {suggestion(name, words)}")
    return path


def _our_bot(name: str) -> str:
    if ":" in name:
        raise RefusalError("a file never names code to run; give your own bot with --bot")
    return name.lower()


def _camera(given: object) -> object:
    try:
        flags.read_camera(given)
    except RefusalError as error:
        near = nearest(str(given), (flags.PLAY, flags.DIRECTOR))
        raise RefusalError(f"{error}; did you mean {near}?" if near else str(error)) from error
    return given
