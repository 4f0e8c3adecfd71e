"""What a feature of the world may add to the turn. `adventure.features` lists them all."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from realm.adventure.rules.context import Context
from realm.core.game import View
from realm.core.moves import Verb
from realm.core.rng import Rng
from realm.model.content import Content

# Each is handed the game first.
Step = Callable[[Any], None]
Told = Callable[[Any, Context, str], None]


class Feature(NamedTuple):
    """Features take their steps in the order listed."""

    # Whether these packs declare anything for it. A game pays nothing for one that they do not.
    used: Callable[[Content], object] = lambda _content: True
    # Open at a hero's move, wherever they offer anything.
    verbs: tuple[Verb[Any], ...] = ()
    # Once the first regions are laid, before the first chapter opens.
    start: Step | None = None
    # After the heroes' own rules for that time.
    dawn: Step | None = None
    dusk: Step | None = None
    # At the start of every turn but the first, before any dawn or dusk.
    upkeep: Step | None = None
    # Before a hero is asked to move. It may put a question on the agenda.
    before_move: Step | None = None
    # As a hero spends the turn on a verb, whose word it is given, before the verb acts.
    turn_spent: Callable[[Any, Any, str], None] | None = None
    # After the rules for any `world` trigger, whose name it is given.
    triggered: Told | None = None
    # The only triggers that it is told of, if not all.
    triggers: tuple[str, ...] = ()
    # Its fields of the JSON view, which hold only what the player may know.
    view: Callable[[Any], View] | None = None
    # Forget what the player cannot know, in a copy for a bot.
    redeal: Callable[[Any, Rng], None] | None = None
    # Raise `ImpossibleState` unless its state can be played on.
    verify: Step | None = None
    # Bring its state into line with packs that have changed.
    refit: Step | None = None


class Steps:
    """What some features add to the turn, gathered by step."""

    def __init__(self, features: tuple[Feature, ...]) -> None:
        self.features = features
        self.verbs: tuple[Any, ...] = tuple(verb for each in features for verb in each.verbs)
        # Those that are open in a fight as well.
        self.parleys = tuple(verb for verb in self.verbs if verb.word == "try")
        self.dawn = [each.dawn for each in features if each.dawn]
        self.dusk = [each.dusk for each in features if each.dusk]
        self.upkeep = [each.upkeep for each in features if each.upkeep]
        self.before_move = [each.before_move for each in features if each.before_move]
        self.turn_spent = [each.turn_spent for each in features if each.turn_spent]
        # For the turn to keep the verbs of each kind of clearing in, with these.
        self.open_at: dict[object, Any] = {}
        self.told_of = cache(self._told_of)

    def _told_of(self, trigger: str) -> list[Told]:
        told = (each for each in self.features if trigger in (each.triggers or (trigger,)))
        return [each.triggered for each in told if each.triggered]
