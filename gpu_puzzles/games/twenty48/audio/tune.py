"""The tune of 2048: an unhurried electric piano."""

from gpu_puzzles.audio import instruments
from gpu_puzzles.audio.music import Theme, Tune
from gpu_puzzles.games.twenty48.audio.ambience import AMBIENCE

TUNE = Tune(
    beats_per_minute=84,
    verse=Theme("F C Dm Bb", "a..C..E. ..D.g... a..C..D. D.a.f..."),
    chorus=Theme("Bb C Gm F", "D.F.A..F E...C.E. F..D..b. a...C.f."),
    lead=instruments.keys,
    backing=instruments.harp,
    arpeggio="0.2.1.3.",
    bass="x....x..",
    kick="x....x..",
    key="F",
    swing=0.2,
    pad=instruments.flutes,
    hat=instruments.shaker,
    snare=instruments.rim,
    gain=1.35,
    ambience=AMBIENCE,
)
