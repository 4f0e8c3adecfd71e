"""Warnings: what is legal but surely unmeant.

A class declares the warnings that concern it alone, and a term what makes it idle. The checks here
read those, and add the ones that compare cards.
"""

from collections.abc import Iterator

from realm.authoring.lint import (
    cards,
    conditions,
    effects,
    fields,
    goals,
    order,
    rules,
    scenes,
    story,
)
from realm.authoring.lint.survey import Survey
from realm.model.checks import checks_of, finder
from realm.model.content import KINDS, Content
from realm.storage.faults import Fault, judged

_CHECKS = (
    *cards.CHECKS,
    *fields.CHECKS,
    *conditions.CHECKS,
    *scenes.CHECKS,
    *story.CHECKS,
    *order.CHECKS,
    goals.unreachable,
    rules.idle,
    effects.idle,
)
_checked = finder(lambda cls: checks_of(cls, "warning"))


def warnings(content: Content, written: fields.Written) -> Iterator[Fault]:
    """A check that needs a value which is at fault says nothing until that is mended."""
    survey = Survey(content)
    for kind in KINDS:
        for name, entry in content.table(kind).items():
            for path, part in judged(_checked(entry, (kind, name))):
                for own in checks_of(part.__class__, "warning"):
                    yield from (Fault(*flaw).under(*path) for flaw in judged(own(part, survey)))
    for check in _CHECKS:
        yield from judged(check(content, survey))
    yield from judged(fields.undealt(content, survey, written))
