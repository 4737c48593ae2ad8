"""A screen is what the window shows and gives input to. Screens make no GL calls of their own."""

from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple, Protocol

from gpu_puzzles.attract.faults import Faults
from gpu_puzzles.audio.speakers import Speakers
from gpu_puzzles.base.worker import Worker
from gpu_puzzles.film.clips.clip import Still
from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.present.controls import Pointer
from gpu_puzzles.present.frame_builder import Composition
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.storage.scores import Scores
from gpu_puzzles.storage.settings import Settings
from gpu_puzzles.ui.menus.pages import Pages

UNDER_A_PAGE = Composition(hud_opacity=0.0, dimming=0.55)
PAGE_MARGIN = 24.0  # HUD units


class Mouse(NamedTuple):
    kind: Literal["move", "press", "release", "scroll"]
    button: Literal["left", "middle", "right", "none"]
    pixels: tuple[float, float]  # logical pixels from the top left
    hud: tuple[float, float]
    seconds: float
    scroll: float = 0.0  # in notches, of which a trackpad sends fractions
    notches: int = 0  # -1 or 1 each time that those add up to a whole one

    @property
    def clicked(self) -> bool:
        return (self.kind, self.button) == ("press", "left")

    def through(self, camera: Camera) -> Pointer:
        """As a game's controls take it."""
        kind, button, pixels, hud, seconds, scroll, notches = self
        return Pointer(kind, button, pixels, hud, camera, seconds, scroll, notches)


class Host(Protocol):
    """What the application offers its screens."""

    screen: "Screen"
    look: Look
    worker: Worker
    speakers: Speakers
    settings: Settings
    scores: Scores
    faults: Faults  # of previews
    kiosk: bool
    on_pad: bool  # the last input came from a pad, so prompts show its buttons
    pads_plugged: set[Hashable]
    monitors: int
    held: set[str]  # the keys and buttons that are down
    input_seconds: float  # how long after the last update the input being handled happened

    def show(self, screen: "Screen") -> None: ...

    def dissolve(self) -> None:
        """Lets the last picture fade out over the next ones."""

    def announce(self, status: str) -> None: ...

    def notify(self, message: str) -> None:
        """Shows a line for a few seconds, over whatever screen is up."""

    def confine_pointer(self, confined: bool) -> None: ...

    def export(self, replay: Replay, last_seconds: float | None = None) -> None:
        """Makes a video in the background."""

    def export_still(self, replay: Replay, still: Still) -> None:
        """Makes a picture of many samples in the background."""

    def watch(self, replay: Replay, on_exit: Callable[[], object]) -> None:
        """Opens the replay viewer."""

    def perform(self, command: str) -> None:
        """Carries out `home`, `attract`, `fullscreen`, `screenshot`, `frame_times` or `quit`."""


class Screen:
    hides_pointer = False  # once it has lain still for a moment
    game: str | None = None  # the one on show, which the menu then opens on
    idle_limit: float | None = None  # seconds without input, after which the show begins

    def __init__(self, host: Host) -> None:
        self.host = host

    @property
    def still(self) -> bool:
        """Only input can change the picture, so the window may stop drawing."""
        return False

    @property
    def keeps_awake(self) -> bool:
        return not self.still

    @property
    def workload(self) -> Hashable:
        """Pictures with the same one cost about the same to draw."""
        return type(self).__name__

    @property
    def keeps_pads_apart(self) -> bool:
        """Two people are playing, so it matters whose pad a button is on."""
        return False

    @property
    def takes_every_key(self) -> bool:
        """Even those for fullscreen and the like, which otherwise never reach a screen."""
        return False

    def update(self, elapsed: float) -> None:
        pass

    def frame(self, size: tuple[int, int]) -> Frame:
        raise NotImplementedError

    def upcoming(self, size: tuple[int, int]) -> Frame | None:
        """A frame like one that it will soon show, for the renderer to get ready for. Each once."""
        return None

    def key_down(self, key: str) -> None:
        """Keys have pyglet's names, and a pad's buttons have names such as "pad:a"."""

    def key_up(self, key: str) -> None:
        pass

    def mouse(self, event: Mouse) -> None:
        pass

    def look_round(self, right: float, up: float) -> None:
        """Where a pad's right stick now is, from -1 to 1."""

    def lose_focus(self) -> None:
        """The window has lost the keyboard, or a pad has been unplugged."""

    def leave(self) -> None:
        """Another screen takes over, or the window closes."""


def point_at(pages: Pages, event: Mouse) -> None:
    """Works the open page with the pointer."""
    if event.kind == "scroll":
        pages.scroll(event.notches)
    elif event.kind == "release":
        pages.let_go()
    else:
        pages.point(event.hud, event.clicked)
