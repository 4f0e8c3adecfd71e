"""What every part of the adventure's rules works on."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, Literal, TypeVar

from realm.adventure.heroes.hero import Adventurer
from realm.adventure.rules.chains import Budget
from realm.adventure.rules.context import Context
from realm.adventure.state import AdventureState, ChronicleEntry
from realm.adventure.turn.feature import Steps
from realm.adventure.turn.task import Task
from realm.core.errors import Refused, require
from realm.core.events import Event
from realm.core.game import Game
from realm.model.content import Content
from realm.model.rules import Effects
from realm.world.hexes import ring
from realm.world.pieces import TOWN

T = TypeVar("T", bound=Task)
# What an offer spends besides the costs among its effects.
Spent = Literal["item", "charge", "turn"] | None


class BaseAdventure(Game[Content, AdventureState]):
    """The state with its content. Effects reach every rule and every rule has effects, so the
    abstract methods here stand between them."""

    # Town's clearing, where fetched things are brought and the effect `home` leads.
    home = TOWN
    # Of the features that the packs use.
    steps: Steps

    def __init__(self, content: Content, state: AdventureState) -> None:
        super().__init__(content, state)
        self.settings = content.settings
        self.budget = Budget()

    @abstractmethod
    def enact(self, context: Context, effects: Effects) -> None:
        """Carry out `world` effects."""

    @abstractmethod
    def fire(self, context: Context, trigger: str) -> None:
        """Carry out the hero's rules and the world's for a `world` trigger."""

    @abstractmethod
    def unaffordable(
        self, context: Context, effects: Effects, spent: Spent = None, gamble: bool = False
    ) -> Refused | None:
        """Why the hero cannot meet these effects' costs, or would not get what they pay for.

        `gamble` says that these are the effects of bad luck, which need not be of any use.
        """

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
    def focused(self) -> bool:
        return self.content.campaign[self.state.campaign].focused

    @property
    def hero(self) -> Adventurer:
        """The hero who is being asked, or the first."""
        state = self.state
        return state.heroes[state.agenda[-1].hero if state.agenda else 0]

    @property
    def task(self) -> Task:
        """The question being asked, until the game is over."""
        return self.state.agenda[-1]

    def question(self, kind: type[T]) -> T:
        task = self.state.agenda[-1]
        assert isinstance(task, kind)
        return task

    def living(self) -> list[Adventurer]:
        heroes = self.state.heroes
        if len(heroes) == 1 and heroes[0].alive:
            return heroes.copy()
        return [hero for hero in heroes if hero.alive]

    def heir(self, fallen: Adventurer) -> Adventurer:
        """A companion on the spot, or else the first living hero."""
        return min(self.living(), key=lambda hero: hero.place != fallen.place)

    def number(self, hero: Adventurer) -> int:
        heroes = self.state.heroes
        return 0 if hero is heroes[0] else [other.card for other in heroes].index(hero.card)

    def danger(self, place: str) -> int:
        return self.state.world.danger(place)

    def terrain(self, place: str) -> str:
        """Empty for Town."""
        return self.state.world.tile_of(place).terrain

    def ring(self, place: str) -> int:
        return ring(self.state.world.tile_of(place).cell)

    def neighbours(self, place: str) -> list[str]:
        return self.state.world.neighbours(place)

    def guarded(self, place: str, card: str) -> bool:
        dens = self.state.dens
        return place in dens and any(den.card == card for den in dens[place])

    def safe(self, place: str, later: int = 0) -> bool:
        state = self.state
        shelters = state.geography.shelters
        if place in shelters and shelters[place] >= state.turn + later:
            return True
        if place in state.settlements:
            return state.settlements[place].safe
        if place in state.sites:
            for placed in state.sites[place]:
                if self.content.site[placed.card].safe and not self.guarded(place, placed.card):
                    return True
        return place == state.holdings.seat

    def quiet(self, place: str, later: int = 0) -> bool:
        """Whether it deals only to a hunter. Nothing else lives in a nemesis's lair."""
        if (foe := self.state.nemesis) and foe.lair == place and not foe.slain:
            return True
        dealt = self.state.dealt.get(place)
        quiet_turns = self.settings.adventure.quiet_turns
        return dealt is not None and self.state.turn + later - dealt <= quiet_turns

    def require_known(self, kinds: str, keys: Iterable[str]) -> None:
        """Each key must be the id of an entry of one of these kinds."""
        tables = [self.content.table(kind) for kind in kinds.split()]
        for key in keys:
            require(any(key in entries for entries in tables), f"{kinds.split()[0]} {key} exists")

    def require_on_map(self, places: Iterable[str | None]) -> None:
        for place in places:
            require(place is None or place in self.state.world, f"{place} is on the map")

    def require_party(self, party: tuple[int, ...]) -> None:
        require(party, "an encounter has a party")
        require(all(0 <= n < len(self.state.heroes) for n in party), "tasks are for heroes")
