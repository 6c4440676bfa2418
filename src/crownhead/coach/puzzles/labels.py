"""A solution's themes and grade, read from its moves."""

from fractions import Fraction

from crownhead.coach.puzzles.puzzle import Grade, Theme
from crownhead.rules import Game, Reason

ENDGAME_PIECES = 6
"""A puzzle with no more pieces than this is an endgame."""

_CROWDED = Fraction(2, 3)
"""Of the pieces that the game begins with."""
_SHOTS = {(2, 1): Theme.TWO_FOR_ONE, (3, 2): Theme.THREE_FOR_TWO}


def exchange(solution: Game) -> tuple[int, int]:
    """How many pieces the side that moves first takes, and how many it gives."""
    counts = [len(move.captured) for move in solution.moves]
    return sum(counts[::2]), sum(counts[1::2])


def themes(solution: Game, breaks_through: bool) -> tuple[Theme, ...]:
    taken, given = exchange(solution)
    blocks = solution.outcome is not None and solution.outcome.reason is Reason.BLOCKED
    applies = {
        Theme.BLOCK: blocks,
        Theme.BREAKTHROUGH: breaks_through,
        _SHOTS.get((taken, given), Theme.BIG_SHOT): taken > given > 0,
        Theme.TRAP: taken > given == 0 and not blocks,
        Theme.ENDGAME: solution.first_position.count() <= ENDGAME_PIECES,
    }
    return tuple(theme for theme in Theme if applies.get(theme))


def grade(solution: Game) -> Grade:
    """A point for each of the solver's moves, each reply that is not a forced jump, and a crowded board."""
    free_replies = sum(not reply.is_capture for reply in solution.moves[1::2])
    is_crowded = solution.first_position.count() > _CROWDED * 2 * solution.variant.rules.pieces_a_side
    effort = len(solution.moves[::2]) + free_replies + is_crowded
    return Grade.EASY if effort <= 2 else Grade.MEDIUM if effort <= 4 else Grade.HARD
