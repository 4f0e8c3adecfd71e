"""Saves that earlier versions wrote still load."""

import shutil
from pathlib import Path

import pytest

from realm.core.rng import Rng
from realm.session.session import Session
from tests.helpers import ROOT
from tests.saves.kit import moves_in, realm_cli
from tests.saves.samples import FOLDER, SAMPLES, fighting

EVERY_FORMAT = {*SAMPLES.values(), *FOLDER.glob("*.json"), *ROOT.glob("saves/sample-format-?.json")}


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


def test_the_sample_campaign_is_neither_changed_nor_taken_for_the_players_own(saves_folder):
    saves_folder.mkdir()
    sample = Path(shutil.copy(SAMPLES["campaign"], saves_folder))
    assert "continue" not in realm_cli().stdout
    assert realm_cli("load", sample.stem, lines=["rest"]).exit_code == 0
    assert sample.read_bytes() == SAMPLES["campaign"].read_bytes()
    assert moves_in(saves_folder / f"{sample.stem}-2.json") == [*moves_in(sample), "rest"]
