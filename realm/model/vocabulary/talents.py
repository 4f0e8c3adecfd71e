"""The terms for who a hero is, for magic as an answer, and for the hero's day."""

from realm.model.talents import Trait
from realm.model.vocabulary.conditions import CONDITIONS, ConditionTerm
from realm.model.vocabulary.effects import EFFECTS, EffectTerm, Need
from realm.model.vocabulary.triggers import TRIGGERS, Trigger

_SCHOOL = Need(
    "hero who learns spells", "a hero `learns`", lambda c: any(h.learns for h in c.hero.values())
)

TRIGGERS["trait"] = Trigger(
    ("world",), "When the hero earns a trait or a scar, which is the other party.",
    "with each trait or scar",
)  # fmt: skip

CONDITIONS["world"] |= {
    "hero": ConditionTerm(
        "The hero is this one.", ("as the {name}", "as anyone but the {name}"), "hero"
    ),
    "background": ConditionTerm(
        "The hero has this background.",
        ("with the background {name}", "without the background {name}"), "background",
    ),
    "trait": ConditionTerm(
        "The hero has this trait or scar.",
        ("with the trait {name}", "without the trait {name}"), "trait",
        possible=lambda _, reach, trait: reach.brings("trait", trait),
    ),
    "scars": ConditionTerm(
        "How many scars the hero has.", "with {bound} scar{s}",
        most=lambda c, _: sum(trait.scar for trait in c.trait.values()),
    ),
    "perk": ConditionTerm("The hero has this perk.", ("with {name}", "without {name}"), "perk"),
    "knows": ConditionTerm(
        "The hero knows this spell, with or without a charge left.",
        ("with the spell {name}", "without the spell {name}"), "spell",
    ),
    "health": ConditionTerm("The hero's hit points left.", "with {bound} hit point{s} left"),
}  # fmt: skip

EFFECTS["world"] |= {
    "trait": EffectTerm("gain the trait {name}", "A trait or a scar.", "trait", once=True),
    "shed": EffectTerm(
        "lose the trait {name}", "It takes a trait or a scar away.", "trait", takes=True,
        ends=lambda card, trait: isinstance(card, Trait) and card.id == trait,
    ),
    "talent": EffectTerm("gain the talent {name}", "It is kept for good.", "talent", once=True),
    "cast": EffectTerm(
        "spend a charge of {name}",
        "A cost: a choice is closed to those who cannot cast it. The spell's own effects do not "
        "happen.",
        "spell", takes=True,
    ),
    "study": EffectTerm("learn a spell of your choice", "From the hero's `learns`.", needs=_SCHOOL),
    "wait": EffectTerm("lose {n} day{s}", "A delay counted in days.", number=True, most=25),
    "slip": EffectTerm(
        "nothing is dealt in the next {n} clearing{s} that you enter",
        "It lapses at dawn. Monsters that are already there still attack.", number=True, most=20,
    ),
    "breach": EffectTerm(
        "open a short cut towards {town}",
        "A new path from here, to the clearing nearest Town in this region or one beside it.",
    ),
    "scatter": EffectTerm(
        "drive off all that prowls within {n} step{s}", "They leave the map.", number=True, most=20
    ),
}  # fmt: skip

_DEEDS = {
    "step": "step{s}", "rest": "rest{s}", "search": "turn{s} of searching",
    "sneak": "turn{s} of creeping", "turn": "turn{s} of any kind",
}  # fmt: skip
for _deed, _many in _DEEDS.items():
    _free = EffectTerm(f"{{n}} free {_many} today", "Four in a day at most.", number=True, most=4)
    EFFECTS["world"][f"free_{_deed}"] = _free
    EFFECTS["sheet"][f"free_{_deed}"] = _free._replace(
        says=f"{{n}} free {_many} a day", doc="A free move takes no time."
    )
