import json
import os
import subprocess
import sys

import pytest

from crownhead.engine.book import read_book
from crownhead.engine.weights import SHIPPED_NETS
from crownhead.pdn import read_games
from crownhead.rules import Game, Position

START = "B:W21-32:B1-12"


@pytest.fixture
def crownhead(engine, endgames_folder, monkeypatch):
    monkeypatch.setenv("CROWNHEAD_DATA_DIR", str(endgames_folder.parent))

    def run(*arguments, stdin=""):
        command = [sys.executable, "-m", "crownhead", *map(str, arguments)]
        done = subprocess.run(command, input=stdin, capture_output=True, errors="surrogateescape", check=False)
        return done.returncode, done.stdout.splitlines(), done.stderr.splitlines()

    return run


def test_perft_prints_the_published_count(crownhead):
    status, (line,), _ = crownhead("perft", 7, "--json")
    assert (status, json.loads(line)["nodes"]) == (0, 179_740)


def test_analyze_prints_the_move_and_its_line(crownhead):
    status, (line,), _ = crownhead("analyze", START, "--depth", 6, "--lines", 2, "--json")
    answer = json.loads(line)
    assert answer.keys() >= {"move", "score", "depth", "nodes", "seconds", "line"}
    assert (status, answer["depth"], len(answer["lines"])) == (0, 6, 2)
    assert str(Game.from_moves(answer["line"]).moves[0]) == answer["move"]


def test_engine_answers_every_line_even_after_a_bad_one(crownhead):
    questions = f"go {START} 50 11-15 22-18\n\nhello\ngo B:W26:BK22,1 50\nquit\ngo {START} 50\n"
    status, lines, errors = crownhead("engine", "--no-book", "--no-endgames", stdin=questions)
    assert [line.split()[0] for line in lines] == ["15x22", "error", "22x31"]
    assert (status, len(lines[0].split()), len(errors)) == (1, 4, 1)


def test_match_reports_the_stronger_player_and_saves_the_games(crownhead, tmp_path):
    saved = tmp_path / "games.pdn"
    status, (line,), _ = crownhead(
        "match", "expert --nodes 2000", "random", "--games=4", "--jobs=1", "--pdn", saved, "--json"
    )
    report = json.loads(line)
    assert (status, report["wins"], report["losses"], report["elo"]) == (0, 4, 0, None)
    assert [record.result for record in read_games(saved.read_text())] == ["1-0", "0-1"] * 2


def test_perft_counts_another_game_however_its_name_is_typed(crownhead):
    status, (line,), _ = crownhead("perft", 4, "--variant", "English optional", "--json")
    assert (status, json.loads(line)["nodes"]) == (0, 2_872)


def test_analyze_gives_every_line_of_another_game_when_asked_for_far_more(crownhead):
    fen = "W:W31-50:B1-20"
    status, (line,), _ = crownhead("analyze", fen, "--variant=international", "--depth=3", "--lines", 10**30, "--json")
    assert (status, len(json.loads(line)["lines"])) == (0, 9)


def test_match_plays_another_game(crownhead):
    status, (line,), _ = crownhead("match", "medium", "random", "--variant=russian", "--games=2", "--jobs=1", "--json")
    assert (status, json.loads(line)["wins"], json.loads(line)["faults"]) == (0, 2, 0)


def test_book_opens_another_game(crownhead, tmp_path):
    status, _, _ = crownhead("book", tmp_path / "book.tsv", "--variant=turkish", "--positions=3", "--nodes=3000")
    first_row = (tmp_path / "book.tsv").read_text().splitlines()[0]
    assert (status, first_row.split("\t")[0]) == (0, Position.start("turkish").fen())


def test_book_writes_a_book_that_can_be_read_and_goes_on_from_its_searches(crownhead, tmp_path):
    searches = tmp_path / "searches.tsv"
    searches.write_text(f"{Position.start().fen()}\t9-13 0\n")
    status, _, _ = crownhead("book", tmp_path / "book.tsv", "--positions=4", "--nodes=3000", "--searches", searches)
    assert len(searches.read_text().splitlines()) == 4
    book = read_book((tmp_path / "book.tsv").read_text())
    assert (status, len(book), list(map(str, book[Position.start()]))) == (0, 4, ["9-13"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["perft", "3", "--fen", "B:W33:B1"], "33"),
        (["analyze", "W:W:B3"], "Black has already won"),
        (["analyze", START, "--time", "0"], "more than zero"),
        (["analyze", START, "--weights", "nowhere.npy"], "nowhere.npy"),
        (["perft", "3", "--variant", "chess"], "choose english"),
        (["analyze", "W:Wa2:Bh7", "--variant", "turkish"], "drawn"),
        (["engine", "--variant", "turkish", "--weights", SHIPPED_NETS / "pool.npy"], "32 squares"),
        (["match", "easy", "random", "--odds", "0"], "odds must leave"),
        (["match", "easy", "random", "--odds", "1000"], "odds must leave"),
        (["puzzles", "mine", "puzzles.jsonl", "--variant", "english-optional"], "nobody has to"),
        (["book", os.devnull, "--searches", __file__], "does not hold searches"),
        (["book", ".", "--positions", "1000000", "--nodes", "1000000000"], "directory"),
        (["train", __file__], "exists"),
        (["match", "easy", "random", "--variant", "pool", "--eleven-man"], "are for English"),
        (["match", "easy", "library:cake.so", "--variant", "pool"], "only play English"),
        (["match", "easy", "nobody"], "not a player"),
        (["match", "easy", "random", "--sprt", "5", "0"], "lower and then a higher"),
    ],
)
def test_bad_input_gets_one_sentence(crownhead, arguments, cause):
    status, lines, (sentence,) = crownhead(*arguments)
    assert (status, lines, cause in sentence) == (1, [], True)


def test_a_player_in_a_match_may_be_a_rating(crownhead):
    status, (line,), _ = crownhead("match", "--rating 1900", "400", "--games=2", "--jobs=1", "--json")
    assert (status, json.loads(line)["wins"], json.loads(line)["faults"]) == (0, 2, 0)


def test_engine_refuses_a_rating_off_the_scale(crownhead):
    status, _, (error,) = crownhead("engine", "--rating", 9000)
    assert status != 0
    assert "plays at ratings from 300 to" in error


def test_engine_reads_a_no_break_space_in_either_encoding(crownhead):
    status, answers, _ = crownhead("engine", "--level", "easy", stdin=f"go\xa0{START} 5\ngo\udca0{START} 5\n")
    assert (status, len(answers)) == (0, 2)


def test_engine_may_take_its_time_as_an_average(crownhead):
    questions = f"\ufeffgo {START} 5\r\ngo {START} 5 11-15 22-18\r\n"
    status, (first, forced), _ = crownhead("engine", "--average-time", "--no-book", "--no-endgames", stdin=questions)
    assert (status, Game.from_moves([first.split()[0]]).ply, forced.split()[0]) == (0, 1, "15x22")
