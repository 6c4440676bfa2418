"""From a lost game to its cards."""

import re

from playwright.sync_api import expect

from tests.browser.driving import PHONE, assert_accessible, play, square
from tests.browser.playing import press
from tests.browser.pseudo import assert_all_marked
from tests.clients import move, post, seat_friends
from tests.processes import eventually
from tests.pseudo import accented


def lose_as_second_mover(server, page, *moves):
    """Gives the page's browser the loser's cookie."""
    host, loser = server.guest(), server.guest()
    game = seat_friends(host, loser)
    for ply, text in enumerate(moves):
        game = move([host, loser][ply % 2], game, text)
    post(loser, game, "resign").raise_for_status()
    page.context.add_cookies(
        [{"name": name, "value": value, "url": server.url} for name, value in loser.cookies.items()]
    )
    return loser


def test_a_mistake_comes_back_as_a_card_until_a_good_move_is_found_even_offline(new_page, reviewing_server):
    page = new_page(base_url=reviewing_server.url, network_errors=True, **PHONE)
    player = lose_as_second_mover(reviewing_server, page, "10-14", "21-17")
    page.goto("/cards")
    expect(page.get_by_role("heading", name="1 card is due")).to_be_visible()
    expect(page.locator(".topics")).to_contain_text("Giving pieces away")
    assert_accessible(page)
    [card] = player.get("/api/cards").json()["cards"]

    page.goto("/")
    page.get_by_role("link", name="1 card is due.").tap()
    page.get_by_role("link", name="Practise").tap()
    status = page.locator(".exercise-status")
    expect(status).to_have_text("You are Black, and went wrong here. Find a better move.")
    assert square(page, 32).bounding_box()["y"] > square(page, 1).bounding_box()["y"]
    page.context.set_offline(True)
    play(page, card["good"][-1], touch=True)
    expect(status).to_contain_text(re.compile("as good as .* you played h6-g5. This loses a man"))
    expect(page.locator(".saving")).to_contain_text("Not saved yet")
    page.get_by_role("link", name="Finish").tap()
    expect(page.locator("#practice-problem")).to_contain_text("Your answers are kept")
    page.context.set_offline(False)
    expect(page.locator("#comes-back")).to_have_text("Comes back in 2 days.")
    expect(page.locator("#practice-problem")).to_be_hidden()
    press(page, "Show why")
    expect(square(page, 21)).to_have_accessible_name("h6, Red man")
    expect(page.get_by_role("link", name="Finish")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Finish").tap()
    expect(page.get_by_role("heading", name="Nothing is due")).to_be_visible()

    page.locator(".card-list a").tap()
    play(page, "21-17", touch=True)
    expect(status).to_contain_text("That is the move that you played in the game. This loses a man")
    press(page, "Try again")
    play(page, card["good"][0], touch=True)
    expect(page.locator("#comes-back")).to_have_text("Comes back in 10 minutes.")
    press(page, "Remove this card")
    page.locator("#confirmation .primary").tap()
    expect(page.get_by_role("heading", name="No cards yet")).to_be_visible()


def test_the_cards_are_translated_and_wait_while_a_person_is_played(new_pseudo_page, reviewing_server):
    page = new_pseudo_page(base_url=reviewing_server.url, color_scheme="dark")
    page.goto("/cards")
    assert_all_marked(page)
    player = lose_as_second_mover(reviewing_server, page, "10-14", "21-17")
    eventually(lambda: player.get("/api/cards").json()["cards"])
    page.reload()
    assert_all_marked(page)
    assert_accessible(page)
    page.locator(".card-list a").click()
    page.get_by_role("button", name=accented("Show me")).click()
    expect(page.locator("#comes-back")).to_be_visible()
    assert_all_marked(page, allowed=["in 10 minutes"])
    seat_friends(player, reviewing_server.guest())
    page.goto("/cards")
    expect(page.locator("#cards")).to_contain_text(accented("Your cards will be here when the game is over."))
    expect(page.locator(".card-list")).to_have_count(0)


def test_an_answer_outlasts_a_stopping_server_and_the_list_catches_up_when_it_is_saved(new_page, reviewing_server):
    page = new_page(base_url=reviewing_server.url, network_errors=True)
    player = lose_as_second_mover(reviewing_server, page, "10-14", "21-17")
    [card] = eventually(lambda: player.get("/api/cards").json()["cards"])
    stopping = {"error": "stopping", "wording": ["The server is restarting."]}
    page.route("**/answers", lambda route: route.fulfill(status=503, json=stopping))
    page.goto(f"/cards/{card['id']}")
    play(page, card["good"][0])
    expect(page.locator(".saving")).to_contain_text("Not saved yet")
    page.goto("/cards")
    expect(page.get_by_role("heading", name="1 card is due")).to_be_visible()
    page.unroute("**/answers")
    expect(page.get_by_role("heading", name="Nothing is due")).to_be_visible()
    expect(page.locator(".card-list .when")).to_have_text("Comes back in 2 days.")
