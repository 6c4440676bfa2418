"""``crownhead transfer``."""

from pathlib import Path
from typing import Annotated

import typer

from crownhead.machine import sqlite_url

app = typer.Typer()


@app.command()
def transfer(
    file: Annotated[Path, typer.Argument(help="A SQLite database, or a backup of one.")],
    database_url: Annotated[
        str, typer.Option(envvar="CROWNHEAD_DATABASE_URL", help="The empty database to fill: postgresql://...")
    ],
) -> None:
    """Copy all games and guests from SQLite into PostgreSQL."""
    from crownhead.store.copying import copy_database

    print(f"Games copied: {copy_database(sqlite_url(file), database_url):,}.")
