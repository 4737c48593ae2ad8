"""From what a person asked for, by flags or by keywords, to a game, its setup and its bot."""

import os
import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from gpu_puzzles import catalog
from gpu_puzzles.base.boards.source import board_source
from gpu_puzzles.base.errors import WrongCallError, quoted
from gpu_puzzles.bots import choosing
from gpu_puzzles.sim.game import Game, Setup
from gpu_puzzles.sim.players import OPPONENT, VERSUS
from gpu_puzzles.storage import daily
from gpu_puzzles.storage.home import cache_folder

Tell = Callable[[str], object]


def picked_seed() -> int:
    return secrets.randbelow(daily.SEED_BASE)


def chosen_seed(given: int | None) -> int:
    return picked_seed() if given is None else given


def chosen_bot(wanted: str, names: Sequence[str], mode: str | None, tell: Tell) -> str:
    """Says where the casual bot stands in. Among several games, `choose_bot` settles each."""
    reasons = [
        choosing.unavailable_reason(catalog.game(name).in_mode(mode), wanted)
        for name in dict.fromkeys(names)
    ]
    for unavailable_reason in filter(None, reasons):
        tell(f"The casual bot plays: {unavailable_reason}.")
    _find_room_for_compiled_code()
    return choosing.CASUAL if reasons and all(reasons) else wanted


def with_opponent(
    mode: str | None, settings: tuple[str, ...], opponent: str | None
) -> tuple[str | None, tuple[str, ...]]:
    """An opponent stands for a mode and an option."""
    if not opponent:
        return mode, settings
    if mode not in (None, VERSUS):
        raise WrongCallError(f"--opponent is for --mode {VERSUS}, not {quoted(mode)}")
    return VERSUS, (*settings, f"{OPPONENT}={opponent}")


def typed_options(settings: tuple[str, ...]) -> dict[str, str]:
    """Each is KEY=VALUE."""
    options = {}
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals:
            raise WrongCallError(f"--set takes KEY=VALUE, not {quoted(setting)}")
        options[key.strip()] = value
    return options


def set_up(
    name: str, mode: str | None, seed: int, settings: tuple[str, ...], board: str | None, tell: Tell
) -> tuple[Game[Any], Setup]:
    found, options = catalog.game(name), typed_options(settings)
    source = None if board is None else board_source(board)
    setup = found.setup(mode, seed, options, source, tell)
    if (opponent := setup.options.get(OPPONENT)) in found.bots.need_numba:
        opponent = chosen_bot(opponent, [name], None, tell)
        setup = replace(setup, options={**setup.options, OPPONENT: opponent})
    return found.in_mode(mode), setup


def _find_room_for_compiled_code() -> None:
    """numba keeps it beside the source, which a system-wide install cannot write to."""
    if not os.access(Path(__file__).parent, os.W_OK):
        os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_folder() / "numba"))
