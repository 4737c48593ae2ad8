"""The `scores` command."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

import click

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.base.textfile import printable
from gpu_puzzles.cli import flags, output

if TYPE_CHECKING:
    from gpu_puzzles.storage.scores import Score

LONGEST_NAME = 200  # characters


@click.command()
@click.argument("game", required=False)
@flags.json
def scores(game: str | None, as_json: bool) -> None:
    """List the high scores and their replays."""
    from gpu_puzzles.storage import library
    from gpu_puzzles.storage.scores import Scores

    name = game and catalog.game(game).name
    troubles: list[str] = []
    store = Scores(troubles.append)
    listed = [score for score in store.listed() if name in (None, score.table.game)]
    store.close()
    if store.refusal:
        raise RefusalError(store.refusal)
    for trouble in troubles:
        click.echo(trouble, err=True)
    folder = library.folder()
    rows = [
        {
            **table._asdict(),
            "rank": rank,
            "initials": score.initials,
            "score": score.score,
            "assisted": score.assisted,
            "played": score.played,
            "replay": str(folder / score.replay),
        }
        for table, places in groupby(listed, lambda score: score.table)
        for rank, score in enumerate(places, 1)
    ]
    if as_json:
        output.print_json({"scores": rows})
    elif rows:
        click.echo("\n".join(_lines(listed)))
        click.echo(f"The replays are in {folder}")
    else:
        click.echo("No scores yet.")


def _lines(listed: "list[Score]") -> Iterator[str]:
    """Plain columns, since Rich takes over a millisecond to lay out each row."""
    width = max(len(f"{score.score:,}") for score in listed)
    for table, places in groupby(listed, lambda score: score.table):
        yield printable(" ".join(table), LONGEST_NAME)
        for rank, score in enumerate(places, 1):
            texts = (score.initials, score.played[:10], score.replay)
            initials, day, replay = (printable(text, LONGEST_NAME) for text in texts)
            line = f"{rank:>4}  {initials:<3}  {score.score:>{width},}  {day}  {replay}"
            yield line + "  assisted" * score.assisted
        yield ""
