"""Saves that earlier versions wrote still load."""

import shutil

import pytest

from realm.core.rng import Rng
from realm.session.session import Session
from tests.helpers import ROOT
from tests.saves.kit import moves_in
from tests.saves.samples import FOLDER, SAMPLES, fighting

EVERY_FORMAT = {*SAMPLES.values(), *FOLDER.glob("*.json"), *ROOT.glob("saves/sample-format-*.json")}


@pytest.mark.parametrize("sample", sorted(EVERY_FORMAT), ids=lambda path: path.stem)
def test_a_sample_loads_and_plays_on(sample, tmp_path):
    rng = Rng(1)
    with Session.load(shutil.copy(sample, tmp_path)) as session, session.batch():
        played = len(session.moves)
        assert fighting(session) or "mid-fight" not in sample.name
        session.play(session.hint())
        while session.legal() and len(session.moves) < played + 10:
            session.play(rng.choice(session.legal()))
    assert len(moves_in(session.path)) == len(session.moves) > played
