"""The tune of Mines: sparse and watchful."""

from gpu_puzzles.audio import instruments
from gpu_puzzles.audio.music import Theme, Tune
from gpu_puzzles.games.mines.audio.ambience import AMBIENCE

TUNE = Tune(
    beats_per_minute=76,
    verse=Theme("Am Em F Dm", "E....a.. ..b...g. a....C.. D...a..."),
    chorus=Theme("F Am Cmaj7 Em", "C..E..A. ..G.E... G..E..D. b....e.."),
    lead=instruments.reed,
    backing=instruments.glass,
    arpeggio="0..2..4.",
    bass="x......x",
    kick="x..x....",
    key="Am",
    swing=0.1,
    hat=instruments.shaker,
    snare=instruments.rim,
    gain=1.35,
    ambience=AMBIENCE,
)
