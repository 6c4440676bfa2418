"""All that players store besides games, made through the API, and the addresses at which they find it again."""

from tests import events
from tests.archives import CLUB, as_file, imported, random_games
from tests.clients import A_DAY, code_of, move, post, seat_friends, start, use, wait_for
from tests.processes import eventually

STUDY = '[Event "Café open"] {Зевок <b>} 1. 11-15 23-19 (1... 22-18! {Safer} 2. 15x22) 2. 8-11 *'
RUSSIAN_STUDY = '[GameType "25"] 1. c3-d4 f6-e5 2. d4xf6 *'
PASSING = {"due", "seen", "book"}
"""These fields are not stored work: they change with the time, or with the engine."""


def found_at(player, path):
    reply = player.get(path).raise_for_status()
    is_json = reply.headers["content-type"] == "application/json"
    return reply.json(object_hook=_lasting) if is_json else reply.text


def _lasting(fields):
    return {name: value for name, value in fields.items() if name not in PASSING}


def make(host, friend, new_guest):
    """The host's work by its address, and the host's recovery key."""
    use(new_guest(), code_of(host)).raise_for_status()
    paths = [*_studies(host), *_collections(host), *_events(host, new_guest), *_progress(host, friend)]
    key = code_of(host, "recovery-key")
    return {path: found_at(host, path) for path in [*paths, "/api/guest/devices", "/api/guest/summary"]}, key


def _studies(host):
    for pdn in STUDY, RUSSIAN_STUDY:
        study = host.post("/api/studies", json={"pdn": pdn}).raise_for_status().json()["id"]
        host.put(f"/api/drills/{study}/white").raise_for_status()
        yield from (f"/api/studies/{study}/work", f"/api/studies/{study}/pdn")
    yield from ("/api/studies", "/api/drills")


def _collections(host):
    for name, pdn in ("Our club", CLUB.encode()), ("10x10", as_file(random_games(3, "international", plies=12))):
        path = f"/api/collections/{imported(host, pdn, name=name)['id']}"
        yield from (path, f"{path}/games", f"{path}/pdn", f"{path}/imports/1/bad-games")
        if name == "Our club":
            yield from (f"{path}/moves?fen=B:WK32:BK1,K4", f"{path}/players?name=wy")


def _events(host, new_guest):
    """A round robin that is over, and a Swiss in the middle of a round."""
    over, pair = events.new_event(host, new_guest, 2, format="round_robin", variant="russian")
    events.start_round(host, over)
    events.resign(pair["Pupil 1"], over)
    eventually(lambda: events.look(host, over)["status"] == "finished")
    running, pupils = events.new_event(host, new_guest, 5, format="swiss", rounds=3)
    events.start_round(host, running)
    next(game for pupil in pupils.values() if (game := events.resign(pupil, running)))
    eventually(lambda: sum(events.points(events.look(host, running)).values()) == 2)
    for event in over, running:
        yield from (f"/api/events/{event['id']}{part}" for part in ("", "/rounds/1", "/standings.csv"))


def _progress(host, friend):
    rated = move(host, start(host, "computer", variant="international", rating=900))
    rated = move(host, wait_for(host, rated, lambda game: game["ply"] == 2))
    wait_for(host, rated, lambda game: game["ply"] == 4)
    post(host, rated, "resign").raise_for_status()
    lost = move(host, move(friend, seat_friends(friend, host, A_DAY), "10-14"), "21-17")
    post(host, lost, "resign").raise_for_status()
    deck = eventually(lambda: (now := host.get("/api/cards").json())["cards"] and not now["games_waiting"] and now)
    host.post(f"/api/cards/{deck['cards'][0]['id']}/answers", json={"answers": 0, "passed": False}).raise_for_status()
    host.put(f"/api/guest/blocks/{lost['id']}").raise_for_status()
    puzzle = {"id": host.get("/api/puzzles/next").json()["id"], "clean": True, "solved": True}
    host.post("/api/learning", json={"exercises": ["course/move"], "puzzles": [puzzle]}).raise_for_status()
    yield from ("/api/guest", f"/api/games/{rated['id']}/rating", "/api/cards", "/api/guest/blocks", "/api/learning")
