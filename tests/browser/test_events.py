"""An event as its organiser, its players and the wall see it."""

import re

import pytest
from playwright.sync_api import expect

from tests import events
from tests.browser.driving import HOME_NETWORK_HOST, PHONE, assert_accessible, play
from tests.browser.pseudo import assert_all_marked

A_GAME = re.compile("/play/")


def client_of(page, server):
    return server.guest(cookies={cookie["name"]: cookie["value"] for cookie in page.context.cookies()})


def press(page, name, within="body"):
    page.locator(within).get_by_role("button", name=name, exact=True).click()


def standing(page, name):
    return page.locator("#standings tr", has_text=name)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_tournament_in_one_lesson(new_page, server):
    teacher = new_page()
    pupil = new_page(**PHONE, base_url=f"http://{HOME_NETWORK_HOST}:{server.port}", network_errors=True)
    teacher.goto("/events")
    teacher.get_by_label("Name of the event").fill("<b>Cup</b>")
    teacher.get_by_label("Round robin").check()
    teacher.get_by_label("Clock").select_option("1 day a move")
    assert_accessible(teacher)
    teacher.get_by_role("button", name="Create event").dblclick()
    expect(teacher.get_by_role("heading", level=1)).to_have_text("<b>Cup</b>")
    (event,) = client_of(teacher, server).get("/api/events").json()["events"]
    with teacher.expect_popup() as opened:
        teacher.get_by_role("link", name="Projector").first.click()
    wall = opened.value

    others = {name: server.guest() for name in ("Bo", "Cy")}
    events.answer(events.call(others["Bo"], event, "/join", nickname="Bo"))
    pupil.goto("/events")
    pupil.get_by_label("The code").fill(wall.locator("#arrivals .code").inner_text().lower())
    press(pupil, "Find")
    pupil.get_by_label("Your nickname").fill("bo")
    press(pupil, "Join")
    expect(pupil.get_by_role("alert")).to_contain_text("already a player called bo")
    pupil.get_by_label("Your nickname").fill("Ann")
    press(pupil, "Join")
    expect(pupil.locator("#advice")).to_contain_text("You are in, Ann.")
    events.answer(events.call(others["Cy"], event, "/join", nickname="Cy"))
    press(teacher, "Add players")
    teacher.get_by_label("Names, one on each line").fill("Oak\n\n")
    press(teacher, "Add")
    expect(wall.locator("#arrivals li")).to_have_text(["Oak", "Cy", "Ann", "Bo"])
    assert_accessible(wall)

    # Round 1: Bo against Oak at a wooden board, and Ann, who has wandered off, against Cy.
    pupil.goto("/learn")
    teacher.get_by_role("button", name="Start round 1").dblclick()
    expect(pupil).to_have_url(A_GAME)
    play(pupil, "11-15", touch=True)
    expect(wall.locator("[data-fen]")).to_have_attribute("data-fen", re.compile("^W.*,15$"))
    pupil.get_by_role("link", name="Standings").tap()
    expect(pupil.get_by_role("link", name="Go to your board")).to_be_visible()
    assert fits(pupil)
    for page in (teacher, pupil, wall):
        assert_accessible(page)
    press(teacher, "Adjudicate")
    assert_accessible(teacher)
    press(teacher, "Ann wins", "#result")
    press(teacher, "Ann wins", "#confirmation")
    press(teacher, "Enter the result")
    press(teacher, "Draw")
    expect(teacher.locator("[data-fixture='1']")).to_be_focused()
    expect(pupil.locator("#headline")).to_have_text("Round 1 of 3 is over")
    expect(standing(wall, "Oak").locator("td").nth(1)).to_have_text("½")

    # Round 2, which is made the last: Ann's phone gives out in her game against Bo.
    press(wall, "Start round 2")
    expect(pupil).to_have_url(A_GAME)
    game = pupil.url.rpartition("/")[2]
    pupil.context.clear_cookies()
    pupil.goto(f"/events/{event['id']}")
    press(teacher, "Ann")
    press(teacher, "Move to another device")
    pupil.get_by_text("Were you playing on another device?").first.tap()
    pupil.get_by_label("Ask the organiser").fill(teacher.locator("#handover .code").inner_text())
    press(pupil, "Carry on")
    expect(pupil).to_have_url(re.compile(game))
    teacher.get_by_label("Name", exact=True).fill("Anna")
    press(teacher, "Rename")
    expect(pupil.locator("#bottom-seat")).to_contain_text("Anna")
    press(teacher, "Options")
    press(teacher, "End after this round")
    events.resign(others["Bo"], event)
    press(teacher, "Enter the result")
    press(teacher, "Oak wins")
    expect(wall.locator("#podium .holders")).to_have_text(["Anna", "Oak", "Bo"])
    pupil.get_by_role("link", name="Standings").tap()
    expect(pupil.locator("#advice")).to_have_text("You finished in place 1 of 4.")
    assert_accessible(pupil)

    press(teacher, "Earlier round")
    expect(teacher.locator("#round-title")).to_have_text("Round 1")
    teacher.locator("[data-fixture='1']").click()
    press(teacher, "Bo wins")
    expect(standing(pupil, "Bo").locator("td").nth(1)).to_have_text("1")
    teacher.get_by_role("link", name="Cross-table").click()
    expect(teacher.locator("tbody tr").first.locator("td")).to_have_text(["1", "", "1", "", "1", "2", "1", "1", "1"])
    assert_accessible(teacher)


def test_a_page_says_when_it_is_cut_off_and_catches_up_afterwards(new_page, server):
    organiser, page = server.guest(), new_page(network_errors=True)
    event, _ = events.new_event(organiser, server.guest, "A")
    page.goto("/e/nothing")
    expect(page.get_by_role("alert")).to_contain_text("No event has that code.")
    page.goto(f"/e/{event['code']}")
    assert page.context.storage_state() == {"cookies": [], "origins": []}
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_contain_text("Your connection is down.")
    page.get_by_label("Your nickname").fill("Late")
    press(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("You are offline.")
    page.context.set_offline(False)
    expect(page.locator("#connection")).to_be_empty()
    press(page, "Join")
    press(page, "Withdraw from the event")
    press(page, "Withdraw", "#confirmation")
    press(page, "Play on")
    expect(standing(page, "Late")).to_have_attribute("aria-current", "true")

    events.answer(events.call(organiser, event, "/players/1", "PUT", state="removed"))
    events.answer(events.call(organiser, event, "/players", names=["Oak"]))
    page.goto("/learn")
    events.start_round(organiser, event)
    expect(page.locator("#advice")).to_contain_text("Play Oak at wooden board 1")
    organiser.delete(f"/api/events/{event['id']}").raise_for_status()
    expect(page.get_by_text("There is no such event.")).to_be_visible()


def test_a_round_that_is_added_after_the_end_still_calls_its_players(page, server):
    organiser = server.guest()
    event, others = events.new_event(organiser, server.guest, "ABC", rounds=1)
    page.goto(f"/events/{event['id']}")
    page.get_by_label("Your nickname").fill("Ann")
    press(page, "Join")
    expect(page.locator("#advice")).to_contain_text("You are in")
    events.start_round(organiser, event)
    expect(page).to_have_url(A_GAME)
    for player in others.values():
        events.resign(player, event)
    page.get_by_role("link", name="Standings").click()
    expect(page.locator("#headline")).to_have_text("Finished")
    page.goto("/learn")

    events.answer(events.call(organiser, event, method="PUT", rounds=2))
    events.start_round(organiser, event)
    expect(page).to_have_url(re.compile(events.look(client_of(page, server), event)["my_game"]))


def test_a_shared_first_place_fits_the_wall_and_names_stay_whole_on_a_small_phone(page, server):
    organiser = server.guest()
    event, _ = events.new_event(organiser, server.guest, 0, rounds=1)
    events.answer(events.call(organiser, event, "/players", names=[f"Pupil {letter}" for letter in "ABCDEF"]))
    for game in events.start_round(organiser, event)["pairings"]["games"]:
        events.answer(events.call(organiser, event, f"/rounds/1/games/{game['number']}", "PUT", result="draw"))

    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(f"/events/{event['id']}/projector")
    expect(page.locator("#podium")).to_contain_text("and 2 more")
    podium, footer = (page.locator(part).bounding_box() for part in ("#podium", ".projector > footer"))
    assert podium["y"] + podium["height"] <= footer["y"]

    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(f"/events/{event['id']}")
    assert standing(page, "Pupil A").locator("bdi").evaluate("(name) => name.scrollWidth <= name.clientWidth")


def test_every_word_of_the_pages_is_a_message(pseudo_page, server):
    page, own = pseudo_page, ["Class cup", "Ann", "Bo", "Cy"]
    page.goto("/events")
    page.evaluate("fetch('/api/guest', {method: 'PUT', body: '{}', headers: {'content-type': 'application/json'}})")
    organiser = client_of(page, server)
    event, players = events.new_event(organiser, server.guest, own[1:], ballot=True, rated=True, rounds=1)

    def read_all():
        for path, drawn in [("", "#headline"), ("/projector", "#progress"), ("/table", "h1")]:
            page.goto(f"/events/{event['id']}{path}")
            expect(page.locator(drawn)).not_to_be_empty()
            assert_all_marked(page, own)

    read_all()
    events.start_round(organiser, event)
    read_all()
    for player in [*players.values()] * 2:
        events.resign(player, event)
    read_all()
    page.goto(f"/events/{event['id']}")
    for opener in ("[data-fixture]", "[data-entrant]", "#open-options"):
        page.locator(opener).first.click()
        assert_all_marked(page, own)
        page.keyboard.press("Escape")
    page.goto("/events")
    expect(page.locator(".own-events li")).to_have_count(1)
    assert_all_marked(page, own)


@pytest.mark.parametrize("is_reply_late", [False, True])
def test_deleting_an_event_leads_to_the_list_whether_the_reply_or_the_socket_tells_of_it_first(page, is_reply_late):
    event = page.request.post("/api/events", data={"name": "Cup", "clock": {"per_move": 60}}).json()
    page.goto(f"/events/{event['id']}")
    if is_reply_late:
        page.route(f"**/api/events/{event['id']}", lambda route: route.fetch())
    press(page, "Options")
    page.locator("#delete-event").click()
    press(page, "Delete", "#confirmation")
    expect(page).to_have_url("/events")
