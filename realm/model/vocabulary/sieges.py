"""What a nemesis does on the map, and how it is pushed back and ended."""

from realm.model.vocabulary.conditions import CONDITIONS, ConditionTerm
from realm.model.vocabulary.effects import EFFECTS, EffectTerm, Need
from realm.model.vocabulary.triggers import TRIGGERS, Trigger

_CREATURES = Need(
    "nemesis that takes regions",
    "a nemesis `creatures`",
    lambda content: any(each.creatures for each in content.nemesis.values()),
)

TRIGGERS["oust"] = Trigger(
    ("world",), "When the hero is rid of a lieutenant, by force or otherwise.",
    "on ousting a lieutenant", about="lieutenant",
)  # fmt: skip

CONDITIONS["world"] |= {
    "menace": ConditionTerm(
        "This nemesis is at large.", ("while {name} is at large", "unless {name} is at large"),
        "nemesis",
    ),
    "ended": ConditionTerm(
        "This nemesis has been ended, in any way.",
        ("once {name} is ended", "until {name} is ended"), "nemesis",
    ),
    "slain": ConditionTerm(
        "This nemesis has been killed.", ("once {name} is slain", "unless {name} is slain"),
        "nemesis",
    ),
    "settled": ConditionTerm(
        "Its nemesis was ended this way.", ("after {name}", "except after {name}"), "way"
    ),
    "clued": ConditionTerm(
        "The heroes have heard of this way.",
        ("once you have heard of {name}", "until you have heard of {name}"), "way",
    ),
    "ready": ConditionTerm(
        "Every step of this way is done.",
        ("once you are ready for {name}", "until you are ready for {name}"), "way",
    ),
    "pending": ConditionTerm(
        "This milestone is in play, and has not been reached.",
        ("until the goal “{name}” is met", "once the goal “{name}” is met"), "milestone",
    ),
    "goals_left": ConditionTerm(
        "The pending milestones, and the unmet divided goals that are no milestone's.",
        "with {bound} goal{s} left",
    ),
    "held": ConditionTerm(
        "The nemesis holds the hero's region.",
        ("in a region that the nemesis holds", "outside the regions that the nemesis holds"),
    ),
    "seized": ConditionTerm(
        "Regions that the nemesis holds.", "with {bound} region{s} held by the nemesis"
    ),
    "freed": ConditionTerm("Regions that have been won back.", "with {bound} region{s} won back"),
    "abroad": ConditionTerm(
        "This lieutenant is on the map.", ("while {name} is abroad", "unless {name} is abroad"),
        "lieutenant",
    ),
    "ousted": ConditionTerm(
        "The heroes have got rid of this lieutenant.",
        ("once {name} is ousted", "until {name} is ousted"), "lieutenant",
    ),
    "last_stand": ConditionTerm(
        "The nemesis has come to Town, now or before its end.",
        ("at the last stand", "before the last stand"),
    ),
}  # fmt: skip

EFFECTS["world"] |= {
    "seize": EffectTerm(
        "the nemesis moves on {n} region{s}", "Each is named at once, and taken two days later.",
        number=True, most=20, needs=_CREATURES,
    ),
    "liberate": EffectTerm(
        "win back {n} region{s}", "The nearest that are held or threatened, but for a camp.",
        number=True, most=20, needs=_CREATURES,
    ),
    "send": EffectTerm(
        "{name} sets out", "Once in a game, while a nemesis is at large.", "lieutenant", once=True
    ),
    "oust": EffectTerm("be rid of {name}", "With its reward.", "lieutenant", takes=True),
    "clue": EffectTerm(
        "learn of a way to end the nemesis", "It joins the journal.", "way", once=True
    ),
    "settle": EffectTerm(
        "be rid of the nemesis ({name})", "If its nemesis is at large.", "way"
    ),
}  # fmt: skip
