"""What happens at the card table, besides the game's own events."""

from typing import Literal

from realm.core.events import Event, Revealing, event


@event
class WagerBegan(Revealing):
    type = "wager"
    game: str
    stake: int
    prize: Literal["gold", "rumour", "card"]
    opponent: str = ""
    match: str = ""
    # The gold that a win brings.
    winnings: int = 0
    hero: str = ""


@event
class WagerEnded(Event):
    type = "wager_end"
    game: str
    outcome: Literal["won", "lost", "draw"]
    opponent: str = ""
    match: str = ""
    hero: str = ""


@event
class ScoreSet(Revealing):
    """The opponent has had their own deal of a game for one."""

    type = "score_set"
    opponent: str
    score: int


@event
class PlayedOut(Revealing):
    type = "played_out"
    game: str


@event
class Declined(Event):
    type = "wager_declined"
    game: str


@event
class TableTalked(Event):
    type = "table_talk"
    opponent: str
    text: str


@event
class TellLearned(Revealing):
    type = "tell"
    opponent: str


@event
class CardGained(Revealing):
    """`replaces` is the card whose place it took in the deck, if any."""

    type = "card_gained"
    game: str
    card: str
    replaces: str | None


@event
class Swapped(Event):
    type = "swap"
    game: str
    old: str
    new: str
