"""settings.toml, which people may edit. A change rewrites one key and keeps all else."""

import codecs
import contextlib
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from gpu_puzzles.base import toml_text
from gpu_puzzles.base.errors import NewerVersionError, RefusalError, newer_format
from gpu_puzzles.base.schema import check
from gpu_puzzles.base.textfile import KILOBYTE, read_source
from gpu_puzzles.storage import files, home, locks
from gpu_puzzles.storage.settings_schema import GENERAL, schema
from gpu_puzzles.storage.toml_edit import Key, edited

FORMAT_VERSION = 1
MAX_SETTINGS_BYTES = 64 * KILOBYTE  # TOML Kit is slow, and a full file is a tenth of this


class _File(NamedTuple):
    text: str  # with its own line endings
    values: dict[str, Any]
    faults: list[toml_text.Problem]  # of syntax
    mark: str = ""  # the byte order mark, if it has UTF-8's


class Settings:
    """All that it gives has been checked. What is wrong is reported once, and left in the file."""

    def __init__(self, report: files.Report) -> None:
        self.path = home.config_folder() / "settings.toml"
        self.frozen = False  # changes hold for this run alone
        self.overrides: dict[str, object] = {}  # from flags, until the person changes the key
        self._tell = cache(lambda trouble: report(trouble))  # each trouble is told once
        self._unsaved: dict[Key, object] = {}
        self._values: dict[str, Any] = {}
        try:
            file = self._read()
        except RefusalError as error:
            self._tell(str(error))
            return
        checked, problems = check(file.values, schema(), file.text)
        self._values = msgspec.to_builtins(checked)
        for problem in sorted(file.faults + problems):
            self._tell(problem.told(str(self.path)))

    def __getitem__(self, key: str) -> Any:
        """A general setting."""
        return self.overrides.get(key, self._values.get(key, GENERAL[key].default))

    def table(self, *place: str) -> Mapping[str, Any]:
        """Only what the person has set."""
        found = self._values
        for key in place:
            found = found.get(key, {})
        return dict(found)

    def complain(self, cause: str) -> None:
        self._tell(f"{self.path}: {cause}")

    def change(self, key: Key, value: object) -> None:
        """None removes the key."""
        self.overrides.pop(key[0], None)
        table = self._values
        for part in key[:-1]:
            table = table.setdefault(part, {})
        if value is None:
            table.pop(key[-1], None)
        else:
            table[key[-1]] = value
        if not self.frozen:
            self._unsaved.pop(key, None)
            self._unsaved[key] = value
            self.save()

    def save(self) -> None:
        """Reads the file afresh, to keep what an editor or another copy has changed."""
        if not self._unsaved:
            return
        try:
            files.make_folder(self.path.parent)
            with locks.locked(self.path):
                self._write(self._changed(self._read()))
            self._unsaved.clear()
        except NewerVersionError as error:
            self._tell(str(error))
            self._tell(f"Settings are not being saved. {self.path} is from a newer version")
        except RefusalError as error:
            self._tell(f"Settings are not being saved. {error}")

    @property
    def _target(self) -> Path:
        """The file itself, where the path is a symbolic link."""
        return self.path.resolve() if self.path.is_symlink() else self.path

    def _read(self) -> _File:
        """Refuses a file that can be neither used nor written over."""
        try:
            source = read_source(self.path, MAX_SETTINGS_BYTES)
        except RefusalError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return _File("", {}, [])
            raise
        try:
            text = source.text()
        except RefusalError as error:  # it is not text, so there is no line to mend
            self._tell(files.set_aside(self._target))
            if self.path.exists():
                raise RefusalError(f"{self.path} is damaged") from error
            return _File("", {}, [])
        values, faults = toml_text.read(text)
        version = values.get("version")
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise newer_format(self.path, "settings", version, FORMAT_VERSION)
        endings = iter(re.findall(rb"\r?\n", source.data.replace(b"\0", b"")))  # UTF-16's too
        text = re.sub("\n", lambda _: next(endings, b"\n").decode(), text)
        return _File(text, values, faults, "\ufeff" * source.data.startswith(codecs.BOM_UTF8))

    def _changed(self, file: _File) -> str:
        """Refuses rather than give text that would not be read again."""
        if file.faults:
            raise RefusalError(f"First mend {self.path}, line {file.faults[0].line}")
        text = file.text or f"version = {FORMAT_VERSION}\n"
        for key, value in self._unsaved.items():
            text = edited(text, key, value)
        if len((file.mark + text).encode()) > MAX_SETTINGS_BYTES:
            raise RefusalError(f"{self.path} would pass {MAX_SETTINGS_BYTES // KILOBYTE} kB")
        if toml_text.parse(text) is None:
            raise RefusalError(f"{self.path} is laid out in a way that cannot take this change")
        return file.mark + text

    def _write(self, text: str) -> None:
        """It keeps the permissions that it had."""
        target, mode = self._target, None
        with contextlib.suppress(OSError):
            mode = target.stat().st_mode
        files.write_text(target, text)
        with contextlib.suppress(OSError):
            if mode is not None:
                target.chmod(mode)
