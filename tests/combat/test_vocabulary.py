"""Every trigger, condition and effect that a fight reads, and who a rule reaches."""

import pytest

from tests.combat.field import MASON, PAGE, Story, ally, foe, hero, rule

POST = foe("post", hp=50, attacks=0)


def wounds(story):
    return {member.name: member.wounds for member in story.fight.members() if member.wounds}


@pytest.mark.parametrize(
    ("do", "field", "value"),
    [
        ("hp 2", "hp", 12),
        ("hp -20", "hp", 1),
        ("attacks 2", "attacks", 3),
        ("attacks -2", "attacks", 1),
        ("damage 2", "damage", 3),
        ("damage -2", "damage", 0),
        ("armor 2", "armor", 2),
        ("pierce 1, pierce 2", "pierce", 3),
        ("bodyguard 2, bodyguard 1", "bodyguard", 2),
        ("melee, ranged", "ranged", False),
        ("strength 3", "damage", 1),
    ],
)
def test_standing_effects(do, field, value):
    assert getattr(Story(MASON, foe("imp", rule("always", do)))["imp"], field) == value


def test_a_standing_bonus_is_a_reason_in_the_blow():
    story = Story(
        hero("monk", rule("always", "damage 4, armor 7")),
        foe("imp", rule("always", "armor 1, damage 1", source="monster imp")),
    )
    blow = story.play("attack").told("attack")[0]
    reasons = [(one.stat, one.amount, one.source) for one in blow.modifiers]
    assert (reasons, blow.wounds) == ([("damage", 4, "charm"), ("armor", 1, "imp")], 4)


def test_a_heros_own_hit_points_are_not_counted_twice():
    story = Story(hero("monk", rule("always", "hp 3", who="side")), MASON, PAGE, POST)
    assert [member.hp for member in story.fight.members()] == [10, 13, 6, 50]


@pytest.mark.parametrize(
    ("who", "armored"),
    [
        ("self", ["monk"]),
        ("allies", ["page"]),
        ("side", ["monk", "page"]),
        ("foes", ["post"]),
        ("all", ["monk", "page", "post"]),
    ],
)
def test_who_has_a_rule(who, armored):
    story = Story(hero("monk", rule("always", "armor 1", who=who)), PAGE, POST)
    assert [member.name for member in story.fight.members() if member.armor] == armored


def test_tagged_asks_about_whoever_has_the_rule():
    ward = rule("always", "armor 1", "tagged undead", who="all")
    story = Story(hero("monk", ward), POST, foe("ghoul", tags=("undead",)))
    assert [member.armor for member in story.fight.members()] == [0, 0, 1]


def test_a_terrain_counts_once_however_many_heroes_stand_in_it():
    mire = [
        rule("always", "damage 1, hp 1", who="all", source="terrain mire"),
        rule("always", "damage 1, hp 1", who="all", source="terrain mire"),
        rule("fight_start", "wound 1", to="foes", source="terrain mire"),
    ]
    story = Story(hero("a", *mire), hero("b", *mire), POST)
    assert [(m.damage, m.hp) for m in story.fight.members()] == [(3, 10), (3, 10), (3, 52)]
    assert wounds(story) == {"post": 1}


def test_of_one_keyword_aura_the_highest_counts():
    def captain(name, x):
        return foe(name, rule("always", f"damage {x}", who="allies", source="keyword leader"))

    story = Story(MASON, captain("a", 1), captain("b", 3), foe("c"))
    assert [story[name].damage for name in "abc"] == [4, 2, 4]


def test_world_triggers_stay_out_of_fights():
    assert wounds(Story(hero("monk", rule("dawn", "wound 3", "night")), POST).play("attack")) == {
        "post": 1
    }


@pytest.mark.parametrize(
    ("mine", "its", "expected"),
    [
        ("damage 2", "damage -1", 4),
        ("damage -9", "armor 0", 0),
        ("armor -1", "armor 2", 2),
        ("armor -9", "armor 0", 5),
        ("pierce 1", "armor 0", 4),
        ("cap 2", "cap 1", 1),
    ],
)
def test_both_parties_change_a_blow(mine, its, expected):
    story = Story(
        hero("monk", rule("attack", mine), damage=5), foe("imp", rule("defend", its), armor=2)
    )
    assert story.play("attack").wounds_by("monk") == [expected]


def test_two_chances_to_miss_compound():
    story = Story(hero("monk", rule("attack", "miss 50")), foe("imp", "ethereal 50"), misses=[True])
    assert story.play("attack").dice.asked == [75]


@pytest.mark.parametrize(
    ("condition", "me", "foes", "expected"),
    [
        ("round >= 2", {}, [POST], [1, 2]),
        ("bloodied", {"wounds": 4}, [foe("imp")], [1, 2]),
        ("outnumbered", {}, [foe("imp", hp=1), POST], [2, 1]),
        ("against undead", {}, [foe("imp", hp=1), foe("ghoul", tags=("undead",))], [1, 2]),
        ("against_bloodied", {}, [foe("imp", wounds=4)], [1, 2]),
        ("not shot", {}, [POST], [2, 2]),
        ("round = 1, shot", {}, [POST], [1, 1]),
    ],
)
def test_conditions(condition, me, foes, expected):
    story = Story(hero("monk", rule("attack", "damage 1", condition), **me), *foes).finish()
    assert story.wounds_by("monk")[:2] == expected


def test_shot_is_about_the_attacker():
    cover = foe("imp", rule("defend", "armor 1", "shot"))
    story = Story(hero("archer", "ranged"), PAGE, cover).play("attack", "attack")
    assert story.blows() == [("archer", "imp", 0), ("page", "imp", 1)]


def test_an_effect_at_the_start_can_end_the_fight():
    story = Story(hero("monk", rule("fight_start", "wound 50", to="foes")), POST)
    assert [e.type for e in story.events] == ["fight_start", "fight_effect", "killed", "fight_end"]
    assert (story.told("fight_effect")[0].source, story.fight.result) == ("charm", "won")


def test_hit_needs_wounds():
    leech = hero("monk", rule("hit", "heal 2"), wounds=5, attacks=2)
    story = Story(leech, foe("wall", armor=5, attacks=0), POST)
    assert story.play("attack wall")["monk"].wounds == 5
    assert story.play("attack post")["monk"].wounds == 3


def test_thorns_prick_even_in_death_and_never_each_other():
    thorns = rule("hurt", "wound 2", to="other")
    story = Story(hero("monk", thorns), foe("briar", thorns, hp=1), POST).play("attack briar")
    assert wounds(story) == {"monk": 2, "briar": 1}


def test_kill_is_for_attacks_that_kill():
    story = Story(
        hero("monk", rule("kill", "damage 2")), foe("imp", hp=2, attacks=0), POST
    ).finish()
    assert story.wounds_by("monk")[:3] == [1, 1, 3]
    assert story.told("attack")[2].modifiers[0].amount == 2


def test_deaths_can_chain_and_a_hero_who_falls_with_the_last_foe_has_lost():
    keg = foe("keg", rule("death", "wound 1", to="side"), rule("death", "wound 5", to="foes"), hp=1)
    story = Story(hero("monk"), keg, keg).play("attack keg-1")
    assert [event.who for event in story.told("killed")] == ["keg-1", "keg-2", "monk"]
    assert story.fight.result == "lost"


def test_the_dead_do_not_heal():
    story = Story(MASON, foe("imp", "regenerate 5", rule("death", "heal 5"), hp=5), POST)
    assert not story.play("attack imp")["imp"].alive


@pytest.mark.parametrize(("aim", "beside"), [("a", "b"), ("b", "c"), ("c", "b")])
def test_a_flank_is_the_next_in_line_or_else_the_one_before(aim, beside):
    story = Story(hero("monk", rule("hit", "wound 3", to="flank"), attacks=2), *map(foe, "abc"))
    assert wounds(story.play(f"attack {aim}")) == {aim: 1, beside: 3}


def test_a_strike_meets_ambush_and_armor_and_a_wound_neither():
    opening = rule("fight_start", "wound 2, strike 5", to="foes")
    story = Story(hero("monk", opening), foe("imp", "ambush 1", armor=3))
    assert [event.change for event in story.told("fight_effect")] == [2, 1]
    assert story["imp"].statuses["ambush"] == 0


def test_the_strongest_poison_bites_each_round_before_healing():
    fangs = rule("hit", "poison 3, poison 1", to="other")
    story = Story(hero("monk", fangs), foe("troll", "regenerate 1", hp=7, attacks=0))
    assert story.play("attack")["troll"].wounds == 3
    assert story.play("attack").fight.result == "won"


def test_stuns_do_not_add_up():
    club = hero("monk", rule("hit", "stun 1", to="other"), attacks=2)
    story = Story(club, foe("imp", attacks=3)).play("attack", "attack")
    assert story.wounds_by("imp") == [1, 1]


def test_a_stun_lasts_into_later_rounds():
    story = Story(hero("monk", rule("fight_start", "stun 3", to="foes")), foe("imp", attacks=2))
    assert story.refusal("take imp").rule == "stunned"
    story.play("attack", "attack", "attack")
    assert [blow.round for blow in story.told("attack") if blow.attacker == "imp"] == [2, 3, 3]


def test_a_lasting_change_is_one_reason_however_often_it_comes():
    acid = hero("monk", rule("hit", "armor -1", to="other"), damage=4, attacks=3)
    story = Story(acid, ally("page"), foe("imp", armor=3)).play(*["attack by monk"] * 3)
    assert story.wounds_by("monk") == [1, 2, 3]
    assert [modifier.amount for modifier in story.told("attack")[-1].modifiers] == [-2]
