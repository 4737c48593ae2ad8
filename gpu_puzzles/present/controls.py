"""How a person's keys, pad and pointer become a game's inputs."""

from typing import Generic, Literal, NamedTuple

from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.sim.game import Inputs, S, Setup


class Binding(NamedTuple):
    """A command and its default keys (pyglet's names) and pad buttons (SDL's names)."""

    command: str
    label: str
    keys: tuple[str, ...]
    pad: tuple[str, ...] = ()
    prompt: bool = False  # it gets a button in the HUD
    clickable: bool = True  # or that only shows the key, as when a click would have no aim
    since_rules: int = 1  # the first version of the game's rules that has it


ALL_GAMES = "shared"  # stands for a game's name where settings speak of these
SHARED = (
    Binding("hint", "Hint", ("H",), ("y",), prompt=True),
    Binding("pause", "Pause", ("P",)),
    Binding("step", "Step 0.1 s", ("N",)),
    Binding("restart", "Restart", ("R",), prompt=True),
    Binding("help", "How to play", ("F1",)),
    Binding("frame_times", "Frame times", ("F3",)),
    Binding("clip", "Save the last 30 s", ("F9",)),
    Binding("fullscreen", "Fullscreen", ("F11",)),
    Binding("screenshot", "Screenshot", ("F12",)),
    Binding("menu", "Menu", ("ESCAPE",), ("start",), prompt=True),
)


class Pointer(NamedTuple):
    kind: Literal["move", "press", "release", "scroll"]
    button: Literal["left", "middle", "right", "none"]
    pixels: tuple[float, float]  # logical pixels from the top left
    hud: tuple[float, float]
    camera: Camera  # of the frame on screen: `camera.pick(*hud)` is the point on the board
    seconds: float
    scroll: float = 0.0  # smooth, for a zoom
    notches: int = 0  # whole, for steps


class Controls(Generic[S]):
    """One for each game in play. By default a command is the action of the same name."""

    confines_pointer = False
    held: tuple[str, ...] = ()  # the actions that take 1 for a press and 0 for a release

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def press(self, command: str, state: S) -> Inputs:
        return ((command, int(command in self.held)),)

    def release(self, command: str, state: S) -> Inputs:
        return ((command, 0),) if command in self.held else ()

    def tap(self, command: str) -> Inputs:
        """A press and its release, for a gesture."""
        return ((command, 1), (command, 0)) if command in self.held else ((command, 0),)

    def pointer(self, event: Pointer, state: S) -> Inputs:
        return ()

    def update(self, elapsed: float, state: S) -> Inputs:
        """Called every frame of play, for whatever repeats or glides outside the rules."""
        return ()

    def let_go(self) -> None:
        """Forgets what is held, when the game pauses or the window loses focus."""

    def view_state(self) -> object:
        """What belongs to the person and not to the game, such as hover or zoom, for the view."""
        return None
