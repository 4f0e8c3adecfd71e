"""Warnings of effects with no size, or with nothing in the packs to act on."""

from collections.abc import Iterator

from realm.authoring.lint.survey import Survey
from realm.core.games import DUELS
from realm.model.content import Content
from realm.model.vocabulary import VERBS
from realm.storage.faults import Fault
from realm.storage.phrases import write_effect


def idle(content: Content, survey: Survey) -> Iterator[Fault]:
    lacking = {
        verb: term.needs
        for verb, term in VERBS.items()
        if term.needs and not term.needs.met(content)
    }
    for path, effect in survey.placed:
        term, written = VERBS[effect.verb], write_effect(effect)
        if term.number and not (effect.amount or effect.scale or term.zero_acts):
            yield Fault(path, f"`{written}` does nothing", "give it a size, or take it out")
        elif need := lacking.get(effect.verb):
            cause = f"`{written}` never acts: these packs have no {need.noun}"
            yield Fault(path, cause, f"give {need.fix}")
        elif effect.verb == "truce" and not any(
            effect.ref in monster.tags for monster in content.monster.values()
        ):
            cause = f"`{written}` never acts: no monster has the tag `{effect.ref}`"
            yield Fault(path, cause, "give it to a monster, or name another tag")
        elif term.once and (term.ref, effect.ref) == path[:2]:
            cause = f"`{written}` never acts: a {term.ref} is gained only once"
            yield Fault(path, cause, f"name another {term.ref}")
        elif (
            term.ref == "game" and (duel := DUELS.get(effect.ref)) and not content.table(duel.decks)
        ):
            cause = f"there is no {duel.decks} to play `{effect.ref}` with"
            yield Fault(path, cause, "require the pack `tavern`")
