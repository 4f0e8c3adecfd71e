"""Experience, the choice that each level offers, and drafting."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from realm.adventure.base import BaseAdventure, Verb
from realm.adventure.events import Changed, Exhausted, Gained, Handled, LevelGained, Offered
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import bonus, holds, own_stat
from realm.adventure.state import Task
from realm.core.rng import Rng
from realm.model.characters import STATS
from realm.model.content import Content, derived


def experience(table: BaseAdventure, hero: Adventurer, danger: int) -> int:
    """What overcoming one card of this danger is worth."""
    return danger if danger >= hero.level - table.settings.levels.beneath else danger // 3


def next_level_at(table: BaseAdventure, hero: Adventurer) -> int | None:
    steps = table.settings.levels.xp
    return steps[hero.level - 1] if hero.level <= len(steps) else None


def stat_limit(table: BaseAdventure, hero: Adventurer) -> int:
    limits = table.settings.levels.stat_limits
    return limits[min(hero.level, len(limits)) - 1]


def gain_xp(table: BaseAdventure, hero: Adventurer, amount: int) -> None:
    for trigger in earn(table, hero, amount):
        table.fire(hero, trigger)


def earn(table: BaseAdventure, hero: Adventurer, amount: int) -> Iterator[str]:
    """Add experience, and yield the trigger of each level as it is gained."""
    amount = amount * max(0, 100 + bonus(table, hero, "learning")) // 100
    if amount <= 0:
        return
    hero.xp += amount
    table.say(Changed(hero.card, "xp", amount))
    while (needed := next_level_at(table, hero)) is not None and hero.xp >= needed:
        hero.level += 1
        table.say(LevelGained(hero.card, hero.level))
        table.record("level", hero, str(hero.level))
        number = table.number(hero)
        if hero.drafting and table.budget.spend(table.settings.gear.draft_picks):
            table.state.agenda += [Task("draft", number)] * table.settings.gear.draft_picks
        table.state.agenda.append(Task("level", number, cards=() if hero.level % 2 else STATS))
        yield "level"


def train(table: BaseAdventure, hero: Adventurer, name: Any, amount: int) -> None:
    """Change a stat, or `hp`, for good."""
    now = own_stat(table, hero, name)
    if name in STATS:
        amount = min(amount, max(0, stat_limit(table, hero) - now))
    if amount := max(amount, -now):
        hero.gains[name] = hero.gains.get(name, 0) + amount
        table.say(Changed(hero.card, name, amount))


def offer_level(table: BaseAdventure, task: Task) -> bool:
    """Ask for a stat if the task names them, else for a perk; either stands in for the other."""
    hero = table.hero
    stats = tuple(s for s in STATS if own_stat(table, hero, s) < stat_limit(table, hero))
    if task.cards and task.cards[0] not in STATS:
        return True
    cards = stats if task.cards and stats else _perks(table, hero) or stats
    if cards and cards != task.cards:
        table.state.agenda[-1] = evolve(task, cards=cards)
        table.say(Offered(hero.card, "level", cards))
    return bool(cards)


def _perks(table: BaseAdventure, hero: Adventurer) -> tuple[str, ...]:
    perks = table.content.perk
    fit = [p for p in sorted(perks) if p not in hero.perks and holds(table, hero, perks[p].if_)]
    return tuple(table.state.streams["story"].sample(fit, table.settings.levels.perks))


def _learn(table: BaseAdventure, hero: Adventurer, card: str) -> None:
    table.state.agenda.pop()
    if card in STATS:
        train(table, hero, card, 1)
    else:
        hero.perks += (card,)
        hero.kit = None
        table.say(Gained(hero.card, "perk", card))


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


def offer_draft(table: BaseAdventure, task: Task) -> bool:
    if task.cards:
        return True
    hero, rng = table.hero, table.state.streams["gear"]
    count = table.settings.gear.draft_offer
    # Artifacts wait until the hero can face what drops them.
    rarity = 2 if hero.level > table.settings.levels.beneath else 1
    cards = tuple(items_near(table.content, min(10, hero.level + 1), rarity, rng, count))
    table.state.agenda[-1] = evolve(task, cards=cards)
    table.say(Offered(hero.card, "draft", cards) if cards else Exhausted("draft"))
    return bool(cards)


def _pick(table: BaseAdventure, hero: Adventurer, item: str) -> None:
    table.state.agenda.pop()
    pile = hero.deck.pile
    pile.insert(table.state.streams["gear"].below(len(pile) + 1), item)
    hero.gear_cards += 1
    table.say(Handled(hero.card, item, "drafted"))


def _on_offer(table: BaseAdventure, _hero: Adventurer) -> tuple[str, ...]:
    return table.state.agenda[-1].cards


LEARN = Verb("learn", _on_offer, _learn, "not_offered")
PICK = Verb("pick", _on_offer, _pick, "not_offered")
