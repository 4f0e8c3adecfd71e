"""Which Lanes decks are legal."""

from collections import Counter
from collections.abc import Sequence

from realm.core.errors import Refused
from realm.model.content import Content


def deck_faults(content: Content, cards: Sequence[str]) -> list[Refused]:
    """Every rule that the deck breaks."""
    rules = content.settings.lanes
    faults = []
    if len(cards) != rules.deck:
        faults.append(Refused("deck_size", count=len(cards), size=rules.deck))
    for card, count in sorted(Counter(cards).items()):
        if card not in content.lanes_card:
            faults.append(Refused("deck_unknown", card=card))
        elif count > 1 and card in rules.singles:
            faults.append(Refused("deck_single", card=card, count=count))
        elif count > rules.copies:
            faults.append(Refused("deck_copies", card=card, count=count, most=rules.copies))
    return faults
