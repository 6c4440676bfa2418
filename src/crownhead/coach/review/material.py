"""Pieces that are won in a line, at once or in the long run, and exchanges that are even only in number."""

from dataclasses import dataclass

from crownhead.coach.review.causes import BadExchange, FaultKind, Material, MaterialChange
from crownhead.coach.review.lines import FAR, NEAR, SHOWN, Contrast, Finding, Line
from crownhead.rules import Piece, Side

_MARGIN = 8
"""A piece that the other line loses within this many more plies was lost anyway."""


@dataclass(frozen=True, slots=True)
class _Gain:
    """More pieces taken than given in the first ``plies`` of a line, kept for a while, and there at its end."""

    plies: int
    taken: list[Piece]
    given: int

    @property
    def net(self) -> int:
        return len(self.taken) - self.given


def pieces_won_soon(contrast: Contrast) -> Finding[Material] | None:
    won = _greater_gain(contrast)
    if won is None or won.plies > NEAR:
        return None
    kind: MaterialChange = contrast.kind(FaultKind.LOSES_PIECES, FaultKind.MISSES_PIECES)
    if _is_shot(contrast, won.plies):
        kind = contrast.kind(FaultKind.ALLOWS_SHOT, FaultKind.MISSES_SHOT)
    return _finding(kind, contrast, won)


def pieces_won_later(contrast: Contrast) -> Finding[Material] | None:
    won = _greater_gain(contrast)
    if won is None or won.plies <= NEAR or not contrast.can_compare(won.plies):
        return None
    return _finding(contrast.kind(FaultKind.LOSES_PIECES_LATER, FaultKind.MISSES_PIECES_LATER), contrast, won)


def bad_exchange(contrast: Contrast) -> Finding[BadExchange] | None:
    """An even exchange that follows at once from the move, and that the better move avoids."""
    line, loser = contrast.line, contrast.gainer.opponent
    plies = next((ply for ply in line.settled if line.positions[ply].count() < line.positions[0].count()), None)
    if contrast.is_missed or plies is None or plies > SHOWN or not contrast.can_compare(plies):
        return None
    given, taken = _taken(line, contrast.gainer, plies), _taken(line, loser, plies)
    if len(given) != len(taken) or _taken(contrast.other, contrast.gainer, plies + _MARGIN):
        return None
    moves = tuple(map(str, line.moves[:plies]))
    if sum(piece.is_king for piece in given) > sum(piece.is_king for piece in taken):
        return Finding(BadExchange(FaultKind.TRADES_KING_FOR_MAN, moves), plies)
    if line.positions[0].count(loser) < line.positions[0].count(contrast.gainer):
        return Finding(BadExchange(FaultKind.TRADES_WHEN_BEHIND, moves), plies)
    return None


def _greater_gain(contrast: Contrast) -> _Gain | None:
    """The first gain that the other line does not match."""
    matched = 0
    while won := _gain(contrast.line, contrast.gainer, matched + 1):
        anyway = _gain(contrast.other, contrast.gainer, won.net)
        is_matched = anyway and anyway.plies <= max(NEAR, won.plies + _MARGIN)
        if not is_matched and _plies_to_differ(contrast, won) is not None:
            return won
        matched = won.net
    return None


def _plies_to_differ(contrast: Contrast, won: _Gain) -> int | None:
    """The other line may give pieces up for a while, and must then be followed until it has them back."""
    other = contrast.other
    ends = [ply for ply in other.settled if max(won.plies, SHOWN) <= ply <= FAR] or other.settled[-1:]
    return next((ply for ply in ends if other.lead(contrast.gainer, ply) < won.net), None)


def _gain(line: Line, side: Side, least: int) -> _Gain | None:
    """Pieces are counted only where no jump is pending, never in the middle of an exchange."""
    for index, ply in enumerate(line.settled):
        tested = [*(later for later in line.settled[index:] if later <= ply + _MARGIN), line.settled[-1]]
        if all(line.lead(side, later) >= least for later in tested):
            return _Gain(ply, _taken(line, side, ply), len(_taken(line, side.opponent, ply)))
    return None


def _taken(line: Line, side: Side, plies: int) -> list[Piece]:
    """What a side captures."""
    steps = [(now, move) for now, move in zip(line.positions, line.moves[:plies], strict=False) if now.turn is side]
    return [piece for now, move in steps for square in move.captured if (piece := now.piece_at(square))]


def _is_shot(contrast: Contrast, plies: int) -> bool:
    """The gainer's first move gives a piece up, and every reply from then on is a forced jump."""
    first, moves = 0 if contrast.is_missed else 1, contrast.line.moves[:plies]
    return (
        moves[0].variant.rules.must_capture
        and plies >= first + 3
        and (plies - first) % 2 == 1
        and not any(move.is_capture for move in moves[: first + 1])
        and all(move.is_capture for move in moves[first + 1 :: 2])
    )


def _finding(kind: MaterialChange, contrast: Contrast, won: _Gain) -> Finding[Material]:
    takes_king = any(piece.is_king for piece in won.taken)
    cause = Material(kind, len(won.taken), won.given, takes_king, contrast.written(won.plies))
    return Finding(cause, won.plies, _plies_to_differ(contrast, won) or 0)
