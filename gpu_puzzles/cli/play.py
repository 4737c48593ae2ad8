"""The `play` command."""

from typing import Any

import click

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.cli import flags, windowed


@click.command(epilog=f"GAME is one of: {', '.join(catalog.PACKAGES)}.")
@click.argument("game")
@flags.game
@click.option("--daily", "is_daily", is_flag=True, help="Today's game, the same for everyone.")
@flags.window
def play(
    game: str,
    mode: str | None,
    seed: int | None,
    settings: tuple[str, ...],
    board: str | None,
    is_daily: bool,
    **window: Any,
) -> None:
    """Play a game, fullscreen."""
    from dataclasses import replace

    from gpu_puzzles.app.launch import launch
    from gpu_puzzles.app.pages.new_game import chosen_handling
    from gpu_puzzles.app.screens.base import Host
    from gpu_puzzles.app.screens.play import PlayScreen
    from gpu_puzzles.bots.setting_up import chosen_seed, typed_options
    from gpu_puzzles.sim.replay import Header
    from gpu_puzzles.storage import daily
    from gpu_puzzles.storage.tables import Table

    if is_daily:
        if (mode, seed, board) != (None, None, None):
            raise WrongCallError(
                "--daily fixes the game; leave out --mode, --opponent, --seed and --board"
            )
        mode, seed = daily.mode_of(catalog.game(game)), daily.seed_of(daily.today())
    found, setup = flags.set_up(game, mode, chosen_seed(seed), settings, board)
    found.start(setup)  # so that a refusal comes before the window does
    if is_daily and not (table := Table.of(Header(found, setup))).day:
        raise WrongCallError(f"--daily takes only handling from --set, not {table.variant}")
    asked = {key: setup.options[key] for key in typed_options(settings)}

    def first_screen(host: Host) -> PlayScreen:
        handling = chosen_handling(host.settings, found, Header(found, setup).people)
        options = {**setup.options, **handling, **asked}
        return PlayScreen.new_game(host, Header(found, replace(setup, options=options)))

    launch(windowed.window_options(window), first_screen)
