"""The nine keywords of the core pack."""

from tests.combat.field import (
    CRAB,
    DUELLIST,
    JACKAL,
    MASON,
    PAGE,
    WISP,
    Story,
    ally,
    foe,
    hero,
    listed,
)


def test_ranged_attacks_come_in_a_step_of_their_own():
    story = Story(hero("archer", "ranged"), PAGE, JACKAL)
    assert listed(story.fight) == ["attack jackal by archer"]
    assert story.refusal("attack by page").rule == "wrong_step"
    assert story.play("attack").told("attack")[0].ranged


def test_charge_adds_to_each_attack_of_round_one():
    story = Story(hero("monk", hp=30), foe("boar", "charge 2", attacks=2))
    assert story.play("attack", "attack").wounds_by("boar") == [3, 3, 1, 1]


def test_ambush_shields_each_member_before_armor_and_outlives_the_ambusher():
    scout, other = foe("scout", "ambush 3", hp=1), foe("lurker", "ambush 2", armor=1)
    story = Story(hero("monk", damage=2, attacks=5), scout, other)
    story.play("attack scout", "attack scout", "attack", "attack", "attack")
    assert story.wounds_by("monk") == [0, 1, 0, 0, 1]


def test_ambush_is_over_after_round_one():
    story = Story(MASON, foe("lurker", "ambush 9")).play("attack", "attack")
    assert story.wounds_by("mason") == [0, 5]


def test_a_miss_is_spent_and_uses_up_no_ambush():
    story = Story(DUELLIST, foe("wisp", "ethereal 30", "ambush 1"), misses=(True, False))
    story.play("attack", "attack")
    assert [(blow.missed, blow.wounds) for blow in story.told("attack")] == [(True, 0), (False, 1)]
    assert (story.dice.asked, story["duellist"].attacks_left) == ([30, 30], 1)


def test_only_a_roll_bars_undo():
    story = Story(MASON, WISP, misses=(True,)).play("attack")
    assert [blow.reveals() for blow in story.told("attack")] == [True, False, False]
    assert not Story(MASON, foe("fog", "ethereal 100")).play("attack").told("attack")[0].reveals()


def test_a_bodyguard_draws_the_first_attacks_of_each_round():
    story = Story(hero("monk", hp=20, attacks=2), CRAB, JACKAL)
    for _ in range(2):
        refused = story.refusal("attack jackal")
        assert (refused.rule, refused.facts["targets"]) == ("bodyguard", ["crab"])
        story.play("attack crab", "attack jackal")


def test_bodyguards_overlap_over_both_steps_and_count_misses():
    wall = foe("wall", "bodyguard 2", "ethereal 50")
    story = Story(DUELLIST, ally("archer", "ranged"), CRAB, wall, JACKAL, misses=(True, True))
    assert listed(story.fight) == ["attack crab by archer", "attack wall by archer"]
    assert story.play("attack wall").refusal("attack crab").facts["targets"] == ["wall"]
    assert "attack jackal by duellist" in listed(story.play("attack wall").fight)


def test_the_slow_wait_for_swift_opponents_only():
    story = Story(MASON, ally("cat", "swift"), foe("stoat", "swift"), JACKAL)
    assert story.refusal("attack stoat by mason").facts["first"] == ["stoat"]
    assert story.refusal("take jackal on mason").rule == "swift"
    story.play("take stoat on mason", "attack stoat by mason")
    assert story["cat"].attacks_left == 1


def test_swift_does_not_outrun_arrows():
    story = Story(hero("archer", "ranged"), foe("stoat", "swift"))
    assert listed(story.fight) == ["attack stoat by archer"]


def test_pierce_ignores_no_more_armor_than_there_is():
    story = Story(
        hero("monk", "pierce 2", damage=3, attacks=2), foe("a", armor=3), foe("b", armor=1)
    )
    assert story.play("attack a", "attack b").wounds_by("monk") == [2, 3]


def test_a_hunter_goes_for_a_hero_unless_a_bodyguard_applies():
    story = Story(MASON, PAGE, ally("squire", "bodyguard 1"), WISP)
    assert story.refusal("take wisp on mason").rule == "bodyguard"
    assert story.play("take wisp on squire").refusal("take wisp on page").rule == "hunter"


def test_regenerate_heals_at_the_end_of_each_round():
    story = Story(MASON, foe("troll", "regenerate 2", hp=20)).play("attack", "attack")
    assert story["troll"].wounds == 6
