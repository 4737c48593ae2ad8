"""TOML text as values, and as the statements that people wrote, each with its line.

TOML Kit does the parsing. It keeps no positions, and its errors often name a later line.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError

from gpu_puzzles.base.errors import quoted

MOST_FAULTS = 20  # past these the rest of a file is not looked at
QUOTED_CHARACTERS = 40

Place = tuple[str | int, ...]  # the keys that lead to a value; a number counts in a list, from 0

# A string need not close, or each quote in a broken one would start another search.
_STRING = r'"(?:[^"\\\n]|\\.)*+"?' + r"|'[^'\n]*+'?"
_LONG_STRING = r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}' + r"|'''(?:[^']|'(?!''))*+'{0,5}"
_TOKEN = re.compile(rf"{_LONG_STRING}|{_STRING}|#[^\r\n]*|[][{{}}\n]")
_KEY = re.compile(rf"\s*(\[*)((?:{_STRING}|[^]=#\n])*+)")
_HALF_HEADER = re.compile(r"\s*\w[^=#,]*\]")  # it lacks its first bracket
_MENDS = {
    r"[^\S \t\r\n]": "it has a special space, as copying from a page can leave",
    r"^\s*```": "leave out the code fence",
    r"=\s*(True|False|TRUE|FALSE)\b": "write true and false in small letters",
    r"[“”‘’]": 'use straight quotes, as in "this"',
    r"=[\s\[]*(?!true|false)[A-Za-z]": "put text in quotes",
    r"=\s*[0-9]+,[0-9]": "write a decimal point, not a comma",
    r"^\s*(;|//)": "start a comment with #",
    r"^[^=\[]*$": "write key = value, or start a comment with #",
}


class Problem(NamedTuple):
    line: int
    cause: str

    def told(self, file: str) -> str:
        return f"{file}, line {self.line}: {self.cause}"


class Statement(NamedTuple):
    """Whole lines. All of a file's statements, joined, are the file."""

    kind: Literal["header", "pair", "other"]  # comments and blank lines are the others
    text: str
    line: int
    table: Place  # the one that it lies in, or opens
    key: tuple[str, ...] = ()  # a pair's, which has several parts if it is dotted

    @property
    def place(self) -> Place:
        return self.table + self.key


def parse(text: str) -> dict[str, Any] | None:
    """None unless it is TOML."""
    try:
        values = tomlkit.parse(text).unwrap()
        str(values)  # fails now, not later, on a number with too many digits to show
    except (TOMLKitError, RecursionError, ValueError):
        return None
    return values


def read(text: str) -> tuple[dict[str, Any], list[Problem]]:
    """The values and the syntax errors. A bad line is left out, and a bad header's whole table."""
    if (whole := parse(text)) is not None:
        return whole, []
    values: dict[str, Any] = {}
    faults: list[Problem] = []
    headers: set[Place] = set()
    table: Any = values
    for statement in statements(text):
        alone, cause = parse(statement.text), ""
        if alone is None:
            cause = _fault(statement.text)
            if statement.kind == "header" or _HALF_HEADER.match(statement.text):
                table = {}
        elif statement.kind == "header":
            table = _table_at(values, statement.table)
            if table is None or statement.table in headers:
                table, cause = {} if table is None else table, "repeats an earlier table or key"
            headers.add(statement.table)
        elif not _merge(table, alone):
            cause = "repeats an earlier key"
        if cause:
            written = quoted(statement.text.strip().partition("\n")[0], QUOTED_CHARACTERS)
            faults.append(Problem(statement.line, f"{written} {cause}"))
        if len(faults) == MOST_FAULTS:
            break
    return values, faults or [_clash(text)]


def statements(text: str) -> Iterator[Statement]:
    start, line, unclosed = 0, 1, 0
    table: Place = ()
    lengths: Counter[Place] = Counter()  # of each list of tables
    while start < len(text) and unclosed < MOST_FAULTS:
        end = _end(text, start)
        unclosed += end is None
        written = text[start : end or text.find("\n", start) + 1 or None]
        brackets, key = found.groups() if (found := _KEY.match(written)) else ("", "")
        if brackets:
            table = ()
            for part in _parts(key):
                table = (*table, lengths[table] - 1, part) if lengths[table] else (*table, part)
            if len(brackets) > 1:
                lengths[table] += 1
                table = (*table, lengths[table] - 1)
            yield Statement("header", written, line, table)
        else:
            yield Statement("pair" if key else "other", written, line, table, _parts(key))
        start, line = start + len(written), line + written.count("\n")


def folded(place: Place) -> Place:
    return tuple(part.lower() if isinstance(part, str) else part for part in place)


def comments(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(text) if token.startswith("#")]


def _end(text: str, start: int) -> int | None:
    """Of the statement that starts here. None if a bracket in it never closes."""
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if token[0] == "\n" and depth <= 0:
            return token.end()
    return None if depth > 0 else len(text)


@lru_cache(maxsize=256)
def _parts(key: str) -> tuple[str, ...]:
    parts, nest = [], parse(f"{key} = 0") if key else None
    while isinstance(nest, dict) and nest:
        part, nest = nest.popitem()
        parts.append(part)
    return tuple(parts)


def _fault(text: str) -> str:
    code = _TOKEN.sub(lambda token: token[0] if len(token[0]) == 1 else "''", text)
    mends = (f"; {mend}" for sign, mend in _MENDS.items() if re.search(sign, code))
    return "is not TOML" + next(mends, "")


def _table_at(values: Any, place: Place) -> dict[str, Any] | None:
    """Makes what is missing on the way. None if something else is there."""
    for part, following in zip(place, (*place[1:], ""), strict=True):
        if isinstance(part, str) and isinstance(values, dict):
            values = values.setdefault(part, [] if isinstance(following, int) else {})
        elif isinstance(part, int) and isinstance(values, list):
            values += [{}] * (part >= len(values))
            values = values[-1]
        else:
            return None
    return values if isinstance(values, dict) else None


def _merge(table: Any, new: Any) -> bool:
    """False where a key is there already."""
    return (isinstance(table, dict) and isinstance(new, dict)) and all(
        table.setdefault(key, value) is value or _merge(table[key], value)
        for key, value in new.items()
    )


def _clash(text: str) -> Problem:
    """Finds the first statement that, sound by itself, cannot follow those before it."""
    found = list(statements(text))
    index = bisect_left(
        range(len(found) - 1),
        True,
        key=lambda last: parse("".join(one.text for one in found[: last + 1])) is None,
    )
    written = quoted(found[index].text.strip(), QUOTED_CHARACTERS)
    return Problem(found[index].line, f"{written} adds to a table that was written out earlier")
