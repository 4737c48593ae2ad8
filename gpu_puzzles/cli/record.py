"""The `record` command."""

from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gpu_puzzles import catalog
from gpu_puzzles.cli import flags, output
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.errors import RefusalError, WrongCallError, quoted

if TYPE_CHECKING:
    from gpu_puzzles.studio.take import Take

DAY_SECONDS = 24 * 3600


@click.command(
    epilog=f"SOURCE is a replay file, or a game for a bot: {', '.join(catalog.PACKAGES)}."
)
@click.argument("source")
@click.option(
    "-o", "--output", "path", type=Path, required=True, metavar="FILE", help="What to write."
)
@click.option(
    "--start", type=flags.Number(0, DAY_SECONDS), metavar="SECONDS", help="From the first tick."
)
@click.option("--duration", type=flags.Number(0, DAY_SECONDS, min_open=True), metavar="SECONDS")
@click.option("--fps", type=flags.Number(1, 240), default=60.0, metavar="N", show_default=True)
@click.option("--no-hud", is_flag=True, help="The board alone.")
@click.option("--force", is_flag=True, help="Overwrite FILE.")
@flags.game
@flags.bot
@flags.drawing
def record(source: str, path: Path, **given: Any) -> None:
    """Render a video (.mp4), a picture (.png) or a replay (.replay). Needs no display."""
    from gpu_puzzles.studio.recording import WRITERS, Format

    suffix, size = path.suffix.lower(), given["size"] or flags.DEFAULT_SIZE
    if suffix not in WRITERS:
        raise WrongCallError(f"{path}: the name must end in one of {', '.join(WRITERS)}")
    if suffix == ".mp4" and (size[0] % 2 or size[1] % 2):
        even = f"{size[0] + size[0] % 2}x{size[1] + size[1] % 2}"
        raise WrongCallError(f"a video needs an even width and height; try --size {even}")
    if path.exists() and not given["force"]:
        raise RefusalError(f"{path} already exists; add --force to overwrite it")
    look = Look(
        given["quality"] or "high",
        given["reduced_motion"],
        hud=not given["no_hud"],
        backgrounds=given["backgrounds"],
    )
    form = Format(size, Fraction(given["fps"]).limit_denominator(1001), look, not given["mute"])
    take = _take(source, given)
    with output.progress_bar("Rendering") as progress:
        WRITERS[suffix](take, path, form, progress)
    click.echo(f"Wrote {path}", err=True)


def _take(source: str, given: dict[str, Any]) -> "Take":
    from gpu_puzzles.sim.replay import Header
    from gpu_puzzles.studio import take

    if source in catalog.PACKAGES:
        seed = flags.chosen_seed(given["seed"])
        game, setup = flags.set_up(source, given["mode"], seed, given["settings"], given["board"])
        with output.progress_bar("The bot is playing") as progress:
            header = Header(game, setup, given["bot"])
            return take.of_bot(header, given["start"], given["duration"], progress)
    if not Path(source).suffix and not Path(source).exists():
        games = ", ".join(catalog.PACKAGES)
        raise WrongCallError(f"{quoted(source)} is neither a replay file nor a game ({games})")
    if given["mode"] or given["seed"] is not None or given["settings"] or given["board"]:
        raise WrongCallError("a replay has its own mode, seed, options and board; leave those out")
    return take.of_replay(catalog.load_replay(Path(source)), given["start"], given["duration"])
