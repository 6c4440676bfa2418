"""What a visitor meets who has been here before, or who comes on from another page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import play
from tests.browser.fitting import misfits
from tests.browser.playing import post_moves, press, start_between, start_game
from tests.promises.browser_sample import browser_state

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}


def test_the_home_page_does_not_invite_a_new_game_while_another_waits_for_a_move(new_page):
    host, friend = new_page(), new_page()
    game = start_between(host, friend)
    host.goto("/")
    expect(host.locator("#lobby-advice")).to_have_text("Another game is waiting for you.")
    post_moves(host, game, ["11-15"])
    host.reload()
    expect(host.locator("#unfinished")).to_be_visible()
    expect(host.locator("#lobby-advice")).to_contain_text("Move a piece to start.")


def test_choices_that_the_first_release_stored_keep_english_draughts_in_any_language(new_page, server):
    page = new_page(locale="fr-FR", storage_state=browser_state(server, {"crownhead.choices": '{"level": "hard"}'}))
    page.goto("/")
    expect(page.locator("[name=level]:checked")).to_have_value("hard")
    expect(page.locator("#variant")).to_have_value("english")


def test_a_browser_with_no_choices_opens_on_the_game_of_the_last_result(new_page):
    host, friend = new_page(), new_page()
    game = start_game(host, opponent="friend", variant="turkish")
    assert friend.request.post(f"/api/games/{game}/join").ok
    post_moves(host, game, ["a3-a4"])
    assert friend.request.post(f"/api/games/{game}/moves", data={"ply": 1, "move": "h6-h5"}).ok
    assert host.request.post(f"/api/games/{game}/resign").ok
    host.goto("/")
    expect(host.locator("#variant")).to_have_value("turkish")


def test_the_next_puzzle_keeps_the_focus_on_the_board_and_the_first_does_not_take_it(page):
    page.goto("/puzzles")
    expect(page.locator("checkers-exercise")).to_have_attribute("data-state", "asking")
    expect(page.locator("checkers-board:focus-within")).to_have_count(0)
    press(page, "Another puzzle")
    expect(page.locator("checkers-board:focus-within")).to_have_count(1)


@pytest.mark.parametrize("locale", ["fr-FR", "pt-BR", "ru-RU"])
def test_the_start_button_and_the_end_of_a_rated_game_fit_the_smallest_phone(new_page, locale):
    page = new_page(locale=locale, **SMALL_PHONE)
    page.goto("/")
    expect(page.locator("#start")).to_be_in_viewport(ratio=0.9)
    game = start_game(page, opponent="computer", level="easy")
    play(page, "9-13")
    expect(page.locator("move-list .moves button")).to_have_count(2)
    assert page.request.post(f"/api/games/{game}/resign").ok
    expect(page.locator("#rating-badge")).to_contain_text(re.compile(r"\d"))
    expect(page.locator("[data-action=new]")).to_be_in_viewport(ratio=1)
    assert misfits(page) == []
