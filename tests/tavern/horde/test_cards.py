"""The shipped monsters, the lint that guards an author's, and the opponents."""

from collections import Counter

import pytest
from attrs import evolve

from realm.bots import choose
from realm.core.rng import Rng
from realm.model.horde import ACTIONS, HordeDeck, HordeMove
from realm.storage.packs import load_packs
from realm.storage.packs.playable.horde import faults
from realm.tavern.horde.game import Horde
from realm.tavern.horde.state import HordeOptions
from tests.helpers import content_from
from tests.tavern.horde.stories import CARDS, duel


@pytest.fixture(scope="module")
def tavern():
    return load_packs(["tavern"])


def test_the_tavern_covers_every_element_level_and_action(tavern):
    monsters = tavern.horde_monster.values()
    assert len(monsters) > 100 and len(Horde.ready_decks(tavern)) == 6
    assert len({(monster.element, monster.level) for monster in monsters}) == 11 * 3
    users = Counter(act for monster in monsters for move in monster.moves for act in move.do)
    assert all(users[action] >= 3 for action in ACTIONS)
    assert list(faults(tavern)) == []


def test_no_two_monsters_read_or_play_alike(tavern):
    monsters = tavern.horde_monster.values()
    plays = {(it.element, it.level, tuple(move.do for move in it.moves)) for it in monsters}
    assert len(plays) == len({monster.text for monster in monsters}) == len(monsters)


def test_seats_without_a_deck_get_different_ready_ones(tavern):
    pairs = [Horde.start(tavern, seed, HordeOptions())[0].state.sides for seed in range(30)]
    assert all(own.brought != enemy.brought for own, enemy in pairs)
    assert {own.brought for own, _ in pairs} == set(Horde.ready_decks(tavern).values())


def go(*actions, **fields):
    return HordeMove(name="Go", do=actions, **fields)


@pytest.mark.parametrize(
    ("moves", "complaint"),
    [
        ((), "at least one move"),
        ((go(),), "at least one action"),
        ((go("trap", pp=7),), "never has over 6"),
        ((go("summon"),), "name it with `monster`"),
        ((go("trap", monster="giant"),), "bring a monster"),
        ((go("redraw", "trap"),), "must come last"),
        ((go("dodge", "dodge"),), "one answer"),
        ((go("pp_gift"),), "is free"),
        ((go("trap"), go("dodge")), "both be typed `go`"),
    ],
)
def test_lint_names_a_faulty_move_and_the_engine_survives_it(moves, complaint):
    content = content_from(CARDS)
    faulty = evolve(content.horde_monster["dummy"], moves=moves)
    content = evolve(content, horde_monster={**content.horde_monster, "dummy": faulty})
    [(_, path, message)] = faults(content)
    assert path[:3] == ("horde_monster", "dummy", "moves") and complaint in message
    game, rng = Horde(content, duel("dummy dummy giant / dummy", "dummy gnat").state), Rng(1)
    while game.legal():
        game.apply(rng.choice(game.legal()))
    assert game.outcome(0)


def test_lint_names_the_rule_that_a_ready_deck_breaks():
    deck = HordeDeck(id="mob", name="Mob", cards={"dummy": 10})
    [(severity, path, message)] = faults(evolve(content_from(CARDS), horde_deck={"mob": deck}))
    assert (severity, path) == ("error", ("horde_deck", "mob", "cards"))
    assert "at most 3 of each level 1" in message


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_a_bot_takes_a_kill_and_dodges_a_fatal_blow(bot):
    assert str(choose(duel("dummy", "dummy giant:3"), bot, Rng(0))) == "use 1 hit b"
    assert str(choose(duel("dummy", "dodge:3", "use 1 hit a"), bot, Rng(0))) == "interrupt 1 go"


def test_only_the_expert_sees_a_win_that_takes_two_columns():
    game = duel("power_up:1 super_attack:1", "giant:10")
    assert str(choose(game, "greedy", Rng(0))) != "use 1 go 2"
    assert str(choose(game, "expert", Rng(0))) == "use 1 go 2"
