"""The themes, for pictures that are drawn outside a page. The style sheet defines their colours."""

import re
from enum import StrEnum
from functools import cache

from crownhead.diagram.description import CLASSIC_NAMES
from crownhead.server.web.assets import FOLDER


class Theme(StrEnum):
    CLASSIC = "classic"
    SUNSET = "sunset"
    TOURNAMENT = "tournament"


SIDE_NAMES = {Theme.CLASSIC: CLASSIC_NAMES, Theme.SUNSET: ("Orange", "Purple"), Theme.TOURNAMENT: ("Red", "White")}


@cache
def theme_colours(theme: Theme) -> dict[str, str]:
    """In light mode, by the names of their custom properties."""
    tokens = (FOLDER / "base" / "tokens.css").read_text(encoding="utf-8")
    rule = tokens.partition(f'[data-theme="{theme}"] {{')[2].partition("}")[0]
    return dict(re.findall(r"--([\w-]+): (?:light-dark\()?(#\w+)", rule))
