"""The `scores` command."""

from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from typing import TYPE_CHECKING

import click

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import RefusalError, WrongCallError
from gpu_puzzles.base.textfile import printable
from gpu_puzzles.cli import flags, output
from gpu_puzzles.sim.clock import TICK_RATE

if TYPE_CHECKING:
    from gpu_puzzles.storage.scores import Score

LONGEST_NAME = 200  # characters


@click.command()
@click.argument("game", required=False)
@click.option("--today", is_flag=True, help="Rank only the games that ended today.")
@click.option("--archive", is_flag=True, help="Start fresh tables; the old go to a dated file.")
@flags.json
def scores(game: str | None, today: bool, archive: bool, as_json: bool) -> None:
    """List the high scores and their replays."""
    from gpu_puzzles.storage import library
    from gpu_puzzles.storage.scores import ALWAYS, Period, Scores

    if archive:
        if game or today:
            raise WrongCallError("--archive takes every table; leave out GAME and --today")
        _archive(as_json)
        return
    name = game and catalog.game(game).name
    troubles: list[str] = []
    store = Scores(troubles.append)
    lines = store.listed(period=Period.today() if today else ALWAYS)
    listed = [score for score in lines if name in (None, score.table.game)]
    streaks = {one: store.streak(one) for one in catalog.PACKAGES if name in (None, one)}
    store.close()
    if store.refusal:
        raise RefusalError(store.refusal)
    for trouble in troubles:
        output.tell(trouble)
    folder = library.folder()
    rows = [
        _row(score, rank, str(folder / score.replay))
        for _, table in groupby(listed, lambda score: score.table)
        for rank, score in enumerate(table, 1)
    ]
    if as_json:
        output.print_json({"scores": rows, "streaks": streaks})
    elif rows:
        click.echo("\n".join(_lines(listed)))
        for one, days in streaks.items():
            if days:
                click.echo(f"Daily {catalog.game(one).title}: a {days}-day streak")
        click.echo(f"The replays are in {folder}")
    else:
        click.echo("No scores yet today." if today else "No scores yet.")


def _archive(as_json: bool) -> None:
    from gpu_puzzles.storage.scores import Scores

    with closing(Scores(output.tell)) as store:
        if store.refusal:
            raise RefusalError(store.refusal)
        path = store.archive()
    if as_json:
        output.print_json({"archive": path and str(path)})
    else:
        click.echo(
            f"The tables are fresh. The old ones are in {path}" if path else "No scores yet."
        )


def _row(score: "Score", rank: int, path: str) -> dict[str, object]:
    table, result = score.table, score.result
    return {
        **table._asdict(),
        "rank": rank,
        "initials": score.initials,
        "score": result.score,
        "assisted": result.assisted,
        "played": score.played,
        "replay": path,
        "table": table.name,
        "group": score.group,
        "place": score.place,
        "seconds": None if result.ticks is None else result.ticks / TICK_RATE,
        "pace": result.pace,
        "assists": result.assists.split(", ") if result.assists else [],
        "rules": result.rules,
    }


def _lines(listed: "list[Score]") -> Iterator[str]:
    """Plain columns, since Rich takes over a millisecond to lay out each row."""
    width = max(len(score.result.text) for score in listed)
    for (table, group), lines in groupby(listed, lambda score: (score.table, score.group)):
        title = catalog.game(table.game).title if table.game in catalog.PACKAGES else table.game
        heading = f"{title}: {table.name}" + f" ({group})" * (group != "unassisted")
        yield printable(heading, LONGEST_NAME)
        timed = table.timed
        for score in lines:
            result = score.result
            texts = (score.initials, score.played[:10], score.replay, result.assists)
            initials, day, replay, assists = (printable(text, LONGEST_NAME) for text in texts)
            pace = f"{result.pace:5.2f} {timed.pace_unit}" if timed and result.pace else ""
            figures = f"{score.place or '':>4}  {initials:<3}  {result.text:>{width}}"
            why = assists or "assisted" * result.assisted
            yield "  ".join(filter(None, (figures, pace, day, replay, why)))
        yield ""
