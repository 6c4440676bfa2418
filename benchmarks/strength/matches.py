"""Matches that are played once: each batch of games is written to a file, and found there by the next run."""

import hashlib
import json
from pathlib import Path
from typing import NamedTuple

from benchmarks.strength.games import play_game
from crownhead.engine.strength import Blend
from crownhead.engine.weights import general, shipped_weights
from crownhead.rules import Variant

BATCH = 10


class Score(NamedTuple):
    """For the first player."""

    points: float
    games: int

    @property
    def share(self) -> float:
        return self.points / self.games


class Matches:
    """A result is kept for as long as the styles are the same, and the network too if one of them uses it."""

    def __init__(self, file: Path, seed: str) -> None:
        self._file, self._seed = file, seed
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
        self._batches = {key: batch for key, *batch in map(json.loads, file.read_text().splitlines())}

    def score(self, variant: Variant, first: Blend, second: Blend, games: int, nodes: float = float("inf")) -> Score:
        """Plays ``games``, or fewer if they have cost ``nodes``. Any more that the file has count too."""
        uses_network = first.stronger.learned or second.stronger.learned
        network = general(shipped_weights(variant)).tobytes() if uses_network else b""
        name = hashlib.sha256(f"{self._seed} {variant} {first} {second}".encode() + network).hexdigest()[:16]
        points = played = spent = 0
        while (key := f"{name} {played}") in self._batches or (played < games and spent < nodes):
            if key not in self._batches:
                batch = [play_game(variant, first, second, name, played + number) for number in range(BATCH)]
                self._batches[key] = [sum(column) for column in zip(*batch, strict=True)]
                with self._file.open("a") as file:
                    print(json.dumps([key, *self._batches[key]]), file=file)
            won, cost = self._batches[key]
            points, played, spent = points + won, played + BATCH, spent + cost
        return Score(points, played)
