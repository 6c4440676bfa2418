"""Every state of the play pages and the list of games, in the pseudo-language."""

from playwright.sync_api import expect

from tests.browser.driving import play, square
from tests.browser.playing import (
    SHORT_GAME,
    alter_messages,
    detail,
    headline,
    listed_moves,
    message,
    open_with_a_move_each,
    post_moves,
    prompt,
    quiet_game,
    speech,
    start_game,
)
from tests.browser.pseudo import assert_all_marked
from tests.pseudo import accented

NICKNAME = "Ann"


def shows(part, english):
    """Waits for some words, and then reads the whole page, with its announcements."""
    expect(part).to_contain_text(accented(english))
    assert_all_marked(part.page, allowed=[NICKNAME])


def act(page, action):
    page.locator(f"[data-action={action}]").click()


def answer(page, english):
    prompt(page).get_by_role("button", name=accented(english)).click()


def select(page, name, value):
    page.locator(f"input[name={name}][value='{value}']").check()


def agree(page, question):
    shows(page.get_by_role("dialog"), question)
    page.get_by_role("dialog").locator(".primary").click()


def resign(page):
    act(page, "resign")
    agree(page, "The game will count as lost.")


def test_every_choice_in_the_lobby(pseudo_page):
    page = pseudo_page
    page.goto("/")
    shows(page.locator("#lobby-advice"), "Move a piece to start.")
    for opponent, name, words in [
        ("computer", "level", "."),
        ("friend", "friendClock", "Play by private link"),
        ("friend", "friendDays", "Play by private link"),
        ("random", "randomClock", "Play whoever is waiting"),
        ("random", "randomDays", "Play whoever is waiting"),
    ]:
        select(page, "opponent", opponent)
        for option in page.locator(f"input[name={name}]").all():
            option.check()
            shows(page.locator("#choice-note"), words)
    square(page, 11).click()
    shows(message(page), "to begin.")
    select(page, "opponent", "local")
    shows(page.locator("#choice-note"), "Two players take turns")


def test_the_search_for_an_opponent(pseudo_page):
    page = pseudo_page
    page.clock.install()
    page.goto("/?opponent=random&randomClock=3%2B2")
    page.locator("#start").click()
    shows(page.locator("#search-terms"), "3 minutes each, plus 2 seconds a move")
    page.clock.fast_forward(8000)
    shows(speech(page), "No opponent yet.")


def test_what_the_board_says_and_refuses(pseudo_page):
    page = pseudo_page
    start_game(page, fen="B:W10,18,26,K13:B6,12")
    shows(headline(page), "Red must jump")
    square(page, 12).click()
    shows(message(page), "Why?")
    square(page, 6).click()
    page.locator(".squares .light").first.click()
    shows(message(page), "stay on the dark squares")
    square(page, 15).click()
    shows(speech(page), "Keep jumping")
    page.keyboard.press("Escape")
    shows(speech(page), "Put back on")
    page.locator("move-entry input").fill("99")
    page.locator("move-entry input").press("Enter")
    shows(message(page), "There is no square")
    act(page, "hint")
    shows(message(page), "Hint: try")
    play(page, "6x15x22x31")
    shows(speech(page), "and is crowned.")
    play(page, "13-9")
    shows(speech(page), "Black king moves")
    page.locator(".step-previous").click()
    shows(speech(page), "After:")
    page.locator("move-entry input").fill("12-16")
    page.locator("move-entry input").press("Enter")
    shows(message(page), "This is an earlier position.")
    page.locator(".step-first").click()
    act(page, "flip")
    shows(speech(page), "Black is at the bottom.")


def test_rounds_on_one_device(pseudo_page):
    page = pseudo_page
    post_moves(page, start_game(page), SHORT_GAME)
    shows(detail(page), "Black has no pieces left.")
    act(page, "rematch")
    shows(detail(page), "Round 2")
    act(page, "draw")
    shows(prompt(page), "Red offers a draw.")
    answer(page, "Accept")
    shows(detail(page), "Both players agreed.")

    start_game(page, ballot=True)
    shows(detail(page), "Ballot")
    resign(page)
    shows(detail(page), "resigned.")

    game = quiet_game(50)
    post_moves(page, start_game(page, fen=game.first_position.fen()), game.moves)
    shows(detail(page), "Draw in 15 moves")


def test_a_game_against_the_computer(pseudo_page):
    page = pseudo_page
    start_game(page, opponent="computer", level="hard", fen="B:W21-32:B1")
    act(page, "draw")
    agree(page, "Offer a draw?")
    shows(message(page), "The computer declined the draw.")
    play(page, "1-5")
    expect(listed_moves(page)).to_have_count(2)
    act(page, "undo")
    shows(speech(page), "Move taken back.")
    resign(page)
    shows(detail(page), "You resigned.")


def test_a_game_between_friends_with_a_spectator(new_pseudo_page):
    host, friend, spectator = new_pseudo_page(), new_pseudo_page(), new_pseudo_page()
    assert host.request.put("/api/guest", data={"nickname": NICKNAME}).ok
    game_id = start_game(host, opponent="friend", clock={"base": 7200, "increment": 5})
    act(host, "abort")
    shows(host.get_by_role("dialog"), "Nobody will be able to join it.")
    host.keyboard.press("Escape")
    host.locator("#copy-link").click()
    shows(headline(host), "Waiting for your friend")
    friend.goto(f"/play/{game_id}")
    shows(friend.locator("#join"), "invites you to play")
    friend.locator("#join .primary").click()
    shows(detail(host), "left for the first move")
    open_with_a_move_each(host, friend)
    square(friend, 22).click()
    shows(message(friend), "It is Red")
    spectator.goto(f"/play/{game_id}")
    square(spectator, 15).click()
    shows(message(spectator), "You are watching this game.")

    for action, offered, declined in [
        ("takeback", "asks to take back a move.", "Red declined the takeback."),
        ("draw", "offers a draw.", "Red declined the draw."),
    ]:
        act(friend, action)
        if action == "draw":
            agree(friend, "Offer a draw?")
        shows(prompt(spectator), offered)
        shows(prompt(friend), "You have")
        shows(prompt(host), offered)
        answer(host, "Decline")
        shows(message(friend), declined)
    resign(friend)
    shows(headline(host), "You win")
    shows(headline(spectator), "Red wins")
    act(host, "rematch")
    shows(prompt(friend), "Red offers another round.")


def test_low_time_an_absent_opponent_and_a_lost_connection(new_pseudo_page):
    def hurry(sent):
        if sent["type"] == "snapshot" and sent["clock"]["running"] == "black":
            sent["clock"]["black_ms"] = 9000
        if sent["type"] == "presence" and sent["seats"][1]["claim_in_ms"] is not None:
            sent["seats"][1]["claim_in_ms"] = 45_000

    host, friend = new_pseudo_page(), new_pseudo_page(network_errors=True)
    host.clock.install()
    alter_messages(host, hurry)
    game_id = start_game(host, opponent="friend", clock={"per_move": 3600})
    assert friend.request.post(f"/api/games/{game_id}/join").ok
    friend.goto(f"/play/{game_id}")
    open_with_a_move_each(host, friend)
    shows(speech(host), "seconds left.")

    friend.context.set_offline(True)
    shows(friend.locator("#connection"), "Your connection is down. Reconnecting… The clock is still running.")
    shows(prompt(host), "You can claim the game in")
    shows(speech(host), "You can claim the game soon.")
    host.clock.fast_forward(45_000)
    shows(speech(host), "Your opponent has left the game.")
    answer(host, "Call it a draw")
    shows(host.get_by_role("dialog"), "You could claim the win instead.")


def test_the_list_of_games(new_pseudo_page):
    page = new_pseudo_page(network_errors=True)
    page.goto("/games")
    shows(page.locator("#no-games:visible"), "No games yet")

    post_moves(page, start_game(page), SHORT_GAME)
    start_game(page, opponent="computer", level="easy")
    start_game(page, opponent="friend")
    aborted = start_game(page, opponent="friend")
    assert page.request.post(f"/api/games/{aborted}/abort").ok
    page.goto("/games")
    shows(page.locator("#games"), "Game aborted")
    page.goto("/")
    shows(page.locator("#unfinished"), "Computer, Easy")

    page.route("**/api/games?*", lambda route: route.abort())
    page.goto("/games")
    shows(page.locator("#games-problem"), "The server is not answering.")
