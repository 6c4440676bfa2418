"""What this release keeps in a visitor's browser, made by using its pages, and what those pages then show of it."""

import re

from playwright.sync_api import expect, sync_playwright

from crownhead.coach.puzzles.collection import matching, shipped
from crownhead.coach.puzzles.puzzle import Grade, Theme
from tests.browser.driving import PATIENCE_MS, find_chromium, play, square
from tests.browser.playing import change_setting, choose, press

LESSON = ".lesson:not([hidden])"
LINKED = "/analysis?fen=B:W21,22:BK10,11"
ANNOTATED = """[Event "Café open"] [Black "Zoë"] [White "Борис"] [Date "2024.03.09"]
{Both give men away.} 1. 9-13 22-18 2. 10-14 ({Safer is} 2. 11-15! 18x11 3. 8x15 (3. 7x16?! {Towards the edge}))
2... 18x9 3. 5x14 24-20 4. 14-18 {Зевок <b>} 23x14 5. 11-15 14-10 6. 7x14 0-1"""


def make(server):
    """``storage`` is the browser's own, key by key. ``shown`` is read from a copy of it, as by a later visit.

    No save reaches the server, so the browser holds all the work.
    """
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=["--no-proxy-server"])
        options = {"base_url": server.url, "reduced_motion": "reduce"}
        page = browser.new_page(**options)
        page.route(re.compile("/api/(studies|learning)"), lose_saves)
        choose_a_game(page)
        take_lessons(page)
        puzzle = try_puzzles(page)
        analyse(page)
        change_every_setting(page)
        storage = page.evaluate("({...localStorage})")
        later = browser.new_page(**options, storage_state=browser_state(server, storage))
        shown = view_of(later, puzzle)
    return {"storage": dict(sorted(storage.items())), "given": {"solved puzzle": puzzle}, "shown": shown}


def lose_saves(route):
    return route.continue_() if route.request.method == "GET" else route.abort()


def browser_state(server, storage):
    items = [{"name": name, "value": value} for name, value in storage.items()]
    return {"cookies": [], "origins": [{"origin": server.url, "localStorage": items}]}


def choose_a_game(page):
    page.goto("/")
    page.locator("#lobby summary").click()
    for name in "Hard", "Always me", "3-move ballot", "Friend", "3+2", "Random", "15 s", "2 players":
        choose(page, name)
    press(page, "Start game")
    expect(page).to_have_url(re.compile("/play/"))


def take_lessons(page):
    page.goto("/learn")
    for done, (number, move) in enumerate([(0, "9-13"), (1, "15x22"), (4, "24x31")], 1):
        page.locator(".lesson-list a").nth(number).click()
        play(page, move, board=LESSON)
        expect(page.locator("#course-progress")).to_contain_text(f"{done} of")


def try_puzzles(page):
    """Solves two, fails one and solves another, so the streak and the best streak differ. Gives the last one's id."""
    first, second, failed, last = list(matching(Grade.EASY, Theme.TWO_FOR_ONE))[:4]
    solve(page, first.id)
    solve(page, second.id)
    page.goto(f"/puzzles/{failed.id}")
    play(page, str(failed.refutations[0].moves[0]))
    expect(page.locator("#streak")).to_have_text("0")
    solve(page, last.id)
    page.locator("#grade").select_option(Grade.EASY.value)
    page.locator("#theme").select_option(Theme.TWO_FOR_ONE.value)
    return last.id


def solve(page, puzzle_id):
    page.goto(f"/puzzles/{puzzle_id}")
    for move in shipped()[puzzle_id].moves[::2]:
        play(page, str(move))
    expect(page.get_by_role("button", name="Next puzzle")).to_be_visible()


def analyse(page):
    """Three analyses: one begun from a link, one played on the board, and one opened from PDN and reviewed."""
    page.goto(LINKED)
    page.get_by_role("switch", name="Engine").uncheck()
    play(page, "10-14")
    comment(page, "Holds both men", "!!")

    press(page, "New")
    play(page, "11-15")
    play(page, "23-19")
    press(page, "Previous move")
    play(page, "22-18")
    play(page, "15x22")
    comment(page, "Forced \U0001f451", "!")
    page.locator("#flip").click()

    press(page, "Open")
    page.get_by_label("Paste PDN or a FEN").fill(ANNOTATED)
    page.locator("#import-form .primary").click()
    expect(page.locator("#heading")).to_contain_text("Zoë")
    page.locator("#tree button").nth(1).click()
    press(page, "Review")
    expect(page.locator("#review-result")).to_be_visible()


def comment(page, text, mark):
    press(page, "Comment")
    page.locator("#annotate-text").fill(text)
    choose(page, mark)
    page.locator("#annotate-form .primary").click()


def change_every_setting(page):
    page.goto("/games")
    for name in "Sunset", "Dark", "Numbers", "Face to face":
        change_setting(page, name)
    press(page, "Settings")
    page.get_by_role("switch", name="Sound").uncheck()


def view_of(page, solved_puzzle):
    """Values, not wording, so that a later release may say them in other words."""
    page.goto("/")
    expect(square(page, 1)).to_be_visible()
    view = {"lobby": form_values(page, "#lobby")}
    press(page, "Settings")
    view["settings"] = form_values(page, "#preferences")
    page.goto("/learn")
    done = page.locator(".lesson-list a:has(.tick:not([hidden]))")
    view["lessons done"] = done.evaluate_all("(links) => links.map((link) => link.hash)")
    # Solving it again must not lengthen the streak: that shows that the puzzles tried are known too.
    solve(page, solved_puzzle)
    view["puzzles"] = {
        **{name: first_number(page.locator(f"#{name}")) for name in ("streak", "best-streak", "solved")},
        **{name: page.locator(f"#{name}").input_value() for name in ("grade", "theme")},
    }
    page.goto(LINKED)
    view["engine"] = page.get_by_role("switch", name="Engine").is_checked()
    view["linked analysis"] = analysis_on_show(page)
    page.goto("/analysis")
    view["analyses"] = dict(sorted(every_analysis(page)))
    return view


def form_values(page, form):
    return page.locator(f"{form} :is([type=radio]:checked, [type=checkbox])").evaluate_all(
        "(all) => Object.fromEntries(all.map((one) => [one.name, one.type === 'radio' ? one.value : one.checked]))"
    )


def first_number(locator):
    return int(re.search(r"\d+", locator.text_content())[0])


def every_analysis(page):
    """Pairs of PDN and the rest. The list leaves out the one on show, so the later ones stay in place."""
    recent = page.locator("#recent li button")
    shown = [analysis_on_show(page)]
    press(page, "Open")
    expect(page.locator("#recent")).to_have_attribute("aria-busy", "false")
    count = recent.count()
    page.keyboard.press("Escape")
    for index in range(count):
        press(page, "Open")
        recent.nth(index).click()
        shown.append(analysis_on_show(page))
    return {each.pop("pdn"): each for each in shown}.items()


def analysis_on_show(page):
    """The PDN has the tags, variations, comments and marks, and the review's findings."""
    page.locator("#share-pdn").evaluate("(box) => { box.value = ''; }")
    press(page, "Share")
    expect(page.locator("#share-pdn")).to_have_value(re.compile("GameType"))
    pdn, position = (page.locator(f"#share-{name}").input_value() for name in ("pdn", "fen"))
    page.keyboard.press("Escape")
    is_reviewed = page.locator("#review-result").get_attribute("hidden") is None
    return {
        "pdn": " ".join(pdn.split()),
        "position": position,
        "flipped": square(page, 1).bounding_box()["y"] < square(page, 32).bounding_box()["y"],
        "accuracy": page.locator("#tally tbody td b").all_text_contents() if is_reviewed else None,
    }
