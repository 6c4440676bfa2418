"""crownhead perft"""

import time
from typing import Annotated

import typer

from crownhead.cli.options import JsonOutput, print_json
from crownhead.rules import Position

app = typer.Typer()

MAX_DEPTH = 30


@app.command()
def perft(
    depth: Annotated[int, typer.Argument(min=0, max=MAX_DEPTH, help="How many plies to count.")],
    fen: Annotated[str, typer.Option(help="The position to count from.")] = "B:W21-32:B1-12",
    as_json: JsonOutput = False,
) -> None:
    """Count the sequences of legal moves, to check and time the move generator."""
    position = Position.from_fen(fen)
    from crownhead.bitboard.perft import perft as count

    count(position, 2)  # Loads the compiled code before the clock starts.
    started = time.perf_counter()
    nodes = count(position, depth)
    seconds = time.perf_counter() - started
    if as_json:
        print_json(nodes=nodes, seconds=seconds)
    else:
        print(f"{nodes:,} leaves in {seconds:.3f} s")
