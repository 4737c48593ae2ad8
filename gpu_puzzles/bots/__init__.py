"""The public API for a bot of your own. docs/bots.md describes it."""

import os
import warnings
from collections.abc import Mapping
from numbers import Real
from pathlib import Path
from typing import Any

from gpu_puzzles import catalog
from gpu_puzzles.base.boards.source import board_source
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.bots.plans import shown, whole_number
from gpu_puzzles.bots.trials import result_of
from gpu_puzzles.sim.abilities import Bot, Plan
from gpu_puzzles.sim.clock import TICK_RATE, ticks
from gpu_puzzles.sim.replay import MAX_TICKS, Header, Record, Replay
from gpu_puzzles.sim.replay_file import check_size, format_header, format_record, format_replay
from gpu_puzzles.storage.files import write_text

__all__ = ["TICK_RATE", "Bot", "Plan", "RefusalError", "play"]


def play(
    game: str,
    bot: Bot,
    *,
    seed: int = 0,
    mode: str | None = None,
    options: Mapping[str, object] | None = None,
    board: str | os.PathLike[str] | None = None,
    max_seconds: float = 3600.0,
    save: str | os.PathLike[str] | None = None,
) -> dict[str, object]:
    """Has the bot play one game at full speed, for at most `max_seconds` of game time.

    Returns `seed`, `score`, `outcome`, `moves` and the game's own figures. `board` is what
    `--board` takes. `save` names a replay file to write, which must not exist yet.
    """
    rules, whole_seed = catalog.game(game), whole_number(seed)
    if not callable(getattr(bot, "plan", None)):
        raise RefusalError(f"a bot needs a `plan` method, and {shown(bot)} has none")
    if whole_seed is None:
        raise RefusalError(f"a seed is a whole number, not {shown(seed)}")
    if not isinstance(max_seconds, Real) or max_seconds != max_seconds:
        raise RefusalError(f"max_seconds is a number, not {shown(max_seconds)}")
    if not isinstance(board, str | os.PathLike | None):
        raise RefusalError(f"a board is a path, a link or the board's text, not {shown(board)}")
    remarks: list[str] = []
    setup = rules.setup(
        mode,
        whole_seed,
        {key: _plain(value) for key, value in (options or {}).items()},
        None if board is None else board_source(board),
        remarks.append,
    )
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    if save is not None and Path(save).exists():
        raise RefusalError(f"{save} already exists; remove it or choose another name")
    pilot = Autopilot(Header(rules, setup, type(bot).__name__), bot)
    if save is not None:
        _refuse_once_too_large(pilot.run.replay)
    pilot.play_until(ticks(min(max(max_seconds, 0), MAX_TICKS / TICK_RATE)))
    result = result_of(pilot.run)
    if save is not None:
        if pilot.playing:
            pilot.run.end()
        else:
            pilot.finish()
        write_text(Path(save), format_replay(pilot.run.replay))
    return result


def _plain(option: Any) -> object:
    """An option's value in Python's own types."""
    whole = whole_number(option)
    return whole if whole is not None else float(option) if isinstance(option, Real) else option


def _refuse_once_too_large(replay: Replay) -> None:
    """So that a game is not played to its end only to be refused."""
    size = len(format_header(replay.header))

    def count(record: Record) -> None:
        nonlocal size
        size += len(format_record(record))
        check_size(size, record.tick)

    replay.on_append = count
