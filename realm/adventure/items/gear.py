"""A hero's bag, equipment and hand, and magic outside fights."""

from collections.abc import Collection

from realm.adventure.base import BaseAdventure, Verb
from realm.adventure.events import Drew, Gained, Handled, Lost, Used
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import bonus, charges, heft, kit, stat
from realm.adventure.rules.prices import unaffordable
from realm.core.errors import Refused


def gain_item(table: BaseAdventure, hero: Adventurer, item: str, drawn: bool = False) -> None:
    if table.content.item[item].great:
        if item in table.state.unearthed:
            return
        table.state.unearthed += (item,)
        table.record("treasure", hero, item)
    stow(hero, item)
    table.say(Gained(hero.card, "item", item, drawn))


def lose_item(table: BaseAdventure, hero: Adventurer, item: str) -> None:
    if item in hero.items():
        take_away(hero, item)
        table.say(Lost(hero.card, "item", item))


def stow(hero: Adventurer, item: str) -> None:
    if item not in hero.bag:
        hero.kit = None
    hero.bag.append(item)


def take_off(hero: Adventurer, item: str) -> None:
    hero.equipped = {slot: worn for slot, worn in hero.equipped.items() if worn != item}
    hero.kit = None
    stow(hero, item)


def take_away(hero: Adventurer, item: str) -> None:
    """Remove one copy of an item, a spare before one that is worn."""
    if item not in hero.bag:
        take_off(hero, item)
    hero.bag.remove(item)
    hero.kit = None


def wear(table: BaseAdventure, hero: Adventurer, item: str) -> None:
    """Put an item in its slot, and what was there in the bag."""
    slot = table.content.item[item].slot
    assert slot is not None
    if slot in hero.equipped:
        hero.bag.append(hero.equipped[slot])
    hero.equipped[slot] = item
    hero.kit = None


def settle(table: BaseAdventure, hero: Adventurer) -> None:
    """Mend what a lost bonus leaves behind: gear too heavy to hold, wounds that would kill."""
    while heavy := [i for i in kit(table, hero).hefty if too_heavy(table, hero, i)]:
        take_off(hero, heavy[0])
        table.say(Handled(hero.card, heavy[0], "outgrown"))
    fit_wounds(table, hero)


def draw_up(table: BaseAdventure, hero: Adventurer, count: int | None = None) -> None:
    """Draw `count` cards, or up to the hand size."""
    if count is None:
        count = table.settings.gear.hand + bonus(table, hero, "hand") - len(hero.hand)
    drawn: list[str] = []
    while len(drawn) < count and (card := hero.deck.draw(table.state.streams["gear"])):
        drawn.append(card)
    if drawn:
        hero.hand += drawn
        table.say(Drew(hero.card, drawn))


def too_heavy(table: BaseAdventure, hero: Adventurer, item: str) -> Refused | None:
    weight = heft(table, hero, item)
    if weight and weight > (strength := stat(table, hero, "strength")):
        return Refused("too_heavy", item=item, heft=weight, strength=strength)
    return None


def in_bag(_table: BaseAdventure, hero: Adventurer) -> Collection[str]:
    return hero.bag if len(hero.bag) < 2 else dict.fromkeys(hero.bag)


def _cannot_equip(table: BaseAdventure, hero: Adventurer, item: str) -> Refused | None:
    slot = table.content.item[item].slot
    if slot is None:
        return Refused("no_slot", item=item)
    if hero.equipped.get(slot) == item:
        return Refused("already_equipped", item=item)
    return too_heavy(table, hero, item)


def _equip(table: BaseAdventure, hero: Adventurer, item: str) -> None:
    hero.bag.remove(item)
    wear(table, hero, item)
    table.say(Handled(hero.card, item, "equipped"))


def _unequip(table: BaseAdventure, hero: Adventurer, item: str) -> None:
    take_off(hero, item)
    table.say(Handled(hero.card, item, "unequipped"))


def cycles_left(table: BaseAdventure, hero: Adventurer) -> int:
    return max(0, table.settings.gear.cycles + bonus(table, hero, "cycles") - hero.cycled)


def _cannot_cycle(table: BaseAdventure, hero: Adventurer) -> Refused | None:
    return None if cycles_left(table, hero) else Refused("no_cycles")


def _cycle(table: BaseAdventure, hero: Adventurer, item: str) -> None:
    hero.hand.remove(item)
    hero.deck.discards.append(item)
    hero.cycled += 1
    table.say(Handled(hero.card, item, "cycled"))
    draw_up(table, hero, 1)


def _cannot_use(table: BaseAdventure, hero: Adventurer, item: str) -> Refused | None:
    card = table.content.item[item]
    if not card.field:
        return Refused("only_in_fights" if card.fight else "no_use", card=item)
    needed = 1 + sum((effect.verb, effect.ref) == ("give", item) for effect in card.field)
    if needed > (carried := hero.items().count(item)):
        return Refused("too_few", item=item, needed=needed, carried=carried)
    without = hero.clone()
    take_away(without, item)
    return unaffordable(table, without, card.field, "item")


def _use(table: BaseAdventure, hero: Adventurer, item: str) -> None:
    take_away(hero, item)
    table.say(Used(hero.card, "item", item))
    table.enact(hero, table.content.item[item].field)


def _cannot_cast(table: BaseAdventure, hero: Adventurer, spell: str) -> Refused | None:
    card = table.content.spell[spell]
    if not card.field:
        return Refused("only_in_fights", card=spell)
    if card.wits > (wits := stat(table, hero, "wits")):
        return Refused("spell_wits", spell=spell, needed=card.wits, wits=wits)
    if not charges(table, hero, spell):
        return Refused("spell_spent", spell=spell)
    return unaffordable(table, hero, card.field, "charge")


def _cast(table: BaseAdventure, hero: Adventurer, spell: str) -> None:
    hero.spells[spell] += 1
    table.say(Used(hero.card, "spell", spell))
    table.enact(hero, table.content.spell[spell].field)


def _gifts(table: BaseAdventure, hero: Adventurer) -> Collection[str]:
    if len(table.state.heroes) == 1:
        return ()
    others = [h.card for h in table.living() if h is not hero and h.place == hero.place]
    return [f"{item} to {other}" for other in others for item in in_bag(table, hero)]


def _give(table: BaseAdventure, hero: Adventurer, gift: str) -> None:
    item, _to, name = gift.split()
    take_away(hero, item)
    stow(next(other for other in table.state.heroes if other.card == name), item)
    table.say(Handled(name, item, "received"))


VERBS = (
    Verb("equip", in_bag, _equip, "not_in_bag", _cannot_equip),
    Verb("unequip", lambda _t, hero: hero.equipped.values(), _unequip, "not_equipped"),
    Verb("cycle", lambda _t, h: dict.fromkeys(h.hand), _cycle, "not_in_hand", bars=_cannot_cycle),
    Verb("use", in_bag, _use, "not_in_bag", _cannot_use),
    Verb("cast", lambda _t, hero: hero.spells, _cast, "spell_unknown", _cannot_cast),
    Verb("give", _gifts, _give, "no_gift"),
)
