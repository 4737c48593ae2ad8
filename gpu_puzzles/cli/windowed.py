"""The commands that open a window."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gpu_puzzles import catalog
from gpu_puzzles.cli import flags

if TYPE_CHECKING:
    from gpu_puzzles.app.launch import WindowOptions


def window_options(given: dict[str, Any]) -> "WindowOptions":
    from gpu_puzzles.app.launch import WindowOptions

    return WindowOptions(
        size=given["size"] or flags.DEFAULT_SIZE,
        fullscreen=not given["windowed"],
        monitor=given["monitor"],
        quality=given["quality"],
        reduced_motion=given["reduced_motion"],
        backgrounds=given["backgrounds"],
        muted=given["mute"],
        announce=given["announce"],
    )


@click.command(epilog=f"GAME is one of: {', '.join(catalog.PACKAGES)}.")
@click.argument("game")
@flags.game
@flags.window
def play(
    game: str,
    mode: str | None,
    seed: int | None,
    settings: tuple[str, ...],
    board: Path | None,
    **window: Any,
) -> None:
    """Play a game, fullscreen."""
    from gpu_puzzles.app.launch import launch
    from gpu_puzzles.app.play import PlayScreen
    from gpu_puzzles.sim.replay import Header

    header = Header(*flags.set_up(game, mode, flags.chosen_seed(seed, tell=False), settings, board))
    header.game.start(header.setup)  # so that a refusal comes before the window does
    launch(window_options(window), lambda host: PlayScreen.new_game(host, header))


@click.command()
@click.option("--games", metavar="A,B", help="Show only these.")
@flags.seed
@flags.bot
@flags.window
def attract(games: str | None, seed: int | None, bot: str, **window: Any) -> None:
    """Let bots play, game after game. A game key takes over."""
    from gpu_puzzles.app.attract import AttractScreen
    from gpu_puzzles.app.launch import launch
    from gpu_puzzles.app.rounds import headers

    names = flags.game_names(games)
    for name in names:
        catalog.game(name).bot_maker(bot)
    programme = headers(names, bot, flags.chosen_seed(seed, tell=False))
    launch(window_options(window), lambda host: AttractScreen(host, programme))
