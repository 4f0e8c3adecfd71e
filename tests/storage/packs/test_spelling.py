"""A slip gets its suggestion, and a word that means something else gets none."""

import pytest

from realm.model.vocabulary import TESTS, TRIGGERS, VERBS
from realm.storage.spelling import nearest
from tests.storage.packs.kit import RAT, problems

WORDS = [*VERBS, *TESTS, *TRIGGERS, "traveller", "dire-wolf", "rat", "min_danger"]
SLIPS = """
    glod:gold gol:gold goldd:gold gpld:gold mrak:mark marks:mark healing:heal sumon:summon
    armour:armor rumor:rumour strenght:strength notority:notoriety dammige:damage amage:damage
    traveler:traveller travelor:traveller on_hit:hit fightstart:fight_start round-ends:round_end
    wolf:dire-wolf dire_wlof:dire-wolf direwolf:dire-wolf gain_gold:gold peirce:pierce hpp:hp
"""
OTHERS = """
    unlearn say unlearned disarm disperse uncurse steal sell play hold light soar game dagger bind
    endure explode stretch mp bat cow ice-wolf lose_gold clear_mark max_danger fight_end unequip
    discharge discard defeat save speak drain freeze burn teleport
"""


@pytest.mark.parametrize("pair", SLIPS.split())
def test_a_slip_gets_the_word_that_was_meant(pair):
    written, meant = pair.split(":")
    assert nearest(written, WORDS) == meant


@pytest.mark.parametrize("written", OTHERS.split())
def test_another_word_gets_nothing_that_only_looks_like_it(written):
    assert nearest(written, [word for word in WORDS if word not in ("danger", "play")]) is None


@pytest.mark.parametrize(
    "line",
    [
        'reward = ["unlearn seen"]',
        'reward = ["say hello"]',
        'reward = ["play 1"]',
        'if = ["light"]',
        'terrains = ["fog"]',
        'rules = [{ when = "unhurt", do = ["heal 1"] }]',
        "range = 2",
        '[muster.x]\nname = "X"',
    ],
)
def test_check_makes_no_wild_guess(tmp_path, line):
    (problem,) = problems(tmp_path, f"{RAT}{line}\n")
    assert "did you mean" not in problem.message
