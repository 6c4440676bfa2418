"""Checks the tables against the rules: each value must follow from the values of its successors.

It shares nothing with the solver but the index. Tables that pass in full are right, because only one set of distances
is consistent: a claimed win must count down, move by move, to a position with no move.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crownhead.bitboard.board import BLACK, Board, play, spread
from crownhead.bitboard.jit import compiled
from crownhead.bitboard.movegen import MAX_MOVES, Moves, generate_moves
from crownhead.endgame.database import Endgames
from crownhead.endgame.directory import Directory
from crownhead.endgame.index import masks_at
from crownhead.endgame.material import Material
from crownhead.endgame.probe import UNKNOWN, look_up
from crownhead.endgame.table import Table, Values
from crownhead.endgame.verdict import DRAW, Verdict
from crownhead.machine import usable_cores

_POSITIONS_A_TASK = 100_000
_ALL_AGREE = -1


class Checked(NamedTuple):
    positions: int
    problem: str | None
    """A sentence about the first of them that is wrong."""


def audit(endgames: Endgames, tables: list[Table], sample: int | None = None) -> Iterator[Checked]:
    """Checks every position of the tables, or so many of each at random, and reports as it goes."""
    with ThreadPoolExecutor(usable_cores()) as pool:
        for table in tables:
            count = audited_positions(table, sample)
            parts = [
                range(start, min(start + _POSITIONS_A_TASK, count)) for start in range(0, count, _POSITIONS_A_TASK)
            ]
            yield from pool.map(partial(_check, endgames.directory, table, count < table.material.positions), parts)


def audited_positions(table: Table, sample: int | None) -> int:
    return min(table.material.positions, sample or table.material.positions)


def _check(directory: Directory, table: Table, at_random: bool, part: range) -> Checked:
    material = table.material
    indices = np.arange(part.start, part.stop)
    if at_random:
        indices = np.sort(np.random.default_rng().integers(material.positions, size=len(part)))
    index, implied = _first_wrong(directory, material, table.unchecked, indices, np.empty(MAX_MOVES, np.int64))
    if index == _ALL_AGREE:
        return Checked(len(part), None)
    stored = Verdict.from_byte(int(table.unchecked[index]))
    found = "a damaged table" if implied == UNKNOWN else f"a {Verdict.from_byte(implied)}"
    return Checked(
        len(part), f"{table.path} calls {material.position(index).fen()} a {stored}, but its moves lead to {found}."
    )


@compiled
def _first_wrong(
    directory: Directory, material: Material, values: Values, indices: NDArray[np.int64], moves: Moves
) -> tuple[int, int]:
    for index in indices:
        own, enemy, kings = masks_at(material, index)
        implied = _implied_value(directory, Board(spread(own), spread(enemy), spread(kings), BLACK), moves)
        if implied != values[index]:
            return index, implied
    return _ALL_AGREE, 0


@compiled
def _implied_value(directory: Directory, board: Board, moves: Moves) -> int:
    quickest_win, slowest_loss, can_draw = DRAW, 0, False
    for number in range(generate_moves(board, moves, 0)):
        reply = look_up(directory, play(board, moves[number]))
        if reply == UNKNOWN:
            return UNKNOWN
        if reply == DRAW:
            can_draw = True
        elif reply % 2:
            slowest_loss = max(slowest_loss, reply + 1)
        else:
            quickest_win = min(quickest_win, reply + 1)
    return quickest_win if quickest_win != DRAW or can_draw else slowest_loss
