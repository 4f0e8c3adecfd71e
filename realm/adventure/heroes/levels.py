"""Experience, the choice that each level offers, and drafting."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns.campaign import won_already
from realm.adventure.events import Changed, Exhausted, Gained, Handled, LevelGained, Offered
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import bonus, hit_points, holds, own_stat, stat
from realm.adventure.rules.context import Context
from realm.adventure.turn.task import Task
from realm.adventure.turn.verbs import verb
from realm.core.records import frozen
from realm.core.rng import Rng
from realm.model.characters import STATS
from realm.model.content import Content, derived


def experience(game: BaseAdventure, hero: Adventurer, danger: int) -> int:
    """What overcoming one card of this danger is worth."""
    return danger if danger >= hero.level - game.settings.levels.beneath else danger // 3


def next_level_at(game: BaseAdventure, hero: Adventurer) -> int | None:
    steps = game.settings.levels.xp
    return steps[hero.level - 1] if hero.level <= len(steps) else None


def stat_limit(game: BaseAdventure, hero: Adventurer) -> int:
    limits = game.settings.levels.stat_limits
    return limits[min(hero.level, len(limits)) - 1]


def gain_xp(game: BaseAdventure, hero: Adventurer, amount: int) -> None:
    for trigger in earn(game, hero, amount) if amount else ():
        game.fire(Context(hero), trigger)


def earn(game: BaseAdventure, hero: Adventurer, amount: int) -> Iterator[str]:
    """Add experience, and yield the trigger of each level as it is gained."""
    amount = amount * max(0, 100 + bonus(game, hero, "learning")) // 100
    if amount <= 0:
        return
    hero.xp += amount
    game.say(Changed(hero.card, "xp", amount))
    while (needed := next_level_at(game, hero)) is not None and hero.xp >= needed:
        hero.level += 1
        game.say(LevelGained(hero.card, hero.level))
        game.record("level", hero, str(hero.level))
        number = game.number(hero)
        if hero.drafting and game.budget.spend(game.settings.gear.draft_picks):
            game.state.agenda += [Draft(number)] * game.settings.gear.draft_picks
        if game.content.hero[hero.card].learns:
            game.state.agenda.append(Study(number))
        game.state.agenda.append(LevelUp(number, () if hero.level % 2 else STATS))
        yield "level"


def train(game: BaseAdventure, hero: Adventurer, name: Any, amount: int) -> None:
    """Change a stat, or `hp`, for good."""
    if name in STATS:
        now = own_stat(game, hero, name)
        amount = max(-now, min(amount, max(0, stat_limit(game, hero) - now)))
    else:
        amount = max(amount, 1 - hit_points(game, hero))
    if amount:
        hero.gains[name] = hero.gains.get(name, 0) + amount
        game.say(Changed(hero.card, name, amount))


def _perks(game: BaseAdventure, hero: Adventurer) -> tuple[str, ...]:
    perks = game.content.perk
    fit = [
        p for p in sorted(perks) if p not in hero.perks and holds(game, Context(hero), perks[p].if_)
    ]
    rng = game.state.streams["story"]
    offers = rng.sample(fit, game.settings.levels.perks)
    # A level offers something new to do, as long as there is any.
    new = [perk for perk in fit if perks[perk].talents or perks[perk].actions]
    if new and offers and not set(new) & set(offers):
        offers[0] = rng.choice(new)
    return tuple(offers)


def learnable(game: BaseAdventure, hero: Adventurer) -> list[str]:
    """The spells of the hero's school that are new, and within the hero's Wits."""
    spells, wits = game.content.spell, stat(game, hero, "wits")
    school = game.content.hero[hero.card].learns
    return [spell for spell in school if spell not in hero.spells and spells[spell].wits <= wits]


def _study(game: BaseAdventure, hero: Adventurer, spell: str) -> None:
    game.state.agenda.pop()
    hero.spells[spell] = 0
    game.say(Gained(hero.card, "spell", spell))


def _learn(game: BaseAdventure, hero: Adventurer, card: str) -> None:
    game.state.agenda.pop()
    if card in STATS:
        train(game, hero, card, 1)
    else:
        hero.perks += (card,)
        game.say(Gained(hero.card, "perk", card))


@derived
def draftable(content: Content) -> list[str]:
    return sorted(key for key, item in content.item.items() if not item.great)


def items_near(content: Content, treasure: int, rarity: int, rng: Rng, count: int) -> list[str]:
    """Random items of at most this rarity, from as near this Treasure Class as there are enough."""
    gaps = {
        key: abs(content.item[key].class_.treasure - treasure)
        for key in draftable(content)
        if content.item[key].class_.rarity <= rarity
    }
    widest = max([1, *sorted(gaps.values())[:count]])
    return rng.sample([key for key, gap in gaps.items() if gap <= widest], count)


def finest(game: BaseAdventure, hero: Adventurer) -> int:
    """The best rarity in a draft. Artifacts wait until the hero can face what drops them."""
    return 2 if hero.level > game.settings.levels.beneath else 1


def _pick(game: BaseAdventure, hero: Adventurer, item: str) -> None:
    game.state.agenda.pop()
    pile = hero.deck.pile
    pile.insert(game.state.streams["gear"].below(len(pile) + 1), item)
    hero.gear_cards += 1
    game.say(Handled(hero.card, item, "drafted"))


@frozen
class _Offer(Task):
    """A pick from `offers`, which are drawn when its time comes."""

    offers: tuple[str, ...] = ()

    @property
    def cards(self) -> tuple[str, ...]:
        return self.offers


class LevelUp(_Offer):
    """Asks for a stat if it starts with them, else for a perk; either stands in for the other."""

    __slots__ = ()
    kind = "level"
    answers = (verb("learn", lambda game, _hero: game.task.cards, _learn, "not_offered"),)

    def run(self, game: BaseAdventure) -> bool:
        hero = game.hero
        if won_already(game) or (self.offers and self.offers[0] not in STATS):
            return True
        stats = tuple(s for s in STATS if own_stat(game, hero, s) < stat_limit(game, hero))
        offers = stats if self.offers and stats else _perks(game, hero) or stats
        if not offers:
            game.state.agenda.pop()
        elif offers != self.offers:
            game.state.agenda[-1] = evolve(self, offers=offers)
            game.say(Offered(hero.card, "level", offers))
        return bool(offers)

    def verify(self, game: BaseAdventure) -> None:
        game.require_known("perk", (card for card in self.offers if card not in STATS))


class Study(_Offer):
    """A caster picks a spell. The offers hold one for fights and one for the road, if they can."""

    __slots__ = ()
    kind = "study"
    answers = (verb("study", lambda game, _hero: game.task.cards, _study, "not_offered"),)

    def run(self, game: BaseAdventure) -> bool:
        if won_already(game) or self.offers:
            return True
        hero, spells = game.hero, game.content.spell
        fit = learnable(game, hero)
        game.state.streams["story"].shuffle(fit)
        battle = sorted((key for key in fit if spells[key].fight), key=lambda k: -spells[k].wits)
        road = [key for key in fit if not spells[key].fight]
        offers = tuple(dict.fromkeys([*battle[:1], *road[:1], *fit]))[: game.settings.levels.perks]
        game.state.agenda.pop()
        if offers:
            game.state.agenda.append(Study(self.hero, offers))
            game.say(Offered(hero.card, "study", offers))
        return bool(offers)

    def verify(self, game: BaseAdventure) -> None:
        game.require_known("spell", self.offers)


class Draft(_Offer):
    __slots__ = ()
    kind = "draft"
    answers = (verb("pick", lambda game, _hero: game.task.cards, _pick, "not_offered"),)

    def run(self, game: BaseAdventure) -> bool:
        if won_already(game) or self.offers:
            return True
        hero, rng, count = game.hero, game.state.streams["gear"], game.settings.gear.draft_offer
        offers = items_near(game.content, min(10, hero.level + 1), finest(game, hero), rng, count)
        game.state.agenda.pop()
        if offers:
            game.state.agenda.append(Draft(self.hero, tuple(offers)))
        game.say(Offered(hero.card, "draft", tuple(offers)) if offers else Exhausted("draft"))
        return bool(offers)

    def verify(self, game: BaseAdventure) -> None:
        game.require_known("item", self.offers)
