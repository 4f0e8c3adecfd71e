"""All that a save holds of an adventure. Frozen parts are shared between clones."""

from typing import Literal, get_args

from attrs import Factory

from realm.adventure.approaches.state import ApproachState
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.people.state import PeopleState
from realm.adventure.places.state import GeographyState
from realm.adventure.scenes.state import StoryState
from realm.adventure.settlements.state import HoldingsState, Settlement
from realm.adventure.sieges.state import WarState
from realm.adventure.statuses.state import ChargeState
from realm.adventure.taverns.state import TavernState, Wager
from realm.adventure.turn.task import Task
from realm.adventure.weather.state import WeatherState
from realm.combat.fight import Fight
from realm.core.cloning import Cloneable
from realm.core.deck import Deck
from realm.core.records import define, frozen
from realm.core.rng import Rng
from realm.model.rules import Condition
from realm.model.settings import Service
from realm.world.pieces import TOWN
from realm.world.world import World

STREAMS = ("encounters", "gear", "combat", "town", "story", "scenes", "weather", "people", "cards")

SERVICES: tuple[Service, ...] = get_args(Service)
DenKind = Literal["site", "quest", "nemesis", "lieutenant"]
Reason = Literal["goals", "death", "time", "story"]


@frozen
class PlacedSite:
    """A site on the map, with the wares that it has left."""

    card: str
    wares: tuple[str, ...] = ()


@frozen
class Den:
    """Foes who wait to be raided: guardians, a quest's quarry, a nemesis or its officer."""

    kind: DenKind
    card: str
    foes: tuple[str, ...]


@frozen
class QuestProgress:
    """A quest in the journal.

    `progress` counts a cull's kills, or is 1 once a fetch is in hand or a quarry slain.
    """

    place: str | None
    last_day: int | None
    progress: int = 0
    status: Literal["open", "done", "failed"] = "open"
    # The card of the hero who answers for it: who took it, or who holds what it is about.
    hero: str | None = None


@frozen
class NemesisState:
    """The chapter's nemesis. Its lair and weakness are drawn as they are revealed."""

    card: str
    first_day: int
    omens: int = 0
    lair: str | None = None
    weakness: str | None = None
    slain: bool = False


@frozen
class ChronicleEntry:
    """A line of the chronicle; `card` is an id of the kind that it names, or a number."""

    day: int
    kind: Literal[
        "chapter", "region", "site", "slain", "level", "treasure", "quest", "failed", "nemesis",
        "fled", "ally", "death",
    ]  # fmt: skip
    hero: str
    card: str


@define
class Battle(Cloneable):
    fight: Fight
    party: tuple[int, ...]
    place: str
    den: Den | None = None
    # Where the party is fleeing to, once it has turned to run.
    flight: str | None = None
    # By foe's name: the hero whose party wounded it last. Kept only when heroes fight together.
    struck_by: dict[str, int] = Factory(dict)


@define(slots=True)
class AdventureState(Cloneable):
    campaign: str
    difficulty: str
    # The goals that the player divided; they join the last chapter's.
    goals: tuple[Condition, ...]
    heroes: list[Adventurer]
    world: World
    encounters: Deck
    # By clearing.
    settlements: dict[str, Settlement]
    streams: dict[str, Rng]
    # The party's gold, fame, notoriety, discoveries and kills.
    tally: dict[str, int]
    standing: dict[str, int]
    turn: int = 1
    chapter: int = 0
    last_day: int | None = None
    agenda: list[Task] = Factory(list)
    battle: Battle | None = None
    wager: Wager | None = None
    nemesis: NemesisState | None = None
    journal: dict[str, QuestProgress] = Factory(dict)
    # By clearing: the turn of its deal while it is quiet, and what stands in it.
    dealt: dict[str, int] = Factory(dict)
    lurkers: dict[str, tuple[str, ...]] = Factory(dict)
    sites: dict[str, tuple[PlacedSite, ...]] = Factory(dict)
    dens: dict[str, tuple[Den, ...]] = Factory(dict)
    entered: tuple[int, ...] = ()
    # Secrets found, as `CLEARING/INDEX`; choices taken, as `CARD/CHOICE`.
    secrets: tuple[str, ...] = ()
    uses: dict[str, int] = Factory(dict)
    marks: tuple[str, ...] = ()
    unearthed: tuple[str, ...] = ()
    # By duel: the heroes' own deck, and the cards won that are not in it.
    duel_decks: dict[str, tuple[str, ...]] = Factory(dict)
    spare_cards: dict[str, tuple[str, ...]] = Factory(dict)
    annals: tuple[ChronicleEntry, ...] = ()
    ending: Reason | None = None
    # The last day on which a hero sat down to a wager.
    wager_day: int = 0
    # How many hirelings have ever joined; the next takes the number after it.
    joined: int = 0
    story: StoryState = Factory(StoryState)
    geography: GeographyState = Factory(GeographyState)
    weather: WeatherState = Factory(WeatherState)
    charges: ChargeState = Factory(ChargeState)
    parleys: ApproachState = Factory(ApproachState)
    people: PeopleState = Factory(PeopleState)
    holdings: HoldingsState = Factory(HoldingsState)
    war: WarState = Factory(WarState)
    taverns: TavernState = Factory(TavernState)

    @property
    def town(self) -> Settlement:
        return self.settlements[TOWN]
