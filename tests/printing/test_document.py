"""The PDFs, measured from their own drawing instructions."""

from collections import Counter
from functools import cache
from io import BytesIO
from itertools import product
from typing import NamedTuple
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader
from reportlab.pdfbase.pdfmetrics import getFont

from crownhead.coach.cards.card import Card
from crownhead.coach.puzzles.collection import games_with_puzzles, matching, shipped
from crownhead.coach.puzzles.puzzle import Grade
from crownhead.coach.review.causes import ChancesLost, FaultKind
from crownhead.coach.review.review import Fault, Judgement
from crownhead.language import Message
from crownhead.language.catalogues import Languages
from crownhead.language.message import ENGLISH, SLOT, Language
from crownhead.printing.document import pdf_of, problems_of, sheets_of
from crownhead.printing.mistakes import mistakes_pdf
from crownhead.printing.order import BoardSize, Ink, Order, Paper, Printout, Stationery
from crownhead.printing.sheet import BODY, LABEL, TITLE, pdf
from crownhead.printing.worksheets import Problem, worksheet_sheets
from crownhead.refusal import UserError
from crownhead.rules import Game, Notation, Position, Variant
from tests import pseudo

FILE_LETTERS = "abcdefgh"
MM = 72 / 25.4
PAPER_MM = {Paper.A4: (210, 297), Paper.LETTER: (216, 279)}
SQUARE_MM = {BoardSize.REGULAR: 22, BoardSize.LARGE: 30}


class Mark(NamedTuple):
    """One shape or line of text. Its box is in millimetres."""

    kind: str
    fill: tuple
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self):
        return round(self.right - self.left, 1)


def marks(page):
    found, path, state = [], [], {"fill": (0, 0, 0), "kind": "polygon"}

    def add(kind, points, cm):
        xs = [(cm[0] * x + cm[2] * y + cm[4]) / MM for x, y in points]
        ys = [(cm[1] * x + cm[3] * y + cm[5]) / MM for x, y in points]
        found.append(Mark(kind, state["fill"], min(xs), min(ys), max(xs), max(ys)))

    def follow(operator, operands, cm, tm):
        if operator == b"rg":
            state["fill"] = tuple(map(float, operands))
        elif operator == b"Tf":
            state["font"] = page["/Resources"]["/Font"][operands[0]], float(operands[1])
        elif operator == b"Tj":
            font, size = state["font"]
            width = sum(font["/Widths"][code] for code in operands[0]) * size / 1000
            add("text", [(tm[4], tm[5] - 0.2 * size), (tm[4] + width, tm[5] + 0.7 * size)], cm)
        elif operator in (b"m", b"l", b"c"):
            path.append(tuple(map(float, operands[-2:])))
            state["kind"] = "circle" if operator == b"c" else "polygon"
        elif operator in (b"S", b"f", b"f*", b"B", b"B*") and path:
            add("outline" if operator == b"S" else state["kind"], path, cm)
            path.clear()

    page.extract_text(visitor_operand_before=follow)
    return found


@cache
def pages(printout, paper=Paper.A4, ink=Ink.COLOUR, variant="english", **options):
    return PdfReader(
        BytesIO(pdf_of(Order(printout, Stationery(paper, ink, variant=Variant(variant)), **options)))
    ).pages


def assert_laid_out(page, paper):
    """The page has its paper's size, nothing lies within 11 mm of an edge, and no text runs into other text."""
    width, height = page.mediabox.width / MM, page.mediabox.height / MM
    drawn = marks(page)
    assert tuple(sorted([round(width), round(height)])) == PAPER_MM[paper]
    assert min(min(mark.left, mark.bottom, width - mark.right, height - mark.top) for mark in drawn) > 11
    lines = [mark for mark in drawn if mark.kind == "text"]
    for index, line in enumerate(lines):
        for other in lines[:index]:
            apart = line.left > other.right or other.left > line.right
            assert apart or line.bottom > other.top or other.bottom > line.top


@pytest.mark.parametrize(
    ("printout", "options", "count"),
    [
        (Printout.BOARD, {}, 1),
        (Printout.BOARD, {"size": BoardSize.LARGE, "numbers": True}, 2),
        (Printout.PIECES, {}, 1),
        (Printout.PIECES, {"size": BoardSize.LARGE}, 1),
        (Printout.RULES, {}, 1),
        (Printout.WORKSHEETS, {"worksheets": 1, "grade": Grade.HARD}, 2),
    ],
)
@pytest.mark.parametrize("paper", Paper)
def test_each_printout_has_its_pages_and_keeps_its_margins(printout, options, count, paper):
    printed = pages(printout, paper, **options)
    assert len(printed) == count
    for page in printed:
        assert_laid_out(page, paper)
        assert not page.images


@pytest.mark.parametrize("variant", games_with_puzzles())
def test_the_longest_answers_fit_the_key_on_the_shorter_paper(variant):
    longest = max(matching(variant=variant), key=lambda puzzle: sum(len(move.path) for move in puzzle.moves)).solution
    key = worksheet_sheets(Stationery(Paper.LETTER, variant=variant), [Problem(longest, "", "Breakthrough")] * 12)[-1]
    assert_laid_out(PdfReader(BytesIO(pdf([key], Message("Key"), Message("Key"), ENGLISH))).pages[0], Paper.LETTER)


def test_the_whole_set_is_a_board_pieces_rules_two_worksheets_and_a_key():
    assert len(sheets_of(Order(Printout.ALL))) == 6
    assert len(sheets_of(Order(Printout.WORKSHEETS, worksheets=3))) == 5


@pytest.mark.parametrize(("paper", "size"), list(product(Paper, BoardSize)))
def test_the_pieces_fit_the_squares_of_their_board(paper, size):
    board = [mark for page in pages(Printout.BOARD, paper, size=size) for mark in marks(page)]
    squares = [mark for mark in board if mark.kind == "polygon" and mark.width < 50]
    assert Counter(square.width for square in squares) == {SQUARE_MM[size]: 32}

    discs = [mark for mark in marks(pages(Printout.PIECES, paper, size=size)[0]) if mark.kind == "circle"]
    men = [disc for disc in discs if 0.8 * SQUARE_MM[size] < disc.width < 0.9 * SQUARE_MM[size]]
    crowns = [disc for disc in discs if 0.5 * SQUARE_MM[size] < disc.width < 0.8 * SQUARE_MM[size]]
    assert list(Counter(man.fill for man in men).values()) == [15, 15]
    assert len(crowns) == 8
    centres = [complex(man.left, man.bottom) for man in men]
    assert min(abs(one - other) for one in centres for other in centres if one != other) > men[0].width + 2


def test_the_near_left_corner_is_dark_and_the_two_halves_join_into_a_chequerboard():
    def first_dark_files(page):
        squares = [mark for mark in marks(page) if mark.kind == "polygon" and mark.width == 30]
        rows = sorted({round(square.bottom) for square in squares})
        edge = min(square.left for square in squares)
        return [round(min(s.left - edge for s in squares if round(s.bottom) == row) / 30) for row in rows]

    far, near = pages(Printout.BOARD, size=BoardSize.LARGE)
    assert first_dark_files(near) + first_dark_files(far) == [0, 1] * 4


def test_every_sheets_preview_is_sound_svg_with_its_words_and_no_styles():
    for sheet in sheets_of(Order(Printout.ALL, worksheets=1)):
        preview = ElementTree.fromstring(sheet.svg())
        assert "Crownhead" in preview.itertext()
        assert not any("style" in node.attrib for node in preview.iter())
        assert all("textLength" in line.attrib for line in preview.findall(".//{*}text"))


class Wordy(Language):
    """Every message is half as long again, in Cyrillic."""

    code = "wordy"

    def template(self, message):
        english = super().template(message)
        return english + " " + ("жщюды " * 99)[: len(SLOT.sub("", english)) // 2]


@pytest.mark.parametrize("language", [Wordy(), *list(Languages())[1:]], ids=lambda language: language.code)
def test_longer_words_keep_the_layout_and_every_letter_is_embedded(language):
    english, russian = (
        Stationery(Paper.LETTER, language=language, variant=Variant(game)) for game in ("english", "russian")
    )
    orders = [Order(Printout.ALL, english, BoardSize.LARGE, worksheets=1), Order(Printout.RULES, russian)]
    for page in (page for order in orders for page in PdfReader(BytesIO(pdf_of(order))).pages):
        assert_laid_out(page, Paper.LETTER)
        assert "\0" not in page.extract_text(), "a letter is not in the font"
        assert all(
            "/FontFile2" in font.get_object()["/FontDescriptor"] for font in page["/Resources"]["/Font"].values()
        )


@pytest.mark.parametrize("font", [BODY, LABEL, TITLE])
def test_the_fonts_have_the_letters_of_the_games_countries(font):
    letters = "ğĞıİşŞçñãõœŒëÿёЁжЩъїєґ«»„“”\u2019\u2013—…№\xa0"
    assert [letter for letter in letters if ord(letter) not in getFont(font.name).face.charToGlyph] == []


@pytest.mark.parametrize("printout", Printout)
@pytest.mark.parametrize(
    ("ink", "size", "grade"), [(Ink.COLOUR, BoardSize.REGULAR, Grade.EASY), (Ink.MONO, BoardSize.LARGE, Grade.HARD)]
)
def test_every_word_of_a_pdf_is_in_the_language_of_its_order(printout, ink, size, grade):
    order = Order(printout, Stationery(Paper.A4, ink, pseudo.language()), size, grade=grade, worksheets=1)
    document = PdfReader(BytesIO(pdf_of(order)))
    words = {word for page in document.pages for word in page.extract_text().split()}
    assert "Crownhead" in words
    assert pseudo.unmarked([*words - set(FILE_LETTERS), document.metadata.title, document.metadata.subject]) == []
    assert document.root_object["/Lang"] == pseudo.LOCALE


def test_square_numbers_are_optional():
    assert "32" not in pages(Printout.BOARD)[0].extract_text()
    assert {str(number) for number in range(1, 33)} <= set(
        pages(Printout.BOARD, numbers=True)[0].extract_text().split()
    )


def test_black_and_white_uses_only_greys_and_names_the_sides_by_them():
    printed = pages(Printout.ALL, ink=Ink.MONO, worksheets=1)
    assert all(len(set(mark.fill)) == 1 for page in printed for mark in marks(page))
    assert not any("Red" in page.extract_text() for page in printed)
    assert any(len(set(mark.fill)) > 1 for mark in marks(pages(Printout.PIECES)[0]))


def test_mistakes_of_several_games_fit_their_sheets_and_all_the_keys_come_last():
    def card(variant):
        game = Game.start(Position.start(variant))
        while len(game.legal_moves()) < 7 or not game.ply:
            game = game.play(game.legal_moves()[0])
        best, played, *others = map(str, game.legal_moves())
        line = game.play(best)
        while line.ply < game.ply + 3:
            line = line.play(line.legal_moves()[0])
        cause = ChancesLost(FaultKind.LOSES_CHANCES, 50, 20, None)
        fault = Fault(Judgement.BLUNDER, cause, line.written_moves[game.ply :], (played,))
        return Card(variant, game.position.fen(), fault, tuple(others), ())

    cards = [card(Variant.INTERNATIONAL)] * 7 + [card(Variant.ENGLISH)]
    printed = PdfReader(BytesIO(mistakes_pdf(Stationery(Paper.LETTER), cards))).pages
    assert ["Answer key" in page.extract_text() for page in printed] == [False, False, False, True, True]
    for page in printed:
        assert_laid_out(page, Paper.LETTER)


def test_the_key_gives_the_solution_of_each_worksheet_puzzle_and_the_worksheet_does_not():
    worksheet, key = (" ".join(page.extract_text().split()) for page in pages(Printout.WORKSHEETS, worksheets=1))
    for puzzle in matching(Grade.EASY)[:6]:
        assert " ".join(move.text(Notation.LETTERS) for move in puzzle.moves) in key.replace("(", "").replace(")", "")
    assert "(" not in worksheet


@pytest.mark.parametrize(("worksheets", "batches"), [(2, 21), (5, 8), (10, 4)])
def test_the_batches_on_offer_share_no_puzzle_and_a_later_one_still_prints(worksheets, batches):
    orders = [
        Order(Printout.WORKSHEETS, grade=Grade.HARD, worksheets=worksheets, batch=n + 1) for n in range(batches + 1)
    ]
    *offered, later = ({problem.solution.first_position for problem in problems_of(order)} for order in orders)
    assert orders[0].batches == batches
    assert len(set().union(*offered)) == batches * worksheets * 6
    assert len(later) == worksheets * 6
    assert later & offered[0]


@pytest.mark.parametrize("variant", Variant)
def test_each_games_rules_fit_one_page_of_the_shorter_paper(variant):
    [page] = pages(Printout.RULES, Paper.LETTER, variant=variant)
    assert_laid_out(page, Paper.LETTER)
    assert f"{variant.rules.quiet_moves} moves in a row" in page.extract_text()
    boards = [mark for mark in marks(page) if mark.kind == "polygon" and mark.width > 40]
    assert len(boards) == 6


@pytest.mark.parametrize(
    ("variant", "size", "squares", "width", "men"),
    [
        ("international", BoardSize.REGULAR, 50, 17, 20),
        ("international", BoardSize.LARGE, 50, 24, 20),
        ("turkish", BoardSize.LARGE, 64, 30, 16),
        ("italian", BoardSize.REGULAR, 32, 22, 12),
    ],
)
def test_another_game_has_its_own_board_and_enough_pieces_to_fit_it(variant, size, squares, width, men):
    board, pieces = (
        pages(part, Paper.LETTER, variant=variant, size=size) for part in (Printout.BOARD, Printout.PIECES)
    )
    for page in (*board, *pieces):
        assert_laid_out(page, Paper.LETTER)
    cells = [mark for page in board for mark in marks(page) if mark.width == width == round(mark.top - mark.bottom)]
    discs = [mark for page in pieces for mark in marks(page) if mark.kind == "circle" and mark.width > 0.8 * width]
    assert len(cells) == squares
    assert list(Counter(disc.fill for disc in discs).values()) == [men + 3] * 2
    assert max(disc.width for disc in discs) < 0.9 * width
    assert "White sits here and moves first" in board[-1].extract_text()


def test_worksheets_for_a_game_without_puzzles_are_english_and_are_left_out_of_its_set(monkeypatch):
    english = {Variant.ENGLISH: shipped()}
    monkeypatch.setattr("crownhead.coach.puzzles.collection.shipped", lambda variant: english.get(variant, {}))
    russian = Stationery(variant=Variant.RUSSIAN)
    assert pdf_of(Order(Printout.WORKSHEETS, russian)) == pdf_of(Order(Printout.WORKSHEETS))
    assert len(sheets_of(Order(Printout.ALL, russian))) == 3


@pytest.mark.parametrize("variant", ["russian", "turkish"])
def test_another_games_set_is_in_the_language_of_its_order(variant):
    document = PdfReader(
        BytesIO(pdf_of(Order(Printout.ALL, Stationery(language=pseudo.language(), variant=Variant(variant)))))
    )
    words = {word for page in document.pages for word in page.extract_text().split()}
    assert pseudo.unmarked([*words - set(FILE_LETTERS), document.metadata.title]) == []


@pytest.mark.parametrize("options", [{"worksheets": 0}, {"worksheets": 11}, {"batch": 0}, {"batch": 1000}])
def test_an_order_out_of_bounds_is_refused(options):
    with pytest.raises(UserError, match="1 to"):
        Order(Printout.WORKSHEETS, **options)
