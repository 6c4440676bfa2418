"""Today's puzzle, and a page for each of the others."""

from functools import cache

from fastapi import APIRouter, Request, Response

from crownhead.coach.puzzles.collection import following, games_with_puzzles, shipped
from crownhead.coach.puzzles.puzzle import Grade, Puzzle, Theme
from crownhead.http.dependencies import LanguageDep, ProgressDep
from crownhead.language import Reader
from crownhead.rules import DEFAULT_VARIANT, Variant
from crownhead.service.learning.progress import Progress
from crownhead.service.study.puzzles import find_puzzle, todays_puzzle
from crownhead.views.learning import progress_view
from crownhead.web.game_list import usual_game
from crownhead.web.guide.puzzle_exercise import puzzle_exercise
from crownhead.web.rendering import render

router = APIRouter()


@router.get("/puzzles")
def daily_puzzle(
    request: Request, progress: ProgressDep, language: LanguageDep, variant: Variant | None = None
) -> Response:
    usual = usual_game(Reader(language))
    game = variant or (usual if usual in games_with_puzzles() else DEFAULT_VARIANT)
    return _page(request, todays_puzzle(game), progress)


@router.get("/puzzles/{puzzle_id}")
def one_puzzle(puzzle_id: str, request: Request, progress: ProgressDep) -> Response:
    return _page(request, find_puzzle(puzzle_id), progress)


def _page(request: Request, puzzle: Puzzle, progress: Progress) -> Response:
    return render(
        request,
        "learn/puzzle.html",
        variant=puzzle.variant,
        games=games_with_puzzles(),
        progress=progress_view(progress),
        puzzle=puzzle,
        exercise=puzzle_exercise(puzzle),
        is_daily=puzzle is todays_puzzle(puzzle.variant),
        following=following(puzzle),
        index={"id": puzzle.id, "labels": _labels(puzzle.variant)},
        grades=Grade,
        puzzle_themes=Theme,
    )


@cache
def _labels(variant: Variant) -> dict[str, list[str]]:
    return {id_: [puzzle.grade, *puzzle.themes] for id_, puzzle in shipped(variant).items()}
