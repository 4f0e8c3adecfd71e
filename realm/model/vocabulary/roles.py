"""The kinds of role that a scene can cast. `adventure.scenes.casting` finds who can fill each."""

from typing import NamedTuple


class RoleTerm(NamedTuple):
    doc: str
    # The kind of entry that fills it, and that a condition or an effect may name by it.
    kind: str
    # For an entry that states none.
    pronouns: str = "it"


ROLES = {
    "hero": RoleTerm("The hero whose scene it is.", "hero", "they"),
    "hireling": RoleTerm("One who follows the hero.", "ally", "they"),
    "item": RoleTerm("Something that the hero carries or wears.", "item"),
    "foe": RoleTerm("The monster that the trigger is about, or one in the chronicle.", "monster"),
    "nemesis": RoleTerm("The chapter's nemesis.", "nemesis"),
    "site": RoleTerm("A site on the map.", "site"),
    "region": RoleTerm("The region that the hero is in.", "region"),
    "quest": RoleTerm("The quest that the trigger is about, or an open one.", "quest"),
}
