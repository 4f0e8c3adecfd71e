"""Fights share their fighters' profiles, and none may show what another has worked out."""

from realm.combat.blows import weigh
from realm.combat.fight import Fight
from tests.combat.field import begin, foe, hero, rule


def blow(fight, round=1, wounds=(0, 0)):
    fight.round, fight.wounds = round, list(wounds)
    return weigh(fight, 0, 1)[0]


def test_a_blow_follows_the_round_however_late_its_rule_begins():
    fight, _ = begin(hero("monk", rule("attack", "damage 2", "round = 4")), foe("post"))
    assert [blow(fight, round) for round in (1, 3, 4, 5, 9, 4)] == [1, 1, 3, 1, 1, 3]


def test_a_blow_follows_the_wounds_of_both():
    rules = rule("attack", "damage 2", "bloodied"), rule("attack", "damage 4", "against_bloodied")
    fight, _ = begin(hero("monk", *rules), foe("post"))
    wounds = (4, 4), (5, 4), (4, 5), (5, 5), (0, 0)
    assert [blow(fight, wounds=each) for each in wounds] == [1, 3, 5, 7, 1]


def test_fighters_of_one_name_keep_their_own_rules():
    monk = hero("monk", damage=5)
    posts = [foe("post", rule("defend", f"armor {n}")) for n in (1, 3, 1)]
    assert [blow(begin(monk, post)[0]) for post in posts] == [4, 2, 4]


def test_a_likely_fight_is_the_one_that_begins_without_a_die():
    monk = hero("monk", rule("fight_start", "wound 2", to="foes"))
    fight, _ = begin(monk, foe("post"))
    assert fight.wounds == [0, 2]
    assert Fight.likely(fight.party, fight.foes, fight.standoff_rounds, fight.supply) == fight
