"""A club player's library, from the first file to the explorer."""

import re

from playwright.sync_api import expect

from tests.archives import CLUB, as_file, imported, random_games
from tests.browser.driving import PHONE, assert_accessible, lose_the_reply, play, square
from tests.browser.pseudo import assert_all_marked


def pdn(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def games_listed(page):
    return page.locator(".games tbody .first")


def moves_explored(page):
    return page.locator("#explorer tbody th")


def test_files_are_imported_searched_shared_and_deleted(new_page):
    page = new_page(network_errors=True)
    page.goto("/library")
    page.get_by_role("button", name="Import games").click()
    page.get_by_label("Name of the collection").fill("Club <b>nights</b>")
    page.get_by_label("PDN files").set_input_files(pdn("letter.txt", "Dear friends,"))
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.locator("#upload-problem")).to_contain_text("letter.txt: No game was found.")
    assert_accessible(page)
    page.get_by_label("PDN files").set_input_files([pdn("club.pdn", CLUB), pdn("again.pdn", CLUB)])
    page.get_by_role("button", name="Import", exact=True).dblclick()

    expect(page.get_by_role("heading", level=1)).to_have_text("Club <b>nights</b>")
    expect(games_listed(page)).to_have_text(["Müller, José", "Wyllie, J.", "Anna", "Ann"])
    expect(page.locator("#imports .state")).to_have_text(["0 games added · 4 already there", "4 games added"])
    expect(page.locator("#facts")).to_have_text(re.compile(r"4 games\s+Private"))
    assert_accessible(page)
    page.get_by_role("link", name="1 game could not be read").first.click()
    expect(page.locator(".bad-games")).to_have_text(re.compile(r"Game 3, line 8\s+2\. 9-13\s+You must jump\."))
    page.go_back()

    page.locator("#search").get_by_label("Player").fill("muller")
    page.locator("#search").get_by_label("Player").press("Enter")
    expect(games_listed(page)).to_have_text(["Müller, José", "Anna"])
    page.get_by_role("link", name="Red", exact=True).click()
    expect(games_listed(page)).to_have_text(["Anna", "Müller, José"])

    page.get_by_text("Position", exact=True).click()
    page.get_by_label("FEN").first.fill("W:W99")
    page.get_by_role("button", name="Search").click()
    expect(page.locator("#results")).to_contain_text("There is no square 99")
    expect(page.locator("#search").get_by_label("Player")).to_have_value("muller")
    page.get_by_role("button", name="Set up").click()
    page.locator("#set-up").get_by_label("FEN").fill("B:W19,21,22,24-32:B1-10,12,15")
    page.get_by_role("button", name="Done").click()
    expect(page.locator(".games tbody .length")).to_have_text(["1 of 3"])
    games_listed(page).click()
    expect(page.locator("#tree")).to_contain_text("The best start.")
    expect(square(page, 19)).to_have_accessible_name(re.compile("Black man"))
    expect(square(page, 8)).to_have_accessible_name(re.compile("Red man"))
    page.go_back()
    expect(page.get_by_role("heading", name="1 game found")).to_be_visible()

    page.get_by_role("button", name="Share or edit").click()
    page.get_by_role("switch", name="Share by link").check()
    expect(page.locator("#facts")).to_contain_text("Shared by link")
    friend = new_page(network_errors=True)
    friend.goto(page.get_by_label("Link", exact=True).input_value())
    expect(games_listed(friend)).to_have_count(4)
    expect(friend.get_by_role("button", name="Add games")).to_have_count(0)
    page.get_by_role("button", name="Delete this collection").press("Enter")
    page.get_by_role("button", name="Delete", exact=True).press("Enter")
    expect(page.get_by_role("heading", name="No collections yet")).to_be_visible()
    friend.reload()
    expect(friend.get_by_text("There is no such collection.")).to_be_visible()


def test_a_second_try_after_a_lost_reply_makes_no_second_collection(new_page):
    page = new_page(network_errors=True)
    page.goto("/library")
    page.route("**/api/collections?*", lose_the_reply, times=1)
    page.get_by_role("button", name="Import games").click()
    page.get_by_label("PDN files").set_input_files(pdn("club.pdn", CLUB))
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.locator("#upload-problem")).to_contain_text("The server is not answering.")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(games_listed(page)).to_have_count(4)
    assert [each["name"] for each in page.request.get("/api/collections").json()["collections"]].count("club") == 1


def test_the_explorer_follows_the_board_on_a_phone(new_page, guest):
    page, owner = new_page(network_errors=True, **PHONE), guest()
    shared = imported(owner, CLUB, name="Club")["id"]
    owner.put(f"/api/collections/{shared}", json={"shared": True}).raise_for_status()
    page.goto("/analysis")
    page.get_by_role("button", name="Explorer").tap()
    expect(moves_explored(page).filter(has_text="c3-d4")).to_be_visible()
    expect(page.locator("#explorer")).to_contain_text("None of your finished games has this position.")

    page.goto(f"/library/{shared}")
    page.get_by_role("link", name="Explore").tap()
    first = page.locator("#explorer tbody tr").first
    expect(first.get_by_role("img")).to_have_accessible_name("Wins: 1. Draws: 1. Losses: 0.")
    assert_accessible(page)
    first.get_by_role("button").press("Enter")
    expect(moves_explored(page).first).to_have_text("f6-g5")
    expect(moves_explored(page).first.get_by_role("button")).to_be_focused()

    page.get_by_role("button", name="Choose a player and side").tap()
    page.get_by_label("Playing as").select_option(label="Black")
    page.locator("#explorer").get_by_label("Player", exact=True).fill("wyllie")
    page.locator("#explorer").get_by_label("Player", exact=True).press("Enter")
    expect(page.locator("#explorer li")).to_have_text(["Müller, José – Wyllie, J.d6-c5 · 1–0 · 1905"])

    page.route("**/moves?*", lambda route: route.abort())
    play(page, "23-19", touch=True)
    expect(page.locator("#explorer")).to_contain_text("The server is not answering.")
    page.unroute("**/moves?*")
    page.get_by_role("button", name="Try again").tap()
    page.get_by_role("link", name="Show it in the collection").tap()
    expect(games_listed(page)).to_have_text(["Müller, José"])


def test_every_word_of_the_library_can_be_translated(pseudo_page, guest):
    page, owner = pseudo_page, guest()
    games = CLUB.encode() + as_file(random_games(50, plies=4) + random_games(1, "russian"))
    id_ = imported(owner, games, name="Club", file="club.pdn")["id"]
    cookies = [{"name": name, "value": value, "url": str(owner.base_url)} for name, value in owner.cookies.items()]
    page.context.add_cookies(cookies)
    for path in ("", f"/{id_}", f"/{id_}?player=nobody", f"/{id_}/imports/1"):
        page.goto(f"/library{path}")
        assert_all_marked(page, allowed=["Club", "club.pdn"])
    page.goto(f"/analysis?moves=11-15,23-19,8-11,22-17,4-8&explore={id_}")
    expect(page.locator("#explorer li")).to_have_count(1)
    assert_all_marked(page)
