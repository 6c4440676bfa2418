"""Finds a puzzle for a visitor."""

from datetime import UTC, datetime
from random import Random

from crownhead.coach.puzzles.choice import choose
from crownhead.coach.puzzles.collection import by_id, daily, games_with_puzzles, matching
from crownhead.coach.puzzles.puzzle import Grade, Puzzle, Theme
from crownhead.coach.puzzles.record import PuzzleRecord
from crownhead.language import Message
from crownhead.refusal import NotFound
from crownhead.rules import DEFAULT_VARIANT, Variant


def todays_puzzle(variant: Variant = DEFAULT_VARIANT) -> Puzzle:
    """The day is UTC's, so that everybody has the same one."""
    if variant not in games_with_puzzles():
        raise NotFound("not_found", Message("There are no puzzles for that game."))
    return daily(datetime.now(UTC).date(), variant)


def find_puzzle(puzzle_id: str) -> Puzzle:
    puzzle = by_id(puzzle_id.strip().lower())
    if puzzle is None:
        raise NotFound("not_found", Message("There is no puzzle at this address."))
    return puzzle


def next_puzzle(
    record: PuzzleRecord, variant: Variant, grade: Grade | None, theme: Theme | None, after: str | None
) -> Puzzle:
    """Without a grade, it is the one that suits the record."""
    candidates = [puzzle for puzzle in matching(grade, theme, variant) if puzzle.id != after]
    if not candidates:
        raise NotFound("no_such_puzzle", Message("There is no other such puzzle. Try another grade or kind."))
    return choose(candidates, record, Random())
