"""The terms of a story, and which of them the player may know of."""

from realm.model.content import Content
from realm.model.rules import Condition, Effect
from realm.model.vocabulary.conditions import CONDITIONS, ConditionTerm
from realm.model.vocabulary.effects import EFFECTS, EffectTerm
from realm.model.vocabulary.triggers import TRIGGERS, Trigger

UNTOLD_EFFECT, UNTOLD_CONDITION = "the story goes on", "when the story allows"
_UNTOLD = (UNTOLD_CONDITION, UNTOLD_CONDITION)
_WORLD = ("world",)

TRIGGERS |= {
    "slay": Trigger(
        _WORLD, "For each monster that the hero has slain, after the fight.",
        "for each monster slain", about="monster",
    ),
    "accept": Trigger(
        _WORLD, "When the hero takes up a quest.", "on taking up a quest", about="quest"
    ),
    "midway": Trigger(
        _WORLD, "Once in a quest: on the road halfway to its place, or halfway through a cull.",
        "halfway through a quest", about="quest",
    ),
    "fail": Trigger(_WORLD, "When a quest fails.", "when a quest fails", about="quest"),
}  # fmt: skip

CONDITIONS["world"] |= {
    "count": ConditionTerm("A counter's value.", "with {name} at {level}", "counter", signed=True),
    "seen": ConditionTerm(
        "This scene has opened.", _UNTOLD, "scene",
        possible=lambda _, reach, scene: reach.brings("scene", scene),
    ),
    "chose": ConditionTerm(
        "This choice of a scene, traveller or site has been taken, written `CARD.WORD`.",
        _UNTOLD, "choice",
    ),
    "since": ConditionTerm(
        "The days since this scene last opened; -1 if it never has.", UNTOLD_CONDITION, "scene",
        signed=True,
    ),
    "pursuing": ConditionTerm(
        "This quest is open.", ("while on the quest {name}", "unless on the quest {name}"), "quest"
    ),
}  # fmt: skip

_BY_WORD = "NAME is an id, a tag or a kind of encounter card."
EFFECTS["world"] |= {
    "count": EffectTerm(
        "{name} {signed}", "It adds to a counter, and stops at its bounds.", "counter",
        number=True, signed=True,
    ),
    "set": EffectTerm(
        ("{name} becomes {n}", "{name} becomes {signed}"), "It stops at the counter's bounds.",
        "counter", number=True, signed=True, zero_acts=True,
    ),
    "spend": EffectTerm(
        "spend {n} {name}", "A choice is closed if the counter would fall below its `least`.",
        "counter", number=True,
    ),
    "unmark": EffectTerm(UNTOLD_EFFECT, "It clears a mark.", "name"),
    "scene": EffectTerm(UNTOLD_EFFECT, "It opens a scene, after the rest of the list.", "scene"),
    "later": EffectTerm(
        UNTOLD_EFFECT, "It opens a scene N days from now, or as soon after as its `if` holds.",
        "scene", number=True, zero_acts=True,
    ),
    "ending": EffectTerm("this ends the game", "The rest of the list is left out.", "ending"),
    "roll": EffectTerm("{name}", "It draws one result from a weighted table.", "roll"),
    "finish": EffectTerm("finish {name}", "If it is open; with its reward.", "quest", takes=True),
    "fail": EffectTerm("give up {name}", "If it is open; with its penalty.", "quest", takes=True),
    "lure": EffectTerm(
        "draw {name} to you", f"The next deal that one fits opens with it. {_BY_WORD}", "name"
    ),
    "repel": EffectTerm(
        "keep {name} away for {n} day{s}", f"They fit no deal. {_BY_WORD}", "name", number=True
    ),
}  # fmt: skip

_SECRET = frozenset(
    ("mark", "unmark", "scene", "later", "marked", "seen", "chose", "since", "looked")
)
_COUNTING = frozenset(("count", "set", "spend"))
# What is not listed here may be a cost, so it is never kept as a surprise.
REWARDS = {
    "gold", "heal", "xp", "fame", "standing", "strength", "agility", "wits", "hp", "item", "find",
    "treasure", "draft", "spell", "recharge", "ally", "boon", "cure", "quest", "rumour", "survey",
    "discovery", "days", "finish", "regard",
}  # fmt: skip


def is_secret(content: Content, phrase: Condition | Effect) -> bool:
    """Whether it is the story's own bookkeeping, which never reaches the player."""
    word = phrase.word if isinstance(phrase, Condition) else phrase.verb
    return word in _SECRET or (word in _COUNTING and not content.counter[phrase.ref].shown)


def is_reward(content: Content, effect: Effect) -> bool:
    if effect.verb == "boon":
        return not content.boon[effect.ref].curse
    return effect.verb in REWARDS and effect.amount >= 0 and not effect.scale.startswith("-")
