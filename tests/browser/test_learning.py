"""The course, the guide's exercises, the puzzles and the print page."""

import json
import re

from playwright.sync_api import expect

from crownhead.coach.puzzles.collection import matching, shipped
from crownhead.coach.puzzles.puzzle import Grade, Theme
from crownhead.rules import Variant
from tests.browser.driving import PHONE, assert_accessible, play, square
from tests.browser.playing import change_setting, press
from tests.processes import eventually
from tests.promises import frozen
from tests.promises.browser_sample import browser_state

PAGE_WEIGHT_LIMIT = 150_000
LESSON = ".lesson:not([hidden])"
COURSE = [
    ["9-13"],
    ["15x22"],
    ["15x22"],
    ["3x10x19x26"],
    ["24x31"],
    ["23-18", "18x11"],
    ["5-9"],
    ["10-15", "6x15x22"],
    ["27-32", "32-28", "14-18", "18-15", "15-11", "11x4"],
]
SHOTS = [puzzle for puzzle in matching(Grade.EASY, Theme.TWO_FOR_ONE) if not puzzle.solution.outcome]


def status(page, within="main"):
    return page.locator(f"{within} .exercise-status")


def play_by_keyboard(page, move):
    """Uses only Tab and Enter, from wherever the focus is."""
    path = re.split("[-x]", move)
    expect(square(page, path[0], LESSON)).to_have_class(re.compile("movable"))
    for number in path:
        for _ in range(30):
            if page.evaluate("document.activeElement.dataset.square") == number:
                break
            page.keyboard.press("Tab")
        expect(square(page, number, LESSON)).to_be_focused()
        page.keyboard.press("Enter")


def solve(page, puzzle, **options):
    for move in puzzle.moves[::2]:
        play(page, str(move), **options)
    expect(page.get_by_role("button", name="Next puzzle")).to_be_visible()


def test_the_course_is_completed_by_keyboard_and_remembered(tab):
    tab.goto("/learn")
    for number, moves in enumerate(COURSE, 1):
        expect(tab.locator(f"{LESSON} h2")).to_contain_text(f"{number}. ")
        for move in moves:
            play_by_keyboard(tab, move)
        expect(tab.get_by_role("link", name="Next lesson" if number < 9 else "Play a game")).to_be_focused()
        if number == 3:
            tab.reload()
        elif number < 9:
            tab.keyboard.press("Enter")
    expect(tab.locator("#course-progress")).to_have_text("Course complete!")
    expect(tab.locator("#announcements")).to_contain_text("You win!")


def test_progress_outlasts_being_offline_a_second_tab_and_the_loss_of_the_browsers_storage(new_page):
    page = new_page(network_errors=True)
    other = page.context.new_page()
    page.goto("/learn")
    other.goto("/learn#jump")
    page.context.route("**/api/learning", lambda route: route.abort())
    play(page, "9-13", board=LESSON)
    play(other, "15x22", board=LESSON)
    expect(other.locator(".saving")).to_contain_text("Not saved yet")
    other.close()
    page.reload()
    expect(page.locator("#course-progress")).to_have_text("2 of 9 done")
    page.context.unroute("**/api/learning")
    page.goto("/learn/strategy#pairs")
    page.locator("#pairs").get_by_role("button", name="Try it").click()
    play(page, "7-11", board="#pairs")
    expect(page.locator("#pairs .saving")).to_have_text("Saved")
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator(".done-mark:visible")).to_have_count(1)
    expect(page.locator("#pairs .done-mark")).to_be_visible()
    page.goto("/learn")
    expect(page.locator("#course-progress")).to_have_text("2 of 9 done")


def test_the_first_releases_progress_reaches_the_server_from_any_page(new_page, server):
    storage = frozen.read(frozen.RELEASES[0] / "browser.json")["storage"]
    page = new_page(storage_state=browser_state(server, storage))
    page.goto("/games")
    eventually(lambda: page.evaluate("localStorage['crownhead.course'] === 'null'"))
    puzzles = json.loads(storage["crownhead.puzzles"])
    assert json.loads(page.evaluate("localStorage['crownhead.puzzles']")) == {"filters": puzzles.pop("filters")}
    lessons = ["course/crowning", "course/jump", "course/move"]
    assert page.request.get("/api/learning").json() == {"exercises": lessons, "puzzles": puzzles}


def test_a_result_that_is_saved_while_a_page_is_on_its_way_shows_on_that_page(page):
    def overtake(route):
        stale = route.fetch()
        play(page, "9-13", board=LESSON)
        expect(page.locator(".saving")).to_have_text("Saved")
        route.fulfill(response=stale)

    page.goto("/learn")
    other = page.context.new_page()
    other.route("**/learn", overtake)
    other.goto("/learn")
    expect(other.locator("#course-progress")).to_have_text("1 of 9 done")


def test_an_illegal_try_and_a_wrong_one_are_both_explained(tab):
    tab.goto("/learn#forced-jump")
    square(tab, 12, LESSON).click()
    expect(tab.locator(f"{LESSON} board-message")).to_contain_text("You must jump. The piece on d4 can capture.")

    tab.get_by_role("link", name="Win by a block").click()
    play(tab, "6-9", board=LESSON)
    expect(status(tab, LESSON)).to_contain_text("Right square, wrong man.")
    expect(square(tab, 6, LESSON)).to_have_accessible_name("f2, Black man")
    assert_accessible(tab)
    press(tab, "Try again")
    expect(square(tab, 6, LESSON)).to_have_accessible_name("f2, Red man, can move")
    expect(tab.locator("#course-progress")).to_have_text("0 of 9 done")


def test_a_whole_lesson_is_seen_at_once_on_a_phone(new_page):
    page = new_page(**PHONE)
    page.goto("/learn")
    for part in ["h2", "checkers-board", ".exercise-status"]:
        expect(page.locator(f"{LESSON} {part}")).to_be_in_viewport(ratio=0.99)


def test_the_guide_follows_the_readers_theme_and_notation(tab):
    tab.goto("/learn/rules")
    figure = tab.locator("#chains figure").first
    change_setting(tab, "Sunset")
    change_setting(tab, "Numbers")
    expect(figure).to_contain_text("Orange may not stop on 10 or 19.")
    expect(figure.get_by_role("img")).to_have_accessible_name(re.compile("Purple has men on 7, 15, 23 and 21"))
    expect(figure.locator(".in-numbers")).to_be_visible()
    expect(tab.locator("#the-board code").first).to_have_text("c3")
    change_setting(tab, "Letters")
    expect(figure).to_contain_text("Orange may not stop on e3 or c5.")

    change_setting(tab, "Numbers")
    tab.goto("/learn/longest-jump")
    expect(tab.locator(".hops figcaption").first).to_have_text("1. 4x11")


def test_another_games_page_keeps_its_own_notation_and_is_played_by_touch(new_page):
    page = new_page(**PHONE)
    page.goto("/learn/rules/international")
    change_setting(page, "Tournament")
    section = "#forced-jump"
    expect(page.locator(f"{section} figcaption")).to_have_text(
        "White must take the two men, and may not take the king on 31."
    )
    page.locator(section).get_by_role("button", name="Try it").tap()
    expect(square(page, 36, section)).to_have_accessible_name("36, White man, must jump")
    assert square(page, 36, section).bounding_box()["width"] >= 34
    square(page, 39, section).tap()
    expect(page.locator(f"{section} board-message")).to_contain_text(
        "You must take the most pieces: 4, starting from 36."
    )
    play(page, "36x27x18x29x38", touch=True, board=section)
    expect(status(page, section)).to_contain_text("Four pieces.")
    page.goto("/learn/rules")
    expect(page.locator("#chains figure").first).to_contain_text("may not stop on e3 or c5.")


def test_an_exercise_follows_the_settings_before_and_after_it_starts(tab):
    tab.goto("/learn/strategy#pairs")
    change_setting(tab, "Numbers")
    expect(status(tab, "#pairs")).to_have_text("Black is about to jump your man on 15. Save it.")
    tab.locator("#pairs").get_by_role("button", name="Try it").click()
    play(tab, "7-11", board="#pairs")
    expect(status(tab, "#pairs")).to_have_text("Safe. With a friend on 11, Black has nowhere to land.")
    change_setting(tab, "Tournament")
    change_setting(tab, "Letters")
    expect(status(tab, "#pairs")).to_have_text("Safe. With a friend on c3, White has nowhere to land.")


def test_the_longest_jump_can_be_watched_and_played(tab):
    tab.goto("/learn/longest-jump")
    press(tab, "Watch it")
    expect(square(tab, 25)).to_have_accessible_name("g7, Red king")
    press(tab, "Start again")
    play(tab, "4x11x18x25")
    expect(status(tab)).to_contain_text("only 3 of the nine")
    press(tab, "Try again")
    play(tab, "4x11x20x27x18x9x2x11x18x25")
    expect(status(tab)).to_contain_text("All nine!")


def test_puzzles_solved_by_touch_make_a_streak_that_a_wrong_try_ends(new_page):
    page = new_page(**PHONE)
    for streak, puzzle in enumerate(SHOTS[:2], 1):
        page.goto(f"/puzzles/{puzzle.id}")
        solve(page, puzzle, touch=True)
        expect(page.locator("#streak")).to_have_text(str(streak))
        expect(page.locator(".saving")).to_have_text("Saved")
    expect(status(page)).to_contain_text("You gave one piece and took two.")
    assert_accessible(page)
    press(page, "Start again")
    solve(page, SHOTS[1], touch=True)
    expect(page.locator("#streak")).to_have_text("2")

    puzzle = SHOTS[2]
    page.goto(f"/puzzles/{puzzle.id}")
    tried, *_, answer = puzzle.refutations[0].moves
    play(page, str(tried), touch=True)
    expect(status(page)).to_contain_text("Black answers")
    expect(square(page, answer.target)).to_have_class(re.compile("last"))
    expect(page.locator(".streaks dd")).to_have_text(["0", "2"])


def test_todays_puzzle_is_marked_once_it_is_solved(new_page):
    page = new_page(**PHONE)
    page.goto("/puzzles")
    mark = page.locator("#solved-mark")
    expect(mark).to_be_hidden()
    solve(page, shipped()[json.loads(page.locator("#puzzle-index").text_content())["id"]], touch=True)
    expect(mark).to_be_visible()
    page.reload()
    expect(mark).to_be_visible()


def test_hints_lead_to_the_solution_and_the_next_puzzle_is_of_the_chosen_kind(tab):
    tab.goto(f"/puzzles/{SHOTS[0].id}")
    press(tab, "Hint")
    expect(tab.locator(".marks .ring")).to_have_count(1)
    press(tab, "Hint")
    expect(tab.locator(".marks .arrow")).to_have_count(1)
    press(tab, "Show me")
    expect(tab.get_by_role("link", name="Open on the analysis board")).to_have_attribute(
        "href", re.compile(r"\?fen=B%3AW")
    )
    expect(tab.locator("#solved")).to_contain_text("0 of ")

    tab.locator("#theme").select_option("block")
    with tab.expect_navigation():
        press(tab, "Next puzzle")
    assert tab.url.rpartition("/")[2] in {puzzle.id for puzzle in matching(theme=Theme.BLOCK)}
    expect(tab.locator("#theme")).to_have_value("block")


def test_another_games_puzzle_is_solved_and_the_game_is_remembered(page):
    page.goto("/puzzles")
    page.locator("#game").select_option("international")
    with page.expect_navigation():
        press(page, "Another puzzle")
    solve(page, shipped(Variant.INTERNATIONAL)[page.url.rpartition("/")[2]])
    expect(page.locator("#solved")).to_contain_text("1 of ")
    page.goto("/puzzles", wait_until="commit")
    expect(page).to_have_url(re.compile("variant=international"))
    page.goto(f"/puzzles/{SHOTS[0].id}")
    page.get_by_role("link", name=re.compile("Today.s puzzle")).click()
    expect(page.locator("#game")).to_have_value("english")


def test_the_print_page_previews_what_it_downloads(new_page):
    page = new_page(locale="en-US")
    page.goto("/print")
    page.get_by_label("Two sheets").check()
    preview = page.get_by_alt_text("The near half of the board")
    expect(preview).to_have_js_property("naturalWidth", 792)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the board").click()
    assert download.value.suggested_filename == "checkers-board-letter.pdf"
    assert download.value.path().read_bytes().count(b"/Type /Page\n") == 2


def test_the_print_page_follows_the_game_and_offers_only_batches_of_new_puzzles(page):
    page.goto("/print?variant=international&grade=easy&batch=30")
    expect(page.locator("#printouts")).to_contain_text("20 men a side")
    page.get_by_label("Game", exact=True).select_option("english")
    page.get_by_label("Hard").check()
    expect(page.locator("#batch option")).to_have_text([*map(str, range(1, 22)), "30 (repeats)"])
    expect(page.locator("#batch-help")).to_contain_text("enough puzzles for 21 batches")
    page.get_by_label("Game", exact=True).select_option("turkish")
    expect(page.locator("#printouts")).to_contain_text("16 men a side")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the rules").click()
    assert download.value.suggested_filename == "turkish-rules-letter.pdf"


def test_every_public_page_is_accessible_and_light_and_fits_a_phone(new_page):
    page = new_page(locale="en-GB", **PHONE)
    listed = re.findall("<loc>(.+)</loc>", page.request.get("/sitemap.xml").text())
    # A guide page has the same markup in every language, so one translation stands for them all.
    for address in [*(each for each in listed if not re.search(r"\d/[\w-]+/learn", each)), "/ru/learn/rules"]:
        page.goto(address)
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"], address
        weights = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
        assert 10_000 < sum(weights) < PAGE_WEIGHT_LIMIT, address


def test_each_layout_is_accessible_on_a_dark_desktop(new_page):
    page = new_page(color_scheme="dark")
    for path in ["/learn", "/learn/computer", "/puzzles", "/print"]:
        page.goto(path)
        assert_accessible(page)
