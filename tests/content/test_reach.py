"""Everything in the shipped realm can be had or met in play, by the survey that `check` uses."""

import pytest

from realm.authoring.lint.survey import PLAYED, Survey
from realm.model.checks import finder
from realm.model.content import ENTRY_CLASSES
from realm.model.rules import KeywordUse


@pytest.fixture(scope="module")
def survey(base):
    return Survey(base)


@pytest.mark.parametrize("kind", [kind for kind, cls in ENTRY_CLASSES.items() if cls.traits.way_in])
def test_nothing_is_out_of_reach(base, survey, kind):
    assert [key for key in base.table(kind) if not survey.brings(kind, key)] == []


def test_every_item_can_be_had(base, survey):
    assert [key for key, item in base.item.items() if not survey.gives(item)] == []


def test_every_keyword_is_on_some_card(base):
    uses = finder(lambda cls: cls is KeywordUse)
    used = {use.keyword for kind in PLAYED for _, use in uses(base.table(kind), (kind,))}
    assert base.keyword.keys() - used == set()
