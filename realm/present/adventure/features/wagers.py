"""Card games for a stake, and the decks that duels are played with."""

from realm.adventure import events as e
from realm.adventure.game import Adventure
from realm.adventure.settlements.wagers import Wagering, winnings
from realm.core.games import DUELS
from realm.core.moves import Move
from realm.present.adventure.position import Position
from realm.present.adventure.words import PageParts, Telling, question, tells, verb
from realm.present.text import Text, styled

_PRIZES = {"gold": "as much again", "rumour": "a rumour", "card": "a card for your deck"}
_WAGERS = {
    "won": ("good", "You win at {}."),
    "lost": ("warn", "You lose at {}."),
    "draw": ("", "{} is drawn, and you keep your stake."),
}


def _prize(game: Adventure, name: str, prize: str) -> str:
    favourite = prize == "gold" and winnings(game, game.hero, name) > game.settings.town.stake
    return "double, as it is the game here" if favourite else _PRIZES[prize]


@question(Wagering, "finish the card game, or concede")
def _wagering(_: Position) -> PageParts:
    """The card game's own presenter shows the table."""
    return PageParts("A wager")


def _wager_label(position: Position, move: Move) -> str:
    prize = move.after("for")
    return f"Play {position.voice.name('game', move.arg)} for {f'a {prize}' if prize else 'gold'}"


@verb(
    "wager GAME [for PRIZE]",
    "Stake gold on a card game, once a day.",
    _wager_label,
    stays=True,
    refusals={
        "no_such_wager": "{which}Wagers: {offers}.",
        "one_wager": "You have had today's wager. Come back tomorrow.",
    },
)
def _wager(position: Position, move: Move) -> str:
    stake, prize = (
        position.game.settings.town.stake,
        _prize(position.game, move.arg, move.after("for") or "gold"),
    )
    return f"a turn at {position.voice.name('game', move.arg)}: {stake} gold to win {prize}"


@verb("concede", "Give up the card game, and the stake with it.", "Concede", in_full=True)
def _concede(position: Position, _: Move) -> str:
    return f"give up, and lose {position.game.settings.town.stake} gold"


def _swapped_cards(position: Position, move: Move) -> list[str]:
    kind = DUELS[move.after("in")].cards
    return [position.voice.name(kind, card) for card in (move.arg, move.after("for"))]


@verb(
    "swap OLD for NEW in GAME",
    "Put a card that you won into your duel deck.",
    lambda position, move: "Swap {} for {}".format(*_swapped_cards(position, move)),
    in_full=True,
    refusals={
        "no_such_swap": "You can swap only a card in one of your duel decks for one that you won. "
        "Type decks to see them.",
        "duel_deck": "That would spoil your {game} deck. {fault} Swap for another card.",
    },
)
def _swap(position: Position, move: Move) -> str:
    old, new = _swapped_cards(position, move)
    return f"{new} in, {old} out"


@tells(e.WagerBegan)
def _wager_began(telling: Telling, event: e.WagerBegan) -> list[Text]:
    game = telling.voice.name("game", event.game)
    stake = f"staking {event.stake} gold to win {_prize(telling.game, event.game, event.prize)}"
    return [[("", f"You sit down to {game}, {stake}. "), ("dim", "To give up, concede.")]]


@tells(e.WagerEnded)
def _wager_end(telling: Telling, event: e.WagerEnded) -> list[Text]:
    style, text = _WAGERS[event.outcome]
    return [styled(style, text.format(telling.voice.name("game", event.game)))]


@tells(e.Swapped)
def _swapped(telling: Telling, event: e.Swapped) -> list[Text]:
    voice = telling.voice
    old, new = (voice.name(DUELS[event.game].cards, card) for card in (event.old, event.new))
    return [f"You put {new} in place of {old} in your {voice.name('game', event.game)} deck."]
