"""Makes a replay that ships with the program, for attract mode, previews, `bench` and `doctor`.

Its last 45 s are what is shown. Its header says which mode, seed and options made it:
uv run python scripts/bundle_replays.py 2048 --seed 1 --seconds 270
"""

import click

from gpu_puzzles.base.resources import resource
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.cli import flags
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.sim.replay_file import format_replay

NOTED_SECONDS = 50  # earlier notes are never seen, so they are left out


@click.command()
@click.argument("game")
@click.option("--seconds", default=45.0, help="How long the bot plays.")
@flags.rules
@flags.bot
def main(
    game: str,
    seconds: float,
    mode: str | None,
    seed: int | None,
    settings: tuple[str, ...],
    bot: str,
) -> None:
    rules, setup = flags.set_up(game, mode, seed or 0, settings, None)
    pilot = Autopilot(Header(rules, setup, bot))
    pilot.play_until(ticks(seconds))
    pilot.finish(rules.releases + rules.finale)
    played = pilot.run.replay
    noted_from = played.length - ticks(NOTED_SECONDS)
    notes = [record for record in played.records if record.kind == "note"]
    unseen = {id(note) for note in notes[:-1] if note.tick < noted_from}
    text = format_replay(Replay(played.header, (r for r in played.records if id(r) not in unseen)))
    resource(f"assets/replays/{game}.replay").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
