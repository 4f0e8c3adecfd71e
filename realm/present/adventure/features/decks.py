"""The heroes' own decks for the duels."""

from collections import Counter

from realm.adventure.taverns import events as e
from realm.adventure.taverns.decks import gain_of
from realm.core.games import DUELS
from realm.core.moves import Move
from realm.model.content import Content
from realm.present.adventure.position import Position
from realm.present.adventure.words import SHOPS, PageParts, Shop, Telling, tells, verb
from realm.present.blocks import Block, Prose, Row, Table
from realm.present.text import Text, headed
from realm.prose.kinds import words_of
from realm.prose.words import count, name_of, names

# The swaps that are put first.
_SUGGESTED = 4


def _name(content: Content, duel: str, card: str) -> str:
    return name_of(content, DUELS[duel].cards, card)


def _gist(content: Content, duel: str, card: str) -> str:
    kind = DUELS[duel].cards
    return words_of(kind)(content).gist(content.table(kind)[card])


def listing(position: Position) -> list[Block]:
    state, content = position.state, position.content
    blocks: list[Block] = []
    for duel, cards in state.duel_decks.items():
        kind, title = DUELS[duel].cards, position.voice.name("game", duel)
        blocks.append(Prose(headed(f"{title} deck", f"{names(content, kind, sorted(cards))}.")))
        if spares := Counter(state.spare_cards.get(duel, ())):
            rows = [
                Row(
                    names(content, kind, [key] * n),
                    note=_gist(content, duel, key),
                    entry=(kind, key),
                )
                for key, n in sorted(spares.items())
            ]
            blocks.append(Table("Spare", rows))
    if not blocks:
        return [Prose("You have none.")]
    how = "Cards are won, bought and found, and a better one goes in by itself."
    if state.taverns.by_hand:
        how = "A deck that you have changed yourself is left alone until you tidy it."
    if any(state.spare_cards.values()):
        how += " At any tavern: swap OLD for NEW in GAME. Help tells of any card."
    return [*blocks, Prose(how)]


def _page(position: Position) -> PageParts:
    """For each spare card, the swap that loses least."""

    def merit(move: Move) -> tuple[bool, int]:
        gain = gain_of(position.content, move.after("in"), move.arg, move.after("for"))
        return bool(gain), gain

    best: dict[tuple[str, str], Move] = {}
    for move in sorted(position.moves("swap"), key=merit, reverse=True):
        best.setdefault((move.after("in"), move.after("for")), move)
    moves = [*position.moves("tidy"), *best.values()]
    return PageParts("Decks", listing(position), moves[:_SUGGESTED])


SHOPS["deck"] = Shop(
    "Look through your decks for the tavern's duels, and change them.",
    lambda position: bool(position.state.duel_decks),
    lambda position: count(sum(map(len, position.state.spare_cards.values())), "spare card"),
    _page,
    order=9,
    in_stock=lambda _position: False,
)


def _swapped_cards(position: Position, move: Move) -> list[str]:
    return [_name(position.content, move.after("in"), c) for c in (move.arg, move.after("for"))]


@verb(
    "swap OLD for NEW in GAME",
    "Put a spare card into your duel deck, which then stays as you leave it.",
    lambda position, move: "Swap {} for {}".format(*_swapped_cards(position, move)),
    in_full=True,
    refusals={
        "no_such_swap": "You can swap only a card in one of your duel decks for a spare one. "
        "Type deck to see them.",
        "duel_deck": "That would spoil your {game} deck. {fault} Swap for another card.",
    },
)
def _swap(position: Position, move: Move) -> str:
    old, new = _swapped_cards(position, move)
    return f"{new} in, {old} out"


@verb(
    "tidy GAME",
    "Put your best cards into a deck that you have changed, and let it look after itself.",
    "Tidy your {game} deck",
    refusals={"nothing_to_tidy": "Only a deck that you have changed needs that. Type deck."},
)
def _tidy(_position: Position, _move: Move) -> str:
    return "the best cards go in, from now on by themselves"


@tells(e.Swapped)
def _swapped(telling: Telling, event: e.Swapped) -> list[Text]:
    voice = telling.voice
    old, new = (_name(voice.content, event.game, card) for card in (event.old, event.new))
    return [f"You put {new} in place of {old} in your {voice.name('game', event.game)} deck."]


@tells(e.CardGained)
def _card_gained(telling: Telling, event: e.CardGained) -> list[Text]:
    content, duel = telling.voice.content, event.game
    fate = "It is kept as a spare; see deck."
    if event.replaces:
        fate = f"It goes into your deck in place of {_name(content, duel, event.replaces)}."
    return [
        [
            ("", f"You gain the {telling.voice.name('game', duel)} card "),
            ("gold", _name(content, duel, event.card)),
            ("", f" ({_gist(content, duel, event.card)}). {fate}"),
        ]
    ]
