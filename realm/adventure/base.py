"""What every part of the adventure's rules works on."""

from abc import abstractmethod
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from realm.adventure.heroes.hero import Adventurer
from realm.adventure.rules.chains import Budget
from realm.adventure.state import AdventureState, ChronicleEntry
from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.game import Game
from realm.model.content import Content
from realm.model.rules import Effects
from realm.world.hexes import ring
from realm.world.pieces import TOWN


class BaseAdventure(Game[Content, AdventureState]):
    """The state with its content. Effects reach every rule and every rule has effects, so the
    two abstract methods here stand between them."""

    def __init__(self, content: Content, state: AdventureState) -> None:
        super().__init__(content, state)
        self.settings = content.settings
        self.events: list[Event] = []
        self.budget = Budget()

    @abstractmethod
    def enact(self, hero: Adventurer, effects: Effects) -> None:
        """Carry out `world` effects."""

    @abstractmethod
    def fire(self, hero: Adventurer, trigger: str) -> None:
        """Carry out the hero's rules for a `world` trigger."""

    def say(self, event: Event) -> None:
        self.events.append(event)

    def record(self, kind: Any, hero: Adventurer, card: str) -> None:
        self.state.annals += (ChronicleEntry(self.day, kind, hero.card, card),)

    @property
    def day(self) -> int:
        return (self.state.turn - 1) // self.settings.adventure.turns_per_day + 1

    @property
    def night(self) -> bool:
        return self.state.turn % self.settings.adventure.turns_per_day == 0

    @property
    def hero(self) -> Adventurer:
        """The hero who is being asked, or the first."""
        state = self.state
        return state.heroes[state.agenda[-1].hero if state.agenda else 0]

    def living(self) -> list[Adventurer]:
        return [hero for hero in self.state.heroes if hero.alive]

    def number(self, hero: Adventurer) -> int:
        heroes = self.state.heroes
        return 0 if hero is heroes[0] else [other.card for other in heroes].index(hero.card)

    def danger(self, place: str) -> int:
        return self.state.world.atlas.danger(place)

    def terrain(self, place: str) -> str:
        """Empty for Town."""
        return self.state.world.tile_of(place).terrain

    def ring(self, place: str) -> int:
        return ring(self.state.world.tile_of(place).cell)

    def neighbours(self, place: str) -> list[str]:
        return self.state.world.atlas.neighbours[place]

    def guarded(self, place: str, card: str) -> bool:
        return any(den.card == card for den in self.state.dens.get(place, ()))

    def safe(self, place: str) -> bool:
        if place not in self.state.sites:
            return place == TOWN
        return any(
            self.content.site[token.card].safe and not self.guarded(place, token.card)
            for token in self.state.sites[place]
        )

    def quiet(self, place: str, later: int = 0) -> bool:
        dealt = self.state.dealt.get(place)
        quiet_turns = self.settings.adventure.quiet_turns
        return dealt is not None and self.state.turn + later - dealt <= quiet_turns


class Verb(NamedTuple):
    """A kind of move. The list of legal moves and the reason for a refusal both come from here.

    `offers` gives what may follow the word ("" for nothing); anything else breaks the rule
    `missing`. `bars` names a rule that forbids them all, and `forbids` one that forbids one.
    """

    word: str
    offers: Callable[[BaseAdventure, Adventurer], Collection[str]]
    does: Callable[[BaseAdventure, Adventurer, str], None]
    missing: str
    forbids: Callable[[BaseAdventure, Adventurer, str], Refused | None] | None = None
    takes_turn: bool = False
    bars: Callable[[BaseAdventure, Adventurer], Refused | None] | None = None


def bare(_table: BaseAdventure, _hero: Adventurer) -> tuple[str]:
    return ("",)
