"""The public API for a bot of your own. docs/bots.md describes it."""

import os
from collections.abc import Mapping
from pathlib import Path

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.bots.trials import result_of
from gpu_puzzles.sim.abilities import Bot, Plan
from gpu_puzzles.sim.clock import TICK_RATE, ticks
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.sim.replay_file import format_replay
from gpu_puzzles.storage.files import write_text

__all__ = ["TICK_RATE", "Bot", "Plan", "RefusalError", "play"]


def play(
    game: str,
    bot: Bot,
    *,
    seed: int = 0,
    mode: str | None = None,
    options: Mapping[str, object] | None = None,
    max_seconds: float = 3600.0,
    save: str | os.PathLike[str] | None = None,
) -> dict[str, object]:
    """Has the bot play one game at full speed, for at most `max_seconds` of game time.

    Returns `seed`, `score`, `outcome`, `moves` and the game's own figures. `save` names a
    replay file to write, which must not exist yet.
    """
    rules = catalog.game(game)
    header = Header(rules, rules.setup(mode, seed, options), type(bot).__name__)
    if save is not None and Path(save).exists():
        raise RefusalError(f"{save} already exists; remove it or choose another name")
    pilot = Autopilot(header, bot)
    pilot.play_until(ticks(max_seconds))
    result = result_of(pilot.run)
    if save is not None:
        if pilot.playing:
            pilot.run.end()
        else:
            pilot.finish()
        write_text(Path(save), format_replay(pilot.run.replay))
    return result
