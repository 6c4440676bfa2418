"""Plays each level against the one below it, in every game, and writes the results to the package's ladder.json."""

from itertools import pairwise

import typer

from crownhead.engine import Level
from crownhead.engine.ladder import Rung, load_ladder, save_ladder
from crownhead.lab.match import Match, Tally
from crownhead.machine import usable_cores
from crownhead.rules import Variant

STEPS = list(pairwise(["random", *Level]))
GRACE_SECONDS = 600
"""Under `nice`, a busy machine may keep a player waiting this long."""


def main(
    variant: list[Variant] | None = None,
    games: int = 100,
    seconds: float = 1.0,
    nodes: int | None = None,
    jobs: int | None = None,
    afresh: bool = False,
    expert: bool = False,
) -> None:
    """Goes on from the results that are there. With --nodes, Expert stops at that many and not by the clock.

    After a new network or search, --expert plays its matches again and keeps the others.
    """
    for game in variant or Variant:
        rungs = [] if afresh else [rung for rung in load_ladder(game) if not (expert and rung.level == Level.EXPERT)]
        for opponent, level in STEPS[len(rungs) :]:
            limit = nodes if level == Level.EXPERT else None
            names, tally = (f"{level} --nodes {limit}" if limit else level, opponent), Tally()
            for pair in Match(names, games, seconds, jobs or usable_cores(), GRACE_SECONDS, game).pairs():
                tally.add(pair)
            if tally.faults:
                raise SystemExit(f"{tally.faults} games of {level} against {opponent} in {game} were forfeited.")
            print(f"{game}, {level} against {opponent}: {tally}, {tally.share:.1%} (target 70%)", flush=True)
            rungs.append(
                Rung(level, opponent, tally.wins, tally.draws, tally.losses, None if limit else seconds, limit)
            )
            save_ladder(game, rungs)


if __name__ == "__main__":
    typer.run(main)
