"""Where a game's squares lie in a 64-bit word, and its rules as a record that compiled code reads.

Bits rise from the first mover's near corner, row by row. Boards of diagonals leave a gap after every second row, as the
English board does, so on every board a step in one direction is always the same turn of the word. Directions 0 and 1
lead to higher bits, and ``direction ^ 2`` is the way back. Side 0 moves first.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeAlias

import numpy as np

from crownhead.bitboard.intrinsics import record_at
from crownhead.rules.geometry import InPlay
from crownhead.rules.ruleset import Priority
from crownhead.rules.squares import Mask, Square, squares_in
from crownhead.rules.variants import Variant

KING = 2
"""The kinds of piece are each side's men, by the side's number, and the king."""

_PIECES = range(max(variant.rules.pieces_a_side for variant in Variant) + 1)
_MOST_COUNTS = 6
_NEARBY = (1, 0), (2, 0), (0, 1), (0, 2), (0, -1), (-1, 1), (-1, -1), (-1, -2), (-2, 0), (-3, 0)
"""From the square that a step reaches: so many squares on in its direction, and so many across."""

RULES = np.dtype(
    [
        ("number", np.int64),
        ("squares", np.int64),
        ("square_count", np.int64),
        # By side: each bit's place among the squares as that side sees them, which is the order of English numbers.
        ("seen_as", np.uint8, (2, 64)),
        ("far_rows", np.int64, (2,)),
        ("long_diagonal", np.int64),
        # By direction: how far a step turns the word, and where each kind of piece has room for a step or a jump.
        ("turns", np.int64, (4,)),
        ("steps_from", np.int64, (3, 4)),
        ("jumps_from", np.int64, (3, 4)),
        ("rays", np.int64, (64, 4)),
        ("around", np.int64, (4,)),  # The squares near a step to bit 0.
        ("is_sideways", np.int8, (4,)),
        ("must_capture", np.bool_),
        ("men_capture_kings", np.bool_),
        ("kings_fly", np.bool_),
        ("crowns_in_passing", np.bool_),
        ("lifts_victims_at_once", np.bool_),
        # What each ground of priority weighs in a capture's rank.
        *((priority.name.lower(), np.int64) for priority in Priority),
        ("quiet_plies", np.int64),
        ("one_each_draws", np.bool_),
        # The counts of endings. A set of them has a bit for each, and a side is looked up by its pieces and kings.
        ("count_plies", np.int64, (_MOST_COUNTS,)),
        ("fit_stronger", np.int8, (len(_PIECES), len(_PIECES))),
        ("fit_weaker", np.int8, (len(_PIECES), len(_PIECES))),
        ("fit_all_pieces", np.int8, (2 * len(_PIECES),)),
        ("begins_on_long_diagonal", np.int64),
        ("while_defender_on_long_diagonal", np.int64),
        ("restarts_on_capture_or_crowning", np.int64),
        ("ends_with_defenders_move", np.int64),
    ],
    align=True,
)

Rules: TypeAlias = Any
"""A RULES record, whose fields are attributes."""

rules_at = record_at(RULES)


def _signed(bits: int) -> int:
    """As compiled code has a word: Turkish draughts uses the top bit."""
    return bits - (bits >> 63 << 64)


class Layout:
    """One game's. Compiled code holds the ``address`` of its record, so ``layout_of`` keeps each for good."""

    def __init__(self, variant: Variant) -> None:
        self.variant, self._rules, self._geometry = variant, variant.rules, variant.geometry
        self.sides = self._rules.first, self._rules.first.opponent
        self.index = {square: self._index_of(square) for square in self._geometry.squares}
        distances = {
            self.index[ray[0]] - self.index[square]: direction
            for square in self.index
            for direction in self._geometry.directions
            if (ray := self._geometry.ray(square, direction))
        }
        short, long = sorted(distances)[2:]
        self.directions = [distances[distance] for distance in (short, long, -short, -long)]
        self._memory = np.zeros(1, RULES)
        self.address: int = self._memory.ctypes.data
        record = self._memory[0]
        record["number"], record["turns"] = list(Variant).index(variant), [short, long, 64 - short, 64 - long]
        self._write_board(record)
        self._write_captures(record)
        self._write_draws(record)

    def word(self, squares: Iterable[Square]) -> int:
        return _signed(sum(1 << self.index[square] for square in squares))

    def spread(self, mask: Mask) -> int:
        return self.word(squares_in(mask))

    def _index_of(self, square: Square) -> int:
        (file, rank), size, in_play = self._geometry.coordinates(square), self._geometry.size, self._geometry.in_play
        if in_play is InPlay.ALL:
            return rank * size + file
        return (rank * (size + 1) + (file if in_play is InPlay.LEFT_CORNER else size - 1 - file)) // 2

    def _write_board(self, record: Rules) -> None:
        rules, geometry = self._rules, self._geometry
        record["squares"], record["long_diagonal"] = self.word(self.index), self.spread(geometry.long_diagonal)
        in_order = sorted(self.index, key=lambda square: (geometry.coordinates(square)[1], -self.index[square]))
        record["square_count"] = len(in_order)
        for side, seen in enumerate((in_order, in_order[::-1])):
            record["seen_as"][side, [self.index[square] for square in seen]] = range(len(seen))
        record["far_rows"] = [self.spread(rules.crowning_row[side]) for side in self.sides]
        for number, direction in enumerate(self.directions):
            rays = {square: geometry.ray(square, direction) for square in self.index}
            for square, ray in rays.items():
                record["rays"][self.index[square], number] = self.word(ray)
            steps, jumps = (self.word(square for square in rays if len(rays[square]) >= room) for room in (1, 2))
            ahead, across = record["turns"][[number, number ^ 1]].tolist()
            record["around"][number] = _signed(sum({1 << (on * ahead + off * across) % 64 for on, off in _NEARBY}))
            record["is_sideways"][number] = direction[1] == 0
            for kind, may_step in enumerate((direction[1] >= 0, direction[1] <= 0, True)):
                record["steps_from"][kind, number] = steps if may_step else 0
                record["jumps_from"][kind, number] = jumps if may_step or rules.men_capture_backward else 0

    def _write_captures(self, record: Rules) -> None:
        for name in ("must_capture", "men_capture_kings", "kings_fly", "crowns_in_passing", "lifts_victims_at_once"):
            record[name] = getattr(self._rules, name)
        weight = 1
        for priority in reversed(self._rules.priorities):
            record[priority.name.lower()] = weight
            weight *= 2 ** len(_PIECES) if priority is Priority.KINGS_FIRST else len(_PIECES)

    def _write_draws(self, record: Rules) -> None:
        record["quiet_plies"], record["one_each_draws"] = self._rules.quiet_plies, self._rules.one_each_draws
        for number, count in enumerate(self._rules.counts):
            record["count_plies"][number] = 2 * count.moves
            for name, (pieces, kings) in ("fit_stronger", count.stronger), ("fit_weaker", count.weaker):
                record[name][pieces.start : pieces.stop, kings.start : kings.stop] |= 1 << number
            record["fit_all_pieces"][count.all_pieces.start : count.all_pieces.stop] |= 1 << number
            for name in (
                "begins_on_long_diagonal",
                "while_defender_on_long_diagonal",
                "restarts_on_capture_or_crowning",
                "ends_with_defenders_move",
            ):
                record[name] |= getattr(count, name) << number


layout_of = cache(Layout)
