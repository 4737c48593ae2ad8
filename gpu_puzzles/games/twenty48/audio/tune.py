"""The tune of 2048: an unhurried electric piano."""

from gpu_puzzles.audio import instruments
from gpu_puzzles.audio.music import Theme, Tune
from gpu_puzzles.games.twenty48.audio.ambience import AMBIENCE

TUNE = Tune(
    beats_per_minute=84,
    verse=Theme("F C Dm Am", "a..C..E. ..D.g... a..C..D. C.a.e..."),
    chorus=Theme("F G Em Am", "C.E.G..E D...b.D. E..D..g. a...C.a."),
    lead=instruments.keys,
    backing=instruments.harp,
    arpeggio="0.2.1.3.",
    bass="x....x..",
    kick="x....x..",
    swing=0.2,
    pad=instruments.flutes,
    hat=instruments.shaker,
    snare=instruments.rim,
    gain=1.35,
    ambience=AMBIENCE,
)
