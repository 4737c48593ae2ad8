"""Which key or button gives which command. They go by name, so this needs no window."""

import math
from collections.abc import Sequence

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.present.controls import ALL_GAMES, SHARED, Binding
from gpu_puzzles.present.overlay.key_names import button_name, key_name
from gpu_puzzles.present.presentation import Prompt
from gpu_puzzles.sim.players import SECOND, for_side, side_of
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.storage.settings import Settings
from gpu_puzzles.storage.settings_schema import default_bindings, two_people

PAD = "pad:"  # starts the name of a pad's button

_DIRECTIONS = ("left", "up", "down", "right")
_KEY_LABELS = {
    "LEFT": "←",
    "RIGHT": "→",
    "UP": "↑",
    "DOWN": "↓",
    "BACKSPACE": "⌫",
    "ESCAPE": "Esc",
    "PAGEUP": "PgUp",
    "PAGEDOWN": "PgDn",
    "LSHIFT": "Shift",
    "RSHIFT": "Right shift",
    "LCTRL": "Ctrl",
    "RCTRL": "Right ctrl",
    "EQUAL": "=",
    "MINUS": "−",
    "PLUS": "+",
    "SLASH": "/",
    "COMMA": ",",
    "PERIOD": ".",
    "RETURN": "Enter",
    "pad:dpleft": "◀",
    "pad:dpright": "▶",
    "pad:dpup": "▲",
    "pad:dpdown": "▼",
    "pad:leftshoulder": "LB",
    "pad:rightshoulder": "RB",
    "pad:lefttrigger": "LT",
    "pad:righttrigger": "RT",
    "pad:leftstick": "LS",
    "pad:rightstick": "RS",
}


def key_label(key: str) -> str:
    if key.startswith(PAD):  # either player's
        key = PAD + side_of(key.removeprefix(PAD))[1]
    return _KEY_LABELS.get(key) or key.removeprefix(PAD).replace("_", " ").strip().capitalize()


def sources(binding: Binding, pad: bool) -> tuple[str, ...]:
    return tuple(PAD + button for button in binding.pad) if pad else binding.keys


def bindings_of(settings: Settings, scope: str) -> tuple[Binding, ...]:
    """A game's bindings, or those of ALL_GAMES, as the person has set them."""
    keys, buttons = settings.table("keys", scope), settings.table("buttons", scope)

    def defaults(binding: Binding, device: str, names: tuple[str, ...]) -> tuple[str, ...]:
        """An action of later rules does not take a key that the person has given another job."""
        if binding.since_rules == 1:
            return names
        chosen = [
            *settings.table(device, scope).values(),
            *settings.table(device, ALL_GAMES).values(),
        ]
        return tuple(name for name in names if not any(name in taken for taken in chosen))

    return tuple(
        binding._replace(
            keys=tuple(keys.get(binding.command, defaults(binding, "keys", binding.keys))),
            pad=tuple(buttons.get(binding.command, defaults(binding, "buttons", binding.pad))),
        )
        for binding in default_bindings(scope)
    )


def rebind(settings: Settings, scope: str, command: str, key: str, adding: bool = False) -> None:
    """An action that loses its only key to this one gets this one's old key.

    With `adding` its other keys stay, so it has none to give, and a key that it has is taken off.
    """
    pad = key.startswith(PAD)
    key = PAD + button_name(key.removeprefix(PAD)) if pad else key_name(key)
    for other in catalog.PACKAGES if scope == ALL_GAMES else (ALL_GAMES,):
        in_matches = () if other == ALL_GAMES else bindings_of(settings, two_people(other))
        for binding in (*bindings_of(settings, other), *in_matches):
            if key in sources(binding, pad):
                where = "every game" if other == ALL_GAMES else catalog.game(other).title
                raise RefusalError(f"{key_label(key)} is taken: {binding.label}, in {where}.")
    bindings = bindings_of(settings, scope)
    held = {binding.command: sources(binding, pad) for binding in bindings}
    for binding in bindings if adding else ():
        if held[binding.command] == (key,):
            raise RefusalError(
                f"{key_label(key)} is the only {'button' if pad else 'key'} for {binding.label}."
            )
    changes = {
        loser: [kept for kept in keys if kept != key] or list(held[command][:1])
        for loser, keys in held.items()
        if key in keys
    }
    if not (adding and key in held[command]):
        changes[command] = [*held[command], key] if adding else [key]
    for changed, keys in changes.items():
        names = [name.removeprefix(PAD) for name in keys]
        settings.change(("buttons" if pad else "keys", scope, changed), names)


def reset_bindings(settings: Settings, scope: str) -> None:
    for device in ("keys", "buttons"):
        if settings.table(device, scope):
            settings.change((device, scope), None)


class Keymap:
    def __init__(
        self, game_bindings: Sequence[Binding] = (), shared: Sequence[Binding] = SHARED
    ) -> None:
        self.bindings = (*game_bindings, *shared)
        self.game_commands = frozenset(binding.command for binding in game_bindings)
        # Esc opens the menu unless it has another job, so that no binding can lock a person in.
        self._commands = {"ESCAPE": "menu"} | {
            key: binding.command
            for binding in (*shared, *game_bindings)
            for key in sources(binding, False) + sources(binding, True)
        }
        self._prompts = {pad: self._legend(pad) for pad in (False, True)}

    @classmethod
    def stored(
        cls, settings: Settings, game: str | None = None, rules: float = math.inf
    ) -> "Keymap":
        """`rules` is the version that the game is played under, if that may be an earlier one."""
        own = [b for b in bindings_of(settings, game) if b.since_rules <= rules] if game else []
        return cls(own, bindings_of(settings, ALL_GAMES))

    @classmethod
    def for_play(cls, settings: Settings, header: Header) -> "Keymap":
        """Two people each have a set of keys, and the game's usual buttons on their own pad."""
        game = header.game
        if len(header.people) < 2:
            return cls.stored(settings, game.name, game.version)
        buttons = {
            for_side(side, binding.command): tuple(for_side(side, name) for name in binding.pad)
            for binding in bindings_of(settings, game.name)
            for side in header.people
        }
        own = [
            b._replace(pad=buttons[b.command]) for b in bindings_of(settings, two_people(game.name))
        ]
        shared = [
            b._replace(pad=(*b.pad, *(for_side(SECOND, name) for name in b.pad)))
            for b in bindings_of(settings, ALL_GAMES)
            if b.command != "hint"
        ]
        return cls(own, shared)

    def command(self, key: str) -> str | None:
        return self._commands.get(key)

    def labels(self, command: str, pad: bool = False) -> list[str]:
        keys = (key for b in self.bindings if b.command == command for key in sources(b, pad))
        return [key_label(key) for key in keys if self._commands[key] == command]

    def label(self, command: str, pad: bool = False) -> str:
        return next(iter(self.labels(command, pad)), "")

    def prompts(self, pad: bool = False) -> tuple[Prompt, ...]:
        return self._prompts[pad]

    def _legend(self, pad: bool) -> tuple[Prompt, ...]:
        """Directions that have no buttons of their own share its first line."""
        offered = {binding.command: binding for binding in self.bindings if binding.prompt}
        prompts = [
            Prompt(command, binding.label, self.label(command, pad), binding.clickable)
            for command, binding in offered.items()
        ]
        keys = (self.label(way, pad) for way in _DIRECTIONS if way not in offered)
        if moves := " ".join(filter(None, keys)):
            prompts.insert(0, Prompt("move", "Move", moves, clickable=False))
        return tuple(prompts)
