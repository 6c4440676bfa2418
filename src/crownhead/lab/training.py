"""Trains a game's evaluation. Each generation plays with the last one's weights, and is fitted to the games.

Every piece of work is seeded by its own place in the plan and saved as it is finished, so a run that is stopped and
started again ends with the same weights as one that never stopped.
"""

import hashlib
import json
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from crownhead.endgame.directory import PIECES, Directory
from crownhead.engine.weights import Weights, load_weights
from crownhead.lab.drills import drills
from crownhead.lab.fitting import fit, squared_error
from crownhead.lab.parameters import Parameters, first_parameters, from_flat, quantise, unrounded
from crownhead.lab.plan import Generation
from crownhead.lab.selfplay import play_samples
from crownhead.lab.specialists import specialise
from crownhead.lab.targets import examples_from
from crownhead.refusal import UserError
from crownhead.rules import DEFAULT_VARIANT, Variant

_SHARD = 50_000
_HELD_OUT_SHARE = 0.02
_RECORD_VERSION = 1


class Start(NamedTuple):
    """Weights to go on from, and what to call them in the record."""

    name: str
    weights: Weights


@dataclass(frozen=True)
class Training:
    folder: Path
    plan: Sequence[Generation]
    endgames: Directory | None
    seed: int = 0
    threads: int = 1
    variant: Variant = DEFAULT_VARIANT
    start: Start | None = None

    def weights_file(self, number: int) -> Path:
        return self.folder / f"weights-{number:02}.npy"

    def run(self, number: int, played: Callable[[int], None]) -> float | None:
        """Makes a generation, counted from 1, after those before it. Calls ``played`` with each count of positions.

        Returns the root mean square error on positions that were kept from the fit, or None if it was made already.
        """
        self._claim_folder()
        if self.weights_file(number).exists():
            played(self.plan[number - 1].positions)
            return None
        # The earlier generations' games are played again if they have been deleted.
        pasts = range(self.plan[number - 1].learns_from, number + 1)
        shards = [(past, first) for past in pasts for first in range(0, self.plan[past - 1].positions, _SHARD)]
        threads, files = ThreadPoolExecutor(self.threads), []
        try:
            for (past, first), file in zip(shards, threads.map(lambda shard: self._play(*shard), shards), strict=True):
                files.append(file)
                played(self._size(past, first) if past == number else 0)
        finally:
            threads.shutdown(cancel_futures=True)
        return self._fit(number, files)

    def _origin(self) -> dict[str, object]:
        start = self.start and {"name": self.start.name, "sha256": _digest(self.start.weights)}
        return {"version": _RECORD_VERSION, "variant": self.variant, "seed": self.seed, "start": start}

    def _claim_folder(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        file, origin = self.folder / "run.json", json.dumps(self._origin()).encode()
        if not file.exists():
            file.write_bytes(origin)
        elif file.read_bytes() != origin:
            raise UserError(f"{self.folder} holds a run of another game, seed or start, as {file.name} there shows.")

    def _size(self, number: int, first: int) -> int:
        return min(_SHARD, self.plan[number - 1].positions - first)

    def _tables(self, generation: Generation) -> Directory | None:
        if self.endgames is None:
            return None
        tables = self.endgames.copy()
        tables[PIECES] = min(tables[PIECES], generation.table_pieces)
        return tables

    def _weights(self, number: int) -> Weights:
        if self.start and not number:
            return self.start.weights
        return load_weights(self.weights_file(number), self.variant)

    def _play(self, number: int, first: int) -> Path:
        shard = first // _SHARD
        file = self.folder / f"positions-{number:02}-{shard:03}.npy"
        if not file.exists():
            weights = self._weights(number - 1) if number > 1 or self.start else None
            seed = int(np.random.default_rng([self.seed, number, shard]).integers(1 << 31))
            generation = self.plan[number - 1]._replace(positions=self._size(number, first))
            _save(file, play_samples(self.variant, weights, self._tables(generation), generation, seed))
        return file

    def _fit(self, number: int, files: Sequence[Path]) -> float:
        generation, random = self.plan[number - 1], np.random.default_rng([self.seed, number])
        examples = np.concatenate([examples_from(np.load(file), generation.foresight) for file in files])
        # Whole games from the end are held out, since the positions of one game are much alike.
        examples, held_out = np.split(examples, [-round(_HELD_OUT_SHARE * generation.positions)])
        if (tables := self._tables(generation)) is not None:
            exact = drills(tables, round(generation.drills * len(examples)), random)
            examples = np.concatenate([examples, exact])
        if generation.specialises:
            weights, error = specialise(self._weights(number - 1), examples, held_out, generation, random)
        else:
            parameters = fit(self._parameters(number - 1, random), examples, generation.steps, generation.rate, random)
            _save(self._parameters_file(number), parameters.view(np.float32))
            weights, error = quantise(parameters), squared_error(parameters, held_out)
        self._record(number, weights)
        return float(np.sqrt(error))

    def _parameters(self, number: int, random: np.random.Generator) -> Parameters:
        squares = len(self.variant.geometry.squares)
        if number:
            return from_flat(np.load(self._parameters_file(number)), squares)
        return unrounded(self.start.weights) if self.start else first_parameters(squares, random)

    def _parameters_file(self, number: int) -> Path:
        return self.folder / f"unrounded-{number:02}.npy"

    def _record(self, number: int, weights: Weights) -> None:
        """Saves the weights, and beside them all that it takes to make them again."""
        record = self._origin() | {
            "generations": [generation._asdict() for generation in self.plan[:number]],
            "sha256": _digest(weights),
        }
        self.weights_file(number).with_suffix(".json").write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
        _save(self.weights_file(number), weights)


def _digest(weights: Weights) -> str:
    return hashlib.sha256(weights.tobytes()).hexdigest()


def _save(path: Path, array: NDArray[Any]) -> None:
    partial_file = path.with_suffix(".part")
    with partial_file.open("wb") as file:
        np.save(file, array)
    partial_file.replace(path)
