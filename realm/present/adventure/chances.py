"""What makes up the odds of an approach, and what would change them."""

from collections.abc import Sequence

from realm.adventure.approaches.offers import levers, odds
from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import holds
from realm.adventure.rules.context import Context
from realm.model.approaches import Approach, Edge
from realm.model.content import Content
from realm.model.rules import Condition, leaves
from realm.model.sieges import Way
from realm.model.vocabulary.scenes import is_secret
from realm.prose.conditions import conditions_text
from realm.prose.words import series

_LEVERS = {
    "strength": "Strength",
    "agility": "Agility",
    "wits": "Wits",
    "allies": "hirelings",
    "worn": "armor worn",
    "knack": "your knack",
    "danger": "their danger",
    "wary": "their having seen it before",
}


def _is_secret(content: Content, edge: Edge) -> bool:
    return any(is_secret(content, each) for each in leaves(edge.if_))


def _edge_text(content: Content, edge: Edge) -> str:
    secret = _is_secret(content, edge)
    why = "for what has gone before" if secret else conditions_text(content, edge.if_)
    return f"{edge.add:+} {why}"


def reckoning(game: BaseAdventure, hero: Adventurer, card: Approach, foes: Sequence[str]) -> str:
    """`48% (30 to start, +18 for Wits).`"""
    held = levers(game, hero, card, foes).items()
    parts = [
        f"{card.chance} to start",
        *(f"{n:+} for {_LEVERS.get(word, word)}" for word, n in held if n),
        *(_edge_text(game.content, e) for e in card.edges if holds(game, Context(hero), e.if_)),
    ]
    return f"{odds(game, hero, card, foes)}% ({', '.join(parts)})."


def _prospects(game: BaseAdventure, hero: Adventurer, card: Approach) -> str:
    """What would change the odds. No secret is told."""
    content = game.content
    unmet = [
        edge
        for edge in card.edges
        if not (_is_secret(content, edge) or holds(game, Context(hero), edge.if_))
    ]
    more = [f"{n:+} a point of {_LEVERS.get(word, word)}" for word, n in card.per.items() if n > 0]
    more += ["+1 a point of luck", *(_edge_text(content, edge) for edge in unmet if edge.add > 0)]
    less = [_edge_text(content, edge) for edge in unmet if edge.add < 0]
    return f"To raise it: {series(more)}." + (f" Beware: {series(less)}." if less else "")


def hearings(game: BaseAdventure, hero: Adventurer, way: Way) -> list[str]:
    """The odds of each approach that a way opens, whether or not it is open yet."""
    foe, ready = game.content.nemesis[way.nemesis].monster, Condition("ready", way.id)
    return [
        f"{card.name}: {reckoning(game, hero, card, [foe])} {_prospects(game, hero, card)}"
        for card in game.content.approach.values()
        if foe in card.monsters and ready in leaves(card.if_) and not card.sure
    ]
