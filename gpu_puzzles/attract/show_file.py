"""The show file, in which an owner names the show and lists its rounds."""

from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct, defstruct

from gpu_puzzles import catalog
from gpu_puzzles.attract.quiet_hours import QuietHours, read_quiet_hours
from gpu_puzzles.base import schema
from gpu_puzzles.base.errors import RefusalError, quoted
from gpu_puzzles.base.schema import ReadBy
from gpu_puzzles.base.textfile import KILOBYTE, beside, read_source
from gpu_puzzles.base.values import suggestion
from gpu_puzzles.gfx.photos import load_logo
from gpu_puzzles.sim.run import Run, naming_desync
from gpu_puzzles.ui.show.brand import LOGO_PIXELS, Brand, Logo, QrCode

ROUND_SECONDS = 20.0
MOST_BYTES = 64 * KILOBYTE
LONGEST_TITLE, LONGEST_MESSAGE = 80, 1000  # characters


class Entry(NamedTuple):
    """One round. With nothing else said, a bot plays the next game in turn."""

    game: str | None = None
    mode: str | None = None
    scores: Literal["today", "all", "any"] | None = None  # "any" leaves out a table that is empty
    wall: bool = False
    replay: Path | Literal["today"] | None = None  # or the day's best game


class ShowFile(NamedTuple):
    brand: Brand = Brand()
    round_seconds: float = ROUND_SECONDS
    visitor_minutes: float | None = None
    quiet_hours: QuietHours | None = None
    turns: int = 0  # of the picture: quarter turns, clockwise
    rounds: tuple[Entry, ...] = ()


NO_FILE = ShowFile()


class _Round(Struct):
    def __post_init__(self) -> None:
        given: Any = self
        kinds = [key for key in ("game", "scores", "wall", "replay") if getattr(self, key)]
        if len(kinds) > 1 and kinds != ["game", "scores"]:
            raise RefusalError(f"{' and '.join(kinds)} each need a [[round]] of their own")
        if given.mode is not None:
            if given.wall or given.replay:
                raise RefusalError("mode is for a round with a game, or with scores")
            names = [given.game] if given.game else catalog.PACKAGES
            modes = {mode: None for name in names for mode in catalog.game(name).modes}
            if given.mode not in modes:
                cause = f"{given.game or 'there'} {'has' if given.game else 'is'} no mode"
                raise RefusalError(f"{cause} {quoted(given.mode)}; {suggestion(given.mode, modes)}")


def load_show_file(path: Path | None) -> ShowFile:
    """Checks all of it, and the files that it names."""
    if path is None:
        return NO_FILE
    given: Any = schema.load(read_source(path, MOST_BYTES), _schema(path.absolute().parent))
    rounds = (Entry(r.game, r.mode, r.scores, r.wall, r.replay) for r in given.round)
    return ShowFile(
        Brand(given.title, given.message, given.logo, given.link),
        given.round_seconds,
        given.visitor_minutes,
        given.quiet_hours,
        given.rotate % 360 // 90,
        tuple(rounds),
    )


def _schema(folder: Path) -> type[Struct]:
    """It is made for each file, since paths count from there."""

    def logo(name: str) -> Logo:
        path = beside(folder, name)
        try:
            return Logo.of(load_logo(path, LOGO_PIXELS))
        except RefusalError as error:
            raise RefusalError(f"{path}: {error}") from error

    def replay(name: str) -> Path | str:
        if name.lower() == "today":
            return "today"
        played = catalog.load_replay(path := beside(folder, name))
        with naming_desync(path):
            Run(played).seek(played.length)
        return path

    a_round: Any = defstruct(
        "Round",
        [
            ("game", Literal[tuple(catalog.PACKAGES)], None),
            ("mode", Annotated[str, ReadBy(str.lower)], None),
            ("scores", Literal["today", "all"], None),
            ("wall", bool, False),
            ("replay", Annotated[str, ReadBy(replay)], None),
        ],
        bases=(_Round,),
    )
    return defstruct(
        "Show",
        [
            ("title", _text(LONGEST_TITLE), ""),
            ("message", _text(LONGEST_MESSAGE), ""),
            ("logo", Annotated[str, ReadBy(logo)], None),
            ("link", Annotated[str, ReadBy(QrCode.of)], None),
            ("round_seconds", Annotated[float, Meta(ge=10, le=120)], ROUND_SECONDS),
            ("visitor_minutes", Annotated[float, Meta(gt=0, le=600)], None),
            ("quiet_hours", Annotated[str, ReadBy(read_quiet_hours)], None),
            ("rotate", Literal[0, 90, 180, 270, -90], 0),
            ("round", list[a_round], []),
        ],
    )


def _text(longest: int) -> Any:
    return Annotated[
        str, Meta(max_length=longest, description=f"text of up to {longest} characters")
    ]
