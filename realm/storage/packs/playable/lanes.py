"""Faults in Lanes cards that the types of their fields cannot rule out."""

from collections.abc import Iterator

from realm.core.deck import spread
from realm.model.content import Content
from realm.model.lanes import LanesCard, LanesEffect
from realm.prose.lanes import DECK_FAULTS, creature_clauses, player_clauses
from realm.tavern.lanes.decks import deck_faults

Fault = tuple[str, tuple[str | int, ...], str]

_PICKED = ("enemy", "friend")
_IN_LANE = ("partner", "facing")


def faults(content: Content) -> Iterator[Fault]:
    for key, card in content.lanes_card.items():
        if not card.health and (card.attack or card.keywords):
            yield "error", ("lanes_card", key), "only a creature has attack or keywords: add health"
        elif not card.health and not card.effects:
            yield "error", ("lanes_card", key), "a spell needs effects, and a creature health"
        for n, effect in enumerate(card.effects):
            misplaced = _on_creature(effect) if card.health else _on_spell(card, effect)
            if message := _incomplete(effect) or misplaced:
                yield "error", ("lanes_card", key, "effects", n), message
    for key, objective in content.lanes_objective.items():
        for n, effect in enumerate(objective.effects):
            if message := _incomplete(effect) or _on_objective(effect):
                yield "error", ("lanes_objective", key, "effects", n), message
    for key, deck in content.lanes_deck.items():
        for fault in deck_faults(content, spread(deck.cards)):
            message = DECK_FAULTS[fault.rule].format(**fault.facts)
            yield "error", ("lanes_deck", key, "cards"), message


def _incomplete(effect: LanesEffect) -> str | None:
    on_creatures = creature_clauses(effect, "it")
    if on_creatures and not effect.to:
        return "this effect acts on creatures: say which with `to`"
    if effect.to and not on_creatures:
        return "`to` names creatures, but the effect does nothing to them"
    if effect.destroy and effect.recall:
        return "a creature cannot be both destroyed and recalled"
    return None if on_creatures or player_clauses(effect) else "this effect does nothing"


def _on_creature(effect: LanesEffect) -> str | None:
    if effect.to in _PICKED:
        return f"only a spell picks a creature: `{effect.to}` could be `facing` or `partner`"
    if effect.to == "self" and effect.when == "death":
        return "a dead creature has left its slot, so `self` is nobody"
    return None


def _on_spell(card: LanesCard, effect: LanesEffect) -> str | None:
    if effect.when != "play":
        return f"a spell acts only as it is played, never on `{effect.when}`"
    if effect.to == "self":
        return "a spell is not a creature, so `self` is nobody"
    if effect.to in _PICKED and effect.to != card.aim():
        return "a spell picks one creature: `enemy` or `friend`, not both"
    if (effect.control or effect.to in _IN_LANE) and not card.aim():
        return "a spell has a lane only if it picks an `enemy` or a `friend`"
    return None


def _on_objective(effect: LanesEffect) -> str | None:
    if effect.when not in ("turn_start", "turn_end", "lane_death"):
        return "an objective needs `when`: `turn_start`, `turn_end` or `lane_death`"
    if effect.to == "self" or effect.to in _PICKED:
        return f"an objective is no creature and picks none, so `{effect.to}` is nobody"
    return None
