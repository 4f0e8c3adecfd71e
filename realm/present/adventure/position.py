"""What the player can work out in one position on the map. Each answer is worked out once."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import cache, cached_property, lru_cache, partial
from typing import NamedTuple

from realm.adventure.encounters.encounter import at_peace
from realm.adventure.encounters.foresight import awaiting
from realm.adventure.fights.thrift import usual_forecast
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.journeys import risk
from realm.adventure.sieges.regions import patrol
from realm.adventure.state import Den
from realm.adventure.turn.agenda import HeroMove
from realm.combat.fight import Fight
from realm.combat.forecast import Forecast, drop_plans, effort_for, forecast
from realm.combat.recruit import Recruit, Supply
from realm.combat.tactics import shortfall
from realm.core.errors import Refused
from realm.core.moves import Move
from realm.model.rules import Effects
from realm.present.adventure import wares
from realm.present.adventure.map.destinations import destinations
from realm.present.adventure.measuring import measured
from realm.present.blocks import Card, Cards, Figure
from realm.present.fight import odds
from realm.present.fight.names import FighterNames
from realm.present.fight.stakes import staked
from realm.present.voice import Voice
from realm.prose.words import paragraphs

# Monsters that are known to be there are this much worse than a deal of their danger.
_LURKER_TOLL = 10


class Prospect(NamedTuple):
    """A fight that is not yet joined."""

    foes: Sequence[str]
    names: FighterNames
    outlook: Forecast
    short: tuple[int, int]

    @property
    def fatal(self) -> bool:
        return self.outlook.hero_death >= odds.FATAL

    @property
    def verdict(self) -> str:
        return odds.outcome(self.names, self.outlook, brief=True, short=self.short)

    def __str__(self) -> str:
        return f"{self.names.voice.foes(self.foes)}: {self.verdict}"


class Position:
    def __init__(
        self, voice: Voice, game: Adventure, introduced: Container[tuple[str, str]] = ()
    ) -> None:
        """`introduced` has the kind and id of each card whose flavour has been told."""
        self.introduced = introduced
        self.voice, self.game, self.content = voice, game, game.content
        self.state, self.hero, self.legal = game.state, game.hero, game.legal()
        self.risk = cache(partial(risk.risk, game))
        self.advantage = cache(wares.advantages(game, self.hero))
        # What the page has put first, so that `more` can say what it adds.
        self.leading: Sequence[Move] = ()
        self._prospects: dict[object, Prospect] = {}
        self._routes: dict[str, list[str]] = {}
        self._tolls: dict[str, int] = {}

    @property
    def roaming(self) -> bool:
        """Whether the hero is free to move."""
        return not self.state.ending and isinstance(self.game.task, HeroMove)

    def require_freedom(self, command: str) -> None:
        if self.state.ending:
            raise Refused("game_over")
        if not self.roaming:
            raise Refused("answer_first", verb=command, question=self.game.task.kind)

    def in_town(self) -> bool:
        return self.hero.place == self.game.home

    def hero_called(self, card: str) -> Adventurer:
        """With no card, the hero who is being asked."""
        return next((hero for hero in self.state.heroes if hero.card == card), self.hero)

    def moves(self, verb: str) -> list[Move]:
        return [move for move in self.legal if move.verb == verb]

    def offers(self, word: str) -> list[Move]:
        """A verb's moves that are on show, open or not."""
        verbs = [verb for verb in self.game.open_verbs() if verb.word == word]
        return list(dict.fromkeys(move for verb in verbs for move in verb.offers(self.game)))

    def closed(self, verb: str) -> list[Move]:
        return [move for move in self.offers(verb) if move not in self.legal]

    def finest_first(self, verb: str) -> list[Move]:
        """The finest card has the fewest drops to choose from."""

        def prize(move: Move) -> tuple[int, ...]:
            grade = self.content.item[move.arg].class_
            return self.advantage(move.arg) > 0, grade.rarity, grade.treasure

        return sorted(self.moves(verb), key=prize, reverse=True)

    def card(self, kind: str, key: str, moves: Sequence[Move] = (), flavour: bool = False) -> Card:
        """A card by name; its moves' details say what it would do."""
        if kind == "ware":
            kind = "spell" if key in self.content.spell else "item"
        entry = self.content.table(kind)[key]
        tags = [("gold", str(self.content.item[key].class_))] if kind == "item" else []
        text = "\n\n".join(paragraphs(entry.text)) if flavour else ""
        return Card(entry.name, tags=tags, flavour=text, entry=(kind, key), moves=moves)

    def offered(self, kind: str, verb: str, price: Callable[[str], int] | None = None) -> Cards:
        """The cards that a verb's moves name, open or not."""
        cards = []
        for key in dict.fromkeys(move.arg for move in self.offers(verb)):
            card = self.card(kind, key, [move for move in self.moves(verb) if move.arg == key])
            cards.append(card._replace(figures=[Figure("gold", price(key))]) if price else card)
        return Cards("", cards)

    def today(self, effects: Effects, hero: Adventurer | None = None) -> str:
        """Effects in words, as they would fall on a hero now."""
        return self.voice.effects(measured(self.game, hero or self.hero, effects))

    def danger_of(self, foes: Iterable[str]) -> int:
        return sum(self.content.monster[foe].danger for foe in foes)

    def prospect(
        self, place: str, foes: Sequence[str], den: Den | None = None, hidden: bool = False
    ) -> Prospect:
        if (key := (place, den, hidden, *foes)) not in self._prospects:
            fight = risk.fight_at(self.game, place, foes, den, hidden)
            known = _opening_forecast(fight.party, fight.foes, fight.standoff_rounds, fight.supply)
            self._prospects[key] = Prospect(foes, staked(self.voice, self.game, fight), *known)
        return self._prospects[key]

    def lurking(self, place: str, hunting: bool = False) -> Prospect | None:
        """The fight that waits in a clearing."""
        lurkers = () if self.game.safe(place) else self.state.lurkers.get(place, ())
        foes = [foe for foe in lurkers if hunting or not at_peace(self.game, foe)]
        return self.prospect(place, foes) if foes else None

    def foreseen(self, place: str) -> list[str] | None:
        """The cards that were seen to wait in a clearing, if stepping in would meet them."""
        game = self.game
        if place not in self.state.geography.foreseen or place in self.state.lurkers:
            return None
        if game.safe(place) or game.quiet(place) or patrol(game, place):
            return None
        return awaiting(game, risk.standing_at(self.hero, place), place)

    def ahead(self, place: str) -> Prospect | None:
        """The fight that a step into a clearing is known to bring."""
        cards = self.foreseen(place) or ()
        foes = [c for c in cards if c in self.content.monster and not at_peace(self.game, c)]
        return self.prospect(place, foes) if foes else self.lurking(place)

    def raid(self, place: str, den: Den) -> Prospect:
        return self.prospect(place, den.foes, den)

    def route(self, goal: str) -> list[str]:
        """The safest known way from the hero to a place, without the clearing that it starts in."""
        if goal not in self._routes:
            self._routes[goal] = self.state.world.route(self.hero.place, goal, self._toll)[1:]
        return self._routes[goal]

    @cached_property
    def _near(self) -> dict[str, int]:
        """The steps to each clearing that is near enough to be still quiet on arrival."""
        reach = self.game.settings.adventure.quiet_turns + 1
        return self.state.world.distances([self.hero.place], within=reach)

    @cached_property
    def destinations(self) -> dict[str, str]:
        return destinations(self.game)

    def _toll(self, place: str) -> int:
        if place not in self._tolls:
            self._tolls[place] = self._peril(place)
        return self._tolls[place]

    def _peril(self, place: str) -> int:
        game = self.game
        if game.safe(place):
            return 1
        if lurkers := self.state.lurkers.get(place):
            return 1 + _LURKER_TOLL * max(self.danger_of(lurkers), game.danger(place)) ** 2
        if place in self._near and game.quiet(place, self._near[place] - 1):
            return 1
        # One deadly clearing is worse than two of half its danger.
        return 1 + game.danger(place) ** 2


@lru_cache(maxsize=256)
def _opening_forecast(
    party: tuple[Recruit, ...], foes: tuple[Recruit, ...], standoff_rounds: int, supply: Supply
) -> tuple[Forecast, tuple[int, int]]:
    """Most moves change nothing about a fight that is waiting."""
    fight = Fight.likely(party, foes, standoff_rounds, supply)
    outlook = usual_forecast(fight, effort_for(fight), forecast)
    drop_plans(fight)
    return outlook, shortfall(fight) if odds.is_lost(outlook) else (0, 0)
