"""The questions before a tavern game. Enter answers each of them."""

from typing import Any

from realm.model.content import Content
from realm.present.menus.decks import DUELS
from realm.present.menus.questions import choose
from realm.terminal.console import Console, Option

_GAMES = (
    Option("gambit", "Goblin Gambit: a solitaire of twelve spells."),
    Option("lanes", "Lanes: a duel for ground."),
    Option("atlantis", "Save Atlantis: outlast the others as your batteries run down."),
    Option("horde", "Monster Horde: a duel of monsters and elements."),
)
_OPPONENTS = (
    Option("random", "Plays anything."),
    Option("greedy", "Takes what looks best now."),
    Option("expert", "The strongest; it also gives the hints."),
    Option("human", "A friend at this keyboard; hands are hidden between turns."),
)
_PLAYERS = {"two": 2, "three": 3, "four": 4}


def choose_game(console: Console) -> str:
    return choose(console, "game", _GAMES, _GAMES[0].text, back=True)


def table_flags(console: Console, content: Content, game: str) -> dict[str, Any]:
    """The answers, named as the flags of `realm tavern` are."""
    if game == "gambit":
        return {"limit": _limit(console, content)}
    flags: dict[str, Any] = {
        "opponent": choose(console, "opponent", _OPPONENTS, "greedy", back=True)
    }
    if game in DUELS:
        ready = content.table(DUELS[game][0]).values()
        decks = [Option(deck.id, deck.text or deck.name) for deck in ready]
        flags["deck"] = choose(console, "deck", decks, decks[0].text, back=True)
        if flags["opponent"] == "human":
            flags["opponent_deck"] = choose(console, "other deck", decks, decks[-1].text, back=True)
    else:
        counts = [Option(count) for count in _PLAYERS]
        flags["players"] = _PLAYERS[choose(console, "players", counts, "two", back=True)]
    return flags


def _limit(console: Console, content: Content) -> int:
    settings = content.settings.gambit
    ends = {min(settings.limits): "The hardest.", max(settings.limits): "The easiest."}
    limits = [Option(str(limit), ends.get(limit, "")) for limit in settings.limits]
    return int(choose(console, "penalty limit", limits, str(settings.limit), back=True))
