"""Practice fights against typical deals, by which a bot judges builds and clearings.

Results are remembered by the party that fought, so they never depend on what was asked before.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from math import fsum
from typing import NamedTuple

from attrs import evolve

from realm.adventure.encounters.dealer import encounter_cards, fitter
from realm.adventure.fights.muster import recruit_foes, recruit_monster, recruit_side
from realm.adventure.fights.supply import supplied
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.options import AdventureOptions
from realm.adventure.state import Den
from realm.combat.dice import evenly
from realm.combat.fight import Fight
from realm.combat.outlook import Forecast, play_out
from realm.combat.recruit import Recruit, Supply
from realm.combat.tactics import quick_action, quick_forecast
from realm.core.rng import Rng
from realm.model.content import Content, derived, encounters

SAMPLES = 4
_MOST_REMEMBERED = 8000
# Spare hit points keep the measure going where a real hero would have died.
_STAMINA = 4
# They come in lots of this many, so that a new level seldom makes a new party.
_LOT = 32
_ALLY_WOUND = 0.5
# A party that makes light of a harder deal need not practise against the milder ones.
_HARDER = {1: 5, 2: 5, 3: 5, 5: 10, 7: 10}


class Hand(NamedTuple):
    """One typical deal: its monsters, and how many other cards came with them."""

    foes: tuple[str, ...]
    others: int
    weight: int


class PracticeResult(NamedTuple):
    wounds: float
    ally_wounds: float
    rounds: float
    won: bool

    @property
    def toll(self) -> float:
        return self.wounds + _ALLY_WOUND * self.ally_wounds

    def times(self, share: float) -> "PracticeResult":
        return PracticeResult(self.wounds * share, self.ally_wounds * share, self.rounds, self.won)


class SampleDeals:
    """A new game's dealer and monsters, which are the same for every game of one content."""

    def __init__(self, content: Content) -> None:
        self.game, _ = Adventure.start(content, 0, AdventureOptions())
        self.monster = cache(partial(recruit_monster, self.game, self.game.hero))
        self._hands: dict[int, list[Hand]] = {}
        self._sparring: dict[tuple[Recruit, ...], Sparring] = {}

    def hands(self, danger: int) -> list[Hand]:
        """Deals spread evenly from the mildest to the worst."""
        if danger not in self._hands:
            rng, terrains = Rng(danger), sorted(self.game.content.terrain)[: SAMPLES * 8]
            decks = [self._fitting(terrain, danger) for terrain in terrains]
            dealt = [self._deal(decks[n % len(decks)][:], danger, rng) for n in range(SAMPLES * 8)]
            dealt.sort(key=lambda hand: hand.weight)
            self._hands[danger] = dealt[4::8]
        return self._hands[danger]

    def _fitting(self, terrain: str, danger: int) -> list[str]:
        fits = fitter(self.game, self.game.hero, terrain, danger)
        return [*filter(fits, encounter_cards(self.game.content))]

    def _deal(self, cards: list[str], danger: int, rng: Rng) -> Hand:
        content = self.game.content
        rng.shuffle(cards)
        kept = []
        for card in cards:
            danger -= encounters(content)[card].danger
            if danger < 0:
                break
            kept.append(card)
        foes = tuple(card for card in kept if card in content.monster)
        weight = sum(content.monster[foe].danger ** 2 for foe in foes)
        return Hand(foes, len(kept) - len(foes), weight)

    def sparring(self, party: Sequence[Recruit]) -> "Sparring":
        """For a rested hero and their hirelings."""
        hero, *allies = party
        hp = max(1, round(hero.hp * _STAMINA / _LOT)) * _LOT
        spells = tuple([evolve(trick, charges=1) for trick in hero.tricks if trick.verb == "cast"])
        hero = evolve(hero, card="a hero", identity=None, hp=hp, tricks=spells)
        return self.partner((hero, *allies))

    def partner(self, party: tuple[Recruit, ...]) -> "Sparring":
        if (known := self._sparring.get(party)) is None:
            if len(self._sparring) > _MOST_REMEMBERED:
                self._sparring.clear()
            known = self._sparring[party] = Sparring(self, party)
        return known


class Sparring:
    """One party's practice fights."""

    def __init__(self, sample_deals: SampleDeals, party: tuple[Recruit, ...]) -> None:
        self.sample_deals, self.party = sample_deals, party
        self._bouts: dict[tuple[str, ...], PracticeResult] = {(): PracticeResult(0, 0, 0, True)}
        self._duels: dict[tuple[Recruit, ...], PracticeResult] = {}
        self._deals: dict[int, list[tuple[Hand, PracticeResult]]] = {}
        self._strains: dict[int, float] = {}

    def apart_from(self, other: "Sparring") -> "Sparring":
        """The same party, but for the rules and spells in which the two heroes are alike."""
        hero, theirs = self.party[0], other.party[0]
        powers = tuple([power for power in hero.powers if power not in theirs.powers])
        blow = () if hero.blow == theirs.blow else hero.blow
        tricks = () if hero.tricks == theirs.tricks else hero.tricks
        if (powers, blow, tricks) == (hero.powers, hero.blow, hero.tricks):
            return self
        plain = evolve(hero, powers=powers, blow=blow, tricks=tricks)
        return self.sample_deals.partner((plain, *self.party[1:]))

    def practice(self, foes: tuple[str, ...]) -> PracticeResult:
        if foes not in self._bouts:
            self._bouts[foes] = self._fight([*map(self.sample_deals.monster, foes)])
        return self._bouts[foes]

    def duel(self, monsters: tuple[Recruit, ...]) -> PracticeResult:
        """Against foes whose numbers depend on the game in hand."""
        if monsters not in self._duels:
            self._duels[monsters] = self._fight(monsters)
        return self._duels[monsters]

    def _fight(self, monsters: Sequence[Recruit]) -> PracticeResult:
        game = self.sample_deals.game
        party, foes, supply = supplied(
            game, game.hero, self.party, monsters, self.sample_deals.monster
        )
        start = Fight.likely(party, foes, game.settings.combat.standoff_rounds, supply)
        end = play_out(start, quick_action, evenly())
        hero, *allies = (end.suffered[who] - start.suffered[who] for who in range(len(self.party)))
        rounds = end.round - start.round + (start.result is None)
        return PracticeResult((end.wounds[0] + hero) / 2, sum(allies), rounds, end.result == "won")

    def deals(self, danger: int) -> list[tuple[Hand, PracticeResult]]:
        """Each typical deal with its result. Two at most are fought, and the rest go by weight."""
        if danger not in self._deals:
            hands = self.sample_deals.hands(danger)
            light = self._light(danger)
            fought = [light] * SAMPLES if light else [hands[1], hands[1], hands[-1], hands[-1]]
            self._deals[danger] = [
                (hand, self.practice(like.foes).times(hand.weight / (like.weight or 1)))
                for hand, like in zip(hands, fought, strict=True)
            ]
        return self._deals[danger]

    def _light(self, danger: int) -> Hand | None:
        """The worst deal at this danger, or at a higher one, if the party makes light of it."""
        if danger in _HARDER and (harder := self._light(_HARDER[danger])):
            return harder
        hand = self.sample_deals.hands(danger)[-1]
        worst = self.practice(hand.foes)
        light = worst.won and worst.wounds * _STAMINA**2 <= self.party[0].hp
        return hand if light and hand.foes else None

    def strain(self, danger: int) -> float:
        """The mean cost of a fair deal and a hard one, in wounds: lower is a better build."""
        if danger not in self._strains:
            bouts = [self.practice(hand.foes) for hand in self.sample_deals.hands(danger)[1::2]]
            self._strains[danger] = 1 + fsum(one.toll + one.rounds for one in bouts) / len(bouts)
        return self._strains[danger]


def outlook_at(game: Adventure, party: Sequence[Adventurer], den: Den) -> Forecast:
    """Of a real fight that is waiting, which most turns leave as it was."""
    sides = recruit_side(game, party), recruit_foes(game, party, den.foes, den)
    ours, theirs, supply = supplied(
        game, party[0], *sides, partial(recruit_monster, game, party[0])
    )
    return _outlook((*ours,), (*theirs,), game.settings.combat.standoff_rounds, supply)


@lru_cache(maxsize=64)
def _outlook(
    party: tuple[Recruit, ...], foes: tuple[Recruit, ...], standoff_rounds: int, supply: Supply
) -> Forecast:
    return quick_forecast(Fight.likely(party, foes, standoff_rounds, supply))


@derived
def sample_deals(content: Content) -> SampleDeals:
    return SampleDeals(content)
