"""Meeting people, their regard, companions and the rival."""

from realm.model.people import MOST_REGARD
from realm.model.vocabulary.conditions import CONDITIONS, ConditionTerm
from realm.model.vocabulary.effects import EFFECTS, EffectTerm
from realm.model.vocabulary.roles import ROLES, RoleTerm
from realm.model.vocabulary.triggers import TRIGGERS, Trigger

_WHO, _WORLD = "person", ("world",)

ROLES |= {
    "person": RoleTerm("A living person whom the heroes have met.", _WHO, "they"),
    "bystander": RoleTerm("A person who is where the hero is, but no companion.", _WHO, "they"),
    "companion": RoleTerm("A person who follows the hero.", _WHO, "they"),
    "rival": RoleTerm("This game's rival, while they are about.", _WHO, "they"),
}

TRIGGERS |= {
    "talk": Trigger(
        _WORLD, "When the hero talks to a person. Rules fire once a day for each.",
        "on first talking to somebody each day", about=_WHO,
    ),
    "companion_death": Trigger(
        _WORLD, "When a companion has died, before the hero's next move.",
        "when a companion dies", about=_WHO,
    ),
    "race": Trigger(_WORLD, "When the rival names a prize.", "when a race begins", about=_WHO),
    "race_won": Trigger(
        _WORLD, "When the hero gets to the rival's prize first.", "on winning a race", about=_WHO
    ),
    "race_lost": Trigger(_WORLD, "When the rival takes a prize.", "on losing a race", about=_WHO),
}  # fmt: skip

CONDITIONS["world"] |= {
    "regard": ConditionTerm(
        f"A person's regard for the heroes, from -{MOST_REGARD} to {MOST_REGARD}.",
        "with regard of {level} from {name}", _WHO, signed=True, least=-MOST_REGARD,
        most=lambda _content, _reach: MOST_REGARD,
    ),
    "met": ConditionTerm(
        "A hero has met this person.", ("once you meet {name}", "until you meet {name}"), _WHO
    ),
    "alive": ConditionTerm(
        "This person has not died.", ("if {name} lives", "if {name} is dead"), _WHO
    ),
    "gone": ConditionTerm(
        "This person lives, and has left for good.",
        ("if {name} has gone", "unless {name} has gone"), _WHO,
    ),
    "with": ConditionTerm(
        "This person follows the hero, or is in the same clearing.",
        ("while with {name}", "while away from {name}"), _WHO,
    ),
    "follows": ConditionTerm(
        "This companion follows the hero.",
        ("if {name} follows you", "unless {name} follows you"), _WHO,
    ),
    "satisfied": ConditionTerm(
        "This person has what they wanted.",
        ("once {name} is satisfied", "until {name} is satisfied"), _WHO,
    ),
    "racing": ConditionTerm(
        "The rival has named a prize, and nobody has it yet.",
        ("during a race with your rival", "except during a race with your rival"),
    ),
    "races_won": ConditionTerm("Races won against the rival.", "with {bound} race{s} won"),
    "races_lost": ConditionTerm("Prizes that the rival has taken.", "with {bound} race{s} lost"),
}  # fmt: skip

EFFECTS["world"] |= {
    "regard": EffectTerm(
        ("{name} thinks better of you ({signed})", "{name} thinks less of you ({signed})"),
        "Whoever counts them a friend feels half of it, rounded towards zero.", _WHO,
        number=True, signed=True, most=2 * MOST_REGARD,
    ),
    "meet": EffectTerm(
        "meet {name}", "One with no home comes to the hero's clearing, even if they had gone.", _WHO
    ),
    "lodge": EffectTerm("{name} settles here", "This clearing is their home from now on.", _WHO),
    "depart": EffectTerm("{name} goes away", "They leave the map, and the party.", _WHO),
    "dies": EffectTerm("{name} dies", "Their friends mourn them.", _WHO),
    "murder": EffectTerm("{name} dies by your doing", "Their friends lose 4 regard.", _WHO),
    "hinder": EffectTerm(
        "{name} loses {n} day{s}", "They stop walking, and a rival's race is put off.", _WHO,
        number=True,
    ),
    "yield_prize": EffectTerm("your rival takes the prize", "The race, if there is one, is lost."),
    "call_off": EffectTerm("your rival gives up the race", "That prize is never named again."),
}  # fmt: skip
