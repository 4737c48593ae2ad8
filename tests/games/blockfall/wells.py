"""Ways to set up and play a well, which the Blockfall tests share."""

from hypothesis import strategies as st

from gpu_puzzles import catalog
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.blockfall.rules.pieces import KINDS
from gpu_puzzles.games.blockfall.rules.well import Well

kinds = st.sampled_from(KINDS)


def _letters(bits):
    return f"{bits:010b}".replace("0", ".").replace("1", "X")


_any_row = st.integers(0, 1022)
_sparse_row = st.tuples(_any_row, _any_row).map(lambda pair: pair[0] & pair[1])
_slotted_row = st.tuples(st.integers(0, 9), st.sampled_from((1, 3, 7))).map(
    lambda gap: 1023 & ~(gap[1] << gap[0])
)
open_rows = st.one_of(_any_row, _sparse_row, _slotted_row).map(_letters)
wells = st.lists(open_rows, max_size=19).map(Well.of)


def tap(action):
    return [(action, 1), (action, 0)] if action in ("left", "right", "down") else [(action, 0)]


class Play:
    def __init__(self, queue="T", board="..........", mode="marathon", seed=1, rules=2, **options):
        source = board and Source.of_text(board.replace(" ", "\n"))
        self.game = catalog.rules("blockfall", rules)
        self.state = self.game.start(
            self.game.setup(mode, seed, {"queue": queue, **options}, source)
        )
        self.log = []  # (tick, event)

    @property
    def piece(self):
        return self.state.piece

    def tick(self, *inputs):
        assert all(map(self.game.allows, inputs))
        self.state, events = self.game.step(self.state, inputs)
        self.log += [(self.state.tick, event) for event in events]
        return self

    def wait(self, ticks):
        for _ in range(ticks):
            self.tick()
        return self

    def taps(self, actions):
        """A tick for each; `sink` taps Down to the floor."""
        for action in actions.split():
            self.tick(*(tap("down") * 25 if action == "sink" else tap(action)))
        return self

    def events(self, kind):
        return [event for _, event in self.log if isinstance(event, kind)]

    def ticks_of(self, kind):
        return [tick for tick, event in self.log if isinstance(event, kind)]
