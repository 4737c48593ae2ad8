"""How the program was started."""

from dataclasses import dataclass, field
from pathlib import Path

from gpu_puzzles import catalog
from gpu_puzzles.attract.show_file import NO_FILE, ShowFile
from gpu_puzzles.bots.choosing import EXPERT


@dataclass(frozen=True)
class WindowOptions:
    """What flags have asked for. None leaves a matter to the settings."""

    size: tuple[int, int] | None = None
    fullscreen: bool | None = None
    monitor: int | None = None  # from 1
    quality: str | None = None
    reduced_motion: bool | None = None
    backgrounds: Path | None = None
    muted: bool = False
    announce: bool = False
    # The attract show:
    games: tuple[str, ...] = field(default_factory=lambda: tuple(catalog.PACKAGES))
    bot: str = EXPERT
    seed: int | None = None
    wall: bool = False
    kiosk: bool = False
    screensaver: bool = False
    host_window: int | None = None  # another program's X11 window, to draw into
    show_file: ShowFile = NO_FILE
