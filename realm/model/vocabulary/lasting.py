"""The terms for what lasts: boons, damage to gear, charges and followers."""

from realm.model.gear import Boon
from realm.model.vocabulary import scenes, talents  # noqa: F401
from realm.model.vocabulary.conditions import CONDITIONS, ConditionTerm
from realm.model.vocabulary.effects import EFFECTS, MOST_DOSES, EffectTerm, Need
from realm.model.vocabulary.triggers import TRIGGERS, Trigger

# The verbs of a hero's move that a card can forbid. Walking is always left.
FORBIDDABLE = (
    "rest", "search", "sneak", "hunt", "cast", "use", "equip", "buy", "sell", "hire", "talk",
)  # fmt: skip
# The `world` effects that a fight can leave with a hero, besides `boon`, `gold` and `count`.
CARRIED = ("blunt", "dent", "rid", "trait", "delay", "roll")

_SPELL = Need("spell", "the pack a [spell.ID]", lambda c: c.spell)
_HIRELING = Need("hireling", "the pack an [ally.ID]", lambda c: c.ally)
_BREAKS = "An item that would fall below 0 breaks, unless it is a great treasure."
_AFTER = "For a hero, once the fight is over."

TRIGGERS |= {
    "cast": Trigger(
        ("world",), "When the hero has cast a spell outside a fight.",
        "on casting a spell on the road", about="spell",
    ),
    "equip": Trigger(
        ("world",), "When the hero has equipped an item.", "on equipping anything", about="item"
    ),
}  # fmt: skip

CONDITIONS["world"] |= {
    "under": ConditionTerm(
        "The hero has this blessing or curse.", ("while under {name}", "while free of {name}"),
        "boon",
    ),
    "leads": ConditionTerm(
        "How many of this hireling follow the hero.", "with {bound} {name} following", "ally"
    ),
    "marred": ConditionTerm(
        "The points that `blunt` and `dent` have taken from the hero's items.",
        "with {bound} point{s} of damage to gear",
    ),
}  # fmt: skip

EFFECTS["sheet"]["cannot"] = EffectTerm(
    "you cannot {name} on the road",
    f"NAME is one of {', '.join(f'`{verb}`' for verb in FORBIDDABLE)}. `equip` covers `unequip`.",
    "name", words=FORBIDDABLE,
)  # fmt: skip

EFFECTS["world"] |= {
    "rid": EffectTerm(
        "be rid of {name}", "It ends every boon with this id or tag.", "name", among=("boon",),
        ends=lambda card, name: isinstance(card, Boon) and name in (card.id, *card.tags),
    ),
    "afflict": EffectTerm(
        "make the monsters within {n} step{s} {name}",
        "Those that prowl or keep a den. They start each fight with it, for the status's `days` or "
        "else for today.", "status", number=True, most=20, zero_acts=True,
    ),
    "blunt": EffectTerm(
        "your weapon loses {n} damage until it is mended", _BREAKS, number=True, most=MOST_DOSES
    ),
    "dent": EffectTerm(
        "what you wear loses {n} armor until it is mended",
        f"Each point comes off the piece with the most. {_BREAKS}", number=True, most=MOST_DOSES,
    ),
    "mend": EffectTerm(
        "mend {n} point{s} of damage to gear", "What is equipped comes first.", number=True
    ),
    "regain": EffectTerm(
        ("regain {n} charge{s} of spells", "lose {n} charge{s} of spells"),
        "Those that take the most Wits come first.", number=True, signed=True, most=50,
        needs=_SPELL,
    ),
    "refresh": EffectTerm(
        "restore {n} charge{s} of {name}", "Of those that the hero has spent.", "spell|item|action",
        number=True, takes=True,
    ),
    "release": EffectTerm(
        "part with {name}", "One such hireling leaves, but no escort.", "ally", takes=True
    ),
    "revive": EffectTerm(
        "bring back a hireling who fell in the last {n} day{s}",
        "The latest to fall, if there is room. A companion who is a `person` stays dead.",
        number=True, needs=_HIRELING,
    ),
}  # fmt: skip

EFFECTS["fight"]["enlist"] = EffectTerm(
    "take {whom} alive, to follow you as {name}",
    "As `capture`. After the fight it is this hireling, if there is room. Only the party enlists.",
    "ally",
)

_IN_FIGHTS = {
    "blunt": ("take {n} damage from the weapon of {whom}", "At once. A hero's stays blunt."),
    "dent": ("take {n} armor from what protects {whom}", "At once. A hero's stays dented."),
    "rid": ("rid {whom} of {name} after the fight", _AFTER),
    "trait": ("leave {whom} with the trait {name}", _AFTER),
    "delay": ("{n} turn{s} lost{for_whom} after the fight", _AFTER),
    "roll": ("{name}", f"{_AFTER} A table of one result carries any `world` effects out."),
}
for _verb in CARRIED:
    _says, _doc = _IN_FIGHTS[_verb]
    EFFECTS["fight"][_verb] = EFFECTS["world"][_verb]._replace(says=_says, doc=_doc, ends=None)
