"""crownhead train"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from crownhead.cli.engine_options import GamePlayed, english_tables
from crownhead.cli.options import DataDir, JsonOutput, print_json
from crownhead.cli.progress import progress_report
from crownhead.lab.plan import MOST_GENERATIONS, plan_for
from crownhead.machine import DEFAULT_DATA_DIR, usable_cores
from crownhead.rules import DEFAULT_VARIANT, Variant

if TYPE_CHECKING:
    from crownhead.lab.training import Start

app = typer.Typer()

_CORES = usable_cores()
_NOTHING = "nothing"


@app.command()
def train(
    folder: Annotated[
        Path | None, typer.Argument(help="Where the games and each generation's weights are kept: training/GAME.")
    ] = None,
    variant: GamePlayed = DEFAULT_VARIANT,
    generations: Annotated[
        int | None, typer.Option(min=1, max=MOST_GENERATIONS, help="Stop after this many, not at the one that ships.")
    ] = None,
    start_from: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"A game's shipped network, a file of weights, or `{_NOTHING}`.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    threads: Annotated[int, typer.Option(min=1, max=256, help="How many play at once.")] = _CORES,
    data_dir: DataDir = DEFAULT_DATA_DIR,
    as_json: JsonOutput = False,
) -> None:
    """Train Expert's evaluation by self-play, as the shipped one was. Run it again on the same folder to resume."""
    folder = folder or Path("training", variant)
    folder.mkdir(parents=True, exist_ok=True)  # A place that cannot be used is refused before the tables are built.
    from crownhead.lab.training import Training

    plan = plan_for(variant)
    start = _start(start_from or plan.starts_from or _NOTHING, variant)
    planned = plan.generations(generations or plan.shipped, is_from_nothing=start is None)
    pieces = max(generation.table_pieces for generation in planned)
    with progress_report(f"Building {pieces}-piece tables") as report:
        endgames = english_tables(data_dir, pieces, report) if variant is DEFAULT_VARIANT else None
    training = Training(folder, planned, endgames.directory if endgames else None, seed, threads, variant, start)
    for number, generation in enumerate(planned, 1):
        with Progress(console=Console(stderr=True), transient=True) as progress:
            task = progress.add_task(f"Generation {number} of {len(planned)}", total=generation.positions)
            error = training.run(number, partial(progress.advance, task))
        if as_json:
            print_json(generation=number, weights=str(training.weights_file(number)), error=error)
        else:
            fit = "made earlier" if error is None else f"error {error:.4f}"
            print(f"Generation {number}: {training.weights_file(number)} ({fit})", flush=True)


def _start(name: str, variant: Variant) -> "Start | None":
    from crownhead.engine.weights import SHIPPED_NETS, general, load_weights
    from crownhead.lab.training import Start

    if name.strip().lower() == _NOTHING:
        return None
    file = Path(name) if Path(name).suffix else SHIPPED_NETS / f"{Variant(name)}.npy"
    weights = load_weights(file, variant)
    return Start(file.stem, weights if variant is DEFAULT_VARIANT else general(weights))
