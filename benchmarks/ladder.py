"""Plays each level against the one below it, and writes the results to the package's ladder.json."""

import json
from dataclasses import asdict
from itertools import pairwise

import typer

from crownhead.engine import Level
from crownhead.engine.ladder import LADDER_FILE, Rung
from crownhead.lab.match import Match, Tally
from crownhead.lab.rating import elo_of
from crownhead.machine import usable_cores


def main(games: int = 200, expert_games: int = 100, seconds: float = 1.0, jobs: int | None = None) -> None:
    rungs, jobs = [], jobs or usable_cores()
    for opponent, level in pairwise(["random", *Level]):
        tally = Tally()
        for pair in Match((level, opponent), expert_games if level == Level.EXPERT else games, seconds, jobs).pairs():
            tally.add(pair)
        if tally.faults:
            raise SystemExit(f"{tally.faults} games of {level} against {opponent} were forfeited.")
        print(f"{level} against {opponent}: {tally}, {tally.share:.1%} (target 75%), Elo {elo_of(tally.share):+.0f}")
        rungs.append(Rung(level, opponent, tally.wins, tally.draws, tally.losses, seconds))
    LADDER_FILE.write_text(json.dumps([asdict(rung) for rung in rungs], indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
