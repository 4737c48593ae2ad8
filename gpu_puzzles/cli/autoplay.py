"""The `autoplay` command."""

from dataclasses import replace
from typing import Any

import click

from gpu_puzzles.cli import flags, output
from gpu_puzzles.sim.rng import MAX_SEED


@click.command()
@click.argument("game")
@click.option(
    "--count",
    type=click.IntRange(1, 100_000),
    default=1,
    metavar="N",
    help="Games, on seeds S, S+1, …",
)
@click.option("--max-moves", type=click.IntRange(1), metavar="N", help="Stop each game here.")
@click.option("--jobs", type=click.IntRange(1, 256), default=1, metavar="N", help="Processes.")
@flags.game
@flags.bot
@flags.json
def autoplay(game: str, count: int, max_moves: int | None, jobs: int, **given: Any) -> None:
    """Let a bot play at full speed, and print its results."""
    from gpu_puzzles.sim.replay import Header
    from gpu_puzzles.sim.trials import trials

    first = flags.chosen_seed(given["seed"], tell=False)
    found, setup = flags.set_up(game, given["mode"], first, given["settings"], given["board"])
    found.bot_maker(given["bot"])
    seeds = ((first + index) & MAX_SEED for index in range(count))
    headers = [Header(found, replace(setup, seed=seed), given["bot"]) for seed in seeds]
    games = []
    with output.progress_bar("Playing") as progress:
        for result in trials(headers, max_moves, jobs):
            games.append(result)
            progress(len(games), count)
    (output.print_json if given["as_json"] else output.print_facts)({"games": games})
