"""``crownhead backup``."""

from pathlib import Path
from typing import Annotated

import typer

from crownhead.cli.options import DatabaseUrl, DataDir
from crownhead.machine import DEFAULT_DATA_DIR

app = typer.Typer()


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The new file to write.")],
    data_dir: DataDir = DEFAULT_DATA_DIR,
    database_url: DatabaseUrl = None,
) -> None:
    """Take a consistent copy of the SQLite database, even while the server runs."""
    from crownhead.server.settings import Settings
    from crownhead.store.copying import back_up

    back_up(Settings(data_dir=data_dir, database_url=database_url).database, file)
    print(f"Saved {file}.")
