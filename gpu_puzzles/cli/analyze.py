"""The `analyze` command."""

import click

from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.cli import flags, output


@click.command()
@click.argument("game")
@click.argument("board", metavar="FILE")
@flags.rules
@flags.casual_bot
@flags.json
def analyze(
    game: str,
    board: str,
    mode: str | None,
    seed: int | None,
    settings: tuple[str, ...],
    bot: str,
    as_json: bool,
) -> None:
    """Say what the engine makes of a board: a file, link or string."""
    from gpu_puzzles.bots.own import OwnBotName

    if isinstance(bot, OwnBotName):
        raise WrongCallError(f"analyze reports our own searches; try autoplay --bot {bot.given}")
    found, setup = flags.set_up(game, mode, seed or 0, settings, board)
    assert found.board_files  # or the board would have been refused
    output.print_result(found.board_files.analyze(setup, bot), as_json)
