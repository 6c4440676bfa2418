"""The expected sentences are in the form of release 0.1.0."""

import re

import pytest

from crownhead import Side
from crownhead.coach.review.causes import (
    BackRowOpened,
    BadExchange,
    Bind,
    ChancesLost,
    Crowning,
    DrawByRule,
    FaultKind,
    KingShutIn,
    Material,
    ProvenResult,
)
from crownhead.coach.review.released import in_ascii, in_braces, read_sentence
from crownhead.coach.review.wording import explanation_of
from crownhead.diagram.themes import Theme
from crownhead.language import Reader
from crownhead.language.catalogues import Languages
from crownhead.language.terms import Notated
from crownhead.rules import Variant
from crownhead.rules.draws import DrawRule
from tests import pseudo

LINE, SHOWN = ("9-13", "22-18"), "{9-13}, {22-18}"


def material(kind, taken, given=0, king=False, line=LINE):
    return Material(FaultKind(kind), taken, given, king, line)


def proven(kind, moves=3, block=False, move=None, lost=None):
    return ProvenResult(FaultKind(kind), moves, block, move, lost)


SENTENCES = {
    DrawByRule(
        FaultKind.DRAWS_BY_RULE, "forty_moves", DrawRule.QUIET, 40
    ): "This draws the game by the 40-move rule, with more to play for.",
    material("allows_shot", 3, 2): f"This allows a three-for-two shot: {SHOWN}.",
    material("loses_pieces", 2, line=("23x14x5",)): "This loses two pieces: {white} jumps {23x14x5}.",
    material("loses_pieces", 3, 1): f"This loses two pieces after the exchanges: {SHOWN}.",
    material("misses_shot", 2, 1): f"This misses a two-for-one shot: {SHOWN}.",
    material("misses_pieces", 1, line=("9x18",)): "This misses a chance to win a man: {9x18}.",
    material("misses_pieces", 1, king=True): f"This misses a chance to win a king: {SHOWN}.",
    material("misses_pieces", 2, king=True): f"This misses a chance to win two pieces: {SHOWN}.",
    material("misses_pieces", 2, 1): f"This misses a chance to win a piece after the exchanges: {SHOWN}.",
    proven("win_to_loss", 1): "This turns a proven win into a loss: {white} wins at once.",
    proven(
        "draw_to_loss", 1, True
    ): "This turns a proven draw into a loss: {white} wins at once, leaving {black} no move.",
    proven("loses_by_force", 2, True): "This loses by force: {white} wins in 2 moves, leaving {black} no move.",
    proven("win_to_draw", 1, move="9x18"): "This turns a proven win into a draw: {9x18} would have won at once.",
    proven("misses_win", 2, True, "9-13"): (
        "This passes up a forced win: {9-13} would have won in 2 moves, leaving {white} no move."
    ),
    proven("win_runs_out", move="9-13", lost=material("loses_pieces", 1)): (
        f"This loses a man: {SHOWN}. That lets the 40-move rule come before the win."
    ),
    Crowning(FaultKind.ALLOWS_KING, LINE * 4): (
        f"This lets {{white}} through for a king: {SHOWN}, {SHOWN} and so on, up to {{22-18}}."
    ),
    material("loses_pieces_later", 3, 2): f"This loses a piece in the long run: {SHOWN}.",
    material("misses_pieces_later", 3, 1): f"This misses a chance to win two pieces in the long run: {SHOWN}.",
    material("allows_shot", 13, 2): f"This allows a 13-for-2 shot: {SHOWN}.",
    Crowning(FaultKind.MISSES_KING, LINE): f"This misses a way through for a king: {SHOWN}.",
    Crowning(FaultKind.LOSES_RACE, LINE): f"This loses the race for a king. {{white}} now crowns first: {SHOWN}.",
    Crowning(FaultKind.ALLOWS_KING_SOONER, LINE, 2): f"This lets {{white}} crown two moves sooner: {SHOWN}.",
    Crowning(FaultKind.LOSES_TEMPO, LINE, 3): (
        f"This loses time. {{black}} could have crowned three moves sooner: {SHOWN}."
    ),
    Bind(FaultKind.ALLOWS_BIND, LINE, 0): (
        f"This leads to a bind: after {SHOWN}, every move that {{black}} has loses a piece."
    ),
    Bind(FaultKind.MISSES_BIND, LINE, 1): (
        f"This misses a bind: after {SHOWN}, {{white}} has only one move that does not lose a piece."
    ),
    BadExchange(FaultKind.TRADES_KING_FOR_MAN, LINE): f"This is a bad exchange, which gives a king for a man: {SHOWN}.",
    BadExchange(FaultKind.TRADES_WHEN_BEHIND, LINE): (
        f"This exchanges pieces while behind, which helps {{white}}: {SHOWN}."
    ),
    ChancesLost(FaultKind.LOSES_CHANCES, 63, 32, None): "{black}'s chances fall from 63% to 32%.",
}
WITH_A_SQUARE = {
    BackRowOpened(FaultKind.OPENS_BACK_ROW, LINE, "2"): (
        f"This opens the back row, and {{white}} crowns on {{2}}: {SHOWN}."
    ),
    KingShutIn(FaultKind.KING_SHUT_IN, LINE, "2"): (
        f"This gets the king on {{2}} shut in: after {SHOWN}, it has no safe move."
    ),
    KingShutIn(FaultKind.MISSES_SHUT_IN, LINE, "2"): (
        f"This misses a chance to shut in the king on {{2}}: after {SHOWN}, it has no safe move."
    ),
}


@pytest.mark.parametrize(("cause", "sentence"), SENTENCES.items(), ids=[cause.kind for cause in SENTENCES])
def test_a_cause_keeps_its_released_sentence_and_can_be_translated(cause, sentence):
    message = explanation_of(cause, Side.BLACK, Variant.ENGLISH)
    assert in_braces(message) == sentence
    assert Reader().parts(read_sentence(sentence)) == Reader().parts(message)
    assert not pseudo.unmarked([Reader(pseudo.language()).text(message)])


@pytest.mark.parametrize(("cause", "sentence"), WITH_A_SQUARE.items(), ids=[cause.kind for cause in WITH_A_SQUARE])
def test_a_square_follows_the_readers_notation(cause, sentence):
    message = explanation_of(cause, Side.BLACK, Variant.ENGLISH)
    assert in_braces(message) == sentence
    assert Notated("e1", "2") in Reader().parts(message)
    assert not pseudo.unmarked([Reader(pseudo.language()).text(message)])


def test_each_count_that_draws_is_named_in_its_own_terms():
    draws = [DrawByRule(FaultKind.DRAWS_BY_RULE, "ending_count", count, 5) for count in DrawRule]
    texts = {in_ascii(explanation_of(draw, Side.WHITE, Variant.RUSSIAN)) for draw in draws}
    assert len(texts) == len(DrawRule)
    assert all("5-move" in text for text in texts)


def test_every_kind_has_a_sentence():
    assert {cause.kind for cause in SENTENCES | WITH_A_SQUARE} == set(FaultKind) - {FaultKind.UNCLASSIFIED}


def test_braces_round_anything_else_are_read_as_text():
    assert in_ascii(read_sentence("{white} {99-1} {what} {")) == "White 99-1 what {"


@pytest.mark.parametrize("language", list(Languages()), ids=lambda language: language.code)
def test_a_proof_begins_alike_whatever_its_length(language):
    def start(moves, ends_in_block):
        proof = ProvenResult(FaultKind.LOSES_BY_FORCE, moves, ends_in_block, None, None)
        text = Theme.CLASSIC.reader(language).text(explanation_of(proof, Side.BLACK, Variant.ENGLISH))
        return re.search(r"[:.] (\w+)", text)[1]

    assert len({start(moves, ends_in_block) for moves in (1, 5) for ends_in_block in (False, True)}) == 1
