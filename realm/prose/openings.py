"""The approaches that an item or a spell opens, or makes likelier."""

from collections.abc import Callable
from functools import cache, partial

from realm.model.approaches import Approach
from realm.model.content import Content, derived
from realm.model.gear import Item, Spell
from realm.model.rules import Conditions, leaves
from realm.model.vocabulary.scenes import is_secret
from realm.prose.words import series


def _asks_for(conditions: Conditions, card: Item | Spell) -> bool:
    if isinstance(card, Spell):
        ways = {("knows", card.id)}
    else:
        ways = {("has", card.id), *(("wielding", tag) for tag in card.tags if card.slot)}
    return any((one.word, one.ref) in ways and not one.negated for one in leaves(conditions))


def _needs(approach: Approach, card: Item | Spell) -> bool:
    cost = "cast" if isinstance(card, Spell) else "give", card.id
    return _asks_for(approach.if_, card) or any((e.verb, e.ref) == cost for e in approach.do)


def openings_text(content: Content, card: Item | Spell) -> list[str]:
    """An approach that waits on the story is left out, since its name would give it away."""
    return [*_texts(content)(card)]


@derived
def _texts(content: Content) -> Callable[[Item | Spell], list[str]]:
    """A browser shows every card in the bag and the hand at each click."""
    return cache(partial(_text, content))


def _text(content: Content, card: Item | Spell) -> list[str]:
    opened, helped = {}, {}
    for approach in content.approach.values():
        if any(is_secret(content, one) for one in leaves(approach.if_)):
            continue
        if _needs(approach, card):
            opened[approach.name] = True
        elif any(edge.add > 0 and _asks_for(edge.if_, card) for edge in approach.edges):
            helped[approach.name] = True
    return [
        f"{verb} the approach{'es' * (len(names) > 1)} {series(names)}"
        for verb, names in (("opens", opened), ("helps with", helped))
        if names
    ]
