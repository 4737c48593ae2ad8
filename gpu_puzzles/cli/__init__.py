"""The commands. Each imports what it needs as it runs, so `--help` is quick and needs no GL."""

import sys
from typing import Any

import click

from gpu_puzzles.base import streams
from gpu_puzzles.base.errors import RefusalError, WrongCallError
from gpu_puzzles.cli import (
    analyze,
    attract,
    autoplay,
    bench,
    doctor,
    flags,
    highlights,
    play,
    record,
    scores,
    verify,
    watch,
    windowed,
)

_WRONG_CALL, _FAILED, _INTERRUPTED = 2, 1, 130


@click.group(context_settings={"help_option_names": ["-h", "--help"]}, invoke_without_command=True)
@click.version_option(package_name="gpu-puzzles")
@flags.window
@click.pass_context
def program(context: click.Context, /, **window: Any) -> None:
    """Arcade games to play fullscreen, to record, and to leave playing by themselves.

    With no command, it opens the menu.
    """
    if context.invoked_subcommand is None:
        from gpu_puzzles.app.launch import launch

        launch(windowed.window_options(window), lambda app: app.menu_screen())
    elif any(window.values()):
        raise click.UsageError(f"options go after the command: {context.invoked_subcommand} --…")


for command in (
    play.play,
    attract.attract,
    watch.watch,
    record.record,
    highlights.highlights,
    scores.scores,
    verify.verify,
    analyze.analyze,
    autoplay.autoplay,
    bench.bench,
    doctor.doctor,
):
    program.add_command(command)


def main(arguments: list[str] | None = None) -> None:
    streams.guard()
    try:
        status = program.main(arguments, "gpu-puzzles", standalone_mode=False)
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "gpu-puzzles"
        status = _fail(f"{error.format_message()}\nSee `{path} --help`.", _WRONG_CALL)
    except RefusalError as error:
        status = _fail(str(error), _WRONG_CALL if isinstance(error, WrongCallError) else _FAILED)
    except (click.Abort, KeyboardInterrupt):
        status = _fail("interrupted", _INTERRUPTED)
    if failure := streams.take_stdout_failure():
        status = status or _FAILED
        if not streams.is_reader_gone(failure):
            _fail(f"stdout: cannot be written ({failure.strerror})", status)
    sys.exit(status or 0)


def _fail(message: str, status: int) -> int:
    click.echo(f"gpu-puzzles: {message}", err=True)
    return status
