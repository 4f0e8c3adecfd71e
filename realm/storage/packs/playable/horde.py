"""Faults in Horde monsters and decks that the types of their fields cannot rule out."""

from collections.abc import Iterator

from realm.core.deck import spread
from realm.model.content import Content
from realm.model.horde import (
    INTERRUPTS,
    LEAVING,
    NAMING,
    ONLY_INTERRUPTS,
    HordeMonster,
    HordeMove,
)
from realm.prose.horde import DECK_FAULTS
from realm.tavern.horde.cards import move_word
from realm.tavern.horde.decks import deck_faults

Fault = tuple[str, tuple[str | int, ...], str]


def faults(content: Content) -> Iterator[Fault]:
    settings = content.settings.horde
    if settings.deck_size < settings.columns:
        yield "error", ("settings", "horde", "deck_size"), "a deck must fill every column"
    if settings.trap_roll > settings.trap_die:
        yield "warning", ("settings", "horde", "trap_roll"), "the die never rolls this high"
    for key, element in content.element.items():
        if element.strong_against_all and element.strong_against:
            yield "warning", ("element", key, "strong_against"), "`strong_against_all` covers these"
    for key, monster in content.horde_monster.items():
        if not monster.moves:
            yield "error", ("horde_monster", key, "moves"), "a monster needs at least one move"
        words = [move_word(move) for move in monster.moves]
        for n, move in enumerate(monster.moves):
            path = ("horde_monster", key, "moves", n)
            if words[n] in words[:n]:
                yield "error", (*path, "name"), f"two moves would both be typed `{words[n]}`"
            for severity, field, message in _move_faults(monster, move):
                yield severity, (*path, field), message
    for key, deck in content.horde_deck.items():
        for fault in deck_faults(content, spread(deck.cards)):
            message = DECK_FAULTS[fault.rule].format(**fault.facts)
            yield "error", ("horde_deck", key, "cards"), message


def _move_faults(monster: HordeMonster, move: HordeMove) -> Iterator[tuple[str, str, str]]:
    if not move.do:
        yield "error", "do", "a move needs at least one action"
    if move.pp > monster.pp:
        yield "error", "pp", f"it costs {move.pp} PP, and the monster never has over {monster.pp}"
    naming = [action for action in move.do if action in NAMING]
    if naming and not move.monster:
        yield "error", "do", f"`{naming[0]}` brings a monster: name it with `monster`"
    if move.monster and not naming:
        yield "error", "monster", "only `evolution`, `summon` and `necromancy` bring a monster"
    if leaving := [action for action in move.do[:-1] if action in LEAVING]:
        yield "error", "do", f"`{leaving[0]}` takes the user out of play, so it must come last"
    answers = [action for action in move.do if action in INTERRUPTS]
    if len(answers) > 1 and any(action in ONLY_INTERRUPTS for action in answers):
        yield "error", "do", f"an attack has one answer, not `{answers[0]}` and `{answers[1]}`"
    if "pp_gift" in move.do and not move.pp:
        yield "warning", "pp", "`pp_gift` gives what the move costs, and this one is free"
