"""How approaches, routs and defeats join the turn."""

from attrs import evolve

from realm.adventure.approaches.offers import offers
from realm.adventure.approaches.state import Parley
from realm.adventure.approaches.trying import TRY, Resumption
from realm.adventure.base import BaseAdventure
from realm.adventure.turn.feature import Feature
from realm.core.errors import require
from realm.core.game import View


def _view(game: BaseAdventure) -> View:
    if not game.content.approach:
        return {}
    found = offers(game).items()
    return {"approaches": {key: {"foes": list(o.foes), "chance": o.chance} for key, o in found}}


def _verify(game: BaseAdventure) -> None:
    memory = game.state.parleys
    waiting = [task.parley for task in game.state.agenda if isinstance(task, Resumption)]
    for parley in (memory.parley, *waiting):
        game.require_known("approach", filter(None, (*parley.hampered, parley.capture)))
        require(0 <= parley.odds <= 100, "odds are a percentage")
    game.require_known("trap", memory.traps.values())
    game.require_on_map(memory.traps)
    counts = (*memory.passed.values(), *memory.worked.values(), *memory.defeats.values())
    require(min(counts, default=0) >= 0, "no count of meetings is negative")


def _refit(game: BaseAdventure) -> None:
    memory, known = game.state.parleys, game.content.approach

    def kept(parley: Parley) -> Parley:
        hampered = tuple(key for key in parley.hampered if key in known)
        capture = parley.capture if parley.capture in known else None
        return evolve(parley, hampered=hampered, capture=capture)

    memory.parley = kept(memory.parley)
    memory.traps = {place: key for place, key in memory.traps.items() if key in game.content.trap}
    game.state.agenda[:] = [
        evolve(task, parley=kept(task.parley)) if isinstance(task, Resumption) else task
        for task in game.state.agenda
    ]


FEATURE = Feature(
    used=lambda content: content.approach, verbs=(TRY,), view=_view, verify=_verify, refit=_refit
)
