"""Work that lasts: through reloads, lost connections, other tabs and other devices."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.analysing import exported, moves, open_without_engine, paste, press
from tests.browser.driving import PHONE, assert_accessible, lose_the_reply, play
from tests.browser.pseudo import assert_all_marked
from tests.pseudo import accented

GAME = '[Event "Club night"] [Black "Zoë"] [White "Ben"] 1. 11-15 23-19 2. 8-11 22-17 3. 4-8 1-0'


def comment(page, text):
    page.locator("#comment").click()
    page.locator("#annotate-text").fill(text)
    page.locator("#annotate-form .primary").click()


def expect_state(page, label):
    expect(page.locator("#save-state")).to_have_text(label)


def studies(page):
    return page.request.get("/api/studies").json()["studies"]


def stored(page):
    [study] = studies(page)
    return " ".join(page.request.get(f"/api/studies/{study['id']}/pdn").text().split("\n\n", 1)[1].split())


def drafts(page):
    return page.evaluate("Object.keys(localStorage).filter((key) => /draft|analysis/.test(key))")


def test_looking_saves_nothing_and_notes_come_back_with_their_game_on_another_device(new_page):
    page = new_page()
    open_without_engine(page)
    paste(page, GAME)
    moves(page).nth(1).click()
    play(page, "8-11")
    press(page, "Flip")
    page.reload()
    expect(page.locator("#tree [aria-current]")).to_have_text("8-11")
    expect_state(page, "Save as a study")
    assert (page.context.cookies(), drafts(page)) == ([], [])
    comment(page, "Solid")
    expect_state(page, "Saved")
    assert drafts(page) == []
    game = page.request.post("/api/games", data={"opponent": "local", "variant": "russian"}).json()
    page.goto(f"/analysis?game={game['id']}")
    comment(page, "Before we began")
    expect_state(page, "Saved")

    phone = new_page(**PHONE)
    code = page.request.post("/api/guest/links").json()["code"]
    assert phone.request.post("/api/guest/devices", data={"code": code}).ok
    open_without_engine(phone, f"/analysis?game={game['id']}")
    expect(phone.locator("#tree .remark")).to_have_text("Before we began")
    press(phone, "More")
    paste(phone, GAME)
    expect(phone.locator("#tree .remark")).to_have_text("Solid")
    assert_accessible(phone)
    assert len(studies(phone)) == 2


def test_edits_outlast_a_lost_connection_a_lost_reply_and_a_closed_tab(new_page):
    page = new_page(network_errors=True)
    open_without_engine(page, "/analysis?moves=11-15")

    page.route("**/api/studies", lose_the_reply)
    comment(page, "One")
    expect_state(page, "Only on this device")
    page.unroute("**/api/studies")
    expect_state(page, "Saved")
    assert stored(page) == "1. 11-15 {One} *"

    page.route("**/api/studies**", lambda route: route.abort())
    page.route("**/api/studies/**", lambda route: route.abort())
    play(page, "23-19")
    expect_state(page, "Only on this device")
    page.reload()
    expect(moves(page)).to_have_count(2)
    page.context.set_offline(True)
    comment(page, "Two")
    expect_state(page, "Only on this device")
    later = page.context.new_page()
    page.close()
    later.context.set_offline(False)
    later.goto("/")
    later.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('draft'))")
    assert stored(later) == "1. 11-15 {One} 1... 23-19 {Two} *"


@pytest.mark.parametrize("is_first_save", [True, False])
def test_a_save_whose_reply_was_lost_is_not_taken_for_somebody_elses_edit(new_page, is_first_save):
    page = new_page(network_errors=True)
    open_without_engine(page, "/analysis?moves=11-15")
    if not is_first_save:
        comment(page, "Old")
        expect_state(page, "Saved")
    page.route(re.compile("/api/studies"), lose_the_reply)
    comment(page, "Weak")
    expect_state(page, "Only on this device")
    assert stored(page) == "1. 11-15 {Weak} *"
    page.route(re.compile("/api/studies"), lambda route: route.abort())
    comment(page, "Strong")
    later = page.context.new_page()
    page.close()
    later.goto("/")
    later.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('draft'))")
    assert stored(later) == "1. 11-15 {Strong} *"


def test_two_tabs_keep_each_others_moves_and_comments(new_page):
    first = new_page(network_errors=True)
    second = first.context.new_page()
    for tab in first, second:
        open_without_engine(tab, "/analysis?moves=11-15")
    comment(first, "From the first")
    play(first, "23-19")
    expect_state(first, "Saved")
    comment(second, "From the second")
    expect(moves(second)).to_have_count(2)
    play(second, "22-18")
    expect_state(second, "Saved")
    both = "1. 11-15 {From the first From the second} 1... 23-19 (1... 22-18) *"
    assert stored(first) == both
    first.evaluate("dispatchEvent(new Event('focus'))")
    expect(moves(first)).to_have_count(3)
    assert exported(first) == both

    assert first.request.delete(f"/api/studies/{studies(first)[0]['id']}").ok
    play(second, "15x22")
    expect_state(second, "Saved")
    assert stored(first) == both.replace("22-18", "22-18 2. 15x22")


MERGE = """async (lines) => {
    const folder = document.querySelector("script[src$='base/site.js']").src.replace("base/site.js", "studies/");
    const {merged} = await import(`${folder}merge.js`);
    const work = (paths) => {
        const [moves, numbers] = [[], {"": 0}];
        for (const entry of paths.split(" ")) {
            const [path, comment] = entry.split(":");
            numbers[path] = moves.push({move: path.at(-1), after: numbers[path.slice(0, -1)], comment});
        }
        return {moves};
    };
    const paths = [""];
    return merged(...lines.map(work)).moves.map(({move, after, comment}) => {
        paths.push(paths[after] + move);
        return comment ? `${paths.at(-1)}:${comment}` : paths.at(-1);
    }).join(" ");
}"""


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "expected"),
    [
        ("a ab", "a", "a ab c", "a c"),
        ("a ab", "a", "a ab abc", "a ab abc"),
        ("a ab", "a ab:note", "a", "a ab:note"),
        ("a:old", "a:new", "a:old ab", "a:new ab"),
        ("a:old", "a", "a:other", "a:other"),
        ("a:old", "a:mine", "a:theirs", "a:theirs\n\nmine"),
        ("a b", "b a", "a b c", "b a c"),
        ("a b", "a b c", "b a", "b a c"),
    ],
    ids=["deleted", "extended", "commented", "reworded", "wiped", "both", "promoted here", "promoted there"],
)
def test_a_merge_loses_nothing_that_was_written(tab, base, mine, theirs, expected):
    tab.goto("/games")
    assert tab.evaluate(MERGE, [base, mine, theirs]) == expected


def test_a_study_is_named_found_shared_copied_and_deleted(new_page):
    page, reader = new_page(**PHONE), new_page()
    page.goto("/studies")
    expect(page.locator("#no-studies")).to_be_visible()
    for pdn in "1. 9-13 {Sharp}", GAME:
        assert page.request.post("/api/studies", data={"pdn": pdn}).ok
    page.reload()
    titles = page.locator("#studies bdi")
    expect(titles).to_have_text(["Zoë v Ben", "Edinburgh"])
    press(page, "Name, share or delete Zoë v Ben")
    page.get_by_role("switch").check()
    expect(page.get_by_label("Read-only link")).to_have_value(re.compile("/studies/"))
    link = page.get_by_label("Read-only link").input_value()
    assert_accessible(page)
    page.get_by_label("Name", exact=True).fill("My <best> win")
    page.keyboard.press("Escape")
    expect(titles.first).to_have_text("My <best> win")
    page.get_by_label("Search names").fill("BEST zoe")
    expect(titles).to_have_count(1)
    assert_accessible(page)
    titles.click()
    expect(page.locator("#study-title")).to_have_text("My <best> win")
    expect_state(page, "Saved")
    page.go_back()
    expect(titles).to_have_count(1)

    open_without_engine(reader, link[link.index("/studies/") :])
    expect(reader.locator("#read-only")).to_be_visible()
    assert reader.context.cookies() == []
    play(reader, "9-14")
    expect_state(reader, "Saved")
    reader.reload()
    expect(moves(reader)).to_have_count(6)
    assert ["9-14" in stored(reader), studies(reader)[0]["name"], studies(page)[0]["version"]] == [
        True,
        "My <best> win",
        1,
    ]

    press(page, "Name, share or delete My <best> win")
    press(page, "Delete")
    page.locator("#confirmation .primary").click()
    expect(page.locator("#studies-count")).to_have_text("No study has those words.")
    assert [study["title"] for study in studies(page)] == ["Edinburgh"]


def test_the_pages_of_studies_in_another_language(new_pseudo_page):
    page = new_pseudo_page(network_errors=True)
    page.goto("/studies")
    expect(page.locator("#no-studies")).to_be_visible()
    assert_all_marked(page)
    open_without_engine(page, "/analysis?moves=11-15,22-18")
    page.locator("#save-state").click()
    page.locator("[name=shared]").check()
    expect(page.locator("#study-link")).to_be_visible()
    assert_all_marked(page)
    page.goto("/studies")
    expect(page.locator("#studies bdi")).to_have_text(accented("Single Corner"))
    assert_all_marked(page)
