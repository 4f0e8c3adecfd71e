"""What a pack sets for Goblin Gambit."""

from typing import Annotated

from realm.core.records import frozen
from realm.model.fields import Count, Range
from realm.model.house import changes_to


@frozen(kw_only=True)
class GambitSettings:
    """Goblin Gambit."""

    limit: Annotated[Count, "The penalty limit when none is chosen."]
    limits: Annotated[tuple[Count, ...], "The limits that a player may choose."]
    hand: Annotated[int, Range(1, 4), "Spells held at once."]


@changes_to(GambitSettings)
class GambitHouse:
    """Goblin Gambit under house rules. A field that is left out is as in `[settings.gambit]`."""
