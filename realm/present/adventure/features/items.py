"""Loot, gear and spells."""

from realm.adventure import events as e
from realm.adventure.heroes.sheet import bonus, charges, scales
from realm.adventure.items.loot import Looting
from realm.adventure.statuses.charges import item_charges
from realm.core.moves import Move
from realm.model.rules import Effects
from realm.present.adventure import wares
from realm.present.adventure.position import Position
from realm.present.adventure.words import PageParts, Telling, question, tells, verb
from realm.present.blocks import Cards, Prose
from realm.present.text import Text, styled
from realm.prose.words import count, series

# The rule of loot is worth a line until the hero has had this much practice.
_PRACTISED = 3
_HANDLINGS = {
    "equipped": "equip {}.",
    "unequipped": "put {} away.",
    "outgrown": "are too weak now for {}, which must go in the bag.",
    "cycled": "give up looking for {}.",
    "drafted": "shuffle {} into the gear deck.",
    "received": "receive {}.",
}


@question(Looting, "loot, or pass")
def _looting(position: Position) -> PageParts:
    hero, drops = position.hero, position.game.question(Looting).drops
    lesson = (
        "Your hand is gear that you hope to find: type hand. A drop makes one card of it yours, "
        "if its class (the number) and rarity (B, then M, then A) are no higher."
    )
    notes = [lesson] if hero.level < _PRACTISED else []
    if more := bonus(position.game, hero, "loot"):
        notes.append(f"Yours count as {more:+} class.")
    blocks = [Prose(styled("dim", " ".join(notes)))] if notes else []
    cards = Cards("", [card for card in position.offered("item", "loot").cards if card.moves])
    moves = [*position.finest_first("loot"), *position.moves("pass")]
    return PageParts(f"Drops: {series(map(str, drops))}", [*blocks, cards], moves)


def _for_whom(position: Position, move: Move, link: str) -> str:
    """An item, with the hero whom a clause names."""
    item, hero = position.voice.name("item", move.arg), move.after(link)
    return f"{item} for {position.voice.who(hero)}" if hero else item


@verb(
    "loot ITEM [with CLASS]",
    "Spend a drop to move a card from hand to bag.",
    lambda position, move: f"Loot {_for_whom(position, move, 'by')}",
    refusals={
        "not_in_hand": "{which}In hand: {offers}.",
        "loot_class": "To loot {item} takes a drop as high as {needed} in both class and rarity. "
        "The drops are {drops}. Loot a lesser card, or pass.",
    },
)
def _loot(position: Position, move: Move) -> str:
    return wares.graded(position.game, position.hero_called(move.after("by")), move.arg)


@verb(
    "equip ITEM",
    "Wield or wear an item from the bag. It takes no time.",
    "Equip {item}",
    refusals={
        "not_in_bag": "{which}In the bag: {offers}.",
        "too_heavy": "You cannot equip {item}, of heft {heft}: your Strength is {strength}. "
        "Raise your Strength at a new level, or equip something lighter.",
        "no_slot": "There is no way to wear or wield {item}. "
        "Keep it in the bag, where such things do their work.",
        "already_equipped": "You have {item} equipped already. "
        "Type inventory to see what else you have.",
    },
)
def _equip(position: Position, move: Move) -> str:
    return wares.prospect_of(position.game, position.hero, move.arg)


@verb(
    "unequip ITEM",
    "Put an item back in the bag.",
    "Put {item} away",
    refusals={
        "not_equipped": "{which}Equipped: {offers}.",
        "worn": "You have {item} equipped. Type unequip first, to put it in the bag.",
    },
)
def _unequip(position: Position, move: Move) -> str:
    return wares.without(position.game, position.hero, move.arg)


@verb(
    "cycle ITEM",
    "Discard a card from your hand and draw another.",
    "Cycle {item}",
    in_full=True,
    refusals={"no_cycles": "You can cycle no more cards this turn. Try again next turn."},
)
def _cycle(position: Position, move: Move) -> str:
    return f"discard this {position.content.item[move.arg].class_}, draw another"


@verb(
    "give ITEM to HERO",
    "Hand an item to a hero in the same clearing.",
    lambda position, move: f"Hand over {_for_whom(position, move, 'to')}",
    in_full=True,
    refusals={
        "no_gift": "You can give only what is in your bag, to a hero in your clearing. "
        "Type give ITEM to HERO, once you stand together."
    },
)
def _give(position: Position, move: Move) -> str:
    return wares.prospect_of(position.game, position.hero_called(move.after("to")), move.arg)


def magic(position: Position, move: Move) -> Effects:
    """What casting a spell or using an item does on the map."""
    content = position.content
    return (content.spell[move.arg] if move.verb == "cast" else content.item[move.arg]).field


@verb(
    "use ITEM [on TARGET]",
    "Use an item up; in a fight, in place of all attacks.",
    "Use {item}",
    outcomes=lambda position, move: [magic(position, move)],
    refusals={
        "only_in_fights": "You can use {card} only in a fight. Keep it for the next one.",
        "not_here_or_now": "This is not the time or place for {card}. "
        "Type help and its name to see when it works.",
        "item_spent": "There is no charge left in {item}. "
        "Try it again after the next {time}, when it has recovered.",
        "no_use": "There is no way to use up {card}. Type help and its name to see what it does.",
    },
)
def _use(position: Position, move: Move) -> str:
    game, hero, effects = position.game, position.hero, magic(position, move)
    gist = position.voice.effects(tuple(effect.bound(scales(game, hero)) for effect in effects))
    told = wares.glossed(game, hero, gist, effects)
    card = position.content.item[move.arg] if move.verb == "use" else None
    if card and (card.charges > 1 or card.recharge):
        return f"{told}; {count(item_charges(game, hero, card.id), 'charge')} left"
    return told


@verb(
    "cast SPELL [on TARGET]",
    "Cast a spell; in a fight, in place of all attacks.",
    "Cast {spell}",
    outcomes=lambda position, move: [magic(position, move)],
    refusals={
        "spell_unknown": "{which}Spells known: {offers}.",
        "spell_wits": "It takes Wits {needed} to cast {spell}; your Wits are {wits}. "
        "Raise your Wits at a new level, or with gear.",
        "spell_spent": "You have no charge of {spell} left. Rest to restore it.",
    },
)
def _cast(position: Position, move: Move) -> str:
    left = charges(position.game, position.hero, move.arg)
    return f"{_use(position, move)}; {count(left, 'charge')} left"


@tells(e.Used)
def _used(telling: Telling, event: e.Used) -> list[Text]:
    verb = "cast" if event.kind == "spell" else "use"
    return [telling.voice.does(event.hero, f"{verb} {telling.voice.name(event.kind, event.card)}.")]


@tells(e.Loot)
def _looted(telling: Telling, event: e.Loot) -> list[Text]:
    name = ("gold", telling.voice.name("item", event.item))
    spent = f" ({event.class_}) from a {event.drop} drop."
    deed = telling.voice.does(event.hero, "loot ")
    return [[("", deed), name, ("", spent), *telling.flavour("item", event.item)]]


@tells(e.Drew)
def _drew(telling: Telling, event: e.Drew) -> list[Text]:
    items = telling.voice.content.item
    cards = series(f"{items[card].name} ({items[card].class_})" for card in event.cards)
    lesson = " Foes may drop what you have heard of; your hand lists it."
    lesson *= telling.first("lesson", "hand") and bool(telling.voice.content.monster)
    return [[("", telling.voice.does(event.hero, f"hear of {cards}.")), ("dim", lesson)]]


@tells(e.Handled)
def _handled(telling: Telling, event: e.Handled) -> list[Text]:
    deed = _HANDLINGS[event.how].format(telling.voice.name("item", event.item))
    return [telling.voice.does(event.hero, deed)]
