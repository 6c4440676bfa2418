"""Options of the commands that run the engine."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crownhead.engine.request import MAX_THREADS
from crownhead.machine import endgames_in
from crownhead.refusal import UserError
from crownhead.rules import DEFAULT_VARIANT, Variant

if TYPE_CHECKING:
    from crownhead.endgame.build import Report
    from crownhead.endgame.database import Endgames
    from crownhead.engine.engine import Engine


def _parse_variant(name: str) -> Variant:
    try:
        return Variant(name)
    except UserError as error:
        raise typer.BadParameter(str(error)) from None


GamePlayed = Annotated[
    Variant, typer.Option(parser=_parse_variant, metavar="NAME", help=f"The game: {', '.join(Variant)}.")
]
Threads = Annotated[
    int, typer.Option(min=1, max=MAX_THREADS, envvar="CROWNHEAD_THREADS", help="How many threads search together.")
]
UseEndgames = Annotated[
    bool, typer.Option(envvar="CROWNHEAD_ENDGAMES", help="Use the endgame tables, building the smallest if need be.")
]
WeightsFile = Annotated[
    Path | None, typer.Option(envvar="CROWNHEAD_WEIGHTS", help="Weights from `crownhead train`, for Expert.")
]


def english_tables(data_dir: Path, pieces: int | None = None, report: "Report" = lambda *_: None) -> "Endgames":
    """Those of so many pieces, or else the smallest, are built if need be."""
    from crownhead.endgame.build import build
    from crownhead.endgame.database import Endgames
    from crownhead.endgame.material import DEFAULT_PIECES

    build(endgames_in(data_dir), pieces or DEFAULT_PIECES, report)
    return Endgames(endgames_in(data_dir))


def start_engine(data_dir: Path, endgames: bool, weights: Path | None, variant: Variant = DEFAULT_VARIANT) -> "Engine":
    from crownhead.engine.weights import load_weights

    loaded = load_weights(weights, variant) if weights else None
    tables = english_tables(data_dir) if endgames and variant is DEFAULT_VARIANT else None
    from crownhead.engine.engine import Engine

    return Engine(tables, loaded, variant)
