"""Names, backgrounds, traits and the spells that a caster learns."""

import pytest

from realm.adventure.game import Adventure
from realm.adventure.heroes.sheet import holds, sheet
from realm.adventure.options import AdventureOptions
from realm.adventure.rules.context import Context
from realm.core.errors import RealmError, Refused
from realm.storage.phrases import parse_condition, parse_effect
from tests.adventure.rules.test_vocabulary import enact
from tests.adventure.vale import begin, told
from tests.helpers import legal, play

SPELLS = "".join(
    f'[spell.{key}]\nname = "S"\nwits = {wits}\n{use} = ["heal 1"]\n'
    for key, wits, use in [
        ("spark", 1, "fight"), ("bolt", 2, "fight"), ("doom", 5, "fight"), ("balm", 1, "field"),
    ]
)  # fmt: skip
PACK = f"""{SPELLS}
[background.heir]
name = "Heir"
do = ["gold 5"]

[background.smith]
name = "Smith"
rules = [{{ do = ["strength 1"] }}]

[trait.idle]
name = "Idle"
when = "rest"
if = ["not night"]
times = 4

[trait.lame]
name = "Lame"
scar = true
days = 2
rules = [{{ do = ["agility -1"] }}]

[hero.mage]
name = "Mage"
hp = 9
wits = 2
spells = ["spark"]
learns = ["bolt", "doom", "balm"]
background = "heir"
rules = [{{ when = "trait", do = ["fame 1"] }}, {{ if = ["health <= 3"], do = ["hp 2"] }}]
"""


def start(*heroes, **options):
    return begin(PACK, *heroes or ["mage"], campaign="endless", **options)


def true(game, condition):
    return holds(game, Context(game.hero), (parse_condition(condition),))


def test_a_hero_has_the_usual_background_unless_another_is_picked():
    usual, picked = start(), start(backgrounds=("smith",))
    assert (usual.gold, sheet(usual, usual.hero).strength) == (15, 0)
    assert (picked.gold, sheet(picked, picked.hero).strength) == (10, 1)
    assert true(picked, "background smith") and not true(picked, "background heir")
    assert true(picked, "hero mage") and not true(picked, "hero mason")


def test_a_name_is_tidied_and_kept_as_text():
    game = start("mage", "mason", names=("  Zoe\u0308\t[b] {x} ",))
    assert [hero.name for hero in game.state.heroes] == ["Zo\u00eb [b] {x}", ""]


@pytest.mark.parametrize(
    ("options", "rule"),
    [
        ({"names": ("x" * 25,)}, "long_name"),
        ({"names": ("a\x1b[2J",)}, "unprintable_name"),
        ({"names": ("a\u202eb",)}, "unprintable_name"),
        ({"names": ("mason",)}, "name_twice"),
        ({"names": ("a", "b", "c")}, "more_than_heroes"),
        ({"backgrounds": ("nun",)}, "unknown_entry"),
    ],
)
def test_a_bad_name_or_background_is_refused(options, rule):
    with pytest.raises(Refused) as caught:
        start("mage", "mason", **options)
    assert caught.value.rule == rule


def test_a_trait_is_earned_by_the_deeds_that_count_and_only_once():
    game = start()
    game.do(*["rest"] * 4)
    assert not true(game, "trait idle")
    assert len(told(game.do(*["rest"] * 8), "became")) == 1
    assert true(game, "trait idle") and game.state.tally["fame"] == 1


def test_a_deed_is_its_heros():
    game = start("mage", "mason")
    game.do(*["rest", "go 1a", "rest", "go town"] * 3)
    assert [list(hero.traits) for hero in game.state.heroes] == [["idle"], []]


def test_a_scar_has_rules_and_a_term_of_days():
    game = start("dancer")
    enact(game, "trait lame")
    game.do(*["go 1a", "go town"] * 3, "go 1a")
    assert true(game, "scars = 1") and sheet(game, game.hero).agility == 1
    game.do("go town")
    assert true(game, "scars = 0") and sheet(game, game.hero).agility == 2


def test_a_trait_can_be_shed():
    game = start()
    enact(game, "trait lame", "shed lame")
    assert not game.hero.traits


def test_hit_points_may_depend_on_health():
    game = start()
    enact(game, "wound 6")
    assert true(game, "health = 5")


def test_a_caster_picks_a_spell_within_their_wits_at_each_level():
    game = start()
    enact(game, "xp 6")
    game.do("learn strength")
    assert (game.asked, game.task.cards) == ("study", ("bolt", "balm"))
    game.do("study balm")
    assert true(game, "knows balm") and not true(game, "knows bolt")


def test_a_lesson_can_be_given_between_levels():
    game = start()
    enact(game, "study")
    game.task.run(game)
    game.changed().do("study bolt")
    assert true(game, "knows bolt")


def test_a_charge_is_a_price():
    game = start()

    def refusal(*effects):
        refused = game.unaffordable(Context(game.hero), tuple(map(parse_effect, effects)))
        return refused and refused.rule

    assert refusal("cast spark", "gold 1") is None
    assert refusal("cast spark", "cast spark", "gold 1") == "spell_spent"
    assert refusal("cast bolt", "gold 1") == "spell_needed"
    enact(game, "cast spark")
    assert refusal("cast spark", "gold 1") == "spell_spent"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [('when = "hit"', "not a trigger of the world"), ("times = 2", "there is none")],
)
def test_a_trait_needs_a_deed_of_the_world(fields, cause):
    with pytest.raises(RealmError, match=cause):
        begin(f'[trait.odd]\nname = "Odd"\n{fields}')


@pytest.mark.parametrize("seed", range(4))
def test_a_level_offers_something_new_to_do(seed):
    plain = "".join(f'[perk.p{n}]\nname = "P"\nrules = [{{ do = ["hp 1"] }}]\n' for n in range(30))
    busker = (
        '[perk.busker]\nname = "B"\ntalents = ["busk"]\n[talent.busk]\nname = "B"\ndo = ["gold 1"]'
    )
    game = begin(plain + busker, seed=seed, campaign="endless")
    game.hero.level = 2
    enact(game, "xp 17")
    game.task.run(game)
    game.changed().do("learn busker", "do busk")
    assert game.gold == 11 and true(game, "perk busker")


def test_a_resource_must_be_each_heros_own():
    with pytest.raises(RealmError, match="cannot be a hero's resource"):
        begin('[counter.c]\nname = "C"\n[hero.h]\nname = "H"\nhp = 5\nresource = "c"')


def test_no_spell_of_base_buys_days_or_gold_again_after_a_rest(base):
    game = Adventure.start(base, 1, AdventureOptions(heroes=("conjuror",)))[0]
    game.hero.gains["wits"] = 9
    gainful = [k for k, s in base.spell.items() if {"days", "gold"} & {e.verb for e in s.field}]
    assert gainful
    game.hero.spells |= dict.fromkeys(gainful, 0)
    play(game, "rest")
    for key in gainful:
        play(game, f"cast {key}")
    play(game, "rest")
    assert not {f"cast {key}" for key in gainful} & set(legal(game))
