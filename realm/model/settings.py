"""The numbers of the rules. The core pack sets them all; a later pack changes any."""

from __future__ import annotations

from typing import Annotated, Literal, get_args

from attrs import Factory

from realm.core.records import frozen
from realm.model.atlantis import AtlantisHouse, AtlantisSettings
from realm.model.dealing import DealerSettings
from realm.model.fields import Count, FactionId, Percent, Positive, Ref, Stat, Word
from realm.model.gambit import GambitHouse, GambitSettings
from realm.model.horde import HordeHouse, HordeSettings
from realm.model.house import Variant
from realm.model.lanes import LanesHouse, LanesSettings

Service = Literal[
    "market", "hirelings", "healer", "rumours", "board", "games", "teacher", "library", "works"
]
TavernGame = Literal["gambit", "lanes", "atlantis", "horde"]


@frozen(kw_only=True)
class AdventureSettings:
    """Time, rest and the wild."""

    campaign: Annotated[str, Ref("campaign"), "The campaign played when none is named."]
    difficulty: Annotated[str, Ref("difficulty"), "The difficulty when none is named."]
    turns_per_day: Annotated[Positive, "Turns in a day; the last is night."]
    quiet_turns: Annotated[Count, "How long a dealt clearing stays quiet."]
    gold: Annotated[Count, "Starting gold for each hero."]
    rest: Annotated[Count, "Wounds that a rest in the wild heals at level 1."]
    rest_levels: Annotated[Positive, "A rest heals one more for each this many levels."]
    party: Annotated[Count, "Hirelings that may follow a hero."]
    sneak: Annotated[Count, "Total danger of the foes that a hero with no Wits can sneak past."]
    sneak_per_wits: Annotated[Count, "More for each point of Wits."]
    sneak_ambush: Annotated[Count, "The ambush of a party that strikes from hiding."]
    scent: Annotated[Count, "Prowling monsters make for a hero this many clearings away."]
    standing: Annotated[Count, "Standing runs from minus this to plus this."]
    journal: Annotated[Positive, "Quests that may be accepted at once."]
    goals_per_hero: Annotated[Count, "Percent added to divided goals for each extra hero."]
    score_win: Annotated[Count, "Score for a victory."]
    score_day: Annotated[Count, "Score for each day to spare."]
    score_deed: Annotated[Count, "Score for each level, quest and great treasure."]
    words: Annotated[
        dict[str, str], "The pack's own word for each of the engine's, as in `credit/credits`."
    ] = Factory(dict)


@frozen(kw_only=True)
class CombatSettings:
    """Fights."""

    bare_damage: Annotated[Count, "The damage of bare hands."]
    standoff_rounds: Annotated[Positive, "Rounds without a new low that make a standoff."]


@frozen(kw_only=True)
class LevelSettings:
    """Experience. Even levels offer a stat and odd ones a perk, where there is one to offer."""

    xp: Annotated[tuple[Positive, ...], "Total experience for level 2, 3 and so on."]
    stat_limits: Annotated[tuple[Stat, ...], "The highest stat at level 1, 2…; the last goes on."]
    hp: Annotated[Count, "Hit points gained with each level."]
    perks: Annotated[Positive, "Perks offered at once."]
    beneath: Annotated[Count, "A foe this many dangers below the hero's level is still worth all."]


@frozen(kw_only=True)
class GearSettings:
    """The gear deck, and the limits that keep a built one fair."""

    slots: Annotated[tuple[Word, ...], "Where items are equipped; `weapon` sets the attacks."]
    hand: Annotated[Count, "The hand size."]
    cycles: Annotated[Count, "Cards that may be cycled each turn."]
    fewest: Annotated[Count, "The fewest cards in a built deck."]
    most: Annotated[Count, "The most cards in a built deck."]
    copies: Annotated[Positive, "Copies of one item in a built deck."]
    artifacts: Annotated[Count, "Artifacts in a built deck."]
    points: Annotated[Count, "Points in a built deck; a card costs its Treasure Class and rarity."]
    rarity_points: Annotated[tuple[Count, Count, Count], "Points for Basic, Magical and Artifact."]
    draft_start: Annotated[Count, "Cards that a drafted deck starts with."]
    draft_offer: Annotated[Positive, "Cards to pick from."]
    draft_picks: Annotated[Count, "Picks for a drafted deck with each level."]


@frozen(kw_only=True)
class TownSettings:
    """Town, and the trade of every settlement."""

    name: Annotated[str, "What Town is called."]
    text: Annotated[str, "Prose for it."]
    faction: Annotated[FactionId | None, "Whose standing sets its prices."] = None
    prices: Annotated[tuple[Count, Count, Count], "Gold per Treasure Class, for each rarity."]
    sell: Annotated[Percent, "Percent of an item's price that selling pays."]
    best_discount: Annotated[Percent, "The most percent that anything takes off a price."]
    standing_discount: Annotated[Percent, "Percent off for each point of standing."]
    stalls: Annotated[Count, "Wares on show in the market."]
    restock: Annotated[Count, "Wares replaced each dawn."]
    choice: Annotated[
        Positive,
        "Cards drawn for each empty stall or bench. The one shown is priced nearest the starting "
        "gold plus the days gone by.",
    ]
    benches: Annotated[Count, "Hirelings waiting in the tavern."]
    notices: Annotated[Count, "Quests on the board."]
    healer: Annotated[Positive, "Wounds that the healer mends for one gold."]
    cure: Annotated[Count, "What the healer asks for lifting curses."]
    rumour: Annotated[Count, "The price of the day's rumour."]
    stake: Annotated[Count, "The stake of the day's wager."]
    purse: Annotated[Count, "All the gold that a game's nameless card players will lose."] = 30
    variant: Annotated[Variant, "The rules that card games are played under."] = "house"
    services: Annotated[
        tuple[Service, ...], "The services that exist. One left out is offered nowhere."
    ] = get_args(Service)
    games: Annotated[
        tuple[TavernGame, ...], "The card games that exist. One left out is played nowhere."
    ] = get_args(TavernGame)
    settlements: Annotated[Count, "How many settlements a game hides, besides Town."] = 4
    road: Annotated[Count, "The price of the first road. Each costs half of it more."] = 30
    hearsay: Annotated[
        Count,
        "A hero with fewer gear cards than this left to draw hears a tale for nothing, on "
        "reaching a safe place. On the road, half this number counts.",
    ] = 6

    def offers(self, service: Service) -> bool:
        return service in self.services and (service != "games" or bool(self.games))


@frozen(kw_only=True)
class Settings:
    """The tables `[settings.NAME]`."""

    adventure: AdventureSettings
    combat: CombatSettings
    levels: LevelSettings
    gear: GearSettings
    town: TownSettings
    gambit: GambitSettings
    lanes: LanesSettings
    atlantis: AtlantisSettings
    horde: HordeSettings
    gambit_house: GambitHouse = Factory(GambitHouse)
    lanes_house: LanesHouse = Factory(LanesHouse)
    atlantis_house: AtlantisHouse = Factory(AtlantisHouse)
    horde_house: HordeHouse = Factory(HordeHouse)
    dealer: DealerSettings = Factory(DealerSettings)
