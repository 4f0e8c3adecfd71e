"""Warnings of effects with no size, or with nothing in the packs to act on."""

from collections.abc import Iterator
from functools import cache, partial

from realm.authoring.lint.survey import PLAYED, Survey
from realm.core.games import DUELS
from realm.model.approaches import monster_tags
from realm.model.characters import STATS
from realm.model.checks import finder
from realm.model.content import Content, derived
from realm.model.encounters import Choice
from realm.model.rules import options, scale_of
from realm.model.vocabulary import VERBS
from realm.storage.faults import Fault
from realm.storage.phrases import write_effect

_choices = finder(lambda cls: cls is Choice)


@derived
def _skills(content: Content) -> set[str]:
    cards = (content.table(kind) for kind in PLAYED)
    return {each.skill for table in cards for _, each in _choices(table, ()) if each.skill}


def _names(content: Content, kinds: tuple[str, ...]) -> set[str]:
    """All that a free word may be. An approach's tags are those of the monsters that it suits."""
    names: set[str] = set()
    for kind in kinds:
        if kind in ("skill", "stat"):
            names.update(STATS if kind == "stat" else _skills(content))
            continue
        for key, card in content.table(kind).items():
            names.update((key, *(getattr(card, "tags", ()) if kind != "approach" else ())))
    return names


def _weighs(survey: Survey) -> bool:
    tested = {each.word for _, clause in survey.clauses for each in options(clause)}
    return "load" in tested | {scale_of(e.scale).word for _, e in survey.placed if e.scale}


def idle(content: Content, survey: Survey) -> Iterator[Fault]:
    lacking = {
        verb: term.needs
        for verb, term in VERBS.items()
        if term.needs and not term.needs.met(content)
    }
    # Each of these reads whole tables, and many effects may ask.
    names, weighs = cache(partial(_names, content)), cache(partial(_weighs, survey))
    for path, effect in survey.placed:
        term, written = VERBS[effect.verb], write_effect(effect)
        if term.number and not (effect.amount or effect.scale or term.zero_acts):
            yield Fault(path, f"`{written}` does nothing", "give it a size, or take it out")
        elif need := lacking.get(effect.verb):
            cause = f"`{written}` never acts: these packs have no {need.noun}"
            yield Fault(path, cause, f"give {need.fix}")
        elif effect.verb == "truce" and effect.ref not in monster_tags(content):
            cause = f"`{written}` never acts: no monster has the tag `{effect.ref}`"
            yield Fault(path, cause, "give it to a monster, or name another tag")
        elif effect.verb == "bear" and not weighs():
            cause = f"`{written}` never acts: nothing tests `load`"
            yield Fault(path, cause, 'give some card a rule with `if = ["load > 8"]`')
        elif term.among and effect.ref not in (known := names(term.among)):
            cause = f"`{written}` never acts: no {' or '.join(term.among)} goes by `{effect.ref}`"
            yield Fault(path, cause, "name one that does", (effect.ref, known))
        elif term.once and (term.ref, effect.ref) == path[:2]:
            cause = f"`{written}` never acts: a {term.ref} is gained only once"
            yield Fault(path, cause, f"name another {term.ref}")
        elif (
            term.ref == "game" and (duel := DUELS.get(effect.ref)) and not content.table(duel.decks)
        ):
            cause = f"there is no {duel.decks} to play `{effect.ref}` with"
            yield Fault(path, cause, "require the pack `tavern`")
