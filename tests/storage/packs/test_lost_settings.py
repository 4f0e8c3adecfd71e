"""A table of settings that cannot be read is one error, whichever checks would need it."""

import pytest

from realm.storage.shapes import SETTINGS_CLASSES
from tests.storage.packs.kit import problems


@pytest.mark.parametrize("name", SETTINGS_CLASSES)
def test_a_slip_of_syntax_among_settings_is_refused_with_its_line(tmp_path, name):
    [problem] = problems(tmp_path, f"[settings.{name}]\n = 4\n")
    assert (problem.severity, problem.line) == ("error", 2)
