"""The tune of Bricks: a night drive."""

from gpu_puzzles.audio import instruments
from gpu_puzzles.audio.music import Theme, Tune
from gpu_puzzles.games.bricks.audio.ambience import AMBIENCE

TUNE = Tune(
    beats_per_minute=112,
    verse=Theme("Em Cmaj7 G D", "b..E..G. ..E.G.A. G...E.D. F...a..."),
    chorus=Theme("Am D Cmaj7 Em", "A..G..E. D..F..A. G..E..C. b..D..E."),
    lead=instruments.saw,
    backing=instruments.pluck,
    arpeggio="01231232",
    bass="x.xx.xx.",
    kick="x.x.x.x.",
    key="Em",
    gain=1.15,
    ambience=AMBIENCE,
)
