"""Choosing a deck for Lanes or Monster Horde, or building one card by card."""

from collections import Counter
from contextlib import suppress

from realm.core.deck import spread
from realm.core.games import DUELS
from realm.core.moves import Move
from realm.model.content import Content
from realm.present.blocks import Block, Card, Cards, prose
from realm.present.menus.questions import Back, Flow, choose, press
from realm.present.menus.tavern import Deck, ready_decks
from realm.present.page import Action, Page
from realm.present.presenters import worded
from realm.present.text import styled
from realm.prose.cards import card_text
from realm.prose.words import count
from realm.tavern.duels import duel_class

_BUILD = "build"
_DONE, _CLEAR, _BACK = Move("done"), Move("clear"), Move("back")


def ask_deck(game: str, content: Content, asking: str, default: str) -> Flow[Deck]:
    ready = ready_decks(game, content)
    options = {**ready, _BUILD: ready.get(_BUILD, "Build your own, card by card.")}
    while (chosen := (yield from choose(asking, options, default, back=True))) not in ready:
        with suppress(Back):
            title = "Choose a deck to start from"
            start = yield from choose(asking, ready, default, title, back=True)
            cards = getattr(content, DUELS[game].decks)[start].cards
            return (yield from _build(game, content, Counter(cards)))
    return chosen


def _build(game: str, content: Content, cards: Counter[str]) -> Flow[tuple[str, ...]]:
    while (move := (yield from press(_page(game, content, +cards)))) != _DONE:
        if move == _BACK:
            raise Back
        if move == _CLEAR:
            cards.clear()
        else:
            cards[move.arg] += 1 if move.verb == "add" else -1
    return tuple(spread(+cards))


def _page(game: str, content: Content, cards: Counter[str]) -> Page:
    kind = DUELS[game].cards
    refusals = duel_class(game).deck_faults(content, tuple(spread(cards)))
    faults = [worded(game, content, refused) for refused in refusals]
    actions = [
        Action(_DONE, "Done", "Play with this deck.", " ".join(faults) or None, first=True),
        Action(_CLEAR, "Clear", "Start from an empty deck.", first=True),
        Action(_BACK, "Back", "Choose another deck.", first=True),
    ]
    held, others = list[Card](), list[Card]()
    for key, entry in content.table(kind).items():
        moves = [Move.of(verb, key) for verb in ("add", "remove")[: 1 + (key in cards)]]
        actions += [Action(move, f"{move.verb.title()} {entry.name}") for move in moves]
        tags = [("gold", f"×{cards[key]}")] if key in cards else []
        rules = card_text(content, kind, entry)
        card = Card(entry.name, tags=tags, rules=rules, entry=(kind, key), moves=moves)
        (held if key in cards else others).append(card)
    blocks: list[Block] = prose(styled("warn", fault) for fault in faults)
    blocks += [Cards("In the deck", held), Cards("Other cards", others)]
    return Page("Your deck", blocks, actions, [count(cards.total(), "card")])
