"""A refusal's template, filled with its facts in the player's words."""

from importlib import import_module

from realm.core.errors import Refused
from realm.model.content import Content
from realm.model.rules import Clause
from realm.present.adventure.words import QUESTIONS, REFUSALS
from realm.prose.conditions import condition_text
from realm.prose.words import capital, count, name_of, series

_MOST_OFFERS = 8
_SUBJECTS = "nemesis|quest|person|settlement|site|region|item"
# The facts that are ids, each with its kind.
_KINDS = {"card": "ware"} | {
    kind: kind for kind in ("item", "spell", "boon", "ally", "faction", "quest", "game", "counter")
}


def refusal(content: Content, refused: Refused) -> str:
    """Raises `KeyError` for a rule of some other game."""
    template = REFUSALS[refused.rule]
    # A list of offers is the remedy, unless it is empty.
    if "{offers}" in template and not refused.facts["offers"]:
        template += " Type moves to see what you can do."
    return _filled(content, template, refused)


def reason(content: Content, refused: Refused) -> str:
    """Without the remedy, for what is on show but closed. What can never open again has none."""
    if refused.rule == "used_up":
        return ""
    first, stop, _ = REFUSALS[refused.rule].partition(". ")
    return _filled(content, first + stop.strip(), refused)


def _filled(content: Content, template: str, refused: Refused) -> str:
    words = {key: _worded(content, key, refused) for key in refused.facts}
    verb, given = words.get("verb", "flee"), words.get("given")
    which = f"You cannot {verb} {given}. " if given else "Say which. "
    return template.format(**words, town=content.settings.town.name, which=which)


def _worded(content: Content, key: str, refused: Refused) -> object:
    fact = refused.facts[key]
    if key in _KINDS:
        return name_of(content, _KINDS[key], str(fact)) if fact else "anything"
    if key == "stat":
        return capital(str(fact))
    if key == "question":
        return {task.kind: words.demand for task, words in QUESTIONS.items()}[fact]
    if isinstance(fact, Refused):
        faults = import_module(f"realm.prose.{refused.facts['game']}").DECK_FAULTS
        return faults[fact.rule].format(**fact.facts)
    if isinstance(fact, list):
        fact = [_offered(content, refused, each) for each in fact]
        more = len(fact) - _MOST_OFFERS
        return series(map(str, [*fact[:_MOST_OFFERS], f"{more} more"] if more > 1 else fact))
    if isinstance(fact, Clause):
        return condition_text(content, fact)
    return count(fact, "wound") if key == "wounds" and isinstance(fact, int) else fact


def _offered(content: Content, refused: Refused, word: object) -> object:
    """People, and what they are asked about, are known to the player only by name."""
    if refused.rule not in ("nobody_here", "not_heard_of"):
        return word
    asked = [each for each in content.person.values() if each.name == refused.facts.get("name")]
    own = [each.answer(str(word)) for each in asked]
    return next((a.name for a in own if a and a.name), name_of(content, _SUBJECTS, str(word)))
