"""Results go to stdout and progress to stderr."""

import contextlib
import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence

import click

_PIPED_COLUMNS = 160  # a table's most, where no terminal gives a width


def tell(text: str) -> None:
    click.echo(text, err=True)


def print_json(result: Mapping[str, object]) -> None:
    click.echo(json.dumps(result))


def print_result(result: Mapping[str, object], as_json: bool) -> None:
    (print_json if as_json else _print_facts)(result)


def _print_facts(result: Mapping[str, object]) -> None:
    for key, value in result.items():
        if isinstance(value, Mapping):
            click.echo(f"{key}: " + ", ".join(f"{k} {_plain(v)}" for k, v in value.items()))
        elif isinstance(value, list) and value and isinstance(value[0], Mapping):
            print_table(value)
        elif isinstance(value, list) and value and isinstance(value[0], list):
            click.echo(f"{key}:")
            for row in value:
                click.echo(" ".join(f"{_plain(cell):>5}" for cell in row))
        else:
            click.echo(f"{key}: {_plain(value)}")


def print_table(rows: Sequence[Mapping[str, object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD)
    for key, value in rows[0].items():
        table.add_column(
            key.replace("_", " "), justify="left" if isinstance(value, str) else "right"
        )
    for row in rows:
        table.add_row(*map(_plain, row.values()))
    Console(
        width=None if sys.stdout.isatty() else _PIPED_COLUMNS,
        markup=False,
        emoji=False,
        highlight=False,
    ).print(table)


@contextlib.contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float, float], None]]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@contextlib.contextmanager
def working(label: str) -> Iterator[Callable[[float, float], None]]:
    """A progress bar, whose updates are where Ctrl-C takes effect."""
    from gpu_puzzles.film.interrupts import stopping_cleanly

    with progress_bar(label) as bar, stopping_cleanly(bar) as progress:
        yield progress


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{round(value, 3):.12g}"
    return "-" if value is None else str(value)
