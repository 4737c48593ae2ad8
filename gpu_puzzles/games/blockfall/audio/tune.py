"""The tune of Blockfall: steady, like falling rain."""

from gpu_puzzles.audio import instruments
from gpu_puzzles.audio.music import Theme, Tune
from gpu_puzzles.games.blockfall.audio.ambience import AMBIENCE

TUNE = Tune(
    beats_per_minute=100,
    verse=Theme("Dm Am Bb C", "D..a..F. E...C... D..b..D. E...C.g."),
    chorus=Theme("Bb C Gm Dm", "A...G.F. E...G... D..F..G. F...E.D."),
    lead=instruments.glass,
    backing=instruments.harp,
    arpeggio="02132314",
    bass="x..x..x.",
    kick="x..x..x.",
    key="Dm",
    pad=instruments.organ,
    gain=1.1,
    ambience=AMBIENCE,
)
