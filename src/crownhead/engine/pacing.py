"""Spending time where it matters, for a player whose time is an average over its moves. Chosen by matches."""

import numpy as np

from crownhead.engine.limits import MAX_SECONDS, Limits
from crownhead.rules import Game

LONGEST = 5
"""No move takes more than this many times its pace."""
MOST_AVERAGES = 15
"""Nor more than this many times the average."""
LEAST_NODES = 4_000
"""A pace ends no search before these. They cost about as much as asking, and fewer throw drawn endings away."""

_TENSE, _DECIDED = 15, 130
_DOUBLING = 150
"""So many averages saved double the pace, and so many owed halve it."""
_PIECES_LEFT, _WEIGHTS = (0.17, 0.33, 0.5, 0.7, 1), (0.1, 0.85, 2.4, 3.3, 2.8)
"""By the share of the pieces that is left. Games are decided in the middle, while most moves are made in endings."""
_SHUFFLING_PLIES = 40


def patience(rival_share: float, score: int) -> float:
    """The part of the pace after which no further depth is begun.

    It grows with the share of the nodes that went on moves other than the best, and is small in a dead draw or a rout.
    """
    doubt = 0.15 + 1.5 * rival_share
    return doubt * (0.55 + 0.65 * min(abs(score) / _TENSE, 1) if abs(score) < _DECIDED else 0.6)


def weight(game: Game) -> float:
    """How many averages a move deserves. While only kings move, each search finds much of its work done by the last."""
    left = game.position.count() / (2 * game.variant.rules.pieces_a_side)
    return float(np.interp(left, _PIECES_LEFT, _WEIGHTS)) / (1 + game.quiet_plies / _SHUFFLING_PLIES)


class Savings:
    """Keeps the average over whole games: time that is left over, or overspent, is made up for by later moves."""

    def __init__(self) -> None:
        self._averages = 0.0

    def limits(self, average: float, game: Game) -> Limits:
        pace = weight(game) * average * 2 ** (self._averages / _DOUBLING)
        longest = min(MOST_AVERAGES * average, MAX_SECONDS)
        return Limits(seconds=min(LONGEST * max(pace, average), longest), pace=min(pace, longest))

    def note(self, average: float, spent: float) -> None:
        self._averages = max(-8 * _DOUBLING, min(self._averages + 1 - spent / average, 2 * _DOUBLING))
