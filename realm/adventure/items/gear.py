"""A hero's bag, equipment and hand, and magic outside fights."""

from collections.abc import Collection

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Drew, Gained, Handled, Lost, Used
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import (
    active_rules,
    bonus,
    charges,
    heft,
    hit_points,
    only_reads,
    stat,
    unmet,
)
from realm.adventure.rules.context import Context
from realm.adventure.statuses.charges import item_charges, spend_item
from realm.adventure.turn.verbs import clause_verb, verb
from realm.core.errors import Refused
from realm.core.moves import Move
from realm.model.gear import Item, Spell
from realm.model.steps import fights


def gain_item(game: BaseAdventure, hero: Adventurer, item: str, drawn: bool = False) -> None:
    if game.content.item[item].great:
        if item in game.state.unearthed:
            return
        game.state.unearthed += (item,)
        game.record("treasure", hero, item)
    hero.bag.append(item)
    game.say(Gained(hero.card, "item", item, drawn))


def lose_item(game: BaseAdventure, hero: Adventurer, item: str) -> None:
    if item in hero.items():
        take_away(hero, item)
        game.say(Lost(hero.card, "item", item))


def take_off(hero: Adventurer, item: str) -> None:
    hero.equipped = {slot: worn for slot, worn in hero.equipped.items() if worn != item}
    hero.bag.append(item)


def take_away(hero: Adventurer, item: str) -> None:
    """Remove one copy of an item, a spare before one that is worn."""
    if item not in hero.bag:
        take_off(hero, item)
    hero.bag.remove(item)


def wear(game: BaseAdventure, hero: Adventurer, item: str) -> None:
    """Put an item in its slot, and what was there in the bag."""
    slot = game.content.item[item].slot
    assert slot is not None
    if slot in hero.equipped:
        hero.bag.append(hero.equipped[slot])
    hero.equipped[slot] = item


def settle(game: BaseAdventure, hero: Adventurer) -> None:
    """Mend what a lost bonus leaves behind: gear too heavy to hold, wounds that would kill."""
    if _is_settled(game, hero):
        return
    while heavy := _outgrown(game, hero):
        take_off(hero, heavy)
        game.say(Handled(hero.card, heavy, "outgrown"))
    if hero.marred:
        hero.marred = tuple(item for item in hero.marred if item in hero.items())
    fit_wounds(game, hero)


@only_reads
def _is_settled(game: BaseAdventure, hero: Adventurer) -> bool:
    if hero.marred or hero.spared or hero.spared_at or _outgrown(game, hero):
        return False
    return not hero.wounds or hero.wounds < hit_points(game, hero)


def _outgrown(game: BaseAdventure, hero: Adventurer) -> str | None:
    for item in active_rules(game, hero).hefty:
        if too_heavy(game, hero, item):
            return item
    return None


def draw_up(game: BaseAdventure, hero: Adventurer, count: int | None = None) -> None:
    """Draw `count` cards, or up to the hand size."""
    if count is None:
        count = game.settings.gear.hand + bonus(game, hero, "hand") - len(hero.hand)
    if count <= 0:
        return
    drawn: list[str] = []
    while len(drawn) < count and (card := hero.deck.draw(game.state.streams["gear"])):
        drawn.append(card)
    if drawn:
        hero.hand += drawn
        game.say(Drew(hero.card, drawn))


def too_heavy(game: BaseAdventure, hero: Adventurer, item: str) -> Refused | None:
    weight = heft(game, hero, item)
    if weight and weight > (strength := stat(game, hero, "strength")):
        return Refused("too_heavy", item=item, heft=weight, strength=strength)
    return None


def in_bag(_game: BaseAdventure, hero: Adventurer) -> Collection[str]:
    return hero.bag if len(hero.bag) < 2 else dict.fromkeys(hero.bag)


def _cannot_equip(game: BaseAdventure, hero: Adventurer, item: str) -> Refused | None:
    slot = game.content.item[item].slot
    if slot is None:
        return Refused("no_slot", item=item)
    if hero.equipped.get(slot) == item:
        return Refused("already_equipped", item=item)
    return too_heavy(game, hero, item)


def _equip(game: BaseAdventure, hero: Adventurer, item: str) -> None:
    hero.bag.remove(item)
    wear(game, hero, item)
    game.say(Handled(hero.card, item, "equipped"))
    game.fire(Context(hero, other=item), "equip")


def _unequip(game: BaseAdventure, hero: Adventurer, item: str) -> None:
    take_off(hero, item)
    game.say(Handled(hero.card, item, "unequipped"))


def cycles_left(game: BaseAdventure, hero: Adventurer) -> int:
    return max(0, game.settings.gear.cycles + bonus(game, hero, "cycles") - hero.cycled)


def _cannot_cycle(game: BaseAdventure) -> Refused | None:
    return None if cycles_left(game, game.hero) else Refused("no_cycles")


def _cycle(game: BaseAdventure, hero: Adventurer, item: str) -> None:
    hero.hand.remove(item)
    hero.deck.discards.append(item)
    hero.cycled += 1
    game.say(Handled(hero.card, item, "cycled"))
    draw_up(game, hero, 1)


def _not_here(game: BaseAdventure, hero: Adventurer, card: Item | Spell) -> Refused | None:
    if card.if_ and unmet(game, Context(hero), card.if_):
        return Refused("not_here_or_now", card=card.id)
    return None


def _cannot_use(game: BaseAdventure, hero: Adventurer, item: str) -> Refused | None:
    card = game.content.item[item]
    if not card.field:
        return Refused("only_in_fights" if fights(card) else "no_use", card=item)
    if not item_charges(game, hero, item):
        return Refused("item_spent", item=item, time=card.recharge)
    if refusal := _not_here(game, hero, card):
        return refusal
    needed = 1
    for effect in card.field:
        needed += effect.verb == "give" and effect.ref == item
    if needed > (carried := hero.items().count(item)):
        return Refused("too_few", item=item, needed=needed, carried=carried)
    if not _is_mere_remedy(card):
        hero = hero.clone()
        take_away(hero, item)
    return game.unaffordable(Context(hero), card.field, "item")


def _is_mere_remedy(card: Item) -> bool:
    """Whether it does one thing, which is priced alike with or without it in the bag."""
    first, *more = card.field
    return not (more or first.scale) and first.verb in ("heal", "cure", "boon", "recharge")


def _use(game: BaseAdventure, hero: Adventurer, item: str) -> None:
    spend_item(game, hero, item)
    game.say(Used(hero.card, "item", item))
    game.enact(Context(hero), game.content.item[item].field)


def _cannot_cast(game: BaseAdventure, hero: Adventurer, spell: str) -> Refused | None:
    card = game.content.spell[spell]
    if not card.field:
        return Refused("only_in_fights", card=spell)
    if card.wits > (wits := stat(game, hero, "wits")):
        return Refused("spell_wits", spell=spell, needed=card.wits, wits=wits)
    if not charges(game, hero, spell):
        return Refused("spell_spent", spell=spell)
    return _not_here(game, hero, card) or game.unaffordable(Context(hero), card.field, "charge")


def _cast(game: BaseAdventure, hero: Adventurer, spell: str) -> None:
    hero.spells[spell] += 1
    game.say(Used(hero.card, "spell", spell))
    game.enact(Context(hero), game.content.spell[spell].field)
    game.fire(Context(hero, other=spell), "cast")


def _gifts(game: BaseAdventure) -> list[Move]:
    if len(game.state.heroes) == 1:
        return []
    hero = game.hero
    others = [h.card for h in game.living() if h is not hero and h.place == hero.place]
    return [Move.of("give", item, to=other) for other in others for item in in_bag(game, hero)]


def _give(game: BaseAdventure, hero: Adventurer, move: Move) -> None:
    receiver = next(other for other in game.state.heroes if other.card == move.after("to"))
    take_away(hero, move.arg)
    if move.arg not in hero.items() and move.arg not in receiver.marred:
        receiver.marred += tuple(item for item in hero.marred if item == move.arg)
    receiver.bag.append(move.arg)
    game.say(Handled(receiver.card, move.arg, "received"))


VERBS = (
    verb("equip", in_bag, _equip, "not_in_bag", _cannot_equip, worn="already_equipped"),
    verb("unequip", lambda _g, hero: hero.equipped.values(), _unequip, "not_equipped"),
    verb("cycle", lambda _g, h: dict.fromkeys(h.hand), _cycle, "not_in_hand", bars=_cannot_cycle),
    verb("use", in_bag, _use, "not_in_bag", _cannot_use, worn="worn"),
    verb("cast", lambda _g, hero: hero.spells, _cast, "spell_unknown", _cannot_cast),
    clause_verb("give", _gifts, _give, "no_gift", links=("to",), worn="worn"),
)
