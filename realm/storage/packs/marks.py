"""Keeps two packs' marks apart, unless they are meant to be one.

A pack that both sets and tests a word has that mark to itself. One that only sets it, or only tests
it, means another pack's. A word in any pack's `shares` is the same everywhere.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from attrs import evolve

from realm.model.checks import Trail, finder
from realm.model.content import KINDS, Content, Pack
from realm.model.rewriting import renamed
from realm.model.rules import AnyOf, Condition, Effect, options

_phrases = finder(lambda cls: cls in (Condition, AnyOf, Effect))
_USES = ("mark", "unmark", "marked")


def _use(phrase: Condition | Effect) -> str:
    return phrase.word if isinstance(phrase, Condition) else phrase.verb


def kept_apart(content: Content, author: Callable[[Trail], Pack]) -> Content:
    """`author` is the pack that wrote a phrase. The first owner of a mark keeps its plain word."""
    shared = {word for pack in content.packs for word in pack.shares}
    uses: dict[str, dict[Pack, set[str]]] = defaultdict(lambda: defaultdict(set))
    for kind in (kind for kind in KINDS if kind != "test"):
        for path, found in _phrases(content.table(kind), (kind,)):
            for phrase in (found,) if isinstance(found, Effect) else options(found):
                if _use(phrase) in _USES and phrase.ref not in shared:
                    uses[phrase.ref][author(path)].add(_use(phrase))
    owners = {
        word: [pack for pack in content.packs if by_pack[pack] >= {"mark", "marked"}]
        for word, by_pack in uses.items()
    }
    if not any(packs[1:] for packs in owners.values()):
        return content

    def naming(path: Trail, phrase: Condition | Effect) -> str:
        if _use(phrase) not in _USES or not (rivals := owners.get(phrase.ref, [])[1:]):
            return phrase.ref
        pack = author(path)
        meant = (
            [pack] if pack in owners[phrase.ref] else [p for p in rivals if p.id in pack.requires]
        )
        if not meant or meant[-1] not in rivals:
            return phrase.ref
        return f"{phrase.ref}-of-{meant[-1].id}"

    tables: dict[str, Any] = {kind: renamed(content.table(kind), naming, (kind,)) for kind in KINDS}
    return evolve(content, **tables)
