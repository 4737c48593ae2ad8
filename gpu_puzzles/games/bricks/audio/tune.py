"""The tune of Bricks: a night drive."""

from gpu_puzzles.audio import instruments
from gpu_puzzles.audio.music import Theme, Tune
from gpu_puzzles.games.bricks.audio.ambience import AMBIENCE

TUNE = Tune(
    beats_per_minute=112,
    verse=Theme("Am F C G", "e..a..C. ..a.C.D. E...D.C. D...g..."),
    chorus=Theme("F G Am Em", "A..G..E. D..E..G. E..C..a. b..D..E."),
    lead=instruments.saw,
    backing=instruments.pluck,
    arpeggio="01231232",
    bass="x.xx.xx.",
    kick="x.x.x.x.",
    gain=1.15,
    ambience=AMBIENCE,
)
