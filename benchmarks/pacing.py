"""Holds the show's rules of pacing against many seeds, and times the bots. Nothing is drawn.

uv run python -m benchmarks.pacing --seeds 20 --bot expert
"""

import statistics
import time
from collections import Counter

import click

from gpu_puzzles import catalog
from gpu_puzzles.attract.demo_game import DemoGame
from gpu_puzzles.attract.performing import perform
from gpu_puzzles.attract.schedule import Schedule
from gpu_puzzles.attract.show_file import ROUND_SECONDS
from gpu_puzzles.attract.supply import load_batches
from gpu_puzzles.cli import output
from gpu_puzzles.sim.players import VERSUS
from tests.attract.pacing import broken_rules


def measure(name: str, mode: str | None, bot: str, seeds: int) -> dict[str, object]:
    broken: Counter[str] = Counter()
    lengths, costs, paced = [], [], 0
    for seed in range(seeds):
        order = Schedule([name], bot, seed).order(0, name, mode, ROUND_SECONDS, directed=True)
        started, demo = time.process_time(), DemoGame(name)
        load_batches(demo, order, perform(order))
        costs.append(time.process_time() - started)
        edit = demo.cut(ROUND_SECONDS, directed=True)
        broken.update(rules := broken_rules(demo, edit))
        lengths.append(edit.duration)
        paced += not rules
    return {
        "game": name + f" {mode}" * bool(mode),
        "well_paced": f"{paced} of {seeds}",
        "seconds": f"{min(lengths):.0f} to {max(lengths):.0f}",
        "bot_cpu_share": round(statistics.median(costs) / statistics.mean(lengths), 2),
        "broken": ", ".join(broken),
    }


@click.command()
@click.option("--seeds", default=20)
@click.option("--bot", default="expert")
def main(seeds: int, bot: str) -> None:
    rounds = [(name, None) for name in catalog.PACKAGES]
    rounds += [(name, VERSUS) for name in catalog.PACKAGES if catalog.game(name).match]
    rows = []
    for name, mode in rounds:
        rows.append(measure(name, mode, bot, seeds))
        click.echo(rows[-1], err=True)
    output.print_table(rows)


if __name__ == "__main__":
    main()
