"""The tables as they are today, one module for each area. A change here needs a migration and a new ``VERSION``.

Columns named ``*_at`` hold service time (see ``service_time``), and those named ``*_on`` the time of day. Both are in
milliseconds. The name of a column that holds a player's id ends in ``guest_id``.
"""

from importlib import import_module
from pkgutil import iter_modules

from crownhead.store.schema.analysis import reviews
from crownhead.store.schema.base import metadata
from crownhead.store.schema.cluster import nodes, service
from crownhead.store.schema.identity import guests
from crownhead.store.schema.play import games, players, presence, seeks

__all__ = ["VERSION", "games", "guests", "metadata", "nodes", "players", "presence", "reviews", "seeks", "service"]

VERSION = "0012"

for _area in iter_modules(__path__):
    import_module(f"{__name__}.{_area.name}")
