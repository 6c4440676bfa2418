import json
import pickle
from threading import Event

import pytest

from crownhead.coach.cards.card import Card
from crownhead.coach.cards.lessons import Debriefing
from crownhead.coach.cards.maker import make_card
from crownhead.coach.cards.topics import Topic
from crownhead.coach.review.causes import FaultKind
from crownhead.coach.review.reviewer import Reviewer
from crownhead.coach.review.searches import Searches
from crownhead.language import Reader
from crownhead.language.message import ENGLISH
from crownhead.printing.mistakes import mistake_sheets
from crownhead.printing.order import Stationery
from crownhead.rules import Game, Position, Side, Variant
from crownhead.web.guide.card_exercise import card_exercise

ONE_WIN = "B:W10,25:B2,K9"
"""By the tables, only 9-14 wins."""


def debriefing(moves, fen=None):
    game = Game.from_moves(moves.split(), fen and Position.from_fen(fen))
    return Debriefing(Reviewer(game.first_position, game.moves), list(Side))


def test_every_kind_of_fault_has_a_topic_and_every_topic_a_kind():
    assert {Topic.of(kind) for kind in FaultKind} == set(Topic)


def test_a_man_that_cannot_be_won_back_counts_as_lost_at_once(engine):
    assert debriefing("10-14 21-17").run(engine)[Side.WHITE].faults == ((FaultKind.LOSES_PIECES, 1),)


def test_a_man_given_away_is_a_card_for_its_side_alone_and_any_sound_move_passes(engine):
    lessons = debriefing("11-15 23-19 15-18 22x15").run(engine)
    [card] = lessons[Side.BLACK].cards
    assert (card.played, card.topic) == ("15-18", Topic.PIECES_LOST)
    assert {"8-11", "9-14", "9-13"} <= {card.best, *card.also_good}
    assert "12-16" in [wrong.refutation[0] for wrong in card.wrong]
    assert [(Topic.of(kind), count) for kind, count in lessons[Side.BLACK].faults] == [(Topic.PIECES_LOST, 1)]
    assert lessons[Side.WHITE].cards == ()
    assert lessons[Side.BLACK].accuracy < lessons[Side.WHITE].accuracy
    assert Card.from_json(card.to_json()) == card
    assert json.loads(card.to_json())["version"] == 1


def test_work_that_was_stopped_goes_on_in_another_process_to_the_same_end(engine):
    work, stop = debriefing("9-5 25-22", ONE_WIN), Event()
    stop.set()
    assert work.run(engine, stop) is None
    resumed = pickle.loads(pickle.dumps(work)).run(engine)
    assert resumed == debriefing("9-5 25-22", ONE_WIN).run(engine)
    assert [(card.best, card.also_good) for card in resumed[Side.BLACK].cards] == [("9-14", ())]


def test_a_move_that_is_bad_only_for_the_games_history_is_counted_but_makes_no_card(engine):
    lessons = debriefing("32-27 1-6 27-32 6-1 32-27 1-6 27-32 6-1", "W:WK32:BK1,K3,K4").run(engine)
    assert (lessons[Side.BLACK].faults, lessons[Side.BLACK].cards) == (((FaultKind.DRAWS_BY_RULE, 1),), ())


def test_no_wrong_try_gives_the_answer_away(engine):
    [step] = card_exercise(make_card(engine, Position.from_fen(ONE_WIN), "9-5", Searches())).steps
    said = {move: Reader().text(answer.message) for move, answer in step.answers.items() if not answer.right}
    assert len(said) == 5
    assert not any("9-14" in text for text in said.values())
    assert said["9-5"].startswith("That is the move that you played in the game.")


def a_man_put_en_prise(variant):
    """The second mover steps up to a man that has just advanced, and cannot take back."""
    games = [Game.start(Position.start(variant))]
    for ply in range(4):
        games = [game.play(move) for game in games for move in game.legal_moves() if not move.is_capture][:400]
        for game in games if ply % 2 else ():
            jumps = [game.play(move) for move in game.legal_moves() if move.is_capture]
            if jumps and not any(move.is_capture for move in jumps[0].legal_moves()):
                yield game.up_to(ply).position, str(game.moves[-1])


@pytest.mark.parametrize("variant", Variant)
def test_each_game_has_cards_with_every_move_answered_which_can_be_played_and_printed(engine, variant, monkeypatch):
    monkeypatch.setattr("crownhead.coach.review.reviewer._BRIEF_NODES", 4000)
    monkeypatch.setattr("crownhead.coach.review.reviewer._DEEP_NODES", 8000)
    card = next(filter(None, (make_card(engine, *each, Searches()) for each in a_man_put_en_prise(variant))))
    assert Card.from_json(card.to_json()) == card
    [step] = card_exercise(card).script(ENGLISH)["steps"]
    assert list(step["answers"]) == list(map(str, card.position.legal_moves()))
    assert {move for move, answer in step["answers"].items() if answer["right"]} == {card.best, *card.also_good}
    assert not step["answers"][card.played]["right"]
    assert len(mistake_sheets(Stationery(), [card])) == 2
