"""What Crownhead uses of the machine that it runs on: a folder for its data, and the cores."""

import os
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path

DEFAULT_DATA_DIR = user_data_path("crownhead", appauthor=False)


def endgames_in(data_dir: Path) -> Path:
    return data_dir.expanduser() / "endgames"


def sqlite_url(file: Path) -> str:
    return f"sqlite:///{quote(str(file))}"


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
