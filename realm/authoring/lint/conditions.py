"""Warnings of conditions that can never hold."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from realm.authoring.lint.survey import Survey
from realm.model.content import KINDS, Content
from realm.model.facts import ANY, NO, TOWN, YES, Fact, within
from realm.model.rules import Condition, Conditions, options
from realm.model.vocabulary import TESTS, TRIGGERS
from realm.storage.faults import Fault, Trail, Unreadable
from realm.storage.phrases import write_condition

_NOUNS = {"ally": "hireling"}


def at_trigger(content: Content, name: str) -> Iterator[Fact]:
    trigger = TRIGGERS[name]
    if trigger.known:
        yield trigger.known
    if trigger.morning and content.settings.adventure.turns_per_day > 1:
        yield Fact(f"`{name}` comes by day", {"night": NO})


def everywhere(content: Content, survey: Survey) -> Iterator[Fact]:
    for word, term in TESTS.items():
        most = ANY
        with suppress(Unreadable):
            most = term.most(content, survey) if term.most else ANY
        if term.number:
            least = -most if term.signed else term.least
            yield Fact(f"it is never below {least}", {word: (least, ANY)})
            yield Fact(f"it cannot pass {most} in these packs", {word: (-ANY, most)})
    if not any(boon.curse for boon in content.boon.values()):
        yield Fact("there is no curse", {"cursed": NO}, "give a boon `curse = true`")
    if content.settings.adventure.turns_per_day == 1:
        yield Fact("a day's only turn is its night", {"night": YES})


def _rules_out(fact: Fact, condition: Condition) -> bool:
    bounds = fact.bounds.get(f"{condition.word} {condition.ref}")
    if not (bounds := bounds or fact.bounds.get(condition.word)):
        return False
    low, high = bounds
    near = (min(high, max(low, condition.amount + step)) for step in (-1, 0, 1))
    return not any(map(condition.met_by, (low, high, *near)))


def never_met(
    path: Trail, conditions: Conditions, known: list[Fact], wholly: bool = False
) -> Iterator[Fault]:
    """The first condition that the facts, or the place that an earlier one names, rule out.

    With `wholly`, one side of an `or` counts only if the others are ruled out too.
    """
    implied: dict[str, Fact] = {}
    for index, clause in enumerate(conditions):
        dead = []
        for condition in options(clause):
            written = write_condition(condition)
            # A condition beside its own denial has a warning of its own.
            others = [fact for key, fact in implied.items() if f"not {key}" != written]
            if fact := next((f for f in (*known, *others) if _rules_out(f, condition)), None):
                dead.append(
                    Fault((*path, index), f"`{written}` never holds: {fact.reason}", fact.fix)
                )
        if dead and (len(dead) == len(options(clause)) or not wholly):
            yield dead[0]
            return
        if (
            isinstance(clause, Condition)
            and clause.word in ("in_town", "terrain")
            and not clause.negated
        ):
            bounds = within([clause.ref]) if clause.ref else TOWN
            implied[written] = Fact(f"`{written}` must hold too", bounds)


def _verdicts(one: Condition, other: Condition) -> set[int]:
    """How many of two conditions on one measure can hold at once."""
    values = {each.amount + step for each in (one, other) for step in (-1, 0, 1)}
    return {one.met_by(value) + other.met_by(value) for value in values}


def _contradictions(_: Content, survey: Survey) -> Iterator[Fault]:
    alike: dict[tuple[Trail, str, str], list[Condition]] = defaultdict(list)
    for path, clause in survey.clauses:
        if isinstance(clause, Condition):
            earlier = alike[path[:-1], clause.word, clause.ref]
            for other in earlier[:10]:
                if 2 not in _verdicts(other, clause):
                    pair = f"`{write_condition(other)}` and `{write_condition(clause)}`"
                    fix = "all of a list must hold; if one is enough, join them with `or`"
                    yield Fault(path, f"{pair} never hold at once", fix)
            earlier.append(clause)
        elif any(
            (one.word, one.ref) == (other.word, other.ref) and 0 not in _verdicts(one, other)
            for one, other in combinations(clause.options, 2)
        ):
            yield Fault(path, f"`{write_condition(clause)}` always holds", "take it out")


def _blow_tags(content: Content, survey: Survey) -> set[str]:
    cards = [card for kind in KINDS for card in getattr(content, kind).values()]
    rules = [rule for card in cards for rule in getattr(card, "rules", ())]
    tagged = [*rules, *(card for card in cards if hasattr(card, "steps") and hasattr(card, "tags"))]
    dealt = {effect.ref for effect in survey.effects["deals"]}
    if content.spell and any(rule.when == "targeted" for rule in rules):
        dealt.add("magic")
    return {"poison", *dealt, *(tag for each in tagged for tag in each.tags)}


def _free_words(content: Content, survey: Survey) -> Iterator[Fault]:
    """Tags and marks are free words, so only a missing partner shows that one is misspelt."""
    known: dict[str, tuple[set[str], str]] = {}
    for word, term in TESTS.items():
        if term.set_by:
            refs = {effect.ref for effect in survey.effects[term.set_by]}
            known[word] = refs, f"no effect sets the {term.set_by}"
        elif term.tags_of:
            cards = (card for kind in term.tags_of for card in getattr(content, kind).values())
            nouns = " or ".join(_NOUNS.get(kind, kind) for kind in term.tags_of)
            tags = {tag for card in cards for tag in card.tags}
            if "monster" in term.tags_of:
                tags |= {effect.ref for effect in survey.effects["counts_as"]}
            known[word] = tags, f"no {nouns} has the tag"
    spots = {spot for region in content.region.values() for spot in region.spots()}
    known["clearing"] = spots, "no region has the clearing"
    known["blow"] = _blow_tags(content, survey), "no blow has the tag"
    ordered = {word: sorted(words) for word, (words, _) in known.items()}
    for path, clause in survey.clauses:
        for condition in options(clause):
            if condition.word in known and condition.ref not in known[condition.word][0]:
                words, cause = ordered[condition.word], known[condition.word][1]
                setter = TESTS[condition.word].set_by
                fix = (
                    f"add `{setter} {condition.ref}` somewhere, or take this out" if setter else ""
                )
                yield Fault(path, f"{cause} `{condition.ref}`", fix, (condition.ref, words))


CHECKS = (_free_words, _contradictions)
