"""Summons held by focus, what follows a status, and sizes that the fight measures."""

import pytest

from realm.adventure.fights.muster import muster
from realm.combat.forecast import forecast
from realm.combat.shortcuts import Shortcuts
from realm.core.moves import Move
from tests.adventure.vale import begin, only, told
from tests.combat.brute import brute_force, foretold, with_tricks_summed

CARDS = """
[action.whistle]
name = "Whistle"
target = "self"
charges = 1
fight = ["call stoat"]
steps = [{ to = "called", do = ["status lent"] }]

[status.lent]
name = "Lent"
focus = 100
after = ["rout"]

[action.brace]
name = "Brace"
target = "self"
free = true
charges = 1
tags = ["magic"]
fight = ["status braced"]

[status.braced]
name = "Braced"
focus = 1

[status.dazed]
name = "Dazed"
after = ["status dazed", "lift dazed"]

[monster.dazer]
name = "Dazer"
danger = 1
damage = 0
hp = 9
rules = [{ when = "fight_start", to = "foes", do = ["status dazed", "lift dazed"] }]

[spell.trick]
name = "Dart"
wits = 0
fight = ["wound 2"]

[status.leeched]
name = "Leeched"
rules = [{ when = "wounded", to = "giver", do = ["armor caused"] }]

[monster.post]
name = "Post"
danger = 1
damage = 2
hp = 12
keywords = ["hunter"]
"""


def fight(foes, rules="", actions=""):
    charm = f'[item.charm]\nname = "Charm"\nclass = "1B"\nrules = [{rules}]\nactions = [{actions}]'
    game = begin(CARDS + charm, "mason").carrying("charm")
    game.hero.spells["trick"] = 0
    return muster(game, [game.hero], foes)


def use(state, card):
    return state.play(state.admit(Move.of("use", card)), lambda weights: 0)


def test_a_summons_goes_when_its_caller_is_wounded():
    state, _ = fight(["post"], actions='"whistle"')
    events = use(state, "whistle")
    while not told(events, "changed_side"):
        events += state.play(state.moves()[0], lambda _: 0)
    assert only(events, "changed_side").who == "stoat" and state.wounds[0]


def test_a_summons_goes_when_its_caller_holds_something_else():
    state, _ = fight(["statue"], actions='"whistle", "brace"')
    events = use(state, "whistle")
    while all(move.arg != "brace" for move in state.moves()):
        events += state.play(state.moves()[0], lambda _: 0)
    assert not told(events, "changed_side")
    assert only(use(state, "brace"), "changed_side").who == "stoat"


def test_a_status_whose_end_ends_it_again_does_not_go_on_for_ever():
    _, events = fight(["dazer"])
    assert [e.change for e in told(events, "status_changed")] == ["gained", "lost"] * 2


def test_one_status_can_be_defied():
    _, events = fight(["dazer"], '{ do = ["defy dazed 100"] }')
    assert only(events, "status_changed").change == "resisted"


def test_a_rule_can_follow_an_action():
    rule = '{ when = "acted", if = ["blow magic"], to = "foes", do = ["wound 3"] }'
    state, _ = fight(["post"], rule, '"brace"')
    assert only(use(state, "brace"), "fight_effect").change == 3


@pytest.mark.parametrize(
    ("rule", "wounds", "attacks"),
    [
        ('do = ["potency 3"]', [5, 0], 0),
        ('do = ["quickened"]', [2, 0], 1),
        ('when = "acted", to = "flank", do = ["echo"]', [2, 2], 0),
    ],
)
def test_a_spell_can_be_made_stronger_quicker_or_double(rule, wounds, attacks):
    state, _ = fight(["post", "statue"], f"{{ {rule} }}")
    events = state.play(state.admit(Move.of("cast", "trick", on="post")), lambda _: 0)
    assert state.wounds[1:] == wounds and (not told(events, "round_start")) == attacks


def test_a_status_can_reach_its_giver():
    state, _ = fight(["post"], '{ when = "fight_start", to = "foes", do = ["status leeched"] }')
    state.play(state.admit(Move.of("cast", "trick")), lambda _: 0)
    assert state.armor[0] == 1 + 2


@pytest.mark.filterwarnings("ignore:Using `assume`")
@pytest.mark.parametrize(
    ("rule", "left"),
    [
        ('when = "attack", do = ["damage foes*2"]', 3),
        ('when = "attack", do = ["damage -foes"]', 9),
        ('when = "hit", to = "other", do = ["wound caused/2"]', 5),
        ('when = "hit", to = "other", do = ["wound strength*2+1"]', 2),
    ],
)
def test_a_fight_measures_a_size_and_the_forecast_follows(rule, left):
    state, _ = fight(["post", "stoat"], f"{{ {rule} }}")
    assert Shortcuts(state).understood == ("strength" in rule)
    assert foretold(state, forecast(state, 20_000)) == with_tricks_summed(
        brute_force(state, {}, 1500)
    )
    state.play(next(m for m in state.moves() if "post" in m.words()), lambda _: 0)
    assert state.hp_left(1) == left
