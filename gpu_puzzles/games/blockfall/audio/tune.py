"""The tune of Blockfall: steady, like falling rain."""

from gpu_puzzles.audio import instruments
from gpu_puzzles.audio.music import Theme, Tune
from gpu_puzzles.games.blockfall.audio.ambience import AMBIENCE

TUNE = Tune(
    beats_per_minute=100,
    verse=Theme("Dm Am F G", "D..a..F. E...C... C..a..C. D...b.g."),
    chorus=Theme("F C G Am", "A...G.F. E...G... D..E..G. E...C.a."),
    lead=instruments.glass,
    backing=instruments.harp,
    arpeggio="02132314",
    bass="x..x..x.",
    kick="x..x..x.",
    swing=0.0,
    pad=instruments.organ,
    gain=1.1,
    ambience=AMBIENCE,
)
