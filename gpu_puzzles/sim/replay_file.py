"""The replay file format, which docs/replays.md describes."""

import json
import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn

from gpu_puzzles.base.errors import NewerVersionError, RefusalError, at_line, quoted
from gpu_puzzles.base.textfile import MEGABYTE, Source, numbered_lines, printable, read_source
from gpu_puzzles.sim.game import Game, Input, Inputs
from gpu_puzzles.sim.replay import HASH_EVERY_TICKS, MAX_TICKS, MOST_INPUTS, Header, Record, Replay

FORMAT_VERSION = 1
MAX_REPLAY_BYTES = 64 * MEGABYTE
LONGEST_LINE = 4 * MEGABYTE  # JSON can take thirty times its size to read

# Takes a game's name and the version of its rules.
GameFinder = Callable[[str, int], Game[Any]]

_MAGIC = re.compile(r"gpu-puzzles replay ([0-9]{1,9})")
_RECORD = re.compile(r"([0-9]{1,12})\s+(in|hash|note|assist|end)\s+(.+)")
_INPUT = re.compile(r"([a-z_0-9]+)(?:=(-?[0-9]{1,20}))?")
_HASH = re.compile(r"[0-9a-f]{16}")
_HEADER_TYPES = {
    "game": str,
    "rules": int,
    "mode": str,
    "seed": int,
    "options": dict,
    "player": str,
}


def format_header(header: Header) -> str:
    game, setup = header.game, header.setup
    facts = {
        "game": game.name,
        "rules": game.version,
        "mode": setup.mode,
        "seed": setup.seed,
        "options": dict(setup.options),
        "player": header.player,
        "board": setup.board,
    }
    return f"gpu-puzzles replay {FORMAT_VERSION}\n{json.dumps(facts)}\n"


def format_record(record: Record) -> str:
    tick, kind, value = record
    if kind == "in":
        value = " ".join(f"{action}={number}" if number else action for action, number in value)
    return f"{tick} {kind} {value}\n"


def format_replay(replay: Replay) -> str:
    """Refuses one that could not be read back."""
    text = format_header(replay.header) + "".join(map(format_record, replay.records))
    check_size(len(text.encode()), replay.length)
    return text


def check_size(size: int, tick: int) -> None:
    if size > MAX_REPLAY_BYTES:
        raise RefusalError(
            f"by tick {tick} the replay passes the limit of {MAX_REPLAY_BYTES // MEGABYTE} MB; "
            "keep fewer or shorter notes, or a shorter game"
        )


def load_replay(path: Path, find_game: GameFinder) -> Replay:
    return parse_replay(read_source(path, MAX_REPLAY_BYTES), find_game)


def parse_replay(source: Source, find_game: GameFinder) -> Replay:
    lines, number = numbered_lines(_whole_lines(source)), 0
    try:
        number, line = next(lines, (1, ""))
        _check_magic(line.lstrip())
        number, line = next(lines, (number + 1, ""))
        replay = Replay(_parse_header(_bounded(line), find_game))
        for number, line in lines:  # noqa: B007 (the handlers below name the line)
            replay.append(_parse_record(_bounded(line), replay))
    except NewerVersionError as error:
        raise NewerVersionError(str(at_line(source.name, number, str(error)))) from error
    except RefusalError as error:
        raise at_line(source.name, number, str(error)) from error
    return replay


def _whole_lines(source: Source) -> str:
    """A crash can leave zeros where the last block was to be, or half of a last line."""
    data = source.data.rstrip(b"\0") if source.data.startswith(b"gp") else source.data
    text = Source(source.name, data).text()
    cut = text.rfind("\n") + 1
    last = _RECORD.fullmatch(text[cut:].strip())
    return text if last and last[2] == "end" and _HASH.fullmatch(last[3]) else text[:cut]


def _bounded(line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise RefusalError(f"the line passes the limit of {LONGEST_LINE // MEGABYTE} MB")
    return line.lstrip()


def _check_magic(line: str) -> None:
    match = _MAGIC.fullmatch(line)
    if not match:
        raise RefusalError('this is not a GPU Puzzles replay, which starts "gpu-puzzles replay"')
    if int(match[1]) != FORMAT_VERSION:
        raise NewerVersionError(
            f"replay format {match[1]} is unknown to this version, which reads format "
            f"{FORMAT_VERSION}; update GPU Puzzles"
        )


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _parse_object(text: str, what: str) -> dict[str, Any]:
    try:
        value = json.loads(text, parse_constant=_refuse_constant)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise RefusalError(f"the {what} is missing or damaged")
    return value


def _parse_header(line: str, find_game: GameFinder) -> Header:
    facts = _parse_object(line, "header")
    for key, kind in _HEADER_TYPES.items():
        if type(facts.get(key)) is not kind:
            raise RefusalError(f"the header's {key!r} is missing or damaged")
    board = facts.get("board")
    if not isinstance(board, str | None):
        raise RefusalError("the header's 'board' is damaged")
    game = find_game(facts["game"], facts["rules"])
    setup = game.setup(
        facts["mode"],
        facts["seed"],
        facts["options"],
        None if board is None else Source.of_text(board),
    )
    game.start(setup)
    return Header(game, setup, printable(facts["player"]))


def _parse_record(line: str, replay: Replay) -> Record:
    match = _RECORD.fullmatch(line)
    if not match:
        raise RefusalError(f"{quoted(line)} is not a record")
    tick, kind, text = int(match[1]), match[2], match[3]
    _check_order(tick, kind, replay)
    if kind == "in":
        return Record(tick, "in", _parse_inputs(text, replay.header.game))
    if kind == "note":
        _parse_object(text, "note")
        return Record(tick, "note", text)
    if kind == "assist":
        return Record(tick, "assist", printable(text))
    if not _HASH.fullmatch(text):
        raise RefusalError(f"{quoted(text)} is not a hash")
    if replay.hashes.get(tick, text) != text:
        raise RefusalError(f"tick {tick} has two different hashes")
    return Record(tick, "hash" if kind == "hash" else "end", text)


def _check_order(tick: int, kind: str, replay: Replay) -> None:
    if replay.ended:
        raise RefusalError("a record follows the end")
    if tick > MAX_TICKS:
        raise RefusalError("the replay passes the limit of 24 hours of play")
    if tick < replay.length or (kind == "in" and tick == replay.length):
        raise RefusalError(f"tick {tick} is out of order")
    # Insisting on every hash also keeps the work of playing a file in proportion to its size.
    due = (tick - 1) // HASH_EVERY_TICKS * HASH_EVERY_TICKS
    if due > 0 and due not in replay.hashes:
        raise RefusalError(f"the hash of tick {due} is missing")


def _parse_inputs(text: str, game: Game[Any]) -> Inputs:
    inputs, words = [], text.split(maxsplit=MOST_INPUTS)
    if len(words) > MOST_INPUTS:
        raise RefusalError(f"a tick has at most {MOST_INPUTS} inputs")
    for word in words:
        if not (given := _parse_input(word)) or not game.allows(given):
            raise RefusalError(f"{quoted(word)} is not an input of {game.name}")
        inputs.append(given)
    return tuple(inputs)


@lru_cache(maxsize=4096)  # so that equal inputs share their memory
def _parse_input(word: str) -> Input | None:
    match = _INPUT.fullmatch(word)
    return (match[1], int(match[2] or 0)) if match else None
