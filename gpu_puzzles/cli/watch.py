"""The `watch` command."""

from typing import Any

import click

from gpu_puzzles import catalog
from gpu_puzzles.cli import flags, windowed
from gpu_puzzles.film.clips.names import replay_path


@click.command(epilog=flags.REPLAY_HELP)
@flags.replay
@click.option(
    "--camera",
    type=click.Choice(["play", "director"], case_sensitive=False),
    help="The camera to start with.  [default: play]",
)
@flags.window
def watch(source: str, camera: str | None, **window: Any) -> None:
    """Watch a replay: pause, step, seek, or take over and play on."""
    from gpu_puzzles.app.launch import launch
    from gpu_puzzles.app.screens.watch import WatchScreen
    from gpu_puzzles.sim.run import Run, naming_desync

    replay = catalog.load_replay(replay_path(source))
    with naming_desync(source):
        Run(replay)  # later damage is shown in the viewer, which plays the part before it
    launch(
        windowed.window_options(window),
        lambda host: WatchScreen(host, replay, lambda: host.perform("quit"), camera == "director"),
    )
