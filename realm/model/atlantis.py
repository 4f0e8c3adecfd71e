"""What a pack sets for Save Atlantis."""

from typing import Annotated

from realm.core.records import frozen
from realm.model.fields import Range
from realm.model.house import changes_to


@frozen(kw_only=True)
class AtlantisSettings:
    """Save Atlantis."""

    size: Annotated[int, Range(2, 15), "Squares along each side of the table."]
    hand: Annotated[int, Range(0, 12), "Cards dealt to each player."]
    power: Annotated[int, Range(2, 20), "Starting power, which is also the most."]
    recharge: Annotated[int, Range(0, 20), "Power that a diamond gives."]
    bonus: Annotated[int, Range(0, 12), "Cards drawn for paying a face card's toll with another."]
    free_steps: Annotated[int, Range(0, 9), "Moves in each turn that cost no power."] = 0
    plague: Annotated[
        int, Range(0, 20), "Power lost for ending a turn without a move; never the last point."
    ] = 0


@changes_to(AtlantisSettings)
class AtlantisHouse:
    """Save Atlantis under house rules. A field that is left out is as in `[settings.atlantis]`."""
