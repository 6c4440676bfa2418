"""Choosing a language, and whether each language's words fit the narrowest screen."""

import re

import pytest
from playwright.sync_api import expect

from crownhead.language import Reader
from crownhead.language.catalogues import Languages
from crownhead.web.game_list import usual_game
from tests import pseudo
from tests.browser.driving import HOME_NETWORK_HOST, play
from tests.browser.fitting import misfits
from tests.browser.playing import press

EACH_LANGUAGE = pytest.mark.parametrize("language", list(Languages()), ids=lambda language: language.code)


def test_a_language_is_chosen_on_plain_http_even_at_another_languages_address_and_is_remembered(new_page, server):
    page = new_page(base_url=f"http://{HOME_NETWORK_HOST}:{server.port}")
    page.goto("/en/learn/faq#privacy")
    press(page, "Settings")
    page.locator(f"#languages [lang={pseudo.LOCALE}]").click()
    expect(page.locator("html")).to_have_attribute("lang", pseudo.LOCALE)
    assert page.url.endswith(f"{server.port}/learn/faq#privacy")
    page.goto("/")
    expect(page.locator("#start")).to_have_text(pseudo.accented("Start game"))


@EACH_LANGUAGE
def test_a_first_visit_opens_on_the_usual_game_and_the_fullest_pages_fit_320_pixels(new_page, language):
    page = new_page(locale=language.code, viewport={"width": 320, "height": 568})
    variant, found = usual_game(Reader(language)), []
    page.goto("/")
    expect(page.locator("#variant")).to_have_value(variant)
    expect(page.locator("#board .movable").first).to_be_visible()
    assert page.context.storage_state() == {"cookies": [], "origins": []}
    page.locator("#lobby summary").click()
    for opponent in ("computer", "friend", "local"):
        page.locator(f"[name=opponent][value={opponent}]").check()
        found += misfits(page)
    page.locator("[data-opens=settings]").click()
    found += misfits(page)
    page.keyboard.press("Escape")

    play(page, "-".join(str(variant.geometry.parse(square)) for square in variant.rules.example.split("-")))
    expect(page).to_have_url(re.compile("/play/"))
    found += misfits(page)
    for path in ("/analysis", "/endgames", "/puzzles"):
        page.goto(path)
        expect(page.locator("checkers-board .movable").first).to_be_visible()
        found += misfits(page)
    assert found == []


def test_puzzles_printouts_and_events_open_on_the_languages_game_and_then_on_the_last_one_chosen(new_page):
    page = new_page(locale="es-MX")

    def expect_everywhere(variant):
        for path in ("/events", "/puzzles", "/print"):
            page.goto(path, wait_until="commit")
            expect(page.locator("main select[name=variant]")).to_have_value(variant)

    expect_everywhere("spanish")
    page.goto("/")
    page.locator("#variant").select_option("english")
    expect_everywhere("english")
    expect(page.locator("#printouts > a")).to_have_attribute("href", re.compile("variant=english&paper=letter"))
    page.goto("/print?variant=turkish")
    expect(page.locator("#printouts > a")).to_have_attribute("href", re.compile("variant=turkish&paper=letter"))


def test_words_that_do_not_fit_are_found(tab):
    tab.goto("/learn/faq")
    tab.evaluate(
        """() => {
            const [cut, spilt] = document.querySelectorAll("h2");
            Object.assign(cut.style, { width: "30px", overflow: "hidden", whiteSpace: "nowrap" });
            Object.assign(spilt.style, { position: "relative", top: "2em" });
        }"""
    )
    assert {fault.partition(":")[0] for fault in misfits(tab)} == {"cut", "overlaps"}
