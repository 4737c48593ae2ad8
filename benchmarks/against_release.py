"""`bench` of this checkout and of an earlier commit, turn about, in one run.

Each figure is the least of the rounds, since other work on the machine only ever adds time.
uv run python benchmarks/against_release.py --quality low --quality high
"""

import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import click

from gpu_puzzles import catalog
from gpu_puzzles.cli import output
from gpu_puzzles.gfx.look import TIERS

ROOT = Path(__file__).parent.parent
RELEASE = "55c7226"
FIGURES = ("python_ms", "frame_ms")


def bench(checkout: Path, flags: list[str]) -> dict[str, float]:
    command = [sys.executable, "-m", "gpu_puzzles", "bench", "--json", *flags]
    done = subprocess.run(command, cwd=checkout, stdout=subprocess.PIPE, check=True)
    (result,) = json.loads(done.stdout)["results"]
    return result


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(list(catalog.PACKAGES)))
@click.option("--commit", default=RELEASE)
@click.option("--quality", "tiers", multiple=True, default=["high"], type=click.Choice(list(TIERS)))
@click.option("--size", default="1280x720")
@click.option("--rounds", default=3)
def main(games: tuple[str, ...], commit: str, tiers: list[str], size: str, rounds: int) -> None:
    rows = []
    with tempfile.TemporaryDirectory() as earlier:
        archive = subprocess.run(
            ["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True
        )
        subprocess.run(["tar", "x", "-C", earlier], input=archive.stdout, check=True)
        for quality in tiers:
            for game in games or catalog.PACKAGES:
                flags = ["--games", game, "--quality", quality, "--size", size]
                results = defaultdict(list)
                for side, checkout in [("then", Path(earlier)), ("now", ROOT)] * rounds:
                    results[side].append(bench(checkout, flags))
                row: dict[str, object] = {"game": game, "quality": quality}
                for figure in FIGURES:
                    then, now = (min(one[figure] for one in side) for side in results.values())
                    row[figure] = f"{then:.2f} → {now:.2f} (×{now / then:.2f})"
                rows.append(row)
    output.print_table(rows)


if __name__ == "__main__":
    main()
