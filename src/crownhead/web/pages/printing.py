"""The page of things to print, their PDFs and their previews."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from crownhead.coach.puzzles.puzzle import Grade
from crownhead.http.dependencies import CallerDep, LanguageDep, PrintoutsDep
from crownhead.language import Language, Reader
from crownhead.printing.order import MAX_BATCH, MAX_WORKSHEETS, BoardSize, Ink, Order, Paper, Printout, Stationery
from crownhead.rules import DEFAULT_VARIANT, Variant
from crownhead.service.workers.slices import in_thread
from crownhead.web.game_list import usual_game
from crownhead.web.rendering import render

router = APIRouter()


class Choices(BaseModel):
    variant: Variant = DEFAULT_VARIANT
    paper: Paper = Paper.A4
    ink: Ink = Ink.COLOUR
    size: BoardSize = BoardSize.REGULAR
    numbers: bool = False
    grade: Grade = Grade.EASY
    worksheets: int = Field(2, ge=1, le=MAX_WORKSHEETS)
    batch: int = Field(1, ge=1, le=MAX_BATCH)

    def order(self, printout: Printout, language: Language) -> Order:
        stationery = Stationery(self.paper, self.ink, language, self.variant)
        return Order(printout, stationery, self.size, self.numbers, self.grade, self.worksheets, self.batch)


Chosen = Annotated[Choices, Query()]


@router.get("/print")
def print_page(request: Request, choices: Chosen, language: LanguageDep) -> Response:
    if "variant" not in request.query_params:
        choices.variant = usual_game(Reader(language))
    query = urlencode(choices.model_dump(mode="json", exclude_defaults=True))
    worksheets = choices.order(Printout.WORKSHEETS, language)
    limits = {
        "max_worksheets": MAX_WORKSHEETS,
        "batches": worksheets.batches,
        "sheets": worksheets.sheets_of_puzzles,
        "has_puzzles": worksheets.variant is choices.variant,
    }
    games = {variant: variant.rules.title for variant in Variant}
    grades = {grade: grade.label for grade in Grade}
    return render(request, "learn/print.html", choices=choices, query=query, limits=limits, grades=grades, games=games)


@router.get("/print/{printout}.pdf")
async def pdf(
    printout: Printout, choices: Chosen, language: LanguageDep, caller: CallerDep, printouts: PrintoutsDep
) -> Response:
    order = choices.order(printout, language)
    file_name = await in_thread(getattr, order, "file_name")  # it may have to read a game's puzzles
    headers = {"Content-Disposition": f'inline; filename="{file_name}"'}
    return Response(await printouts.pdf(caller, order), media_type="application/pdf", headers=headers)


@router.get("/print/{printout}/{page}.svg")
async def preview(
    printout: Printout, page: int, choices: Chosen, language: LanguageDep, caller: CallerDep, printouts: PrintoutsDep
) -> Response:
    svg = await printouts.preview(caller, choices.order(printout, language), page)
    return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "public, max-age=3600"})
