"""The `autoplay` command."""

import sys
from collections.abc import Iterator, Mapping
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
@flags.casual_bot
@flags.json
def autoplay(game: str, count: int, max_moves: int | None, jobs: int, **given: Any) -> None:
    """Let a bot play at full speed, and print its results."""
    from gpu_puzzles.bots.choosing import refuse_people
    from gpu_puzzles.bots.setting_up import chosen_seed
    from gpu_puzzles.bots.trials import summarize, trials
    from gpu_puzzles.sim.replay import Header

    first = chosen_seed(given["seed"])
    found, setup = flags.set_up(game, given["mode"], first, given["settings"], given["board"])
    seeds = ((first + index) & MAX_SEED for index in range(count))
    headers = [Header(found, replace(setup, seed=seed), given["bot"]) for seed in seeds]
    refuse_people(headers[0])
    played = []
    with output.progress_bar("Playing") as progress:
        progress(0, count)
        for trial in trials(headers, max_moves, jobs):
            played.append(trial)
            progress(len(played), count)
            if count > 1 and not sys.stderr.isatty():  # a log has no bar, so it gets lines
                facts = ", ".join(f"{key} {value}" for key, value in trial.result.items())
                output.tell(f"{len(played)}/{count}: {facts}")
    games, summary = [trial.result for trial in played], summarize(played)
    if given["as_json"]:
        output.print_json({"bot": given["bot"], "games": games, "summary": summary})
        return
    output.print_table(games)
    if count > 1:
        if not summary["shares"]["won"]["value"]:
            del summary["shares"]["won"]  # an endless game is never won, however well it goes
        output.print_table(
            [*_rows(summary["shares"], "{:.1%}"), *_rows(summary["means"], "{:,.2f}")]
        )
    each_tick = f", {summary['ms_per_tick']:g} ms a tick" if found.real_time else ""
    click.echo(
        f"The {given['bot']} bot thought for {summary['ms_per_move']:g} ms a move "
        f"({summary['ms_p99']:g} at the 99th percentile){each_tick}, in CPU time."
    )


def _rows(estimates: Mapping[str, Mapping[str, float]], form: str) -> Iterator[dict[str, str]]:
    for key, estimate in estimates.items():
        value, low, high = (form.format(estimate[part]) for part in ("value", "low", "high"))
        name = key.replace("_", " ").replace(">=", " >= ")
        yield {"figure": name, "share or mean": value, "95% interval": f"{low} to {high}"}
