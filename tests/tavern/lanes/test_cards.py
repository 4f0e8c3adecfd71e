"""The shipped cards, the checks that guard an author's, and the opponents."""

from typing import get_args

import pytest
from attrs import evolve, fields

from realm.bots import choose
from realm.bots.lanes.evaluator import FEATURES, features
from realm.bots.lanes.weights import BY_FEATURE
from realm.core.rng import Rng
from realm.model.lanes import LanesDeck, LanesEffect, LanesKeyword, LanesObjective, LanesTrigger
from realm.prose.lanes import brief, card_text, effect_lines
from realm.storage.packs import load_packs
from realm.storage.packs.playable.lanes import faults
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.state import LanesOptions
from tests.helpers import content_from
from tests.tavern.duels import play
from tests.tavern.lanes.stories import CARDS, base, creature, duel


@pytest.fixture(scope="module")
def tavern():
    return load_packs(["tavern"])


def test_the_tavern_uses_every_keyword_trigger_and_field(tavern):
    cards = tavern.lanes_card.values()
    assert len(cards) >= 60 and len(Lanes.ready_decks(tavern)) == 4
    assert {word for card in cards for word in card.keywords} == set(get_args(LanesKeyword))
    effects = [effect for card in cards for effect in card.effects]
    assert {effect.when for effect in effects} == set(get_args(LanesTrigger))
    assert all(any(getattr(it, field.name) for it in effects) for field in fields(LanesEffect))
    assert list(faults(tavern)) == []


def test_no_two_cards_read_or_play_alike(tavern):
    cards = tavern.lanes_card.values()
    plays = {tuple(card_text(card)) for card in cards}
    assert len(plays) == len({card.text for card in cards}) == len(cards)


def test_a_pack_adds_a_card_and_an_objective_that_play_beside_the_taverns(tavern):
    moat = '[lanes_objective.moat]\nname = "Moat"\neffects = [{ when = "turn_end", blast = 5 }]\n'
    content = content_from(moat + creature("newt"), ("tavern",))
    deck = ("newt", *next(iter(Lanes.ready_decks(tavern).values()))[1:])
    game, _ = Lanes.start(content, 0, LanesOptions((deck, deck)))
    state = game.state
    state.objectives, state.sides[state.first].hand = ("moat", None, None), ["newt"]
    play(game, "summon newt d1", "end")
    assert base(game, 1 - state.first) == (0, 19)


@pytest.mark.parametrize("field", [field.name for field in fields(LanesEffect)][3:])
def test_each_field_of_an_effect_is_worded_in_full_and_in_brief(field):
    value = {"grant": "flank", "destroy": True, "recall": True}.get(field, 7)
    effect = LanesEffect(to="enemy", **{field: value})
    [full] = effect_lines(evolve(content_from(CARDS).lanes_card["sap"], effects=(effect,)))
    for text in (full.lower(), brief([effect], timed=False)):
        assert text and text != "nothing." and (value is True or str(value) in text)


def test_a_card_is_worded_from_its_fields():
    content = content_from(CARDS)
    assert card_text(content.lanes_card["priest"]) == [
        "1 energy, attack 3, health 5",
        "As your turn ends: if you control the lane, gain 1 ritual.",
    ]


def changed(key, **fields):
    content = content_from(CARDS)
    card = evolve(content.lanes_card[key], **fields)
    return evolve(content, lanes_card={**content.lanes_card, key: card})


@pytest.mark.parametrize(
    ("key", "effects", "complaint"),
    [
        ("spark", [], "needs effects"),
        ("spark", [{}], "does nothing"),
        ("spark", [{"damage": 1}], "say which with `to`"),
        ("spark", [{"to": "all", "draw": 1}], "does nothing to them"),
        ("spark", [{"to": "all", "destroy": True, "recall": True}], "both destroyed and"),
        ("spark", [{"when": "death", "draw": 1}], "only as it is played"),
        ("spark", [{"to": "self", "heal": 1}], "not a creature"),
        ("spark", [{"to": "enemy", "damage": 1}, {"to": "friend", "heal": 1}], "not both"),
        ("spark", [{"to": "facing", "damage": 1}], "has a lane only"),
        ("ghoul", [{"to": "enemy", "damage": 1}], "only a spell picks"),
        ("ghoul", [{"when": "death", "to": "self", "heal": 1}], "left its slot"),
    ],
)
def test_a_faulty_effect_is_named(key, effects, complaint):
    content = changed(key, effects=tuple(LanesEffect(**effect) for effect in effects))
    [(severity, path, message)] = faults(content)
    assert (severity, path[:2]) == ("error", ("lanes_card", key)) and complaint in message


def test_a_faulty_spell_objective_or_deck_is_named():
    content = evolve(
        changed("spark", attack=1),
        lanes_objective={
            "pit": LanesObjective(id="pit", name="Pit", effects=(LanesEffect(draw=1),))
        },
        lanes_deck={"mob": LanesDeck(id="mob", name="Mob", cards={"dummy": 20})},
    )
    spell, objective, deck = (message for _, _, message in faults(content))
    assert "add health" in spell and "needs `when`" in objective and "20 of dummy" in deck


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_a_bot_takes_a_win_and_blocks_a_fatal_blow(bot):
    low = {"life": 3, "barrier": 0}
    assert str(choose(duel("o1=flank", "d1=giant", theirs=low), bot, Rng(0))) == "attack o1 d2"
    assert str(choose(duel("/ gnat", "o3=dummy", ours=low), bot, Rng(0))) == "summon gnat d3"


def test_only_the_expert_spends_a_card_to_afford_another():
    game = duel("/ ale arrows", "o1=giant", ours={"energy": 0, "life": 1}, theirs={"life": 1})
    assert str(choose(game, "greedy", Rng(0))) == "end"
    assert str(choose(game, "expert", Rng(0))) == "cast ale"


def test_the_expert_prefers_a_sure_win_to_one_that_needs_a_draw():
    game = duel("/ pact arrows / arrows", ours={"energy": 2}, theirs={"life": 1})
    assert str(choose(game, "expert", Rng(0))) == "cast arrows"


def test_each_of_the_experts_weights_belongs_to_the_feature_of_its_name():
    game = duel("o1=flying o2=flank d3=riposte / idol spark", "d1=dummy d2=gnat o3=giant")
    seen = dict(zip(FEATURES, features(game, 0), strict=True))
    expected = {
        "life": 20,
        "cost of spells": 1,
        "ritual lacking": 2,
        "attack": 6,
        "flying attack": 3,
        "defenders about to die": 1,
        "threat": 3,
        "damage blocked in two turns": 8,
        "defenders riposte": 3,
    }
    assert {name: seen[name] for name in expected} == expected
    assert tuple(BY_FEATURE) == FEATURES
