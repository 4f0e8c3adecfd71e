"""The approaches that a meeting offers, with their odds and their spoils."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from realm.adventure.approaches.spoils import Spoils
from realm.adventure.approaches.suiting import danger_of, greatest, nemeses, suiting
from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.gifts import knack
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import MEASURES, bonus, holds, unmet
from realm.adventure.rules.context import Context
from realm.adventure.state import Den
from realm.core.errors import Refused
from realm.model.approaches import Approach
from realm.model.rules import Effect, Effects

# What depends on the hero or the foes is never certain.
_BEST_ODDS = 95
# The share of experience for each time that a kind of monster is got past. Drops end with it.
LESSONS = (100, 50, 50)
_WHOLE_BAND = ("slip", "steal", "lure", "snare", "capture")


class Offer(NamedTuple):
    """An approach as one hero would try it on `foes`, while the `rest` of the band looks on."""

    card: Approach
    hero: Adventurer
    foes: tuple[str, ...]
    rest: tuple[str, ...]
    chance: int
    costs: Effects


def offers(game: BaseAdventure, only: str = "") -> dict[str, Offer]:
    """Open or not. There are none once a blow has been struck or the talking is over.

    Each has odds to work out, so whoever wants one names it in `only`.
    """
    battle, parley = game.state.battle, game.state.parleys.parley
    if battle is None or parley.over:
        return {}
    fight = battle.fight
    if fight.round > 1 or fight.opened or fight.result:
        return {}
    if not all(map(fight.hp_left, range(len(fight.party) + len(fight.foes)))):
        return {}
    party = [game.state.heroes[number] for number in battle.party]
    band = tuple(foe.card for foe in fight.foes)
    found = offers_to(game, party, band, battle.place, battle.den, parley.prowlers, only)
    return {key: offer for key, offer in found.items() if key not in parley.tried}


def offers_to(
    game: BaseAdventure,
    party: Sequence[Adventurer],
    band: tuple[str, ...],
    place: str,
    den: Den | None = None,
    prowlers: bool = False,
    only: str = "",
) -> dict[str, Offer]:
    """Each is made by the hero of the party who is likeliest to bring it off."""
    content, found = game.content, {}
    suited: dict[str, list[str]] = {}
    for foe in band:
        for card in suiting(content, "approach", foe):
            if only in ("", card.id):
                suited.setdefault(card.id, []).append(foe)
    for key, those in suited.items():
        card = content.approach[key]
        led = card.band and greatest(content, band) in those
        foes = band if led else tuple(those)
        rest = () if foes == band else tuple((Counter(band) - Counter(foes)).elements())
        if (rest and card.outcome in _WHOLE_BAND) or (card.prowlers and not prowlers):
            continue
        if not _applies(game, card, foes, place, den):
            continue
        price = card.price * danger_of(content, foes)
        costs = (Effect("pay", amount=price), *card.do) if price else card.do
        each = [Offer(card, h, foes, rest, odds(game, h, card, foes), costs) for h in party]
        if len(each) > 1:
            each.sort(key=lambda offer: (closed(game, offer) is not None, -offer.chance))
        if not (card.hidden and closed(game, each[0])):
            found[key] = each[0]
    return found


def _applies(
    game: BaseAdventure, card: Approach, foes: Sequence[str], place: str, den: Den | None
) -> bool:
    outcome = card.outcome
    if nemeses(game.content).intersection(foes):
        return outcome in ("pass", "slip")
    if den is None:
        if outcome in ("lure", "snare"):
            return decoy(game, outcome, place) is not None
        return outcome != "steal"
    fetch = den.kind == "quest" and game.content.quest[den.card].task == "fetch"
    if outcome == "steal":
        return fetch or den.kind == "site"
    return outcome in ("rid", "capture") or (outcome == "pass" and fetch)


def decoy(game: BaseAdventure, outcome: str, place: str) -> str | None:
    """The nearest clearing within scent that has other prowlers, or a trap, to lead foes into."""
    state = game.state
    marked = state.lurkers if outcome == "lure" else state.parleys.traps
    if not marked:
        return None
    near = state.world.distances([place], within=game.settings.adventure.scent)
    return min((p for p in near if p in marked), key=lambda p: (near[p], p), default=None)


def odds(game: BaseAdventure, hero: Adventurer, card: Approach, foes: Sequence[str]) -> int:
    if card.sure:
        return 100
    parts = levers(game, hero, card, foes)
    wary = parts.pop("wary")
    edges = sum(edge.add for edge in card.edges if holds(game, Context(hero), edge.if_))
    return max(0, min(card.chance + sum(parts.values()) + edges, _BEST_ODDS) + wary)


def levers(
    game: BaseAdventure, hero: Adventurer, card: Approach, foes: Sequence[str]
) -> dict[str, int]:
    """What `odds` adds to the card's chance and edges, by name. The cap is left out."""
    known = max(game.state.parleys.worked.get(f"{card.id}/{foe}", 0) for foe in foes)
    return {
        **{word: n * MEASURES[word](game, Context(hero), "") for word, n in card.per.items()},
        "luck": bonus(game, hero, "luck"),
        "knack": knack(game, hero, (card.id, *card.per)),
        "danger": -card.per_danger * danger_of(game.content, foes),
        "wary": -card.wary * known,
    }


def closed(game: BaseAdventure, offer: Offer) -> Refused | None:
    context = Context(offer.hero, other=offer.foes[0])
    if condition := unmet(game, context, offer.card.if_):
        return Refused("approach_unmet", condition=condition)
    if not offer.chance:
        return Refused("hopeless")
    effects = offer.costs + offer.card.then
    return game.unaffordable(context, effects, gamble=True) if effects else None


def spoils_of(game: BaseAdventure, offer: Offer) -> Spoils:
    """Foes who stay on the map can be met again, so they teach something only once."""
    card, passed = offer.card, game.state.parleys.passed
    lessons = LESSONS[:1] if card.outcome == "slip" else LESSONS
    fresh = [
        foe
        for foe in offer.foes
        if passed.get(foe, 0) < len(lessons) and foe not in nemeses(game.content)
    ]
    shares = [(foe, card.xp * lessons[passed.get(foe, 0)] // 100) for foe in fresh]
    return Spoils(shares, fresh * card.loot, fresh * card.reward)
