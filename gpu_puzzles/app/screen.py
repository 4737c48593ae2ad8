"""A screen is what the window shows and gives input to. Screens make no GL calls of their own."""

from typing import Literal, NamedTuple, Protocol

from gpu_puzzles.audio.speakers import Speakers
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.worker import Worker


class Mouse(NamedTuple):
    kind: Literal["move", "press", "release", "scroll"]
    button: Literal["left", "middle", "right", "none"]
    pixels: tuple[float, float]  # logical pixels from the top left
    hud: tuple[float, float]
    seconds: float
    scroll: float = 0.0


class Host(Protocol):
    """What the window offers its screens."""

    look: Look
    worker: Worker
    speakers: Speakers

    def show(self, screen: "Screen") -> None: ...

    def announce(self, status: str) -> None: ...

    def confine_pointer(self, confined: bool) -> None: ...

    def perform(self, command: str) -> None:
        """Carries out `fullscreen`, `screenshot` or `quit`."""


class Screen:
    def __init__(self, host: Host) -> None:
        self.host = host

    def update(self, elapsed: float) -> None:
        pass

    def frame(self, size: tuple[int, int]) -> Frame:
        raise NotImplementedError

    def key_down(self, key: str) -> None:
        pass

    def key_up(self, key: str) -> None:
        pass

    def mouse(self, event: Mouse) -> None:
        pass

    def lose_focus(self) -> None:
        pass

    def leave(self) -> None:
        """Another screen takes over, or the window closes."""
