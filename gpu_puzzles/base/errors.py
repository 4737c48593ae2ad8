"""Failures that a person can mend. They are shown as a message, never as a traceback."""

from pathlib import Path


class RefusalError(Exception):
    """Bad input or a missing resource. The message names the cause and, if it can, the mend."""


class WrongCallError(RefusalError):
    """A flag or option that cannot be right, whatever the files hold."""


class DriverError(RefusalError):
    """The GL driver failed at something that a lower quality may not ask of it."""


class NewerVersionError(RefusalError):
    """A file that a later release wrote. It is whole, so it is never set aside as damaged."""


def at_line(name: str, line: int, cause: str, column: int | None = None) -> RefusalError:
    place = f"line {line}" if column is None else f"line {line}, column {column}"
    return RefusalError(f"{name}, {place}: {cause}")


def unreadable(path: Path, error: OSError) -> RefusalError:
    return RefusalError(f"{path}: cannot be read ({error.strerror})")


def unwritable(path: Path, error: OSError) -> RefusalError:
    return RefusalError(f"{path}: cannot be written ({error.strerror or error})")


def newer_format(path: Path, what: str, found: int, known: int) -> NewerVersionError:
    return NewerVersionError(
        f"{path}: {what} format {found} is newer than this program's {known}; update GPU Puzzles"
    )


def quoted(text: object, limit: int = 24) -> str:
    """Foreign text made short and printable for use in a message."""
    plain = str(text)
    return repr(plain if len(plain) <= limit else plain[:limit] + "…")
