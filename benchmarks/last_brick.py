"""How many returns a Bricks bot spends on the last brick of each level of the campaign.

uv run python benchmarks/last_brick.py --seed 2000 --count 10
"""

from collections import Counter

import click

from gpu_puzzles import catalog
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.sim.replay import Header


def returns_on_last_bricks(pilot: Autopilot) -> list[int]:
    spent, since = [], None
    while pilot.playing:
        pilot.step()
        state = pilot.run.state
        if state.grid.bricks == 1 and since is None:
            since = state.returns
        if len(state.level_scores) > len(spent):
            spent.append(0 if since is None else state.returns - since)
            since = None
    return spent


@click.command()
@click.option("--seed", default=2000)
@click.option("--count", default=10)
@click.option("--bot", default="expert")
def main(seed: int, count: int, bot: str) -> None:
    game, levels = catalog.game("bricks"), Counter[int]()
    for number in range(seed, seed + count):
        pilot = Autopilot(Header(game, game.setup("campaign", number), bot))
        spent = returns_on_last_bricks(pilot)
        levels.update(spent)
        click.echo(f"seed {number}: {pilot.run.summary.outcome}, {spent}")
    for returns, times in sorted(levels.items()):
        click.echo(f"{returns} returns: {times} levels")


if __name__ == "__main__":
    main()
