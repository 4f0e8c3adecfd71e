"""The soak's slice for a published page."""

import sys
from collections import Counter

import pytest

from soak.kills import kill_page
from soak.kills.page import Browser


class Shared(Browser):
    """Other tests go on in it, so only its renderers are killed."""

    wholly = 0

    def __init__(self, profile):
        self.context, self.address = profile.context, profile.address


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_killed_renderer_loses_no_move_that_it_drew(profile, visit_site):
    counts = Counter()
    kill_page(Shared(profile), 2, counts, kills=1)
    assert counts["kills"] == 1 and counts["moves acknowledged"] >= 2
