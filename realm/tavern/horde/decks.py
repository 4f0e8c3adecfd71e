"""Which decks may be played."""

from collections import Counter
from collections.abc import Sequence

from realm.core.errors import Refused
from realm.model.content import Content


def copy_limit(content: Content, card: str) -> int:
    return content.settings.horde.copies[content.horde_monster[card].level - 1]


def deck_faults(content: Content, cards: Sequence[str]) -> list[Refused]:
    """Every rule that this deck breaks."""
    faults = []
    size = content.settings.horde.deck_size
    if len(cards) != size:
        faults.append(Refused("deck_size", count=len(cards), size=size))
    for card, count in sorted(Counter(cards).items()):
        if card not in content.horde_monster:
            faults.append(Refused("deck_unknown", card=card))
        elif count > (most := copy_limit(content, card)):
            level = content.horde_monster[card].level
            faults.append(Refused("deck_copies", card=card, count=count, level=level, most=most))
    monsters, most = content.horde_monster, content.settings.horde.levels
    if most and (total := sum(monsters[card].level for card in cards if card in monsters)) > most:
        faults.append(Refused("deck_levels", total=total, most=most))
    return faults
