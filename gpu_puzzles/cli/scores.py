"""The `scores` command."""

import click

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.cli import flags, output


@click.command()
@click.argument("game", required=False)
@flags.json
def scores(game: str | None, as_json: bool) -> None:
    """List the high scores and their replays."""
    from itertools import groupby

    from gpu_puzzles.storage import library
    from gpu_puzzles.storage.scores import Scores

    name = game and catalog.game(game).name
    troubles: list[str] = []
    store = Scores(troubles.append)
    listed = [score for score in store.listed() if name in (None, score.table.game)]
    if store.refusal:
        raise RefusalError(store.refusal)
    for trouble in troubles:
        click.echo(trouble, err=True)
    rows = [
        {
            **table._asdict(),
            "rank": rank,
            "initials": score.initials,
            "score": score.score,
            "assisted": score.assisted,
            "played": score.played,
            "replay": str(library.folder() / score.replay),
        }
        for table, places in groupby(listed, lambda score: score.table)
        for rank, score in enumerate(places, 1)
    ]
    if as_json:
        output.print_json({"scores": rows})
    elif rows:
        brief = zip(rows, listed, strict=True)
        output.print_table(
            [row | {"played": s.played[:10], "replay": s.replay} for row, s in brief]
        )
        click.echo(f"The replays are in {library.folder()}")
    else:
        click.echo("No scores yet.")
