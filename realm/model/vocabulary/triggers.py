"""When a rule can fire."""

from typing import NamedTuple

from realm.model.facts import ANY, SOME, TOWN, WILD, YES, Fact


class Trigger(NamedTuple):
    contexts: tuple[str, ...]
    doc: str
    # How a rule opens on a card.
    says: str = ""
    known: Fact | None = None
    # Whether another combatant takes part, for `against` and `to = "other"`.
    other: bool = False
    # Whether it takes an attack of the holder's own.
    attacking: bool = False
    # Whether it comes in the first turn of a day.
    morning: bool = False
    # For a scene's `about`: the kinds of its `Context.other`, as `site|region`. None is any kind.
    about: str | None = None


_BLOW, _FIGHT, _WORLD = ("blow",), ("fight",), ("world",)
# A trigger that is about wherever it happens.
PLACE = "site|region"
UNLANDED = Fact("no blow has landed", {"caused": (0, 0)})
_SLAIN = "the slain have no hit points left"

TRIGGERS = {
    "always": Trigger(("sheet", "muster"), "For as long as the card is in force."),
    "attack": Trigger(
        _BLOW, "As it makes an attack.", "when attacking", UNLANDED, other=True, attacking=True
    ),
    "defend": Trigger(
        _BLOW, "As an attack is made on it.", "when attacked", UNLANDED, other=True
    ),
    "fight_start": Trigger(
        _FIGHT, "When a fight starts.", "as a fight starts",
        Fact("a fight starts in round 1", {"round": YES}),
    ),
    "hit": Trigger(
        _FIGHT, "After an attack of its own causes wounds.", "after wounding",
        other=True, attacking=True,
    ),
    "hurt": Trigger(
        _FIGHT, "After an attack wounds it, fatally or not.", "when wounded", other=True
    ),
    "kill": Trigger(
        _FIGHT, "After an attack of its own kills.", "after a kill",
        Fact(_SLAIN, {"against_bloodied": YES}), other=True, attacking=True,
    ),
    "death": Trigger(_FIGHT, "When it dies.", "on death", Fact(_SLAIN, {"bloodied": YES})),
    "round_end": Trigger(_FIGHT, "At the end of each round, if it lives.", "after each round"),
    "start": Trigger(
        _WORLD, "When the game starts.", "at the start of the game",
        Fact("a game starts in Town, on day 1", {**TOWN, "day": YES}), morning=True, about="",
    ),
    "dawn": Trigger(
        _WORLD, "At the start of each day after the first.", "each dawn",
        Fact("the first `dawn` is that of day 2", {"day": (2, ANY)}), morning=True, about="",
    ),
    "dusk": Trigger(
        _WORLD, "At the start of each night.", "each dusk",
        Fact("`dusk` comes once it is night", {"night": YES}), about="",
    ),
    "enter": Trigger(
        _WORLD, "When the hero arrives in a clearing.", "on entering a clearing", about=PLACE
    ),
    "explore": Trigger(
        _WORLD, "When the hero lays a new region.", "on exploring a new region",
        Fact("`explore` leads out of Town", WILD), about=PLACE,
    ),
    "rest": Trigger(_WORLD, "When the hero rests.", "on resting", about=PLACE),
    "search": Trigger(
        _WORLD, "When the hero searches.", "on searching",
        Fact("Town has nothing to search for", WILD), about=PLACE,
    ),
    "victory": Trigger(
        _WORLD, "When the hero wins a fight.", "after winning a fight",
        Fact("the slain are already counted", {"kills": SOME}), about=PLACE,
    ),
    "flee": Trigger(_WORLD, "When the hero gets away from a fight.", "after fleeing", about=PLACE),
    "level": Trigger(
        _WORLD, "When the hero gains a level.", "with each level",
        Fact("the first level to be gained is 2", {"level": (2, ANY)}), about="",
    ),
    "discover": Trigger(
        _WORLD, "When the hero makes a discovery.", "with each discovery", about=PLACE
    ),
    "quest": Trigger(
        _WORLD, "When the hero completes a quest.", "with each quest done",
        Fact("the quest is already counted", {"quests": SOME}), about="quest",
    ),
}  # fmt: skip
