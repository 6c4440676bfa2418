"""Where features meet, on a server that is killed in the middle of each."""

import re
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from crownhead.store.library.uploads import PART_BYTES
from tests import clients, events
from tests.archives import as_file, random_games, when_ready
from tests.browser.driving import PHONE, play
from tests.browser.fitting import misfits
from tests.browser.playing import headline, listed_moves, press
from tests.processes import Server, eventually


@pytest.fixture(scope="module")
def site(tmp_path_factory, endgames_folder):
    data_dir = tmp_path_factory.mktemp("crossings")
    (data_dir / "endgames").symlink_to(endgames_folder)
    with Server(data_dir, review_share=100) as running:
        yield running
        assert "Traceback" not in running.log, running.log


@pytest.fixture
def second_device(new_page, site):
    def link(player, **options):
        page = new_page(base_url=site.url, network_errors=True, **options)
        assert page.request.post("/api/guest/devices", data={"code": clients.code_of(player)}).ok
        return page

    return link


def test_a_russian_event_in_portuguese_on_a_linked_phone_outlasts_a_restart_and_a_deleted_opponent(site, second_device):
    organiser = site.guest()
    event, players = events.new_event(organiser, site.guest, ["Ana", "Secret"], variant="russian", format="round_robin")
    phone = second_device(players["Ana"], locale="pt-BR", **PHONE)
    phone.goto(f"/events/{event['id']}")
    expect(phone.locator("#event-facts")).to_contain_text("Damas russas")
    events.start_round(organiser, event)
    expect(phone).to_have_url(re.compile("/play/"))
    game = {"id": phone.url.rpartition("/")[2]}
    play(phone, "22-18", touch=True)
    clients.move(players["Secret"], clients.wait_for(organiser, game, lambda now: now["ply"] == 1), "f6-e5")
    expect(listed_moves(phone)).to_have_text(["c3-d4", "f6-e5"])

    site.kill()
    play(phone, "18x11", touch=True)
    site.start()
    clients.wait_for(players["Ana"], game, lambda now: now["ply"] == 3)
    players["Secret"].delete("/api/guest").raise_for_status()
    expect(headline(phone)).to_contain_text("Você venceu")
    assert misfits(phone) == []
    phone.get_by_role("link", name="Classificação").tap()
    expect(phone.locator("#standings bdi")).to_have_text(["Ana", "Jogador 2"])
    assert events.points(events.look(organiser, event)) == {"Ana": 1, "Player 2": 0}
    pdn = events.call(organiser, event, "/pdn", "GET").text
    assert ['[GameType "25' in pdn, "d4:f6" in pdn.replace("x", ":"), "Secret" in pdn] == [True, True, False]


def test_a_game_on_ten_by_ten_becomes_a_card_that_is_answered_and_printed_across_a_restart(site, second_device):
    loser, winner = site.guest(), site.guest()
    game = clients.seat_friends(loser, winner, variant="international")
    for ply, move in enumerate(["32-28", "18-23", "37-32", "23-29"]):
        game = clients.move([loser, winner][ply % 2], game, move)
    clients.post(loser, game, "resign").raise_for_status()
    page = second_device(loser, locale="en-GB")
    page.goto("/cards")
    page.locator(".card-list a", has_text="International").click()
    [card] = loser.get("/api/cards").json()["cards"]
    assert card["played"] == "37-32"

    expect(page.locator("checkers-board [data-square]")).to_have_count(50)
    site.kill()
    play(page, card["good"][0])
    expect(page.locator(".saving")).to_contain_text("Not saved yet")
    site.start()
    expect(page.locator("#comes-back")).to_have_text("Comes back in 2 days.")
    page.get_by_role("link", name="Finish").click()
    press(page, "Worksheet")
    with page.context.expect_event("request", lambda request: ".pdf" in request.url) as asked:
        press(page, "Open the PDF")
    sheets = PdfReader(BytesIO(loser.get(asked.value.url).content)).pages
    worksheet, key = (" ".join(sheet.extract_text().split()) for sheet in sheets)
    assert "International draughts" in key
    assert "You are White, and played c3-d4." in worksheet
    assert "a b c d e f g h i j" in worksheet


def test_of_two_imports_that_a_restart_cuts_one_ends_whole_and_a_deleted_players_leaves_nothing(site, second_device):
    """A file that never finishes arriving keeps the second collection importing, however fast the machine is."""
    game = as_file(random_games(1, plies=4))
    pdn = b"\n".join(game.replace(b"Game 0", b"Game %d" % number) for number in range(2500))
    stays, leaves = site.guest(), site.guest()
    gone = leaves.post("/api/collections", content=pdn).json()["id"]
    with closing(HTTPConnection("127.0.0.1", site.port)) as unfinished:
        headers = clients.cookie_header(leaves) | {"content-length": str(2 * PART_BYTES)}
        unfinished.request("POST", f"/api/collections/{gone}/imports", pdn.ljust(PART_BYTES), headers)
        eventually(lambda: len(leaves.get(f"/api/collections/{gone}").json()["imports"]) == 2)
        page = second_device(leaves)
        page.goto(f"/library/{gone}")
        kept = stays.post("/api/collections", content=pdn).json()["id"]
        site.kill()
    expect(page.locator("#import-problem")).to_contain_text("The server is not answering.")
    site.start()
    expect(page.locator("#import-problem")).to_be_empty()
    leaves.delete("/api/guest").raise_for_status()
    expect(page.get_by_role("heading", name="Nothing on this square")).to_be_visible()
    assert when_ready(stays, kept)["games"] == 2500
    with closing(sqlite3.connect(f"file:{site.data_dir}/crownhead.db?mode=ro", uri=True)) as database:
        assert not any(gone in statement for statement in database.iterdump())
