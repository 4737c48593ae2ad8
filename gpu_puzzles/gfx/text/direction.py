"""Orders a line that mixes left-to-right and right-to-left scripts.

These are the implicit rules of Unicode's bidirectional algorithm (UAX #9). Its explicit embeddings
and its pairing of brackets are left out.
"""

import re
import unicodedata

_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "9", "AN": "9", "NSM": "^", "CS": ",", "ET": "%"}


def levels(text: str) -> list[int]:
    """For each character: even if it runs from left to right, and higher where it is nested."""
    kinds = "".join(_KINDS.get(unicodedata.bidirectional(character), " ") for character in text)
    kinds = re.sub(r"(.)\^+", lambda mark: mark[1] * len(mark[0]), kinds)
    kinds = re.sub("%*9+(,9+)*%*", lambda number: "9" * len(number[0]), kinds)
    base = next((kind for kind in kinds if kind in "LR"), "L")
    kinds = re.sub("L[^R]*", lambda run: run[0].replace("9", "L"), base + kinds) + base

    def neutral(run: re.Match[str]) -> str:
        before, after = kinds[run.start() - 1], kinds[run.end()]
        sides = {before.replace("9", "R"), after.replace("9", "R")}
        return (sides.pop() if len(sides) == 1 else base) * len(run[0])

    by_kind = {"L": 0 if base == "L" else 2, "R": 1, "9": 2}
    return [by_kind[kind] for kind in re.sub("[^LR9]+", neutral, kinds)[1:-1]]


def visual_order(run_levels: list[int]) -> list[int]:
    """The runs' indices from left to right."""
    order = list(range(len(run_levels)))
    for level in (2, 1):
        nested = "".join("x" if run_levels[index] >= level else " " for index in order)
        for span in re.finditer("x+", nested):
            order[span.start() : span.end()] = reversed(order[span.start() : span.end()])
    return order
