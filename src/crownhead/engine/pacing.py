"""Spending time where it matters, for a player whose time is an average over its moves. Chosen by matches."""

from crownhead.engine.limits import MAX_SECONDS, Limits

LONGEST = 5
"""No move takes more than this many times the average."""

_TENSE, _DECIDED = 15, 130
_MOVES_TO_CATCH_UP = 6


def patience(rival_share: float, score: int) -> float:
    """The part of the average after which no further depth is begun.

    It grows with the share of the nodes that went on moves other than the best, and is small in a dead draw or a rout.
    """
    doubt = 0.15 + 1.5 * rival_share
    return doubt * (0.55 + 0.65 * min(abs(score) / _TENSE, 1) if abs(score) < _DECIDED else 0.6)


class Savings:
    """Time that earlier moves have left over, or have taken too much, is made up for by the next few."""

    def __init__(self) -> None:
        self._seconds = 0.0

    def limits(self, average: float) -> Limits:
        pace = max(average + self._seconds / _MOVES_TO_CATCH_UP, average / 4)
        return Limits(seconds=min(LONGEST * average, MAX_SECONDS), pace=min(pace, MAX_SECONDS))

    def note(self, average: float, spent: float) -> None:
        most = LONGEST * _MOVES_TO_CATCH_UP * average
        self._seconds = max(-most, min(self._seconds + average - spent, most))
