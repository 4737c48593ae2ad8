"""The only list of games. Each is a package with `game.GAME` and `presentation.PRESENTATION`."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gpu_puzzles.base.errors import NewerVersionError, RefusalError, WrongCallError, quoted
from gpu_puzzles.base.resources import resource

if TYPE_CHECKING:
    from gpu_puzzles.present.frame_builder import FrameBuilder
    from gpu_puzzles.present.presentation import Presentation
    from gpu_puzzles.sim.game import Game
    from gpu_puzzles.sim.replay import Replay

PACKAGES = {
    "2048": "gpu_puzzles.games.twenty48",
    "colorpop": "gpu_puzzles.games.colorpop",
    "bricks": "gpu_puzzles.games.bricks",
    "blockfall": "gpu_puzzles.games.blockfall",
    "mines": "gpu_puzzles.games.mines",
}
_HIGHEST_VERSION = 10**9  # of any game's rules; beyond it a number is damage


def game(name: str) -> "Game[Any]":
    if name not in PACKAGES:
        raise WrongCallError(f"there is no game {quoted(name)}; choose from: {', '.join(PACKAGES)}")
    found: Game[Any] = import_module(f"{PACKAGES[name]}.game").GAME
    return found


def named(given: str | None) -> list[str]:
    """The games of a `--games a,b` flag, or all of them."""
    if given is None:
        return list(PACKAGES)
    return [game(name.strip()).name for name in given.split(",")]


def presentation(name: str) -> "Presentation[Any, Any, Any]":
    found: Presentation[Any, Any, Any] = import_module(
        f"{PACKAGES[name]}.presentation"
    ).PRESENTATION
    return found


def frame_builder(replay: "Replay") -> "FrameBuilder":
    from gpu_puzzles.present.frame_builder import FrameBuilder
    from gpu_puzzles.present.versus.builder import MatchBuilder

    builder = MatchBuilder if replay.header.game.board else FrameBuilder
    return builder(replay, presentation(replay.header.game.name))


def rules(name: str, version: int) -> "Game[Any]":
    """The game as it was when a replay was made."""
    current = game(name)
    for candidate in (current, *current.earlier):
        if candidate.version == version:
            return candidate
    if not current.version < version <= _HIGHEST_VERSION:
        raise RefusalError(f"{quoted(version)} is not a version of the {name} rules")
    raise NewerVersionError(
        f"it needs version {version} of the {name} rules, and this program has version "
        f"{current.version}; update GPU Puzzles"
    )


def load_replay(path: Path) -> "Replay":
    from gpu_puzzles.sim import replay_file

    return replay_file.load_replay(path, rules)


def bundled_path(name: str) -> Path:
    return resource(f"assets/replays/{name}.replay")


def bundled_replay(name: str) -> "Replay":
    """A bot's game that ships with the program, for previews, benchmarks and `doctor`."""
    return load_replay(bundled_path(name))
