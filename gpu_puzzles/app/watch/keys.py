"""The viewer's commands and their keys, which are fixed."""

from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.present.controls import Binding

SKIP_SECONDS = 5.0
FRAME_SECONDS, STEP_SECONDS = 1 / 60, 0.1

BINDINGS = (
    Binding("pause", "Pause", ("SPACE", "P"), ("a",)),
    Binding("step", "Step 0.1 s", ("N",), ("back",)),
    Binding("rewind", "Back 5 s", ("LEFT",), ("dpleft",)),
    Binding("forward", "Forward 5 s", ("RIGHT",), ("dpright",)),
    Binding("frame back", "Back one frame", ("COMMA",), ("lefttrigger",)),
    Binding("frame", "Forward one frame", ("PERIOD",), ("righttrigger",)),
    Binding("slower", "Slower", ("DOWN",), ("dpdown",)),
    Binding("faster", "Faster", ("UP",), ("dpup",)),
    Binding("previous", "Previous big moment", ("PAGEUP",), ("leftshoulder",)),
    Binding("next", "Next big moment", ("PAGEDOWN",), ("rightshoulder",)),
    Binding("start", "Start", ("HOME",)),
    Binding("end", "End", ("END",)),
    Binding("inputs", "Inputs", ("TAB", "I"), ("y",)),
    Binding("director", "Director", ("C", "F5"), ("leftstick",)),
    Binding("slow motion", "Slow motion", ("S", "F6")),
    Binding("put back", "Put the camera back", ("BACKSPACE",)),
    Binding("still", "Save a still", ("F8",)),
    Binding("camera", "Camera", ("V", "F7"), ("rightstick",)),
    Binding("take over", "Take over", ("RETURN", "ENTER", "T"), ("x",)),
    Binding("help", "Keys", ("F1",)),
    Binding("exit", "Back", ("ESCAPE",), ("b", "start")),
)
KEYMAP = Keymap(BINDINGS, shared=())
STEPS = {"frame back": -FRAME_SECONDS, "frame": FRAME_SECONDS, "step": STEP_SECONDS}
SKIPS = {"rewind": -SKIP_SECONDS, "forward": SKIP_SECONDS}
LOOKS = {"NUM_4": (-1, 0), "NUM_6": (1, 0), "NUM_8": (0, 1), "NUM_2": (0, -1)}
ZOOMS = {"EQUAL": 1, "PLUS": 1, "NUM_ADD": 1, "MINUS": -1, "NUM_SUBTRACT": -1}
HELP = (
    "The diamonds on the timeline are the big moments. Drag along it to seek.",
    "Take over to play on from here, in a new replay. This one never changes.",
    "Drag the picture to look round it, or with the right button to pan. + and − zoom.",
)


def labels(on_pad: bool) -> dict[str, str]:
    """By command, for those that the device has a key for."""
    found = {b.command: KEYMAP.label(b.command, on_pad) for b in BINDINGS}
    return {command: label for command, label in found.items() if label}
