"""Realm: a procedural solo adventure engine.

These names are the public API, described in docs/api.md. Every other module is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

# Each is imported when it is first used, so that the command line starts quickly.
_HOMES = {
    "GAMES": "core.games",
    "Content": "model.content",
    "Event": "core.events",
    "RealmError": "core.errors",
    "Refused": "core.errors",
    "Results": "sim.results",
    "Session": "session.session",
    "load": "session.api",
    "load_packs": "storage.packs",
    "simulate": "sim.run",
    "start": "session.api",
}

if TYPE_CHECKING:
    from realm.core.errors import RealmError as RealmError
    from realm.core.errors import Refused as Refused
    from realm.core.events import Event as Event
    from realm.core.games import GAMES as GAMES
    from realm.model.content import Content as Content
    from realm.session.api import load as load
    from realm.session.api import start as start
    from realm.session.session import Session as Session
    from realm.sim.results import Results as Results
    from realm.sim.run import simulate as simulate
    from realm.storage.packs import load_packs as load_packs
else:
    __all__ = list(_HOMES)

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'realm' has no attribute {name!r}")
        return getattr(import_module(f"realm.{_HOMES[name]}"), name)

    def __dir__():
        return __all__
