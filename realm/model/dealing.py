"""The settings of the encounter deck."""

from __future__ import annotations

from typing import Annotated, Literal

from attrs import Factory

from realm.core.records import frozen
from realm.model.fields import Positive, Range

Share = Annotated[int, Range(1, 100)]


@frozen(kw_only=True)
class DealerSettings:
    """The pace of the encounter deck."""

    shares: Annotated[
        dict[Literal["monster", "trap", "traveller", "scene"], Share],
        "The proportions of these kinds in the deck, reached by adding copies evenly.",
    ] = Factory(dict)
    scenes: Annotated[
        Positive | None, "The most scenes that one deal opens; the rest wait for another deal."
    ] = None
    meetings: Annotated[
        Positive | None,
        "The most travellers, quests' leads and paced scenes that one arrival brings.",
    ] = None
    pace: Annotated[
        Positive | None, "The most turns with no scene that a dealt one needs, whatever its `pace`."
    ] = None
