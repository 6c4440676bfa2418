"""The computer player: a ``Request`` goes into an ``Engine``, and a ``Result`` comes out."""

from typing import TYPE_CHECKING

from crownhead.engine.levels import Level
from crownhead.engine.limits import Limits
from crownhead.engine.request import Line, Request, Result
from crownhead.engine.scores import winning_chances

if TYPE_CHECKING:
    from crownhead.engine.engine import Engine

__all__ = ["Engine", "Level", "Limits", "Line", "Request", "Result", "winning_chances"]


def __getattr__(name: str) -> object:
    """``Engine`` loads Numba and the compiled search, so it is imported only when asked for."""
    if name == "Engine":
        from crownhead.engine.engine import Engine

        return Engine
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
