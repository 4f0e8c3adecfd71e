"""The terms that statuses and actions need."""

from realm.model.vocabulary.conditions import CONDITIONS, ConditionTerm
from realm.model.vocabulary.effects import EFFECTS, EffectTerm
from realm.model.vocabulary.triggers import TRIGGERS, UNLANDED, Trigger

_Term, _FIGHT, _FIGHTERS = ConditionTerm, ("fight",), ("monster", "ally")

TRIGGERS.update(
    round_start=Trigger(_FIGHT, "At the start of each round.", "as each round starts"),
    touch=Trigger(
        _FIGHT, "After an attack of its own lands, with wounds or without.", "after landing a blow",
        other=True, attacking=True,
    ),
    dodge=Trigger(_FIGHT, "After an attack on it misses.", "when missed", UNLANDED, other=True),
    wounded=Trigger(
        _FIGHT, "After it survives a wound from anything but another `wounded` rule.",
        "after any wound", other=True,
    ),
    struck=Trigger(
        _FIGHT, "After it survives any blow, with wounds or without, but from a `struck` rule.",
        "when struck", other=True,
    ),
    acted=Trigger(
        _FIGHT, "After its own spell, item or action. Here every spell is `blow magic`.",
        "after a spell, an item or an action", other=True,
    ),
    dying=Trigger(
        _FIGHT, "When it would die. It lives if an effect makes it `survive` or leave the fight.",
        "when about to die", other=True,
    ),
)  # fmt: skip

EFFECTS["muster"].update(
    potency=EffectTerm(
        "{signed} to the wounds and healing of its spells",
        "To each `wound`, `strike` and `heal` in a fight, but for a share.",
        number=True, signed=True,
    ),
    quickened=EffectTerm("its spells cost it no attack", "As if each were `free`."),
)  # fmt: skip

EFFECTS["fight"]["echo"] = EffectTerm(
    "do the same again to {whom}", "For `acted`: the card's effects and steps, for nothing.",
    idle_on=dict.fromkeys(
        ("fight_start", "round_start", "round_end", "hit", "hurt", "kill", "death", "touch",
         "dodge", "wounded", "struck", "dying", "targeted"),
        "it is for the trigger `acted`",
    ),
)  # fmt: skip

CONDITIONS["fight"].update(
    status=_Term("It has this status.", ("while {name}", "unless {name}"), "status"),
    blow=_Term(
        "The blow has this tag, from a weapon, a spell, an action or `deals`. An `attack` or "
        "`defend` rule that tests this also applies to `strike`, `wound` and `poison`.",
        ("if the blow is {name}", "unless the blow is {name}"), "name", other=True,
    ),
    doses=_Term("How many doses of this status it has.", "when {name} {bound} time{s}", "status"),
    giver=_Term(
        "The other party is who gave it this status.",
        ("if the other made it {name}", "unless the other made it {name}"), "status", other=True,
    ),
    friends=_Term("How many others stand on its side.", "with {bound} companion{s} standing"),
    foes=_Term("How many stand on the other side.", "facing {bound} foe{s}"),
    corpses=_Term("How many of its side lie dead, and not raised.", "with {bound} fallen"),
    beside=_Term(
        "Another on its side has this tag.",
        ("beside one of the {name} kind", "with none of the {name} kind beside"), "name",
        tags_of=_FIGHTERS,
    ),
    facing=_Term(
        "Somebody on the other side has this tag.",
        ("facing the {name} kind", "unless facing the {name} kind"), "name", tags_of=_FIGHTERS,
    ),
    hp_left=_Term("The hit points that it has left.", "with {bound} hit point{s} to lose"),
    full_hp=_Term("Its hit points when unhurt.", "with {bound} hit point{s} in all", least=1),
    armored=_Term("Its armor.", "with armor {level}"),
    is_hero=_Term("It is a hero.", ("if a hero", "unless a hero")),
)  # fmt: skip
