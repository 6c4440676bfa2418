"""What a player does to a page, for the browser tests."""

import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

PATIENCE_MS = 90_000
"""How long anything may take: enough for a cold engine on a loaded machine."""

HOME_NETWORK_HOST = "checkers.test"
"""Chromium maps this name to the loopback address, and treats it as any plain-HTTP host: not as a secure context."""

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def find_chromium():
    """The headless shell is the same engine without the window round it, which costs seconds in every test."""
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    found = next(filter(None, map(shutil.which, [*names, "/Applications/Chromium.app/Contents/MacOS/Chromium"])), None)
    assert found, "The browser tests need Chromium on PATH."
    return found


def square(page, number, board="checkers-board"):
    return page.locator(f"{board} [data-square='{number}']")


def play(page, move, *, touch=False, board="checkers-board"):
    """Waits until the move's piece can move, then presses each square of its path, such as ``11x18x25``."""
    path = re.split("[-x]", move)
    expect(square(page, path[0], board)).to_have_class(re.compile("movable"))
    for number in path:
        button = square(page, number, board)
        button.tap() if touch else button.click()


def type_move(page, text):
    box = page.get_by_label("Type a move")
    box.fill(text)
    box.press("Enter")


def lose_the_reply(route):
    """For ``page.route``: the server gets the request, and the page hears nothing."""
    route.fetch()
    route.abort()


def assert_accessible(page):
    """axe-core finds nothing on the page as it stands, by WCAG 2.2 AA and by its own best practices."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(
        """async () => {
            const rules = {"target-size": {enabled: true}};
            const {violations} = await axe.run({rules, resultTypes: ["violations"], preload: false});
            return violations.flatMap(({id, nodes}) => nodes.map((n) => `${id}: ${n.target}: ${n.failureSummary}`));
        }"""
    )
    assert not violations, "\n".join(violations)
