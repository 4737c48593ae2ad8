"""The bots of versus: how often each beats the one below, and what the experts do under attack.

uv run python benchmarks/versus.py --seed 5000 --count 100
"""

from statistics import fmean

import click

from gpu_puzzles import catalog
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.bots.trials import summarize, trial
from gpu_puzzles.games.blockfall.rules import attack
from gpu_puzzles.games.blockfall.rules.well import RUBBLE
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.replay import Header

PAIRS = (("easy", "easy"), ("medium", "easy"), ("hard", "medium"), ("expert", "hard"))
FEW = 20  # seeds, for all but the ladder
WAVES, WAVE_ROWS, WAVE_TICKS = 5, 8, ticks(10)
CHAIN = 3  # links, from which a chain counts as an attack or an answer


def header(name: str, seed: int, bot: str, opponent: str, **options: int) -> Header:
    game = catalog.game(name)
    return Header(game, game.setup("versus", seed, {"opponent": opponent, **options}), bot)


def matches(name: str, bot: str, opponent: str, seeds: range) -> str:
    played = [trial(header(name, seed, bot, opponent), None) for seed in seeds]
    summary = summarize(played)
    won = summary["shares"]["won"]
    means = {key: estimate["value"] for key, estimate in summary["means"].items()}
    seconds = fmean(one.ticks for one in played) / ticks(1)
    return (
        f"{name}: {bot} beats {opponent} in {won['value']:.0%} "
        f"({won['low']:.0%} to {won['high']:.0%}) of matches that last {seconds:.0f} s, "
        f"sends {means['sent'] / means['moves']:.2f} a move, "
        f"and thinks {summary['ms_per_move']:.1f} ms a move (99%: {summary['ms_p99']:.1f})"
    )


def rows_dug(seed: int) -> int | None:
    """The Blockfall expert alone, under waves of rows that it cannot cancel. None if it lost."""
    match = header("blockfall", seed, "expert", "easy")
    run = (pilot := Autopilot(Header(match.game.board, match.setup, "expert"))).run
    run.state = match.game.start(match.setup).sides[0].board
    for _ in range(WAVES):
        waiting = run.state.garbage._replace(ready=WAVE_ROWS)
        run.state = attack.risen(run.state._replace(garbage=waiting), [])
        pilot.play_until(run.tick + WAVE_TICKS)
        while pilot.playing and run.state.dealt_at != run.tick:
            pilot.step()
    left = sum(RUBBLE in row for row in run.state.well.rows)
    return WAVES * WAVE_ROWS - left if pilot.playing else None


def answer(seed: int) -> int | None:
    """The links that the Color Pop expert fires before the first greys fall. None if it led."""
    run = (pilot := Autopilot(header("colorpop", seed, "expert", "casual", rounds=1))).run
    while pilot.playing and max(side.board.best_chain for side in run.state.sides) < CHAIN:
        pilot.step()
    if run.state.sides[1].board.best_chain < CHAIN:
        return None
    while pilot.playing and not run.state.sides[0].board.battle.buried:
        pilot.step()
    return run.state.sides[0].board.best_chain


@click.command()
@click.option("--seed", default=5000)
@click.option("--count", default=100)
def main(seed: int, count: int) -> None:
    seeds = range(seed, seed + count)
    few = seeds[:FEW]
    for name in ("blockfall", "colorpop"):
        for bot, opponent in PAIRS:
            click.echo(matches(name, bot, opponent, few if bot == opponent else seeds))
    dug = [rows for rows in map(rows_dug, few) if rows is not None]
    click.echo(
        f"blockfall: the expert outlives {WAVES} waves of {WAVE_ROWS} rows in {len(dug)} of "
        f"{len(few)} games, and digs out {fmean(dug) / (WAVES * WAVE_ROWS):.0%} of them"
    )
    answers = [links for links in map(answer, few) if links is not None]
    click.echo(
        f"colorpop: the expert answers {sum(links >= CHAIN for links in answers)} of "
        f"{len(answers)} first chains with a chain, of {fmean(answers):.1f} links on average"
    )


if __name__ == "__main__":
    main()
