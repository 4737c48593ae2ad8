"""settings.toml, which people may edit. A change rewrites one key and keeps all else."""

import contextlib
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from gpu_puzzles.base.errors import NewerVersionError, RefusalError, quoted
from gpu_puzzles.base.textfile import KILOBYTE, read_source
from gpu_puzzles.gfx.look import TIERS, USUAL_SHAKE
from gpu_puzzles.sim.options import Option
from gpu_puzzles.storage import files, home

FORMAT_VERSION = 1
MAX_SETTINGS_BYTES = 64 * KILOBYTE  # TOML Kit is slow, and a full file is a tenth of this
_MISSPELT_LIKENESS = 0.8
QUALITIES = ("auto", *TIERS)

GENERAL = {
    option.key: option
    for option in (
        Option("fullscreen", "Fullscreen", True),
        Option("monitor", "Monitor", 0, 0, 64, menu_step=1),  # 0 is the system's choice
        Option(
            "quality", "Quality", "auto", pattern="|".join(QUALITIES), meaning=", ".join(QUALITIES)
        ),
        Option("reduced_motion", "Reduced motion", False),
        Option("shake", "Shake", round(100 * USUAL_SHAKE), 0, 100, menu_step=10),
        Option("flash", "Flash", 100, 0, 100, menu_step=10),
        Option("game_speed", "Game speed", 100, 30, 100, menu_step=10),
        Option("music", "Music", True),
        Option("music_volume", "Music volume", 70, 0, 100, menu_step=10),
        Option("effects", "Effects", True),
        Option("effects_volume", "Effects volume", 100, 0, 100, menu_step=10),
        Option("dead_zone", "Stick dead zone", 45, 15, 85, menu_step=5),
        Option("replay_megabytes", "Room for replays", 200, 1, 100_000),
        Option("initials", "Initials", "AAA", pattern="[A-Z0-9]{3}", meaning="three capitals"),
    )
}

Place = tuple[str, ...]  # the tables that lead to a key, and the key


class Settings:
    """`settings[key]` is a checked general setting; `table` gives the others as they are."""

    def __init__(self, report: files.Report) -> None:
        self.path = home.config_folder() / "settings.toml"
        self.frozen = False  # changes hold for this run alone
        self.overrides: dict[str, object] = {}  # from flags, until the person changes the key
        self._tell = cache(lambda trouble: report(trouble))  # each trouble is told once
        self._unsaved: dict[Place, object] = {}
        self._values: dict[str, Any] = {}
        with contextlib.suppress(RefusalError):
            self._values = self._read().unwrap()
        for key in GENERAL:
            self[key]
        self._name_a_misspelt_key()

    def __getitem__(self, key: str) -> Any:
        if key in self.overrides:
            return self.overrides[key]
        return self.checked(GENERAL[key], self._values, GENERAL[key].default)

    def table(self, *place: str) -> Mapping[str, Any]:
        found: Any = self._values
        for key in place:
            found = found.get(key)
            if not isinstance(found, dict):
                return {}
        return dict(found)

    def checked(self, option: Option, table: Mapping[str, Any], default: object) -> Any:
        """A value that cannot be right is reported once, and left in the file."""
        try:
            return option.accept(table[option.key]) if option.key in table else default
        except RefusalError as error:
            self.complain(str(error))
            return default

    def complain(self, cause: str) -> None:
        self._tell(f"{self.path}: {cause}")

    def change(self, place: Place, value: object) -> None:
        """None removes the key."""
        self.overrides.pop(place[0], None)
        _put(self._values, place, value)
        if not self.frozen:
            self._unsaved.pop(place, None)
            self._unsaved[place] = value
            self.save()

    def save(self) -> None:
        """Reads the file afresh, to keep what an editor or another copy has changed."""
        if not self._unsaved:
            return
        try:
            files.make_folder(self.path.parent)
            with files.locked(self.path):
                changes = {("version",): FORMAT_VERSION, **self._unsaved}
                files.write_text(self.path, _edited(self._read(), changes))
            self._unsaved.clear()
        except RefusalError as error:
            self._tell(f"Settings are not being saved. {error}")

    def _name_a_misspelt_key(self) -> None:
        """Any other unknown key may be a later release's, and is kept without a word."""
        for key, value in self._values.items():
            known = key in GENERAL or isinstance(value, dict)
            if not known and (
                near := get_close_matches(key.lower(), GENERAL, 1, _MISSPELT_LIKENESS)
            ):
                self.complain(f"there is no setting {quoted(key)}; did you mean {near[0]}?")
                return

    def _read(self) -> tomlkit.TOMLDocument:
        """Refuses if there is a file that must not be written over."""
        try:
            source = read_source(self.path, MAX_SETTINGS_BYTES)
        except RefusalError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return tomlkit.document()
            self._tell(str(error))
            raise
        try:
            document = tomlkit.parse(source.text())
            str(document.unwrap())  # fails now, not later, on a number with too many digits to show
        except (RefusalError, TOMLKitError, RecursionError, ValueError) as error:
            line = f" (see line {error.line})" if hasattr(error, "line") else ""
            self._tell(files.set_aside(self.path) + line)
            if self.path.exists():
                raise RefusalError(f"{self.path} is damaged") from error
            return tomlkit.document()
        version = document.get("version")
        if isinstance(version, int) and version > FORMAT_VERSION:
            self.complain(
                f"settings format {version} is newer than this program's {FORMAT_VERSION}; "
                "update GPU Puzzles"
            )
            raise NewerVersionError(f"{self.path} is from a newer version")
        return document


def _edited(document: tomlkit.TOMLDocument, changes: Mapping[Place, object]) -> str:
    """TOML Kit can misplace a table among dotted keys. Then the file is laid out afresh."""
    values, lines = document.unwrap(), document.as_string().split("\n")
    for place, value in changes.items():
        _put(values, place, value)
    with contextlib.suppress(TOMLKitError, ValueError):
        for place, value in changes.items():
            _put(document, place, value)
        if tomlkit.parse(text := document.as_string()).unwrap() == values:
            return text
    comments = "".join(f"{line}\n" for line in lines if line.startswith("#"))
    return comments + tomlkit.dumps(values)


def _put(table: Any, place: Place, value: object) -> None:
    for key in place[:-1]:
        if not isinstance(table.get(key), dict):
            table[key] = {}
        table = table[key]
    if value is None:
        table.pop(place[-1], None)
    else:
        table[place[-1]] = value
