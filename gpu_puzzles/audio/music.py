"""A game's tune and its arrangement, which is a pure function of the step and the tension.

Every key here holds all five notes of `synth.scale`, so any effect fits any tune.
"""

from collections.abc import Iterator
from typing import NamedTuple

from gpu_puzzles.audio import instruments
from gpu_puzzles.audio.ambience import NOWHERE, Ambience, prepare
from gpu_puzzles.audio.bus import sampled
from gpu_puzzles.audio.synth import SAMPLE_RATE
from gpu_puzzles.fx.cues import Recipe
from gpu_puzzles.fx.easing import progress
from gpu_puzzles.sim.rng import noise

STEPS_PER_BAR, BARS_PER_THEME = 8, 4
# Each key's signature: the melody's letters that it sharpens or flattens.
KEYS: dict[str, dict[str, int]] = {
    "C": {},
    "Am": {},
    "F": {"b": -1},
    "Dm": {"b": -1},
    "G": {"f": 1},
    "Em": {"f": 1},
}
# Each chord's bass note and voicing, in semitones from middle C.
CHORDS = {
    "C": (-24, (-5, 0, 4)),
    "Cmaj7": (-24, (-5, -1, 4)),
    "D": (-22, (-3, 2, 6)),
    "Dm": (-22, (-3, 0, 5)),
    "Em": (-20, (-5, -1, 2)),
    "F": (-19, (-3, 0, 4)),
    "G": (-17, (-5, -1, 2)),
    "Gm": (-17, (-2, 2, 5)),
    "Am": (-27, (-5, 0, 4)),
    "Bb": (-26, (-3, 2, 5)),
}
# The melody and the arpeggio sound an octave above their names, where a small speaker plays them.
_OCTAVE = 12
_MELODY_NOTES = dict(
    zip("cdefgabCDEFGA", (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21), strict=True)
)
# Four bars a letter: a and b are the themes, in capitals with their melody, and - is a breather.
# A loop of about three minutes in which the melody often rests wears well.
FORM = "aAAbBBa-AbBaABb-"


class Theme(NamedTuple):
    chords: str  # four names
    melody: str  # four bars of eight: c to b, an octave up C to A, and . for a rest


class Tune(NamedTuple):
    beats_per_minute: float
    verse: Theme
    chorus: Theme
    lead: Recipe
    backing: Recipe
    # One bar each. A digit is a note of the chord, from its lowest; x is a hit and . a rest.
    arpeggio: str
    bass: str
    kick: str
    key: str = "C"
    swing: float = 0.0  # how late the off-beats are, as a share of a step
    pad: Recipe = instruments.strings
    hat: Recipe = instruments.hat
    snare: Recipe = instruments.snare
    gain: float = 1.0
    ambience: Ambience = NOWHERE  # the place that it is heard in

    def sample_of(self, step: int) -> int:
        return round((step + self.swing * (step % 2)) * 30 / self.beats_per_minute * SAMPLE_RATE)


class Played(NamedTuple):
    instrument: Recipe
    note: int
    level: float
    pan: float = 0.0


def notes_at(tune: Tune, step: int, tension: float) -> Iterator[Played]:
    """Tension brings in the hi-hat, then the kick, then the snare and a driving bass."""
    bar, beat = divmod(step, STEPS_PER_BAR)
    letter = FORM[bar // BARS_PER_THEME % len(FORM)]
    theme = tune.chorus if letter in "bB" else tune.verse
    root, voicing = CHORDS[theme.chords.split()[bar % BARS_PER_THEME]]
    touch = 0.8 + 0.2 * noise(step)
    energy = tension + {"-": -0.15, "a": 0.1, "A": 0.15, "b": 0.25, "B": 0.3}[letter]

    if beat == 0:
        for place, note in enumerate(voicing):
            yield Played(tune.pad, note, 0.05, 0.7 * (place - 1))
    if letter != "-" and tune.bass[beat] != ".":
        yield Played(instruments.bass, root, 0.17 * touch)
    elif level := progress(energy, 0.75, 0.25):
        yield Played(instruments.bass, root + _OCTAVE, 0.06 * level)
    if (place_name := tune.arpeggio[beat]) != ".":
        octave, place = divmod(int(place_name), len(voicing))
        note, level = voicing[place] + _OCTAVE * (octave + 1), (0.06 + 0.03 * tension) * touch
        yield Played(tune.backing, note, level, 0.5 * (place - 1) + 0.2 * octave)
    name = theme.melody.replace(" ", "")[step % (STEPS_PER_BAR * BARS_PER_THEME)]
    if letter.isupper() and name != ".":
        note = _MELODY_NOTES[name] + KEYS[tune.key].get(name.lower(), 0) + _OCTAVE
        yield Played(tune.lead, note, 0.095 * touch, 0.1)

    if level := progress(energy, 0.0, 0.4):
        yield Played(tune.hat, 0, (0.08 if beat % 2 else 0.04) * level * touch, 0.3)
    if tune.kick[beat] != "." and (level := progress(energy, 0.2, 0.5)):
        yield Played(instruments.kick, 0, 0.15 * level)
    if beat % 4 == 2 and (level := progress(energy, 0.5, 0.4)):
        yield Played(tune.snare, 0, 0.14 * level, -0.1)


def rehearse(tune: Tune) -> None:
    """Synthesises its notes and its place ahead of time, so that live playback never waits."""
    prepare(tune.ambience)
    for step in range(len(FORM) * BARS_PER_THEME * STEPS_PER_BAR):
        for played in notes_at(tune, step, 1.0):
            sampled(played.instrument, played.note)
