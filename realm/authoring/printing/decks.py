"""Which printed cards are shuffled together, and so must look alike from behind."""

from realm.model.content import ENCOUNTER_KINDS, KINDS, WARE_KINDS
from realm.model.fields import Entry
from realm.model.scenes import Scene
from realm.prose.kinds import words_of

ENCOUNTERS, GEAR, MAP = "encounters", "gear", "map"
# In a pack's `backs`: every deck that has no picture of its own.
ANY_DECK = "all"


def deck_of(kind: str, entry: Entry | None = None) -> str:
    """One of the three mixed decks, or else the kind itself."""
    if kind in ENCOUNTER_KINDS or (isinstance(entry, Scene) and entry.danger):
        return ENCOUNTERS
    return GEAR if kind in WARE_KINDS else MAP if kind == "region" else kind


DECKS = tuple(
    dict.fromkeys(
        deck_of(kind) for kind in KINDS if kind == "region" or words_of(kind).printed == "cards"
    )
)
