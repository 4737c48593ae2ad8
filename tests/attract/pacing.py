"""Watches a round's feats go by, with no knowledge of how it was cut."""

from itertools import pairwise


def broken_rules(demo, edit):
    shown = edit.time_map.film_time
    worthy = [moment for moment in demo.moments if moment.weight >= 1.0]
    feats = [feat for moment in worthy for feat in moment.feats]
    sights = sorted(shown(feat.birth + late) for feat in feats for late in (0.0, feat.peak))
    seen = [0.0, *(time for time in sights if 0.0 <= time <= edit.duration), edit.duration]
    rules = {
        "nothing in the first 5 s": seen[1] > 5.0,
        "10 s with nothing": max(b - a for a, b in pairwise(seen)) > 10.0,
        "ends in a feat": any(shown(m.start) < edit.duration < shown(m.end) - 1e-6 for m in worthy),
        "not about 20 s": not 14.99 <= edit.duration <= 25.01,
    }
    return [rule for rule, broken in rules.items() if broken]
