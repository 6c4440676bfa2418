"""A small data folder made by this release, and what it shows its guests."""

import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from crownhead.endgame.build import ensure_default
from crownhead.endgame.material import materials
from crownhead.endgame.table import table_path
from tests.clients import A_DAY, move, open_socket, post, receive, seat_friends, start, wait_for
from tests.processes import Server
from tests.promises import frozen, work_sample


def view_of(guest):
    """All that a guest has stored. A running clock and a first move's countdown would differ at each look."""
    games = guest.get("/api/games").raise_for_status().json()["games"]
    for game in games:
        del game["first_move_ms"]
        if game["clock"] and game["clock"]["running"]:
            del game["clock"][f"{game['clock']['running']}_ms"]
    return {"nickname": guest.get("/api/guest").json()["nickname"], "games": games}


def play_every_kind_of_game(host, friend):
    def done(guest, game, command, **body):
        return post(guest, game, command, **body).raise_for_status().json()

    def two_moves(game):
        return move(friend, move(host, game))

    host.put("/api/guest", json={"nickname": "Zo\u00eb \U0001f451"}).raise_for_status()
    host.post("/api/reviews", json={"moves": ["11-15", "24-20", "15-19"]}).raise_for_status()
    won = move(host, start(host, fen="B:W14,22:B9"), "9x18x25")
    done(host, won, "offer", kind="rematch")
    move(host, start(host, ballot=True))
    against_medium = move(host, start(host, "computer", level="medium", clock=A_DAY))
    wait_for(host, against_medium, lambda game: game["ply"] == 2)
    start(host, "computer", practice=True, fen="B:WK1:BK29,K30")
    start(host, "friend", first_move="opponent")
    done(host, start(host, "friend"), "abort")
    done(friend, two_moves(seat_friends(host, friend)), "resign")
    with_offers = done(host, two_moves(seat_friends(host, friend, A_DAY)), "offer", kind="draw")
    done(friend, with_offers, "decline", kind="draw")
    done(friend, with_offers, "offer", kind="takeback")
    with open_socket(host, "/api/seeks/socket") as first, open_socket(friend, "/api/seeks/socket") as second:
        receive(second, "paired")
        paired = {"id": receive(first, "paired")["game"]}
    done(host, paired, "offer", kind="draw")
    done(friend, paired, "accept", kind="draw")


def save(release):
    (release / "endgames").mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        ensure_default(folder / "endgames")
        with Server(folder, review_share=100) as server:
            guests = server.wait_for_engine().guest(), server.guest()
            play_every_kind_of_game(*guests)
            work, key = work_sample.make(*guests, server.guest)
            views = [{"cookies": dict(guest.cookies), **view_of(guest)} for guest in guests]
            server.stop()
        with closing(sqlite3.connect(folder / "crownhead.db")) as database:
            database.execute("VACUUM INTO ?", [str(release / "crownhead.db")])
        for material in materials(2):
            shutil.copy(table_path(folder / "endgames", material), release / "endgames")
    frozen.write(release / "work.json", {"given": {"recovery key": key}, "found": work})
    (release / "guests.jsonl").write_text("".join(f"{json.dumps(view)}\n" for view in views), encoding="utf-8")
