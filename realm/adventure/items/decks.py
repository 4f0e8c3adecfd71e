"""The limits that keep a built gear deck fair."""

from collections.abc import Mapping

from realm.core.errors import Refused
from realm.model.content import Content
from realm.model.rules import RARITIES

ARTIFACT = RARITIES.index("A")


def deck_points(content: Content, cards: Mapping[str, int]) -> int:
    extra = content.settings.gear.rarity_points
    classes = ((content.item[item].class_, copies) for item, copies in cards.items())
    return sum((c.treasure + extra[c.rarity]) * copies for c, copies in classes)


def deck_faults(content: Content, cards: Mapping[str, int]) -> list[Refused]:
    limits = content.settings.gear
    unknown = [item for item in cards if item not in content.item]
    if unknown:
        return [Refused("unknown_entry", kind="item", id=item) for item in unknown]
    faults = [Refused("deck_great", item=item) for item in cards if content.item[item].great]
    faults += [
        Refused("deck_copies", item=item, copies=copies, most=limits.copies)
        for item, copies in cards.items()
        if not 0 <= copies <= limits.copies
    ]
    size = sum(cards.values())
    if not limits.fewest <= size <= limits.most:
        faults.append(Refused("deck_size", size=size, fewest=limits.fewest, most=limits.most))
    artifacts = sum(n for item, n in cards.items() if content.item[item].class_.rarity == ARTIFACT)
    if artifacts > limits.artifacts:
        faults.append(Refused("deck_artifacts", artifacts=artifacts, most=limits.artifacts))
    if (points := deck_points(content, cards)) > limits.points:
        faults.append(Refused("deck_points", points=points, most=limits.points))
    return faults
