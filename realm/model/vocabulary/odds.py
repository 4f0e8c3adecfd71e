"""The terms that bend the odds, or keep a blow or a fight from coming at all."""

from realm.model.vocabulary.conditions import CONDITIONS, ConditionTerm
from realm.model.vocabulary.effects import EFFECTS, EffectTerm
from realm.model.vocabulary.triggers import TRIGGERS, UNLANDED, Trigger

_LUCK = EffectTerm(
    ("odds are {n} point{s} better", "odds are {n} point{s} worse"),
    "For approaches and for choices with a chance. It makes nothing certain.",
    number=True, signed=True, most=100,
)  # fmt: skip

EFFECTS["sheet"] |= {
    "luck": _LUCK,
    "knack": EffectTerm(
        "{signed} to the odds of {name}",
        "In points. NAME is an approach, a choice's `skill`, or a stat in the `per` of either. "
        "What is certain stays so.",
        "name", number=True, signed=True, most=100, among=("approach", "skill", "stat"),
    ),
    "key": EffectTerm(
        "no {name} stops you",
        "NAME is a kind of path, which is free even if closed; or a `skill`, whose choices need "
        "neither their `if` nor luck.",
        "name", among=("path", "skill"),
    ),
    "proof": EffectTerm(
        "you are proof against {name}", "No boon or trap with this id or tag takes hold.", "name",
        among=("boon", "trap"),
    ),
    "truce": EffectTerm(
        "the {name} kind leave you in peace",
        "Monsters with this tag attack no hero who does not hunt them or raid their den.", "name",
    ),
}  # fmt: skip

EFFECTS["muster"]["luck"] = _LUCK._replace(
    doc="For each roll between it and an opponent: a `miss`, a `chance`, a `resist` or a `shake`."
)

EFFECTS["muster"]["defy"] = EffectTerm(
    "shrugs off being {name} {n}% of the time", "When an opponent gives it.", "status",
    number=True, most=100, takes=True,
)  # fmt: skip

TRIGGERS["targeted"] = Trigger(
    ("fight",),
    "Before an opponent's spell, item or action reaches it. Here every spell is `blow magic`.",
    "when a foe's spell, item or action is about to strike", UNLANDED, other=True,
)  # fmt: skip

EFFECTS["fight"]["foil"] = EffectTerm(
    "keep {whom} untouched by it",
    'For `targeted`. With `to = "side"` it shields everyone. The charge is still spent.',
    idle_on=dict.fromkeys(
        ("fight_start", "round_start", "round_end", "hit", "hurt", "kill", "death", "touch",
         "dodge", "wounded", "struck", "dying"),
        "it is for the trigger `targeted`",
    ),
)  # fmt: skip

EFFECTS["fight"]["reflect"] = EFFECTS["fight"]["foil"]._replace(
    says="keep {whom} untouched by it, and turn it on its user",
    doc="As `foil`, and then its user suffers it, once.",
)

CONDITIONS["fight"]["caused"] = ConditionTerm(
    "The wounds from the blow, once it has landed. For `dying`, all that it would cause.",
    "from a blow of {bound} wound{s}", other=True,
)  # fmt: skip
