"""Measures English draughts in this checkout against another, in turns, so that both meet the same machine."""

import os
import shlex
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import typer

HERE = Path(__file__).parents[1]
PLAIN = ["--no-book", "--no-endgames"]

PERFT = """
import time
from crownhead import Position
from crownhead.bitboard.perft import perft
perft(Position.start(), 2)
started = time.process_time()
print(perft(Position.start(), 12), time.process_time() - started)
"""
SEARCH = """
import time
from crownhead import Game
from crownhead.engine import Engine, Limits, Request
engine, games = Engine(), [Game.from_moves([move]) for move in Game.start().legal_moves()]
started = time.process_time()
results = [engine.think(Request(game, limits=Limits(depth=22), book=False, seed=0)) for game in games]
print(sum(result.nodes for result in results), time.process_time() - started)
"""
START = "from crownhead.engine import Engine; Engine()"

app = typer.Typer(help=__doc__)


def run(checkout: Path, code: str, **variables: str) -> str:
    environment = os.environ | variables | {"PYTHONPATH": str(source_of(checkout))}
    return subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)


def source_of(checkout: Path) -> Path:
    """Without this check, a wrong path would compare the installed package with itself."""
    if not (checkout / "src" / "crownhead").is_dir():
        raise SystemExit(f"{checkout} is not a checkout of Crownhead.")
    return checkout.resolve() / "src"


@app.command()
def speed(other: Path, rounds: int = 5) -> None:
    """Perft and a search to a fixed depth, in CPU time. Equal numbers of nodes show that the search is the same."""
    for name, code in ("Perft", PERFT), ("Search", SEARCH):
        turns = [[run(checkout, code).split() for checkout in (HERE, other)] for _ in range(rounds)]
        ours, theirs = (median(int(turn[side][0]) / float(turn[side][1]) for turn in turns) for side in (0, 1))
        nodes = " and ".join(f"{int(count):,}" for count, _ in turns[0])
        print(f"{name}: {ours / 1e6:.2f} M a second against {theirs / 1e6:.2f} M, {ours / theirs:.3f}x ({nodes} nodes)")


@app.command()
def start(other: Path, rounds: int = 3) -> None:
    """Until an Engine is ready, from an empty cache and then from a full one."""
    for _ in range(rounds):
        for checkout in HERE, other:
            with TemporaryDirectory() as cache:
                for name in "cold", "warm":
                    wall, cpu = time.perf_counter(), sum(os.times()[2:4])
                    run(checkout, START, CROWNHEAD_CACHE_DIR=cache)
                    wall, cpu = time.perf_counter() - wall, sum(os.times()[2:4]) - cpu
                    print(f"{checkout}, {name}: {wall:.1f} s, {cpu:.1f} s of CPU", flush=True)


@app.command()
def match(other: Path, games: int = 312, seconds: float = 0.1, eleven_man: bool = False) -> None:
    """Expert against Expert, without book or tables. This one takes the time as an average."""
    theirs = ["env", f"PYTHONPATH={source_of(other)}", sys.executable, "-m", "crownhead", "engine", *PLAIN]
    players = shlex.join(["expert", "--average-time", *PLAIN]), f"command:{shlex.join(theirs)}"
    command = [sys.executable, "-m", "crownhead", "match", *players, f"--games={games}", f"--time={seconds}"]
    command += ["--eleven-man"] if eleven_man else []
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(source_of(HERE))}, check=True)


if __name__ == "__main__":
    app()
