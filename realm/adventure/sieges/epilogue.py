"""What became of everyone, read from the game as it ended."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.sheet import holds
from realm.adventure.rules.context import Context
from realm.model.sieges import Epilogue


def epilogue(game: BaseAdventure) -> list[Epilogue]:
    state = game.state
    if not state.ending:
        return []
    contexts, told = [Context(hero) for hero in state.heroes], dict[str, Epilogue]()
    for entry in sorted(game.content.epilogue.values(), key=lambda e: (-e.priority, -len(e.if_))):
        fits = entry.name not in told and entry.won in (None, state.ending == "goals")
        if fits and any(holds(game, context, entry.if_) for context in contexts):
            told[entry.name] = entry
    return sorted(told.values(), key=lambda entry: (entry.order, entry.name))
