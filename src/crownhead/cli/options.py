"""Options and output that several commands share."""

import json
from pathlib import Path
from typing import Annotated

import typer

DataDir = Annotated[
    Path, typer.Option(envvar="CROWNHEAD_DATA_DIR", help="The folder for stored games and endgame tables.")
]
DatabaseUrl = Annotated[
    str | None, typer.Option(envvar="CROWNHEAD_DATABASE_URL", help="By default, the SQLite file in the data folder.")
]
JsonOutput = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def print_json(**fields: object) -> None:
    print(json.dumps(fields), flush=True)
