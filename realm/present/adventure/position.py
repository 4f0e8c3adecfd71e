"""What the player can work out in one position on the map. Each answer is worked out once."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from realm.adventure.encounters.encounter import at_peace
from realm.adventure.game import Adventure
from realm.adventure.journeys import risk
from realm.adventure.state import Den
from realm.combat.fight import Fight
from realm.combat.forecast import Forecast, effort_for, forecast
from realm.combat.recruit import Recruit
from realm.present.adventure import wares
from realm.present.adventure.voice import Voice
from realm.present.fight import odds
from realm.present.fight.names import Cast

# Monsters that are known to be there are this much worse than a deal of their danger.
_LURKER_TOLL = 10


class Prospect(NamedTuple):
    """A fight that is not yet joined."""

    foes: Sequence[str]
    cast: Cast
    outlook: Forecast

    @property
    def fatal(self) -> bool:
        return self.outlook.hero_death >= odds.FATAL

    @property
    def verdict(self) -> str:
        return odds.outcome(self.cast, self.outlook, brief=True)

    def __str__(self) -> str:
        return f"{self.cast.voice.foes(self.foes)}: {self.verdict}"


class Position:
    def __init__(self, voice: Voice, game: Adventure) -> None:
        self.voice, self.game, self.content = voice, game, game.content
        self.state, self.hero, self.legal = game.state, game.hero, game.legal()
        self._risks: dict[str, risk.Risk] = {}
        self._advantages: dict[str, float] = {}
        self._routes: dict[str, list[str]] = {}

    @property
    def question(self) -> str:
        return self.state.agenda[-1].kind if self.state.agenda else ""

    def moves(self, verb: str) -> list[str]:
        return [move for move in self.legal if move.partition(" ")[0] == verb]

    def risk(self, place: str) -> risk.Risk:
        if place not in self._risks:
            self._risks[place] = risk.risk(self.game, place)
        return self._risks[place]

    def advantage(self, ware: str) -> float:
        if ware not in self._advantages:
            self._advantages[ware] = wares.advantage(self.game, self.hero, ware)
        return self._advantages[ware]

    def prospect(
        self, place: str, foes: Sequence[str], den: Den | None = None, hidden: bool = False
    ) -> Prospect:
        fight = risk.fight_at(self.game, place, foes, den, hidden)
        outlook = _opening_forecast(fight.party, fight.foes, fight.standoff_rounds)
        return Prospect(foes, Cast.of(self.voice, fight), outlook)

    def lurking(self, place: str, hunting: bool = False) -> Prospect | None:
        """The fight that waits in a clearing."""
        lurkers = () if self.game.safe(place) else self.state.lurkers.get(place, ())
        foes = [foe for foe in lurkers if hunting or not at_peace(self.game, foe)]
        return self.prospect(place, foes) if foes else None

    def raid(self, place: str, den: Den) -> Prospect:
        return self.prospect(place, den.foes, den)

    def route(self, goal: str) -> list[str]:
        """The safest known way from the hero to a place, without the clearing that it starts in."""
        if goal not in self._routes:
            atlas = self.state.world.atlas
            self._routes[goal] = atlas.route(self.hero.place, goal, self._toll)[1:]
        return self._routes[goal]

    @cached_property
    def _turns_to(self) -> dict[str, int]:
        """For the clearings near enough to be still quiet on arrival."""
        layers = self.state.world.atlas.outward_from([self.hero.place])
        turns = range(-1, self.game.settings.adventure.quiet_turns + 1)
        return {place: turn for turn, layer in zip(turns, layers, strict=False) for place in layer}

    def _toll(self, place: str) -> int:
        game = self.game
        if game.safe(place):
            return 1
        if lurkers := self.state.lurkers.get(place):
            danger = sum(self.content.monster[foe].danger for foe in lurkers)
            return 1 + _LURKER_TOLL * max(danger, game.danger(place)) ** 2
        if place in self._turns_to and game.quiet(place, self._turns_to[place]):
            return 1
        # One deadly clearing is worse than two of half its danger.
        return 1 + game.danger(place) ** 2


@lru_cache(maxsize=256)
def _opening_forecast(
    party: tuple[Recruit, ...], foes: tuple[Recruit, ...], standoff_rounds: int
) -> Forecast:
    """Most moves change nothing about a fight that is waiting."""
    fight = Fight.begin(party, foes, standoff_rounds)[0]
    return forecast(fight, effort_for(fight))
