"""Checks one value that a person typed against a type, and words what is wrong with it."""

import contextlib
import math
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import inspect

from gpu_puzzles.base.errors import RefusalError, quoted
from gpu_puzzles.base.textfile import printable

LIKENESS = 0.6  # from 0 to 1; a word less like any right one is no mere misspelling
MOST_CHOICES_LISTED = 12

_TRUTH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def convert(given: object, kind: Any) -> Any:
    """One value, which may be text that a person typed. Refuses with "must be …"."""
    for member in members_of(kind):
        for spelling in _spellings(given, _facts(member)):
            with contextlib.suppress(msgspec.ValidationError):
                return msgspec.convert(spelling, member)
    wanted = " or ".join(_wanted(member) for member in members_of(kind))
    facts, hint = _facts(members_of(kind)[0]), ""
    if isinstance(facts, inspect.LiteralType) and isinstance(given, str):
        words = [str(value) for value in facts.values]
        hint = f"; did you mean {near}?" if (near := nearest(given, words)) else ""
    raise RefusalError(f"must be {wanted}, not {quoted(given)}{hint}")


def suggestion(word: str, choices: Collection[str]) -> str:
    """What to say after "there is no such word"."""
    if near := nearest(word, choices):
        return f"did you mean {near}?"
    if len(choices) > MOST_CHOICES_LISTED:
        return f"the nearest is {nearest(word, choices, likeness=0.0)}"
    return f"choose from: {', '.join(choices)}" if choices else "nothing can be set here"


def members_of(kind: Any) -> list[Any]:
    """TOML cannot say None, so that is only ever a default."""
    members = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    return [member for member in members if member not in (NoneType, msgspec.UnsetType)]


@cache
def _facts(kind: Any) -> inspect.Type:
    facts = inspect.type_info(kind)
    return facts.type if isinstance(facts, inspect.Metadata) else facts


def _spellings(given: object, facts: inspect.Type) -> Iterator[object]:
    """What a person may have meant, as the type that is wanted."""
    text = str(given).strip()
    if isinstance(facts, inspect.AnyType) or not isinstance(given, str | int | float):
        yield given
    elif isinstance(facts, inspect.BoolType):
        yield _TRUTH.get(text.lower())
    elif isinstance(facts, inspect.IntType | inspect.FloatType):
        with contextlib.suppress(ValueError):
            number = int(text) if isinstance(facts, inspect.IntType) else float(text)
            yield number if abs(number) < math.inf else None
    elif isinstance(facts, inspect.LiteralType):
        yield from (value for value in facts.values if str(value).lower() == text.lower())
    elif isinstance(facts, inspect.StrType) and facts.pattern:
        yield from (text, text.lower(), text.upper())
    else:
        yield text if type(given) is int else given


def _wanted(kind: Any) -> str:
    marks, facts = get_args(kind)[1:], _facts(kind)
    if words := next((m.description for m in marks if isinstance(m, msgspec.Meta)), None):
        return words
    if isinstance(facts, inspect.LiteralType):
        *others, last = map(str, get_args(kind) if get_origin(kind) is Literal else facts.values)
        return f"{', '.join(others)} or {last}" if others else last
    if isinstance(facts, inspect.IntType | inspect.FloatType):
        bounds = {"from": facts.ge, "above": facts.gt, "to": facts.le, "below": facts.lt}
        limits = "".join(
            f" {word} {str(n).removesuffix('.0')}" for word, n in bounds.items() if n is not None
        )
        return ("a whole number" if isinstance(facts, inspect.IntType) else "a number") + limits
    return "true or false" if isinstance(facts, inspect.BoolType) else "text"


def nearest(word: str, choices: Collection[str], likeness: float = LIKENESS) -> str | None:
    by_small = {choice.lower(): choice for choice in choices}
    near = get_close_matches(printable(word).lower(), by_small, 1, likeness)
    return by_small[near[0]] if near else None
