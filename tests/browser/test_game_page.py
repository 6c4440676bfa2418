"""The panel beside the board, in games against the computer and on one device."""

import re

from playwright.sync_api import expect

from crownhead.rules import Game
from tests.browser.driving import assert_accessible, play, square, type_move
from tests.browser.playing import (
    SHORT_GAME,
    centre,
    change_setting,
    choose,
    detail,
    expect_square,
    headline,
    listed_moves,
    message,
    offer_draw,
    post_moves,
    press,
    press_and_agree,
    quiet_game,
    snapshot,
    speech,
    start_game,
)

WIN_IN_ONE = "B:W14:B9"


def resign(page):
    press_and_agree(page, "Resign")


def test_undo_takes_back_your_move_and_the_computers_reply(tab):
    start_game(tab, opponent="computer", level="easy")
    play(tab, "11-15")
    expect(listed_moves(tab)).to_have_count(2)
    press(tab, "Undo")
    expect(listed_moves(tab)).to_have_count(0)
    expect_square(tab, 11, "Red man, can move")
    expect(speech(tab)).to_contain_text("Move taken back. Your move.")


def test_a_hint_is_drawn_and_written(tab):
    start_game(tab, fen="B:W14,32:B9,12")
    press(tab, "Hint")
    expect(message(tab)).to_have_text("Hint: try g3xe5.")
    expect(tab.locator(".marks .arrow")).to_have_count(1)
    play(tab, "9x18")
    expect(tab.locator(".marks .arrow")).to_have_count(0)


def test_resigning_asks_first_and_the_next_round_switches_the_first_move(tab):
    start_game(tab, opponent="computer", level="easy")
    press(tab, "Resign")
    assert_accessible(tab)
    press(tab, "Cancel")
    assert snapshot(tab)["outcome"] is None

    resign(tab)
    expect(headline(tab)).to_have_text("Black wins")
    expect(detail(tab)).to_have_text("You resigned.")
    expect(tab.get_by_role("button", name="Next round")).to_be_focused()
    press(tab, "Next round")
    expect(detail(tab)).to_have_text("Round 2 · Score 0\N{EN DASH}1")
    expect(listed_moves(tab)).to_have_count(1)
    expect(tab.locator("#bottom-seat")).to_contain_text("Black to move")
    assert centre(tab, 32)[1] > centre(tab, 1)[1]


def test_the_computer_takes_a_draw_only_when_it_is_not_better(tab):
    start_game(tab, opponent="computer", level="hard", fen="B:W21-32:B1")
    offer_draw(tab)
    expect(message(tab)).to_have_text("The computer declined the draw.")

    start_game(tab, opponent="computer", level="hard", fen="B:W32:B1-12")
    offer_draw(tab)
    expect(headline(tab)).to_have_text("Draw")


def test_two_players_agree_a_draw_on_one_device(tab):
    start_game(tab)
    press(tab, "Offer draw")
    expect(tab.locator("#prompt")).to_contain_text("Red offers a draw.")
    press(tab, "Accept")
    expect(detail(tab)).to_have_text("Both players agreed.")


def test_the_board_stays_put_on_one_device_until_it_is_flipped(tab):
    start_game(tab)
    before = centre(tab, 1)
    play(tab, "11-15")
    expect(headline(tab)).to_have_text("Black to move")
    assert centre(tab, 1) == before
    press(tab, "Flip")
    assert centre(tab, 32) == before
    expect(tab.locator("#bottom-seat")).to_contain_text("Black")


def test_face_to_face_turns_the_top_players_panel_and_crowns(tab):
    start_game(tab, fen="B:WK30:BK3")
    change_setting(tab, "Face to face")
    expect(tab.locator("#top-seat")).to_have_css("rotate", "180deg")
    expect(tab.locator(".piece.side-white > .crown")).to_have_css("rotate", "180deg")
    expect(tab.locator(".piece.side-black > .crown")).to_have_css("rotate", "none")


def test_sunset_colours_follow_the_seat_and_the_other_themes_follow_the_side(tab):
    start_game(tab, fen=WIN_IN_ONE)
    change_setting(tab, "Sunset")
    orange = tab.locator("#bottom-seat .chip").first.evaluate("c => getComputedStyle(c).getPropertyValue('--piece')")
    play(tab, "9x18")
    expect(headline(tab)).to_have_text("Orange wins")

    press(tab, "Next round")
    expect(headline(tab)).to_have_text("Purple must jump")
    expect_square(tab, 14, "Orange man")
    expect(tab.locator(".piece.side-white")).to_have_css("--piece", orange)
    change_setting(tab, "Tournament")
    expect(headline(tab)).to_have_text("Red must jump")
    expect_square(tab, 14, "White man")


def test_a_reload_resumes_the_game_with_the_chosen_notation(tab):
    start_game(tab)
    play(tab, "11-15")
    expect(square(tab, 22)).to_have_class(re.compile("movable"))
    change_setting(tab, "Numbers")
    tab.reload()
    expect(listed_moves(tab)).to_have_text(["11-15"])
    expect(square(tab, 15)).to_have_accessible_name("15, Red man")


def test_the_move_list_steps_through_the_game(tab):
    start_game(tab)
    for move in ["11-15", "22-18", "15x22"]:
        play(tab, move)
    press(tab, "Previous move")
    expect_square(tab, 18, "Black man")
    type_move(tab, "25x18")
    expect(message(tab)).to_contain_text("earlier position")

    listed_moves(tab).first.click()
    expect_square(tab, 18, "empty")
    tab.keyboard.press("Home")
    expect_square(tab, 11, "Red man")
    tab.keyboard.press("End")
    expect_square(tab, 22, "Red man")
    play(tab, "25x18")
    expect(listed_moves(tab)).to_have_count(4)


def test_stepping_back_undoes_captures_and_crownings(tab):
    post_moves(tab, start_game(tab), SHORT_GAME)
    expect(listed_moves(tab)).to_have_count(len(SHORT_GAME))
    positions = Game.from_moves(SHORT_GAME).positions()
    for position in reversed(positions[:-1]):
        press(tab, "Previous move")
        expect(tab.locator("#board")).to_have_js_property("fen", position.fen())


def test_the_draw_counter_appears_when_it_gets_close(tab):
    game = quiet_game(50)
    post_moves(tab, start_game(tab, fen=game.first_position.fen()), game.moves[:49])
    expect(listed_moves(tab)).to_have_count(49)
    expect(detail(tab)).to_contain_text("Round 1")
    play(tab, str(game.moves[49]))
    expect(detail(tab)).to_contain_text("Draw in 15 moves")


def test_a_ballot_is_played_from_both_sides(tab):
    tab.goto("/")
    choose(tab, "2 players")
    tab.get_by_text("More choices").click()
    choose(tab, "3-move ballot")
    press(tab, "Start game")
    expect(listed_moves(tab)).to_have_count(3)
    opening, ballot = listed_moves(tab).all_inner_texts(), snapshot(tab)["ballot"]
    expect(tab.locator("#bottom-seat")).to_contain_text("Red")

    resign(tab)
    press(tab, "Next round")
    expect(detail(tab)).to_have_text(re.compile(f"Round 2 .* Ballot {ballot}"))
    expect(listed_moves(tab)).to_have_text(opening)
    expect(tab.locator("#bottom-seat")).to_contain_text("Black")


def test_beside_the_board_no_level_and_no_label_of_the_standing_is_broken_over_two_lines(tab):
    broken = """(nodes) => nodes.filter((node) => {
        const range = document.createRange();
        range.selectNode(node.lastChild);
        return range.getClientRects().length > 1;
    }).map((node) => node.textContent)"""
    tab.goto("/")
    assert tab.locator("label:has([name=level])").evaluate_all(broken) == []
    start_game(tab, variant="international")
    expect(tab.locator("#detail .fact")).to_have_text(["International draughts", "Round 1", "Score 0\u20130"])
    assert tab.locator("#detail .fact").evaluate_all(broken) == []
