"""The commands that read a file and report on it."""

from pathlib import Path

import click

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.cli import flags, output


@click.command()
@click.argument("path", metavar="REPLAY", type=Path)
@flags.json
def verify(path: Path, as_json: bool) -> None:
    """Play a replay again and check every hash."""
    from gpu_puzzles.sim.run import Run, naming_desync

    replay = catalog.load_replay(path)
    with naming_desync(path):
        run: Run[object] = Run(replay)
        run.seek(replay.length)
    setup, summary = replay.header.setup, run.summary
    result = {
        "game": run.game.name,
        "mode": setup.mode,
        "seed": setup.seed,
        "ticks": run.tick,
        "score": summary.score,
        "outcome": summary.outcome,
        "hash": run.game.hash(run.state),
        "assisted": summary.assisted,
    }
    (output.print_json if as_json else output.print_facts)(result)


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
    (output.print_json if as_json else output.print_facts)(found.board_files.analyze(setup, bot))
