"""The keys that work a menu, as its legend shows them."""

from gpu_puzzles.app.input.keymap import PAD, key_label
from gpu_puzzles.ui.menus.pages import MOVES
from gpu_puzzles.ui.widgets import Legend


def menu_legend(on_pad: bool, **labels: str) -> Legend:
    """Each keyword names its moves, as in `left_right="Mode"`. An empty label is left out."""
    keys = [key for key in MOVES if key.startswith(PAD) == on_pad]

    def cap(move: str) -> str:
        return key_label(next(key for key in keys if MOVES[key] == move))

    return [(list(map(cap, moves.split("_"))), label) for moves, label in labels.items() if label]
