"""The `highlights` command."""

import click

from gpu_puzzles import catalog
from gpu_puzzles.cli import flags, output
from gpu_puzzles.film.clips.names import replay_path


@click.command(epilog=flags.REPLAY_HELP)
@flags.replay
@flags.json
def highlights(source: str, as_json: bool) -> None:
    """List the best stretches of a replay, best first. Times are in seconds."""
    from gpu_puzzles.director import moments
    from gpu_puzzles.film.clips.clip import indexed
    from gpu_puzzles.sim.clock import TICK_RATE
    from gpu_puzzles.sim.run import naming_desync

    replay = catalog.load_replay(replay_path(source))
    with naming_desync(source), output.working("Checking the replay") as progress:
        _, found = indexed(replay, replay.length, progress)
    rows = [
        {
            "start": round(moment.start, 3),
            "climax": round(moment.climax, 3),
            "end": round(min(moment.end, replay.length / TICK_RATE), 3),
            "label": moment.label,
        }
        for moment in moments.highlights(found)
    ]
    if as_json:
        output.print_json({"highlights": rows})
    elif rows:
        output.print_table([{"rank": rank, **row} for rank, row in enumerate(rows, 1)])
    else:
        click.echo("Nothing stands out in this replay.")
