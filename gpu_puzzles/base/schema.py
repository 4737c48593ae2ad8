"""Reads a TOML file that people write into a msgspec Struct, whose fields' types are its schema.

Letter case does not matter in keys and choices, a number may be in quotes, and one item may stand
for a list of one. A Struct's `__post_init__` refuses what is wrong only together.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Annotated, Any, Generic, NamedTuple, TypeVar, get_args, get_origin

import msgspec
from msgspec import NODEFAULT, Struct

from gpu_puzzles.base import toml_text
from gpu_puzzles.base.errors import RefusalError, quoted
from gpu_puzzles.base.textfile import Source, printable
from gpu_puzzles.base.toml_text import Place, Problem, folded
from gpu_puzzles.base.values import convert, members_of, suggestion

T = TypeVar("T", bound=Struct)


class ReadBy(NamedTuple):
    """In `Annotated`: turns the checked value into the one to keep, or raises `RefusalError`."""

    read: Callable[[Any], object]


class Deferred(NamedTuple):
    """In `Annotated`: gives the real type, if that is costly to make and a file may not need it."""

    kind: Callable[[], Any]


class Checked(NamedTuple, Generic[T]):
    value: T | None  # with defaults for all that is wrong; None if a field that has none is
    problems: list[Problem]


def load(source: Source, kind: type[T]) -> T:
    """Refuses a file with any problem, and names them all."""
    text = source.text()
    values, problems = toml_text.read(text)
    value, problems = (None, problems) if problems else check(values, kind, text)
    if problems or value is None:
        raise RefusalError("\n".join(problem.told(source.name) for problem in problems))
    return value


def check(values: dict[str, Any], kind: type[T], text: str) -> Checked[T]:
    """Goes on past every problem. `text` is what the values were read from."""
    checker = _Checker()
    value = checker.table([values], kind, (), ())
    lines: dict[Place, int] = {(): 1}
    for statement in toml_text.statements(text) if checker.problems else ():
        for length in range(1, len(statement.place) + 1):
            lines.setdefault(folded(statement.place[:length]), statement.line)
    problems = []
    for place, cause in checker.problems:
        outward = (folded(place[:length]) for length in range(len(place), -1, -1))
        problems.append(Problem(next(lines[one] for one in outward if one in lines), cause))
    return Checked(None if value is NODEFAULT else value, sorted(problems))


class _Checker:
    """Takes a value apart, since msgspec stops at the first problem. What is wrong is NODEFAULT."""

    def __init__(self) -> None:
        self.problems: list[tuple[Place, str]] = []

    def value(self, spellings: list[Any], kind: Any, place: Place, outer: Sequence[Any]) -> Any:
        """`spellings` has the value once for each letter case that its key was written in."""
        if len(members := members_of(kind)) == 1:
            kind = members[0]
        marks = get_args(kind)[1:] if get_origin(kind) is Annotated else ()
        if deferred := next((mark for mark in marks if isinstance(mark, Deferred)), None):
            return self.value(spellings, deferred.kind(), place, outer)
        given, is_struct = spellings[0], isinstance(kind, type) and issubclass(kind, Struct)
        if is_struct and all(isinstance(table, dict) for table in spellings):
            return self.table(spellings, kind, place, outer)
        if any(other != given for other in spellings[1:]):
            self._refuse(place, f"{_named(place)} is set twice, in different letter case")
        if is_struct or get_origin(kind) is dict:
            if not isinstance(given, dict):
                return self._refuse(place, f"{_named(place)} must be a table, not {quoted(given)}")
            if is_struct:
                return self.table([given], kind, place, outer)
            return self._items(given, get_args(kind)[1], place, outer)
        if get_origin(kind) is list:
            listed = dict(enumerate(given if isinstance(given, list) else [given]))
            kept = self._items(listed, get_args(kind)[0], place, outer)
            return list(kept.values()) if kept or not listed else NODEFAULT
        named = _named(place[:-1] if isinstance(place[-1], int) else place)  # it quotes the item
        try:
            value = convert(given, kind)
        except RefusalError as error:
            return self._refuse(place, f"{named} {error}")
        try:
            return next((mark.read(value) for mark in marks if isinstance(mark, ReadBy)), value)
        except RefusalError as error:
            return self._refuse(place, f"{named}: {error}")

    def table(self, tables: list[Any], kind: Any, place: Place, outer: Sequence[Any]) -> Any:
        """`outer` has the types of the tables around it, from the top."""
        fields, inside = _fields(kind), f"{_named(place)}: " * bool(place)
        given: dict[str, list[Any]] = {}
        pairs = (pair for table in tables for pair in table.items())
        for key, value in sorted(pairs, key=lambda pair: pair[0] not in fields):
            if key.lower() in fields:
                given.setdefault(key.lower(), []).append(value)
            elif outer and key.lower() in _fields(outer[0]) and not isinstance(value, dict):
                self._refuse((*place, key), f"{inside}{key} belongs above the first table")
            else:
                what = "table" if isinstance(value, dict) else "setting"
                cause = f"there is no {what} {quoted(key)}; {suggestion(key, fields)}"
                self._refuse((*place, key), inside + cause)
        values: dict[str, Any] = {}
        for key, field in fields.items():
            if key in given:
                value = self.value(given[key], field.type, (*place, key), (*outer, kind))
                values |= {} if value is NODEFAULT else {field.name: value}
            elif field.required:
                self._refuse(place, f"{inside}{key} is missing")
        if any(field.required and field.name not in values for field in fields.values()):
            return NODEFAULT
        try:
            return kind(**values)
        except RefusalError as error:
            return self._refuse(place, f"{inside}{error}")

    def _items(
        self, items: dict[Any, Any], kind: Any, place: Place, outer: Sequence[Any]
    ) -> dict[Any, Any]:
        values = {
            key: self.value([item], kind, (*place, key), outer) for key, item in items.items()
        }
        return {key: value for key, value in values.items() if value is not NODEFAULT}

    def _refuse(self, place: Place, cause: str) -> Any:
        self.problems.append((place, cause))
        return NODEFAULT


@lru_cache(maxsize=16)  # bounded, since a schema may be made afresh for each file
def _fields(kind: type[Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name.lower(): field for field in msgspec.structs.fields(kind)}


def _named(place: Place) -> str:
    """Such as "keys.2048.undo" or "clip 2, camera"."""
    words = (f" {part + 1}, " if isinstance(part, int) else f".{printable(part)}" for part in place)
    return "".join(words).replace(", .", ", ").removeprefix(".").removesuffix(", ")
