"""Rounds, steps, questions, flight and the ends of a fight."""

import json

import pytest

from realm.core.errors import ImpossibleState
from tests.combat.field import (
    CRAB,
    DUELLIST,
    JACKAL,
    MASON,
    PAGE,
    POACHER,
    Story,
    ally,
    foe,
    hero,
    listed,
    potion,
    rule,
    spell,
)


def test_a_foe_killed_early_never_strikes():
    story = Story(DUELLIST, JACKAL).play("attack", "attack")
    assert story.blows() == [("duellist", "jackal", 2)] * 2
    assert [event.to_json() for event in story.events[-2:]] == [
        {"type": "killed", "who": "jackal"},
        {"type": "fight_end", "result": "won", "rounds": 1},
    ]
    assert listed(story.fight) == []


def test_an_archer_shoots_first_and_its_ambush_blunts_the_first_stab():
    story = Story(DUELLIST, POACHER)
    assert listed(story.fight) == ["take poacher on duellist"]
    story.finish()
    assert (story.wounds_by("poacher"), story.wounds_by("duellist")) == ([2], [1, 2])


def test_a_light_blade_loses_to_armor():
    story = Story(DUELLIST, CRAB).finish()
    assert (story.fight.result, story.fight.round, story["crab"].wounds) == ("lost", 8, 0)


def test_a_heavy_weapon_cracks_armor():
    story = Story(MASON, CRAB).finish()
    assert (story.wounds_by("mason"), story.wounds_by("crab")) == ([3, 3], [0])


def test_a_bodyguard_buys_its_friend_two_rounds():
    story = Story(MASON, CRAB, JACKAL).finish()
    assert story.wounds_by("jackal") == [2, 1]
    assert (story.fight.round, story["mason"].hp - story["mason"].wounds) == (3, 7)


def test_an_attack_shows_its_arithmetic():
    blow = Story(MASON, JACKAL).play("take jackal").told("attack")[0].to_json()
    assert blow["modifiers"] == [
        {"stat": "damage", "amount": 1, "kind": "keyword", "source": "charge"}
    ]
    assert [blow[key] for key in ("base", "damage", "armor", "wounds")] == [2, 3, 1, 2]


def test_several_of_a_kind_are_numbered_around_names_that_are_taken():
    story = Story(MASON, JACKAL, foe("jackal-1"), JACKAL)
    names = [entrant.name for entrant in story.told("fight_start")[0].members]
    assert names == ["mason", "jackal-2", "jackal-1", "jackal-3"]


def test_the_player_aims_the_foes_attacks():
    story = Story(MASON, PAGE, foe("ogre", hp=20, damage=3)).play("attack by mason", "attack")
    assert listed(story.fight) == ["take ogre on mason", "take ogre on page"]
    story.play("take ogre on page")
    assert (story["page"].alive, story.fight.round) == (False, 2)


def test_a_dead_hireling_makes_no_attack():
    story = Story(MASON, PAGE, foe("ogre", hp=20, damage=3)).play("take ogre on page")
    assert listed(story.fight) == ["attack ogre by mason"]


def test_every_round_opens_with_a_question_and_then_foes_need_none():
    story = Story(hero("monk", hp=20), foe("archer", "ranged", attacks=3))
    assert story.blows() == []
    story.play("take")
    assert story.wounds_by("archer") == [1, 1, 1]
    story.play("attack")
    assert (story.fight.round, listed(story.fight)) == (2, ["take archer on monk"])


@pytest.mark.parametrize(
    ("guard", "foes", "unasked"),
    [
        (ally("squire"), [foe("a", "hunter"), foe("b", "hunter", damage=2)], 2),
        (ally("squire"), [foe("a", "hunter"), foe("b")], 0),
        (ally("squire", "bodyguard 1"), [foe("a", attacks=2)], 1),
        (ally("squire", "bodyguard 2"), [foe("a"), foe("b", damage=2)], 2),
        (ally("squire", "bodyguard 2", hp=2), [foe("a"), foe("b", damage=2)], 0),
        (ally("squire", "bodyguard 1"), [foe("a", "hunter"), foe("b", "hunter", damage=2)], 0),
        (ally("squire", "bodyguard 1"), [foe("a", "hunter")] * 2, 2),
    ],
)
def test_foes_strike_unasked_only_if_no_choice_changes_who_is_hit(guard, foes, unasked):
    story = Story(hero("monk"), guard, *foes)
    story.play(listed(story.fight)[0])
    story.play(listed(story.fight)[0])
    assert len(story.blows()) == 2 + unasked


def test_a_fight_is_lost_with_the_last_hero_though_hirelings_live():
    story = Story(hero("monk", hp=1), PAGE, JACKAL).play("take jackal on monk")
    assert (story.fight.result, story["page"].alive) == ("lost", True)


def test_old_wounds_count_but_never_start_anyone_dead():
    story = Story(hero("monk", wounds=4), ally("page", hp=3, wounds=5), JACKAL)
    assert (story["monk"].wounds, story["page"].wounds) == (4, 2)


def test_three_rounds_without_a_new_low_are_a_standoff():
    story = Story(MASON, foe("statue", armor=9)).finish()
    assert (story.fight.result, story.fight.round) == ("standoff", 3)


def test_a_new_low_is_judged_at_the_wound_not_after_healing():
    story = Story(MASON, foe("troll", "regenerate 5")).finish()
    assert (story.fight.result, story.fight.round) == ("standoff", 4)


def test_a_fight_in_which_nobody_can_attack_ends_by_itself():
    frozen = rule("fight_start", "stun 9", to="foes")
    assert Story(MASON, foe("ice", frozen, attacks=0)).fight.result == "standoff"


def test_in_round_one_only_ranged_and_swift_foes_get_a_parting_attack():
    stoat = foe("stoat", "swift", "charge 1", attacks=3)
    story = Story(DUELLIST, stoat, JACKAL, POACHER).play("flee")
    assert story.blows() == [("poacher", "duellist", 2), ("stoat", "duellist", 2)]
    assert story.fight.result == "fled"


def test_later_every_foe_gets_one_and_the_player_aims_it():
    story = Story(MASON, PAGE, foe("ogre", hp=20, attacks=2))
    story.play("attack by mason", "attack", "take on mason", "take on mason", "flee")
    assert listed(story.fight) == ["take ogre on mason", "take ogre on page"]
    assert story.refusal("attack by mason").rule == "fleeing"
    assert story.play("take on page").fight.result == "fled"


def test_a_parting_attack_can_kill():
    assert Story(hero("monk", hp=2), POACHER).play("flee").fight.result == "lost"


def test_nobody_flees_after_the_first_attack_of_a_round():
    story = Story(DUELLIST, CRAB).play("attack")
    assert not story.fight.can_flee()
    assert story.refusal("flee").rule == "too_late_to_flee"


def test_a_spell_replaces_all_attacks_and_passes_a_bodyguard():
    mage = hero("mage", spell("spark", "wound 3"), attacks=3)
    story = Story(mage, CRAB, JACKAL).play("cast spark on jackal")
    assert not story["jackal"].alive
    assert (story.fight.round, story["mage"].charges) == (2, {"spark": 0})
    assert story.refusal("cast spark").rule == "no_charges"


@pytest.mark.parametrize(
    ("target", "line", "reached"),
    [
        ("foe", "use vial on crab by mage", ["crab"]),
        ("foes", "use vial by mage", ["crab", "jackal"]),
        ("friend", "use vial on page by mage", ["page"]),
        ("side", "use vial by mage", ["mage", "page"]),
        ("self", "use vial by mage", ["mage"]),
    ],
)
def test_whom_a_trick_reaches(target, line, reached):
    story = Story(hero("mage", potion("vial", "wound 1", target)), PAGE, CRAB, JACKAL)
    assert line in listed(story.fight)
    assert [event.target for event in story.play(line).told("fight_effect")] == reached


@pytest.mark.parametrize(
    ("line", "rule_name"),
    [
        ("", "in_fight"),
        ("rest", "in_fight"),
        ("attack crab with mage", "fight_syntax"),
        ("attack crab by mage by page", "fight_syntax"),
        ("attack dragon", "no_such_combatant"),
        ("attack page", "not_a_foe"),
        ("take crab on jackal", "not_in_party"),
        ("attack jackal", "ambiguous_move"),
        ("attack crab", "combatant_dead"),
        ("attack jackal-1 by page", "no_attacks_left"),
        ("cast flood", "no_such_trick"),
        ("use spark", "no_such_trick"),
        ("cast spark on jackal-1", "already_attacked"),
        ("use tonic on mage", "trick_takes_no_target"),
    ],
)
def test_a_refusal_names_the_rule(line, rule_name):
    mage = hero("mage", spell("spark", "wound 3"), potion("tonic", "heal 3"), damage=9, attacks=2)
    story = Story(mage, PAGE, CRAB, JACKAL, JACKAL).play("attack by page", "ATTACK  Crab")
    assert story.refusal(line).rule == rule_name


def test_a_finished_fight_takes_no_move():
    assert Story(MASON, JACKAL).finish().refusal("attack").rule == "fight_over"


def test_the_view_is_json():
    view = json.loads(json.dumps(Story(DUELLIST, POACHER).fight.view()))
    assert (view["step"], view["can_flee"], view["standoff_in"]) == ("ranged", True, 3)
    assert (view["party"][0]["attacks_left"], view["foes"][0]["ambush"]) == (3, 1)


@pytest.mark.parametrize(
    "damage",
    [
        {"wounds": [0]},
        {"wounds": [-1, 0]},
        {"left": [0, 0]},
        {"left": [7, 1]},
        {"charges": [(1,), ()]},
        {"result": "won"},
        {"fleeing": True},
        {"quiet": 9},
    ],
)
def test_an_impossible_fight_is_caught(damage):
    fight = Story(MASON, JACKAL).fight
    for name, value in damage.items():
        setattr(fight, name, value)
    with pytest.raises(ImpossibleState):
        fight.verify()
