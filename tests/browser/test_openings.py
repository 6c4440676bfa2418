import re

from playwright.sync_api import expect

from tests.browser.analysing import press
from tests.browser.driving import PHONE, assert_accessible
from tests.browser.pseudo import assert_all_marked


def test_an_opening_is_found_studied_and_played_on_a_phone(new_page):
    page = new_page(**PHONE)
    page.goto("/openings")
    search, shown = page.get_by_label("Find by number"), page.locator(".openings li:visible")
    for typed, count in {"FOURTEENTH": 1, "9\u201313, 21-17": 6, "g3-h4 h6-g5": 6, "nothing": 0, "1": 1}.items():
        search.fill(typed)
        expect(shown).to_have_count(count)
    assert_accessible(page)
    shown.get_by_role("link").click()
    expect(page.locator("#opening-name")).to_have_text("Edinburgh opening")
    page.go_back()
    press(page, "Play ballot 1")
    page.get_by_role("radio", name="2 players").check()
    press(page, "Start the game")
    expect(page).to_have_url(re.compile("/play/"))
    expect(page.locator("#detail")).to_contain_text("Ballot 1 · Edinburgh opening")


def test_the_page_in_another_language(pseudo_page):
    pseudo_page.goto("/openings")
    pseudo_page.locator(".ballots button").first.click()
    assert_all_marked(pseudo_page)
