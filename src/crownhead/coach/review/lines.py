"""A line of play with its positions, and two such lines set side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from crownhead.coach.review.causes import Cause
from crownhead.rules import Move, Position, Side

SHOWN = 6
"""The plies that are shown of a line that has no particular point to reach."""
NEAR = 16
"""Plies within which a point is made at once, rather than in the long run."""
FAR = 30
"""Plies within which a point must be made at all. The last moves of a search's line are little more than guesses."""

C = TypeVar("C", bound=Cause, covariant=True)
K = TypeVar("K")


class Line:
    def __init__(self, position: Position, moves: Sequence[Move]) -> None:
        self.moves = tuple(moves)
        self.positions = list(accumulate(moves, Position.play, initial=position))

    def __len__(self) -> int:
        return len(self.moves)

    @cached_property
    def settled(self) -> list[int]:
        """The plies after which no exchange is under way. A jump that is put off is part of one, unless it lapses."""
        jumps = [{move for move in position.legal_moves() if move.is_capture} for position in self.positions]
        owed, under_way = {len(self): jumps[-1]}, {len(self)} if jumps[-1] else set()
        for ply, move in reversed(list(enumerate(self.moves))):
            owed[ply] = {move} if move.is_capture else jumps[ply] & owed.get(ply + 2, set())
            if owed[ply]:
                under_way |= {ply} if move.is_capture else {ply, ply + 1}
        return [ply for ply in range(1, len(self.positions)) if ply not in under_way]

    def lead(self, side: Side, plies: int) -> int:
        """How many more pieces a side has taken than it has given."""
        first, now = self.positions[0], self.positions[plies]
        return now.count(side) - first.count(side) - now.count(side.opponent) + first.count(side.opponent)

    def turns(self, side: Side) -> range:
        """The plies, from the first, after which it is a side's move."""
        return range(2 if self.positions[0].turn is side else 1, len(self.positions), 2)

    def up_to(self, plies: int) -> tuple[Move, ...]:
        """The first moves, not cut in the middle of an exchange."""
        return self.moves[: next((ply for ply in self.settled if ply >= plies), len(self))]


class Finding(NamedTuple, Generic[C]):
    cause: C
    plies: int
    """How much of the line it takes to show."""
    other_plies: int = 0
    """How much of the other line, where that is more."""


@dataclass(frozen=True)
class Contrast:
    """A cause is something that ``gainer`` achieves in ``line``, and not in ``other``.

    It is the opponent's gain after the move that was played, or the player's own after the better move.
    """

    line: Line
    other: Line
    gainer: Side

    @property
    def is_missed(self) -> bool:
        return self.gainer is self.line.positions[0].turn

    def kind(self, allowed: K, missed: K) -> K:
        return missed if self.is_missed else allowed

    def written(self, plies: int) -> tuple[str, ...]:
        """From the better move, or from the opponent's reply."""
        return tuple(map(str, self.line.moves[0 if self.is_missed else 1 : plies]))

    def can_compare(self, plies: int) -> bool:
        """That something does not happen in a line says little if the line stops short."""
        return plies <= min(len(self.other), FAR)
