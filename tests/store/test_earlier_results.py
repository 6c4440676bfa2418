"""Games that ended under the first release get their results when the database is upgraded."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from crownhead.machine import sqlite_url
from crownhead.store.database import Database
from tests.promises.frozen import FOLDER

SHUFFLE = "1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32"


def scores_after_the_upgrade(folder, change=lambda _: None):
    file = shutil.copy(FOLDER / "0.1.0" / "crownhead.db", folder)
    with closing(sqlite3.connect(file)) as database, database:
        change(database)
    Database(sqlite_url(folder / "crownhead.db")).close()
    with closing(sqlite3.connect(file)) as database:
        query = "SELECT opponent, side, score, helped FROM results WHERE number IS NULL AND review_due_on IS NULL"
        return sorted(database.execute(query))


def test_games_between_two_players_count_and_aborted_or_unfinished_ones_do_not(tmp_path):
    resigned = [("friend", "black", 1, 0), ("friend", "white", 0, 0)]
    assert scores_after_the_upgrade(tmp_path) == [*resigned, ("random", "black", 0.5, 0), ("random", "white", 0.5, 0)]


@pytest.mark.parametrize(
    ("fen", "moves", "black_scores"),
    [
        ("W:W14,22:B9", "14x5", 0),
        ("B:W14,22:B9", "9x18x25", 1),
        ("B:W29:B21,22", "21-25", 1),
        ("B:WK32:BK1", SHUFFLE, 0.5),
    ],
)
def test_a_game_that_the_board_ended_is_scored_by_the_rules(tmp_path, fen, moves, black_scores):
    def replace_the_resignation(database):
        id_, state = database.execute("SELECT id, state FROM games WHERE state LIKE '%resignation%'").fetchone()
        state = json.dumps(json.loads(state) | {"ending": None})
        database.execute("UPDATE games SET start_fen = ?, moves = ?, state = ? WHERE id = ?", (fen, moves, state, id_))

    expected = [("friend", "black", black_scores, 1), ("friend", "white", 1 - black_scores, 1)]
    assert scores_after_the_upgrade(tmp_path, replace_the_resignation)[:2] == expected
