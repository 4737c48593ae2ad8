"""The tune of Color Pop: a steel drum over a bouncing marimba."""

from gpu_puzzles.audio import instruments
from gpu_puzzles.audio.music import Theme, Tune
from gpu_puzzles.games.colorpop.audio.ambience import AMBIENCE

TUNE = Tune(
    beats_per_minute=116,
    verse=Theme("Cmaj7 Am F G", "g.CD.E.C a.C.E... a.CD.C.a g.b.D..."),
    chorus=Theme("F G Cmaj7 Am", "A.G.E.C. D.EG..D. E.G.E.DC a..C.a.."),
    lead=instruments.steel_drum,
    backing=instruments.marimba,
    arpeggio=".1.2.1.3",
    bass="x..xx...",
    kick="x...x...",
    swing=0.26,
    pad=instruments.flutes,
    hat=instruments.shaker,
    snare=instruments.rim,
    gain=1.15,
    ambience=AMBIENCE,
)
