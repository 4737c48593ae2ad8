"""The `record` command. `film.options` checks the values of its flags."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import click

from gpu_puzzles import catalog
from gpu_puzzles.cli import flags, output
from gpu_puzzles.film.clips.names import ATTRACT, LAST, TRAILER
from gpu_puzzles.film.progress import Progress
from gpu_puzzles.film.reporter import Reporter


class _Terminal(Reporter):
    def tell(self, text: str) -> None:
        output.tell(text)

    warn = tell

    def waiting(self, label: str) -> AbstractContextManager[Progress]:
        return output.progress_bar(label)

    def working(self, label: str) -> AbstractContextManager[Progress]:
        return output.working(label)


@click.command(
    epilog=f"SOURCE is a replay file, a cut list (.toml), `{LAST}` (the latest game played), "
    f"`{ATTRACT}`, `{TRAILER}`, or a game for a bot: {', '.join(catalog.PACKAGES)}."
)
@click.argument("source")
@click.option("-o", "--output", "path", type=Path, metavar="FILE", help="What to write.")
@click.option("--start", metavar="SECONDS", help="From the first tick.")
@click.option(
    "--duration", metavar="SECONDS", help="Of the film.  [default: 20 of a bot, all of a replay]"
)
@click.option("--fps", metavar="N", help="[default: 60; 25 for .gif and .webp]")
@click.option("--speed", metavar="X", help="Below 1 is slow.")
@click.option("--highlight", is_flag=True, help="Cut to the best stretch.")
@click.option("--slow-motion", is_flag=True, help="Let the director slow the big moments down.")
@click.option(
    "--camera",
    metavar="play|director|YAW,PITCH[,ZOOM]",
    help="Numbers hold it so many degrees round and above the play view.  "
    "[default: director; play for a replay without --highlight]",
)
@click.option(
    "--hud",
    metavar="full|clean|none",
    help="`clean` is the score and the call-outs alone.  [default: clean with the director]",
)
@click.option("--no-hud", is_flag=True, help="The same as `--hud none`.")
@click.option("--bot-view", is_flag=True, help="Also show what a bot is thinking.")
@click.option("--motion-blur", metavar="N", help="Average N sub-frames, up to 64.")
@click.option(
    "--samples",
    metavar="N",
    help="Average N renders a frame, for true depth of field, soft shadows and clean edges.",
)
@click.option("--fade", is_flag=True, help="From and to black and silence.")
@click.option("--loop", is_flag=True, help="Lead the last frame into the first.")
@click.option(
    "--transparent", is_flag=True, help="Leave out the place, for alpha: .png, .webm or .mov."
)
@click.option("--no-music", is_flag=True, help="Sound effects alone.")
@click.option("--max-size", metavar="SIZE", help="Fit the file under this, such as 8MB.")
@click.option(
    "--encoder",
    metavar="auto|software|NAME",
    help="`auto` takes a hardware encoder that passes a trial.  [default: auto]",
)
@click.option("--check-flashes", is_flag=True, help="Report flashing. FILE may be left out.")
@click.option("--force", is_flag=True, help="Overwrite FILE.")
@click.option("--games", metavar="A,B", help=f"For `{ATTRACT}`: show only these.")
@click.option("--wall", is_flag=True, help=f"For `{ATTRACT}`: show them all at once.")
@click.option("--show", metavar="FILE", help=f"For `{ATTRACT}`: your title, logo and playlist.")
@flags.game_as_typed
@flags.bot_as_typed
@flags.drawing
def record(source: str, path: Path | None, settings: tuple[str, ...], **given: Any) -> int:
    """Render a film, a picture, sound or a replay. Needs no display.

    FILE ends in .mp4, .webm, .mov, .gif, .webp, .png, .wav or .replay. A name such as
    frames/f_%04d.png gives a numbered sequence.
    """
    from gpu_puzzles.film import jobs
    from gpu_puzzles.film.options import checked

    flashes = jobs.record(source, path, checked(set=settings, **given), _Terminal())
    for line in flashes.lines if flashes else ():
        click.echo(line)
    return 1 if flashes and not flashes.passed else 0
