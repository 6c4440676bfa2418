"""The lines are given, not searched, so that each test says what a sentence may claim from a line and nothing else."""

import pytest

from crownhead import Game, Position
from crownhead.coach.assessment import Assessment
from crownhead.coach.review.explanation import explain
from crownhead.coach.review.released import in_ascii
from crownhead.coach.review.wording import explanation_of
from crownhead.engine.scores import MAX_EVALUATION, WIN

FALLBACK = "Black's chances fall from 50% to 0% after "


def sentence(fen, best, played, best_score=0, played_score=-MAX_EVALUATION, variant="english", **proof):
    position = Position.from_fen(fen, variant)

    def assessed(line, score, **more):
        return Assessment(Game.from_moves(line.split(), position).moves, score, abs(score) > MAX_EVALUATION, **more)

    cause = explain(Game.start(position), assessed(best, best_score), assessed(played, played_score, **proof)).cause
    return in_ascii(explanation_of(cause, position.turn, position.variant))


@pytest.mark.parametrize(
    ("fen", "best", "played"),
    [
        pytest.param("B:W22,25,32:B1,8,11,14", "1-5", "14-18 22x15 11x18", id="an even exchange"),
        pytest.param("B:W22,25,32:B1,8,11,14", "1-5", "14-18 22x15", id="a line that stops before the recapture"),
        pytest.param("B:W19,29:B1,11,K4", "1-5", "11-16 19x12 1-5 12-8 4x11", id="a man that is won back"),
        pytest.param("B:W6,29:B12,13", "12-16 6-1", "13-17 6-1", id="a king that could not be stopped"),
    ],
)
def test_no_reason_is_given_that_the_line_does_not_show(fen, best, played):
    assert sentence(fen, best, played).startswith(FALLBACK)


def test_a_man_that_was_lost_anyway_is_not_blamed_on_the_move():
    assert sentence("B:W19,24,32:B4,13,15", "4-8 19x10", "13-17 19x10").startswith(FALLBACK)


def test_a_king_that_the_better_move_prevents():
    assert sentence("B:W15,29:B3,13", "13-17 29-25 17-21 25-22 21-25 22-18", "3-8 15-10 13-17 10-7 8-12 7-2") == (
        "This lets White through for a king: 15-10, 13-17, 10-7, 8-12, 7-2."
    )


def test_a_loss_in_exchanges_that_are_not_forced_is_no_shot():
    assert sentence("B:W19,23,27,29:B1,9,11", "9-13", "1-6 29-25 6-10 19-15 11x18 23x14x5") == (
        "This loses a piece after the exchanges: 29-25, 6-10, 19-15, 11x18, 23x14x5."
    )


def test_a_win_by_blocking_says_so():
    assert sentence("B:W5:B1,K10", "10-14", "1-6 5-1", WIN - 1, 0) == (
        "This passes up a forced win: 10-14 would have won at once, leaving White no move."
    )


def test_a_win_that_the_count_cuts_short():
    assert sentence("B:W5:B1,K10", "10-14", "1-6 5-1", WIN - 1, WIN - 99, runs_out=True).startswith(
        "This lets the 40-move rule come before the win: "
    )


# From games between the lower levels: the position, the better line, the line played, and the sentence's start.
REAL = [
    (
        "W:W18,19,23,26,27,29,30,31,32:B1,2,3,4,7,8,12,13,17",
        "18-15 7-11 29-25 11x18 23x14 8-11 27-24 11-16 19-15 16-20",
        "30-25 17-21 25-22 21-25 22-17 13x22 26x17 25-30 18-15 8-11",
        "This opens the back row, and Black crowns on 30: 17-21, ",
    ),
    (
        "B:W18,19,23,25,26,27,29,31,32:B1,2,3,4,7,8,12,13,17",
        "17-21 25-22 21-25 22-17 13x22 26x17 25-30 18-15",
        "7-11 26-22 17x26 31x22 3-7 18-14 11-16 25-21 2-6",
        "This misses a way through for a king: 17-21, ",
    ),
    (
        "W:W10,14,22,24,29,30,31,32:B1,3,5,8,12,13,15,16",
        "24-20 8-11 29-25 16-19 25-21 3-8 30-26 19-24 10-7 24-28 7-3 15-18 22x15 11x18",
        "31-27 8-11 30-25 16-20 32-28 3-8 10-7 15-18 22x15 11x18 25-22 18x25 29x22 1-6 7-2 6-9",
        "This loses time. White could have crowned two moves sooner: 24-20, ",
    ),
    (
        "B:W14,18,22,23,26,30,32:B1,6,7,11,12,13,16",
        "6-10 14-9 16-19 23x16 12x19 26-23 19x26 30x23 10-15 18-14 11-16 23-18 7-11 14-10 15-19 9-6 19-23 6-2",
        "16-20 14-9 6-10 23-19 11-16 9-6 16x23 26x19 7-11 6-2 20-24",
        "This lets White crown four moves sooner: 14-9, ",
    ),
    (
        "W:W12,13,16,17,21,23,25,29,30,32:B3,5,6,7,8,9,10,14,15",
        "30-26 8-11 26-22 11x20 22-18 15x22 25x18 7-11 32-27 11-16 18-15 10x26 17x1 9-14 27-23 26-31 1-6 31-26 6-9",
        "16-11 7x16 25-22 8-11 32-28 16-20 23-19 15x24 28x19 20-24 29-25 11-15 19-16 24-27 16-11 27-31 11-8 31-27 8-4",
        "This loses the race for a king. Black now crowns first: 7x16, ",
    ),
    (
        "B:W20,21,25,26,27,28,29,31,32:B1,2,5,6,8,10,11,12,19",
        "5-9 25-22 2-7 22-17 11-15 29-25 9-14 27-23 8-11 23x16 12x19 32-27 19-24 28x19 15x24 27-23 24-28 23-19",
        "12-16 27-23 5-9 32-27 1-5 25-22 9-13 27-24 2-7 24x15 10x19 22-18 8-12 31-27 7-10 18-15 11x18 23x7",
        "This loses a piece in the long run: 27-23, ",
    ),
    (
        "B:W12,13,19,21,22,23,25,29,30,32:B2,3,5,6,7,8,9,11,14",
        "14-17 21x14 9x27 32x23 11-16 25-21",
        "7-10 22-18 2-7 30-26",
        "This leads to a bind: after 22-18, Black has only two moves that do not lose a piece.",
    ),
]
MADE_UP = [
    (
        "B:W22,25,32:B1,8,11,K14",
        "1-5 32-28 5-9 28-24",
        "14-18 22x15 11x18 32-28",
        "This is a bad exchange, which gives a king for a man: 14-18, 22x15, 11x18.",
    ),
    (
        "B:W22,25,30,31,32:B1,8,11,14",
        "1-5 32-28 5-9 28-24",
        "14-18 22x15 11x18 32-28",
        "This exchanges pieces while behind, which helps White: 14-18, 22x15, 11x18.",
    ),
    (
        "B:WK18,K32:BK4,K25",
        "25-30 32-28 4-8 28-24 8-3 24-20 3-7 20-24 7-2 24-28 2-6 28-32",
        "25-29 18-22 4-8 32-28 8-3 28-24 3-7 24-20 7-2 20-24 2-6 24-28",
        "This gets the king on 29 shut in: after 18-22, it has no safe move.",
    ),
]


@pytest.mark.parametrize(("fen", "best", "played", "start"), REAL + MADE_UP)
def test_a_cause_is_named_where_one_line_shows_it_and_the_other_does_not(fen, best, played, start):
    assert sentence(fen, best, played, 60, -60).startswith(start)


@pytest.mark.parametrize(("fen", "best", "played"), [case[:3] for case in REAL + MADE_UP])
def test_no_cause_is_named_that_holds_after_the_better_move_too(fen, best, played):
    for line in (best, played):
        assert "chances fall" in sentence(fen, line, line, 60, -60)


def test_a_king_is_not_said_to_be_prevented_by_a_line_that_stops_short():
    assert sentence("B:W15,29:B3,13", "13-17 29-25", "3-8 15-10 13-17 10-7 8-12 7-2").startswith(FALLBACK)


@pytest.mark.parametrize(
    ("variant", "fen", "best", "played", "expected"),
    [
        ("russian", "W:Wa1,e3:BKh8,a7", "e3-f4", "e3-d4 h8xc3", "This loses a man: Black jumps h8xc3."),
        ("international", "W:W33,50:BK5", "33-29", "33-28 5x46", "This loses a man: Black jumps 5x46."),
        ("turkish", "W:Wa2,d4:Bd6,h7", "a2-a3", "d4-d5 d6xd4", "This loses a man: Black jumps d6xd4."),
        ("english-optional", "B:W15,32:B1,11", "11x18", "1-5 15-10", "This misses a chance to win a man: 11x18."),
        ("english-optional", "B:W19,32:B1,11", "1-5", "11-16 32-28 1-5 19x12", "This loses a man: 32-28, "),
        (
            "english-optional",
            "B:W19,23,26,27,30,31:B1,2,3,5,11,12",
            "1-6",
            "5-9 19-15 11x18 23x5",
            "This loses a piece after the exchanges: ",
        ),
        (  # In the better line, White puts off taking a trapped man.
            "english-optional",
            "W:W21-32:B1-8,10-12,14",
            "22-18 11-15 25-22 5-9 18x11 8x15 24-19 9-13 28-24 1-5 23-18 14x23 27x11 3-8 22-18 8x22 30-25 4-8",
            "21-17 14x21 22-18 10-15 24-20 7-10",
            "This loses a man: Black jumps 14x21.",
        ),
        (  # Much later, Black lends a man for a few moves.
            "english-optional",
            "W:W21-32:B1-9,11,12,14",
            "24-19 11-15 19x10 6x15 28-24 8-11",
            "21-17 14x21 22-18 6-10 24-19 9-13 28-24 1-6 25-22 11-15 18x11 8x15 23-18 6-9 18x11 3-8 27-23 8x15 32-28",
            "This loses a man: Black jumps 14x21.",
        ),
    ],
)
def test_other_games_are_explained_by_their_own_rules_and_in_their_own_notation(variant, fen, best, played, expected):
    assert sentence(fen, best, played, variant=variant).startswith(expected)


@pytest.mark.parametrize(
    ("variant", "fen", "moves", "rule"),
    [
        (
            "international",
            "W:WK47,K48:BK3",
            "47-41 3-9 41-46 9-4 48-43 4-15 43-49 15-4 49-44 4-9",
            "by the 5-move limit against a lone king",
        ),
        ("turkish", "W:Wd4:Bd5,h7", "d4xd6", "by leaving one piece each"),
    ],
)
def test_a_draw_is_named_by_the_games_own_rule(variant, fen, moves, rule):
    *history, last = moves.split()
    game = Game.from_moves(history, Position.from_fen(fen, variant))
    drawing = (game.position.parse_move(last),)
    cause = explain(game, Assessment(drawing, 200), Assessment(drawing, 0, is_proven=True)).cause
    assert in_ascii(explanation_of(cause, game.position.turn, game.variant)).startswith(f"This draws the game {rule},")
