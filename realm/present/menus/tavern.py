"""The questions before a tavern game. Enter answers each of them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from realm.core.games import DUELS, RECORDS, TAVERN_GAMES, game_class
from realm.model.content import Content
from realm.present.menus.decks import DeckFiles, duel_deck
from realm.present.menus.questions import Flow, choose
from realm.present.presenters import presenter_class
from realm.session.session import HUMAN
from realm.tavern.variants import under

DECKS = ("deck", "opponent_deck")
# A ready deck or a file by name, or else the cards themselves.
Deck = str | tuple[str, ...]
_OPPONENTS = {
    "random": "Plays anything.",
    "greedy": "Takes what looks best now.",
    "expert": "The strongest; it also gives the hints.",
    "human": "A friend at this keyboard; hands are hidden between turns.",
}
_VARIANTS = {
    "plain": "The written rules.",
    "house": "As the adventure's taverns play it: a few changes that reward skill.",
}


class TavernChoice(NamedTuple):
    game: str
    # The answers, named as the flags of `realm tavern` are.
    flags: dict[str, Any]


def ready_decks(game: str, content: Content) -> dict[str, str]:
    return {deck.id: deck.text or deck.name for deck in content.table(DUELS[game].decks).values()}


def _ready_deck(game: str, content: Content, asking: str, default: str) -> Flow[Deck]:
    return choose(asking, ready_decks(game, content), default, back=True)


def set_up_tavern(
    content: Content, ask_deck: Callable[[str, Content, str, str], Flow[Deck]] = _ready_deck
) -> Flow[TavernChoice]:
    presenters = {game: presenter_class(game)(content) for game in TAVERN_GAMES}
    games = {game: f"{RECORDS[game].title}: {each.about}" for game, each in presenters.items()}
    game = yield from choose("game", games, TAVERN_GAMES[0], back=True)
    variant = yield from choose("rules", _VARIANTS, "plain", back=True)
    flags: dict[str, Any] = {"variant": variant}
    content = under(content, "house" if variant == "house" else "plain")
    if game_class(game).options_class().players > 1:
        flags["opponent"] = yield from choose("opponent", _OPPONENTS, "greedy", back=True)
    if game in DUELS:
        ready = list(ready_decks(game, content))
        flags["deck"] = yield from ask_deck(game, content, "deck", ready[0])
        if flags["opponent"] == "human":
            flags["opponent_deck"] = yield from ask_deck(game, content, "other deck", ready[-1])
    for field, label, choices, default in presenter_class(game)(content).settings():
        gists = {word: gist for word, (_, gist) in choices.items()}
        word = yield from choose(label, gists, default, back=True)
        flags[field] = choices[word][0]
    return TavernChoice(game, flags)


def game_options(game: str, content: Content, flags: dict[str, Any], files: DeckFiles) -> Any:
    chosen = {flag: value for flag, value in flags.items() if flag not in DECKS}
    if game in DUELS:
        content = under(content, flags.get("variant", "plain"))
        chosen["decks"] = tuple(
            duel_deck(game, content, deck, files) if isinstance(deck, str) else deck
            for deck in (flags.get(seat, ()) for seat in DECKS)
        )
    return game_class(game).options_class(**chosen)


def seats(options: Any, opponent: str) -> tuple[str, ...]:
    # The rules refuse a wrong number of players; a huge one must not be seated first.
    return (HUMAN, *[opponent] * (min(options.players, 100) - 1))
