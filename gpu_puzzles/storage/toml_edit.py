"""Changes one key in TOML text that a person has laid out, and leaves every other line as it is.

TOML Kit rewrites one statement. Given the whole file, it would drop the comments of what it
replaces, add keys under the next table's comment, and misplace tables among dotted keys.
"""

import re
from collections import Counter
from typing import Any

import tomlkit

from gpu_puzzles.base.toml_text import Statement, comments, folded, statements

Key = tuple[str, ...]  # the tables that lead to it, and its name, in small letters


def edited(text: str, key: Key, value: object) -> str:
    """None removes the key, or all of a table. Comments stay, and so do line endings."""
    ending = "\r\n" if 2 * text.count("\r\n") > text.count("\n") else "\n"
    kept, is_set = [], False
    for statement in statements(text):
        place, new = folded(statement.place), statement.text
        differing = [part for part, wanted in zip(place, key, strict=False) if part != wanted]
        if statement.kind == "other" or (differing and isinstance(differing[0], str)):
            pass
        elif value is None and not differing and len(place) >= len(key):
            new = _with_comments_of(statement, "", ending)
        elif differing or len(place) > len(key) or (statement.kind == "header" and place == key):
            new = _switched_off(statement)  # such as [[keys]] for [keys], or [shake] for shake
        elif statement.kind == "pair":
            rewritten = _rewritten(statement, key[len(place) :], value)
            is_set |= bool(rewritten)
            new = (
                _with_comments_of(statement, rewritten, ending)
                if rewritten
                else _switched_off(statement)
            )
        kept.append(new)
    text = "".join(kept)
    return text if is_set or value is None else _added(text, key, value, ending)


def _with_comments_of(old: Statement, new: str, ending: str) -> str:
    """Those that the new text has no place for go above it."""
    lost = Counter(comments(old.text)) - Counter(comments(new))
    return "".join(comment + ending for comment in lost.elements()) + new


def _switched_off(statement: Statement) -> str:
    """What is in the key's way, and was wrong there, becomes a comment."""
    return "".join(f"# {line}" for line in re.findall(r"[^\n]*\n|[^\n]+", statement.text))


def _rewritten(statement: Statement, inner: Key, value: object) -> str | None:
    """`inner` leads on into the pair's inline table. None if its value is no table."""
    table: Any = (document := tomlkit.parse(statement.text))
    for part in statement.key[:-1]:
        table = table[part]
    name = statement.key[-1]
    if inner and not isinstance(table[name], dict):
        return None
    if value is not None and (spelled := _spelled(table[name], inner)):
        for part in (name, *spelled[:-1]):
            table = table[part]
        table[spelled[-1]] = value
    else:
        table[name] = _with(table[name].unwrap(), inner, value) if inner else value
    return document.as_string()


def _spelled(table: Any, key: Key) -> Key | None:
    """The key as an inline table has it, if it has it once."""
    if not key:
        return ()
    names = [name for name in table if name.lower() == key[0]] if isinstance(table, dict) else []
    rest = _spelled(table[names[0]], key[1:]) if len(names) == 1 else None
    return None if rest is None else (names[0], *rest)


def _with(old: object, key: Key, value: object) -> object:
    """An inline table like `old`, with the key set or removed."""
    if not key:
        return value
    items = dict(old) if isinstance(old, dict) else {}
    for name in [name for name in items if name.lower() == key[0]] or key[:1] * (value is not None):
        items[name] = _with(items.get(name), key[1:], value)
    return _inline({name: item for name, item in items.items() if item is not None})


def _inline(value: object) -> Any:
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update({name: _inline(item) for name, item in value.items()})
    return table


def _added(text: str, key: Key, value: object, ending: str) -> str:
    """Goes after the last key of its table, or else in a new table at the end."""
    found = list(statements(text if not text or text.endswith("\n") else text + ending))
    lines, table = [statement.text for statement in found], key[:-1]
    fellows = [
        index
        for index, one in enumerate(found)
        if one.kind != "other"
        and len(one.table) <= len(table)
        and folded(one.place)[: len(table)] == table
    ]
    if fellows:
        index, dotted = fellows[-1] + 1, found[fellows[-1]]
        before = dotted.key[: len(table) - len(dotted.table)]
        new = [_pair((*before, key[-1]), value)]
    elif table:
        index = len(lines)
        new = [""] * bool(lines and lines[-1].strip())
        new += [f"[{tomlkit.key(table).as_string()}]", _pair(key[-1:], value)]
    else:
        index = next((n for n, one in enumerate(found) if one.kind == "header"), len(lines))
        new = [_pair(key, value)] + [""] * (index < len(lines))
        while 0 < index < len(lines) and lines[index - 1].strip():  # the table's own comment
            index -= 1
    lines[index:index] = [line + ending for line in new]
    return "".join(lines)


def _pair(key: Key, value: Any) -> str:
    return f"{tomlkit.key(key).as_string()} = {tomlkit.item(value).as_string()}"
