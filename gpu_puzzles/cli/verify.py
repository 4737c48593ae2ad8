"""The `verify` command."""

from pathlib import Path

import click

from gpu_puzzles import catalog
from gpu_puzzles.cli import flags, output
from gpu_puzzles.film.clips.names import LAST, replay_path


@click.command(epilog=flags.REPLAY_HELP)
@flags.replay
@flags.json
def verify(source: str, as_json: bool) -> None:
    """Play a replay again and check every hash."""
    from gpu_puzzles.sim.run import Run, naming_desync

    # A file that is named `last` comes first here, since programs written for 0.1 may rely on it.
    path = Path(source) if source == LAST and Path(LAST).is_file() else replay_path(source)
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
    output.print_result(result, as_json)
