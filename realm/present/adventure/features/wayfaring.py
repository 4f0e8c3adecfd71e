"""Seeing ahead, leaping and sheltering."""

from realm.adventure.talents import events
from realm.adventure.talents.wayfaring import Leap
from realm.core.moves import Move
from realm.present.adventure import paths
from realm.present.adventure.map.names import called
from realm.present.adventure.position import Position
from realm.present.adventure.words import REFUSALS, PageParts, Telling, question, tells, verb
from realm.present.text import Text, styled
from realm.prose.words import count, names

REFUSALS |= {
    "all_seen": "There is nothing near enough that you do not know of. Try again further on.",
    "safe_already": "It is safe here already. Try again in the wild.",
    "prowled": "Something is prowling here. Try again in a clearing that you have to yourself.",
    "none_to_drive": "Nothing near enough could be moved. Try again when you have need.",
}


@question(Leap, "choose where to leap")
def _where(position: Position) -> PageParts:
    """Havens and landmarks come first, and then the furthest."""
    game, state = position.game, position.state

    def appeal(move: Move) -> tuple[bool, ...]:
        place = move.arg
        marked = place in state.sites or place in state.dens
        return game.safe(place), marked, bool(state.world.open_sides(place))

    return PageParts("Leap where?", first=sorted(position.legal, key=appeal)[::-1])


@verb(
    "leap CLEARING",
    "Choose where a leap lands. Nothing on the way is met.",
    "Leap to {place}",
    fight=lambda position, move: position.ahead(move.arg),
    refusals={"too_far": "{which}Within reach: {offers}."},
)
def _leap(position: Position, move: Move) -> str:
    return paths.landing(position, move.arg)


@tells(events.Scried)
def _scried(telling: Telling, event: events.Scried) -> list[Text]:
    content = telling.voice.content
    seen = names(content, "encounter", event.cards) if event.cards else "nobody"
    style = "foe" if content.monster.keys() & set(event.cards) else ""
    return [[("", f"Seen at {called(telling.game, event.clearing)}: "), (style, seen), ("", ".")]]


@tells(events.Lulled)
def _lulled(_telling: Telling, event: events.Lulled) -> list[Text]:
    return [styled("good", f"What prowls will keep still, through day {event.last_day}.")]


@tells(events.Sheltered)
def _sheltered(telling: Telling, event: events.Sheltered) -> list[Text]:
    where = called(telling.game, event.clearing)
    return [styled("good", f"It is safe at {where} for {count(event.turns, 'turn')}.")]
