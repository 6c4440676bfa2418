"""What each release stored opens, whole, in this one."""

import json
import shutil

import pytest

from crownhead import Position
from crownhead.endgame.database import Endgames
from crownhead.endgame.statistics import tally
from crownhead.machine import sqlite_url
from crownhead.store.copying import copy_database
from tests.clients import code_of, game_ids, move, use
from tests.processes import Server
from tests.promises.data_sample import view_of
from tests.promises.frozen import RELEASES, only_what_was_known, read
from tests.promises.work_sample import found_at

WITH_WORK = [folder for folder in RELEASES if (folder / "work.json").exists()]


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "release")


@pytest.fixture(params=["sqlite", "postgresql"])
def upgraded(release, endgames_folder, request):
    """Today's server, on the release's data."""
    shutil.copytree(endgames_folder, release / "endgames", dirs_exist_ok=True)
    url = sqlite_url(release / "crownhead.db")
    if request.param == "postgresql":
        source, url = url, request.getfixturevalue("postgres").new_database()
        copy_database(source, url)
    with Server(release, database_url=url) as server:
        yield server


def test_every_guest_finds_their_games_as_they_left_them_and_plays_on(release, upgraded):
    returning = []
    for stored in map(json.loads, (release / "guests.jsonl").read_text(encoding="utf-8").splitlines()):
        guest = upgraded.guest(cookies=stored.pop("cookies"))
        assert only_what_was_known(view_of(guest), stored) == stored
        returning.append((guest, stored["games"]))
    host, games = returning[0]
    waiting = [game for game in games if game["status"] == "playing"]
    assert {game["opponent"] for game in waiting} == {"local", "computer", "friend"}
    for game in waiting:
        assert move(host, game)["moves"] == [*game["moves"], game["legal_moves"][0]]
    friend = returning[1][0]
    of_both = game_ids(host) | game_ids(friend)
    use(friend, code_of(host)).raise_for_status()
    assert game_ids(host) == game_ids(friend) == of_both


@pytest.mark.parametrize("release", WITH_WORK, indirect=True, ids=lambda folder: folder.name)
def test_a_player_finds_all_their_work_and_their_recovery_key_still_opens_it(release, upgraded):
    sample, host = read(release / "work.json"), json.loads((release / "guests.jsonl").read_bytes().splitlines()[0])
    player, new_phone = upgraded.guest(cookies=host["cookies"]), upgraded.guest()
    for path, found in sample["found"].items():
        assert only_what_was_known(found_at(player, path), found) == found, path
    use(new_phone, sample["given"]["recovery key"]).raise_for_status()
    assert found_at(new_phone, "/api/studies") == found_at(player, "/api/studies")


def test_endgame_tables_give_the_same_verdicts(release):
    endgames = Endgames(release / "endgames")
    counted = tally(endgames.tables.values())
    assert (endgames.problems, counted.wins, counted.draws, counted.losses) == ({}, 716, 2370, 402)
    assert str(endgames.probe(counted.longest_position)) == "win in 13 plies"
    assert str(endgames.probe(Position.from_fen("B:W14:B9"))) == "win in 1 ply"
