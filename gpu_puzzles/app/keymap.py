"""Which key gives which command. Keys go by pyglet's names, so this needs no window."""

from collections.abc import Sequence

from gpu_puzzles.ui.controls import Binding
from gpu_puzzles.ui.presentation import Prompt

SHARED = (
    Binding("hint", "Hint", ("H",), ("y",), prompt=True),
    Binding("pause", "Pause", ("P",)),
    Binding("step", "Step 0.1 s while paused", ("N",)),
    Binding("restart", "Restart", ("R",)),
    Binding("help", "How to play", ("F1",)),
    Binding("fullscreen", "Fullscreen", ("F11",)),
    Binding("screenshot", "Screenshot", ("F12",)),
    Binding("menu", "Menu", ("ESCAPE",), ("start",), prompt=True),
)

_KEY_LABELS = {
    "LEFT": "←",
    "RIGHT": "→",
    "UP": "↑",
    "DOWN": "↓",
    "BACKSPACE": "⌫",
    "ESCAPE": "Esc",
    "RETURN": "Enter",
}


def key_label(key: str) -> str:
    return _KEY_LABELS.get(key) or key.replace("_", " ").strip().capitalize()


class Keymap:
    def __init__(self, game_bindings: Sequence[Binding] = ()) -> None:
        self.bindings = (*game_bindings, *SHARED)
        self.game_commands = frozenset(binding.command for binding in game_bindings)
        self._commands = {key: b.command for b in self.bindings for key in b.keys}
        self.prompts = tuple(
            Prompt(b.command, b.label, self.label(b.command)) for b in self.bindings if b.prompt
        )

    def command(self, key: str) -> str | None:
        return self._commands.get(key)

    def label(self, command: str) -> str:
        keys = (key for b in self.bindings if b.command == command for key in b.keys)
        return key_label(next(keys, ""))
