"""Practice fights against typical deals, by which a bot judges builds and clearings.

Results are remembered by the party that fought, so they never depend on what was asked before.
"""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from attrs import evolve

from realm.adventure.encounters.dealer import encounter_cards, fitter
from realm.adventure.fights.muster import begin_fight, recruit_foes
from realm.adventure.game import Adventure
from realm.adventure.options import AdventureOptions
from realm.combat.recruit import Recruit
from realm.combat.tactics import quick_forecast
from realm.core.rng import Rng
from realm.model.content import Content, derived, encounters

SAMPLES = 4
_MOST_REMEMBERED = 2000
# Spare hit points keep the measure going where a real hero would have died.
_STAMINA = 4
_ALLY_WOUND = 0.5


class Hand(NamedTuple):
    """One typical deal: its monsters, and how many other cards came with them."""

    foes: tuple[str, ...]
    others: int


class PracticeResult(NamedTuple):
    wounds: float
    ally_wounds: float
    rounds: float
    won: bool

    @property
    def toll(self) -> float:
        return self.wounds + _ALLY_WOUND * self.ally_wounds


class SampleDeals:
    """A new game's dealer and monsters, which are the same for every game of one content."""

    def __init__(self, content: Content) -> None:
        self.game, _ = Adventure.start(content, 0, AdventureOptions())
        self._hands: dict[int, list[Hand]] = {}
        self._sparring: dict[tuple[Recruit, ...], Sparring] = {}

    def hands(self, danger: int) -> list[Hand]:
        """Deals spread evenly from the mildest to the worst."""
        if danger not in self._hands:
            monsters, rng = self.game.content.monster, Rng(danger)
            terrains = sorted(self.game.content.terrain)
            dealt = [
                self._deal(terrains[n % len(terrains)], danger, rng) for n in range(SAMPLES * 8)
            ]
            dealt.sort(key=lambda hand: sum(monsters[foe].danger ** 2 for foe in hand.foes))
            self._hands[danger] = dealt[4::8]
        return self._hands[danger]

    def _deal(self, terrain: str, danger: int, rng: Rng) -> Hand:
        content = self.game.content
        fits = fitter(self.game, self.game.hero, terrain, danger)
        cards = list(filter(fits, encounter_cards(content)))
        rng.shuffle(cards)
        kept = []
        for card in cards:
            danger -= encounters(content)[card].danger
            if danger < 0:
                break
            kept.append(card)
        foes = tuple(card for card in kept if card in content.monster)
        return Hand(foes, len(kept) - len(foes))

    def sparring(self, party: Sequence[Recruit]) -> "Sparring":
        rested = tuple(
            evolve(
                one,
                wounds=0,
                hp=one.hp * _STAMINA if one.role == "hero" else one.hp,
                tricks=tuple(evolve(t, charges=1) for t in one.tricks if t.verb == "cast"),
            )
            for one in party
        )
        if rested not in self._sparring:
            if len(self._sparring) > _MOST_REMEMBERED:
                self._sparring.clear()
            self._sparring[rested] = Sparring(self, rested)
        return self._sparring[rested]


class Sparring:
    """One party's practice fights."""

    def __init__(self, sample_deals: SampleDeals, party: tuple[Recruit, ...]) -> None:
        self.sample_deals, self.party = sample_deals, party
        self._bouts: dict[tuple[str, ...], PracticeResult] = {(): PracticeResult(0, 0, 0, True)}
        self._duels: dict[tuple[Recruit, ...], PracticeResult] = {}

    def practice(self, foes: tuple[str, ...]) -> PracticeResult:
        if foes not in self._bouts:
            game = self.sample_deals.game
            self._bouts[foes] = self._fight(recruit_foes(game, [game.hero], foes))
        return self._bouts[foes]

    def duel(self, monsters: tuple[Recruit, ...]) -> PracticeResult:
        """Against foes whose numbers depend on the game in hand."""
        if monsters not in self._duels:
            self._duels[monsters] = self._fight(monsters)
        return self._duels[monsters]

    def _fight(self, monsters: Sequence[Recruit]) -> PracticeResult:
        game = self.sample_deals.game
        end = quick_forecast(begin_fight(game, game.hero, self.party, monsters)[0])
        wounds = float(end.wounds_after + end.hero_wounds) / 2
        return PracticeResult(wounds, float(end.ally_wounds), float(end.rounds), end.won > 0)

    def strain(self, danger: int) -> float:
        """The mean cost of the harder deals at this danger, in wounds: lower is a better build."""
        bouts = [self.practice(hand.foes) for hand in self.sample_deals.hands(danger)[1:]]
        return 1 + fsum(practice.toll + practice.rounds for practice in bouts) / len(bouts)


@derived
def sample_deals(content: Content) -> SampleDeals:
    return SampleDeals(content)
