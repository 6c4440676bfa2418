import io
import zipfile

import pytest

from crownhead import Game, Position
from crownhead.collection.keys import with_colours_reversed
from crownhead.pdn import Record, read_games
from tests.archives import CLUB, as_file, imported, random_games
from tests.clients import move, post, refusal, seat_friends, start

TRANSPOSED = Game.from_moves(["11-15", "23-19", "8-11", "22-17"]).position


@pytest.fixture(scope="module")
def owner(server):
    return server.guest()


@pytest.fixture(scope="module")
def club(owner):
    """Its path. Tests must not change it."""
    return f"/api/collections/{imported(owner, CLUB.encode('cp1252'), name=' Our  club ', file='club.pdn')['id']}"


def get(client, path, **query):
    return client.get(path, params=query).raise_for_status().json()


def tallies(answer):
    return {each["move"]: (each["games"], each["wins"], each["draws"], each["losses"]) for each in answer["moves"]}


def test_good_games_are_kept_with_their_notes_and_a_bad_one_is_named(owner, club):
    collection = get(owner, club)
    assert (collection["name"], collection["status"], collection["games"]) == ("Our club", "ready", 4)
    assert [(each["file"], each["added"], each["bad"]) for each in collection["imports"]] == [("club.pdn", 4, 1)]
    cause = "You must jump. The piece on 15 can capture."
    assert get(owner, f"{club}/imports/1/bad-games")["bad_games"] == [
        {"game": 3, "line": 8, "move": "2. 9-13", "cause": cause}
    ]
    good = [game for game in read_games(CLUB) if isinstance(game, Record)]
    assert list(read_games(owner.get(f"{club}/pdn").text)) == good
    assert list(read_games(owner.get(f"{club}/games/2/pdn").text)) == good[1:2]
    assert refusal(owner.get(f"{club}/games/5/pdn"), 404) == "no_such_game"


def test_the_explorer_merges_transpositions_and_counts_for_the_side_to_move(owner, club):
    first = get(owner, f"{club}/moves", fen="B:W21-32:B1-12")
    assert tallies(first) == {"11-15": (2, 1, 1, 0), "9-14": (1, 0, 0, 1)}
    assert "11-15" in [each["move"] for each in first["book"]]
    second = Game.from_moves(["11-15"]).position.fen()
    assert tallies(get(owner, f"{club}/moves", fen=second)) == {"22-17": (1, 0, 1, 0), "23-19": (1, 0, 0, 1)}
    merged = get(owner, f"{club}/moves", fen=TRANSPOSED.fen())
    assert [(game["number"], game["ply"], game["move"]) for game in merged["samples"]] == [
        (2, 4, "9-13"),
        (1, 4, "4-8"),
    ]
    assert tallies(get(owner, f"{club}/moves", fen="B:WK32:BK1,K4")) == {"1-5": (1, 0, 0, 0)}
    assert tallies(get(owner, f"{club}/moves", fen="B:WK32:BK2")) == {}
    assert refusal(owner.get(f"{club}/moves", params={"fen": "B:W40"}), 422) == "invalid_position"


def test_the_explorer_keeps_to_one_player_and_colour(owner, club):
    assert tallies(get(owner, f"{club}/moves", player="wyllie")) == {"11-15": (2, 1, 1, 0)}
    assert tallies(get(owner, f"{club}/moves", player="J. Wyllie", side="white")) == {"11-15": (1, 1, 0, 0)}
    assert tallies(get(owner, f"{club}/moves", player="Ann")) == {}
    assert get(owner, f"{club}/players", name="mul")["players"] == [{"name": "Müller, José", "games": 2}]


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ({}, [1, 2, 3, 4]),
        ({"player": "jose MÜLL"}, [1, 3]),
        ({"player": "muller", "side": "white"}, [3]),
        ({"player": "wyllie", "opponent": "oconnor"}, [2]),
        ({"player": "ann"}, [3, 4]),
        ({"player": '"ann"'}, [4]),
        ({"player": "%\0_", "event": "aland", "from_year": ""}, [1]),
        ({"from_year": 1950}, [2, 3]),
        ({"to_year": 1950}, [1, 2]),
        ({"result": "1/2-1/2"}, [2]),
        ({"opening": "old fourteenth"}, [1]),
        ({"opening": "1. c3-d4 22 – 17"}, [2]),
        ({"sort": "black"}, [4, 3, 1, 2]),
        ({"sort": "date", "descending": True}, [3, 2, 1, 4]),
        ({"fen": TRANSPOSED.fen(), "descending": True}, [2, 1]),
        ({"fen": TRANSPOSED.fen(), "result": "1-0"}, [1]),
        ({"fen": with_colours_reversed(TRANSPOSED).fen()}, []),
        ({"fen": with_colours_reversed(TRANSPOSED).fen(), "reversed": True}, [1, 2]),
        ({"black_kings": 2, "white_kings": 1}, [4]),
        ({"black_kings": 1, "white_kings": 2}, []),
        ({"black_kings": 1, "white_kings": 2, "reversed": True}, [4]),
    ],
)
def test_games_are_found_and_sorted(owner, club, query, numbers):
    found = get(owner, f"{club}/games", **query)
    assert ([game["number"] for game in found["games"]], found["total"]) == (numbers, len(numbers))


def test_a_collection_grows_is_shared_and_goes_with_its_owners_data(guest):
    owner, other, games = guest(), guest(), random_games(60, plies=12)
    path = f"/api/collections/{imported(owner, as_file(games[:40]), name='Mine')['id']}"
    grown = imported(owner, as_file(games[30:] + random_games(1, "international")), f"{path}/imports")
    assert (grown["variants"], grown["imports"][0]["duplicates"]) == ({"english": 60, "international": 1}, 10)
    last_page = get(owner, f"{path}/games", fen=Position.start().fen(), page=2)
    assert ([game["number"] for game in last_page["games"]], last_page["pages"]) == (list(range(51, 61)), 2)
    other_game = get(owner, f"{path}/moves", fen="W:W31-50:B1-20")
    assert (other_game["variant"], bool(other_game["book"])) == ("international", True)

    for route in ("", "/games", "/moves", "/pdn", "/players", "/games/1/pdn"):
        assert refusal(other.get(path + route), 404) == "no_such_collection"
    owner.put(path, json={"shared": True, "name": "Наши"}).raise_for_status()
    assert (get(other, path)["name"], get(other, path)["imports"]) == ("Наши", [])
    assert "%D0%9D%D0%B0%D1%88%D0%B8.pdn" in other.get(f"{path}/pdn").headers["content-disposition"]
    attempts = [other.delete(path), other.put(path, json={}), other.post(f"{path}/imports", content=CLUB)]
    assert {refusal(attempt, 403) for attempt in attempts} == {"not_your_collection"}
    assert (get(other, "/api/collections"), dict(other.cookies)) == ({"collections": []}, {})

    download = zipfile.ZipFile(io.BytesIO(owner.get("/api/guest/data").content))
    assert list(read_games(download.read("collections.pdn")))[:60] == list(read_games(as_file(games)))
    owner.delete("/api/guest").raise_for_status()
    assert refusal(other.get(path), 404) == "no_such_collection"


def test_what_is_not_a_file_of_games_is_refused_at_once_and_leaves_nothing(guest):
    visitor = guest()
    for body, words in (b"", "No game"), (b"Dear friends,", "No game"), (bytes(range(256)) * 9, "not a text file"):
        refused = visitor.post("/api/collections?name=x", content=body)
        assert (refusal(refused, 422), words in refused.json()["message"]) == ("bad_pdn", True)
    assert refusal(visitor.post("/api/collections?name=%20", content=CLUB), 422) == "malformed"
    assert get(visitor, "/api/collections") == {"collections": []}


def test_ones_own_games_are_explored_but_not_while_playing_a_person(guest, club, owner):
    host, friend = guest(), guest()
    assert get(host, "/api/guest/moves")["book"]
    game = move(friend, move(host, seat_friends(host, friend), "11-15"), "23-19")
    assert refusal(host.get("/api/guest/moves"), 403) == "fair_play"
    post(friend, game, "resign").raise_for_status()
    move(host, start(host), "9-14")
    mine = get(host, "/api/guest/moves")
    assert (tallies(mine), mine["samples"][0]["url"]) == ({"11-15": (1, 1, 0, 0)}, f"/analysis?game={game['id']}&ply=0")
    assert tallies(get(host, "/api/guest/moves", side="white")) == {}
    assert tallies(get(friend, "/api/guest/moves", side="white")) == {"11-15": (1, 1, 0, 0)}

    game = seat_friends(owner, friend)
    for route in ("moves", "games"):
        assert refusal(owner.get(f"{club}/{route}", params={"fen": TRANSPOSED.fen()}), 403) == "fair_play"
    assert get(owner, f"{club}/games")["total"] == 4
    post(owner, game, "abort").raise_for_status()


def test_a_key_names_one_collection_of_one_player_until_it_is_deleted(guest):
    ann, bo = guest(), guest()
    for client in (ann, bo):
        client.put("/api/guest", json={}).raise_for_status()
    first, again, others = (imported(client, CLUB, key="k") for client in (ann, ann, bo))
    assert (again["id"], again["games"]) == (first["id"], 4)
    assert others["id"] != first["id"]
    ann.delete(f"/api/collections/{first['id']}").raise_for_status()
    assert len(imported(ann, CLUB, key="k")["imports"]) == 1
