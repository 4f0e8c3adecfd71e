"""The help on a fight's verbs, and why one is refused."""

from typing import NamedTuple

from realm.core.errors import Refused
from realm.present.fight.names import FighterNames
from realm.present.presenter import VerbHelp
from realm.prose.words import series

VERBS = {
    "attack": VerbHelp(
        "attack FOE [by MEMBER]", "Make one attack. A foe slain early never strikes."
    ),
    "take": VerbHelp("take FOE [on MEMBER]", "Aim a foe's attack at one of your party."),
    "cast": VerbHelp(
        "cast SPELL [on TARGET]", "Cast a spell; in a fight, in place of all attacks."
    ),
    "use": VerbHelp("use ITEM [on TARGET]", "Use an item or action, in place of all attacks."),
    "flee": VerbHelp(
        "flee [CLEARING]", "Run, before a round's first attack, under parting attacks.", True
    ),
}

_MOVES = " Type moves to see what you can do."
_WHO = " Type moves to see who can act, and on whom."
REFUSALS = {
    "fight_over": "The fight is over." + _MOVES,
    "in_fight": "In a fight you can attack, take a blow, cast, use an item or flee." + _MOVES,
    "fight_syntax": "The form is: {syntax}.",
    "ambiguous_move": "That could mean {options}. Type one of them in full.",
    "no_such_combatant": "Nobody in this fight is called {name}. Name {options}.",
    "not_a_foe": "{name:are on your side}." + _WHO,
    "not_in_party": "{name:are among the foes}, not in your party." + _WHO,
    "no_such_trick": "Nobody has {card} to {verb} in this fight." + _WHO,
    "trick_takes_no_target": "There is no target to name for {card}. Leave the target out.",
    "too_late_to_flee": "The round has begun. You can flee before the next one's first attack.",
    "fleeing": "You are fleeing: all that is left is to aim the parting attacks." + _WHO,
    "combatant_dead": "{name:are dead}." + _WHO,
    "combatant_gone": "{name:have} left the fight." + _WHO,
    "no_charges": "{name:have} no charge of {card} left." + _WHO,
    "no_attacks_left": "{name:have} no attack left this round." + _WHO,
    "stunned": "{name:are} stunned out of this round's attacks." + _WHO,
    "wrong_step": "This is the {step} step, in which {name} cannot act." + _WHO,
    "swift": "{name} must wait for the swifter: {first}." + _WHO,
    "already_attacked": "{name:have} attacked this round; magic takes the place of all attacks."
    + _WHO,
    "held_fast": "A hero is held fast, so you cannot flee until that ends." + _MOVES,
    "helpless": "{name:are helpless}." + _WHO,
    "silenced": "{name:are silenced}, and {card} takes a voice." + _WHO,
    "cooling_down": "It is too soon for {name} to use {card} again." + _WHO,
    "cannot_pay": "{name:have} too little left to pay for {card}." + _WHO,
    "not_now": "This is not the moment for {card}. Type help and its name to see when it works.",
    "unfit_target": "That is no target for {card}. Type help and its name to see whom it reaches.",
    "must_aim": "{name} must aim at {targets}.",
    "bodyguard": "A bodyguard draws this attack: {name} must aim at {targets}.",
    "hunter": "{name:hunt} only heroes, and must be aimed at {targets}.",
    "no_such_level": "There is no level {level}. Name one from 1 to {most}.",
}
_MOST_LISTED = 8


class _Subject(NamedTuple):
    """A fighter in a template, where `{name:are dead}` makes the verb agree with it."""

    names: FighterNames
    name: str

    def __format__(self, deed: str) -> str:
        title = self.names.title(self.name)
        return self.names.voice.clause(title, deed) if deed else title


def refusal(names: FighterNames, template: str, refused: Refused) -> str:
    words = dict(refused.facts)
    for key, fact in refused.facts.items():
        if key == "name":
            words[key] = _Subject(names, fact)
        elif key == "card":
            words[key] = names.voice.name("ware", fact) if fact else "anything"
        elif key == "verb":
            words["syntax"] = VERBS[fact].syntax
        elif key == "first":
            words[key] = some([*map(names.title, fact)])
        elif key in ("options", "targets"):
            words[key] = some(fact, "or")
    return template.format(**words)


def often(times: int) -> str:
    return {1: "", 2: " twice"}.get(times, f" {times} times")


def some(words: list[str], last: str = "and") -> str:
    """A series that stays short, however many there are."""
    more = len(words) - _MOST_LISTED
    return series([*words[:_MOST_LISTED], f"{more} more"] if more > 1 else words, last)
