"""The games by name, each imported only when it is played."""

from importlib import import_module

from realm.core.game import AnyGame

TAVERN_GAMES = ("gambit", "lanes", "atlantis", "horde")

_CLASSES = {
    "adventure": ("realm.adventure.game", "Adventure"),
    "fight": ("realm.adventure.skirmish", "Skirmish"),
    **{name: (f"realm.tavern.{name}.game", name.title()) for name in TAVERN_GAMES},
}
GAMES = tuple(_CLASSES)


def game_class(name: str) -> type[AnyGame]:
    module, attribute = _CLASSES[name]
    found: type[AnyGame] = getattr(import_module(module), attribute)
    return found
