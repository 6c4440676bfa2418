import pytest

from tests.promises.surface import PINNED, surface


@pytest.mark.filterwarnings("error::UserWarning")
def test_the_exports_flags_and_routes_are_those_that_are_pinned():
    pinned, present = set(PINNED.read_text(encoding="utf-8").splitlines()), set(surface())
    assert sorted(pinned - present) == [], "Programs may rely on these, so they must keep working."
    assert sorted(present - pinned) == [], "If these are worth keeping for good, run python -m tests.promises.surface."
