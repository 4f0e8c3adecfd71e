"""Setup, the turn, elements, the end, decks, and what each seat knows."""

from collections import Counter

import pytest

from realm.core.errors import ImpossibleState, Refused
from realm.core.rng import Rng
from realm.tavern.horde.decks import deck_faults
from realm.tavern.horde.game import Horde
from realm.tavern.horde.state import Attack, HordeOptions, Play
from tests.helpers import content_from, legal
from tests.tavern.duels import play
from tests.tavern.horde.stories import CARDS, ELEMENTS, duel, monster, row

CHART = {
    "beast": ("plant water fairy", ""),
    "plant": ("water", "sky electricity"),
    "sky": ("fire", "beast"),
    "fire": ("plant ice metal electricity", ""),
    "metal": ("plant", "electricity"),
    "ice": ("water plant", "electricity"),
    "water": ("fire metal void", ""),
    "electricity": ("water sky", ""),
    "fairy": ("void", "sky"),
    "void": ("beast", "death"),
    "death": (ELEMENTS, ""),
}
TEN = tuple(ELEMENTS.split()[:10])


def started(seed=0, decks=(TEN, TEN), toml="", **options):
    return Horde.start(content_from(CARDS + toml), seed, HordeOptions(decks, **options))[0]


def test_a_coin_decides_who_starts_and_each_draws_three_at_full_strength():
    games = [started(seed) for seed in range(8)]
    assert {game.seat() for game in games} == {0, 1}
    for seat in (0, 1):
        assert (row(games[0], seat), row(games[0], seat, "pp")) == ([10] * 3, [6] * 3)
        assert len(games[0].state.sides[seat].deck) == 7


def test_a_turn_restores_two_pp_to_its_players_monsters_up_to_the_card():
    game = duel("dummy::1", "dummy::1 dummy::5", "end")
    assert (row(game, 0, "pp")[0], row(game, 1, "pp")) == (1, [3, 6, None])


def test_columns_move_in_any_order_and_the_turn_ends_with_the_last():
    game = duel("dummy dummy dummy", "giant", "use 3 hit a", "use 1 hit a")
    assert legal(game) == ["use 2 hit a", "end"]
    play(game, "use 2 hit a")
    assert game.seat() == 1


@pytest.mark.parametrize("attacker", CHART)
def test_the_element_chart(attacker):
    for target, (_, resists) in CHART.items():
        damage = 3 + 2 * (target in CHART[attacker][0].split()) - 2 * (attacker in resists.split())
        assert row(duel(attacker, target, "use 1 hit a"), 1)[0] == 10 - damage, target


def test_resistance_never_takes_damage_below_one():
    hit = play(duel("gnat", "plant"), "use 1 hit a")[1]
    assert (hit.atk, hit.resisted, hit.damage) == (2, 1, 1)


def test_a_player_with_none_in_play_and_none_to_draw_loses():
    game = duel("dummy dummy", "dummy:1 / dummy", "use 1 hit a")
    assert game.outcome(0) is None
    game = duel("brawler dummy", "dummy:1", "use 1 go a")
    assert (game.outcome(0), game.outcome(1), legal(game)) == ("won", "lost", [])


def test_both_running_out_at_once_is_a_draw():
    assert duel("self_destruct", "giant", "use 1 go a").outcome(0) == "draw"
    assert duel("dummy:1", "counter_attack:1", "use 1 hit a", "interrupt 1 go").outcome(1) == "draw"


def test_in_sudden_death_the_first_unfilled_slot_loses():
    sides = ("self_destruct dummy dummy", "dummy:1 dummy dummy")
    assert duel(*sides, "use 2 hit a").outcome(0) is None
    assert duel(*sides, "use 2 hit a", sudden_death=True).outcome(0) == "won"
    assert duel(*sides, "use 1 go a", sudden_death=True).outcome(0) == "draw"


def test_sudden_death_follows_the_setting_unless_the_game_says_otherwise():
    setting = "[settings.horde]\nsudden_death = true"
    assert started(toml=setting).state.sudden_death
    assert not started(toml=setting, sudden_death=False).state.sudden_death


def test_the_game_is_drawn_after_a_hundred_turns_each():
    game = duel("dummy", "dummy", *["end"] * 199)
    assert game.outcome(0) is None
    play(game, "end")
    assert game.outcome(0) == "draw"


def test_the_numbers_are_settings():
    settings = "super_attack = 3\nstrong = 0\npp_regain = 1"
    game = duel("blaze", "plant::0", "use 1 go a", settings=settings)
    assert (row(game, 1)[0], row(game, 1, "pp")[0]) == (1, 1)
    assert row(started(toml="[settings.horde]\ncolumns = 5"), 0) == [10] * 5


@pytest.mark.parametrize("line", ["USE 1 Hit B", "use 1 h b", "1 hit b"])
def test_a_move_may_be_typed_loosely(line):
    assert row(duel("dummy", "dummy dummy", line), 1) == [10, 7, None]


def test_pass_ends_a_turn_or_allows_an_attack():
    assert duel("dummy", "dummy", "pass").seat() == 1
    assert row(duel("dummy", "dodge", "use 1 hit", "pass"), 1)[0] == 7


@pytest.mark.parametrize(("level", "most"), [(1, 3), (2, 2), (3, 1)])
def test_a_deck_holds_fewer_copies_of_higher_levels(level, most):
    content = content_from(f"{CARDS}{monster('many')}level = {level}")
    assert deck_faults(content, ("many",) * most + TEN[most:]) == []
    [fault] = deck_faults(content, ("many",) * (most + 1) + TEN[most + 1 :])
    assert fault.facts == {"card": "many", "count": most + 1, "level": level, "most": most}


@pytest.mark.parametrize(
    ("decks", "rule"),
    [
        ((TEN, TEN[1:]), "deck_size"),
        ((("nobody", *TEN[1:]), TEN), "deck_unknown"),
        ((("dummy",) * 10, TEN), "deck_copies"),
        ((TEN, TEN, TEN), "deck_count"),
        ((TEN,), "no_decks"),
    ],
)
def test_an_illegal_deck_is_refused_with_its_rule(decks, rule):
    with pytest.raises(Refused) as refused:
        started(decks=decks)
    assert refused.value.rule == rule


def test_a_seat_learns_nothing_of_the_enemys_deck_or_of_its_own_order():
    game = started()
    other = game.clone()
    own, enemy = other.state.sides
    own.deck.reverse()
    enemy.deck = ["dummy", "giant", "gnat"] * 2 + ["blaze"]
    enemy.brought = tuple(sorted(enemy.shown() + enemy.deck))
    other.state.dice.next()
    other.verify()
    assert other.view(0) == game.view(0)
    assert other.imagine(0, Rng(1)).state == game.imagine(0, Rng(1)).state


def test_a_monster_seen_going_into_a_deck_is_remembered():
    game = duel("redraw / redraw", "dummy", "use 1 go")
    assert game.view(1)["sides"][0]["known"] == ["redraw"]
    assert game.imagine(1, Rng(0)).state.sides[0].deck == ["redraw"]


def test_random_games_with_every_action_stay_possible_from_both_seats():
    pool, endings = sorted(content_from(CARDS).horde_monster), Counter()
    for seed in range(25):
        rng = Rng(seed)
        decks = tuple(("giant", "giant", *rng.sample(pool, 8)) for _ in range(2))
        game = started(seed, decks, sudden_death=seed % 3 == 0)
        while game.legal():
            imagined = game.imagine(rng.below(2), rng)
            imagined.apply(rng.choice(imagined.legal()))
            imagined.verify()
            game.apply(rng.choice(game.legal()))
            game.verify()
        endings[game.state.ending] += 1
    assert endings["wiped_out"] > 10 and endings["sudden_death"] > 5


def first(state):
    return state.sides[0].slots[0]


@pytest.mark.parametrize(
    ("damage", "invariant"),
    [
        (lambda state: state.sides[0].deck.pop(), "every monster"),
        (lambda state: state.sides[0].discards.append("dummy"), "every monster"),
        (lambda state: state.sides[0].deck.append(state.sides[1].deck.pop()), "one for one"),
        (lambda state: state.sides[0].known.append("giant"), "known"),
        (lambda state: state.sides[0].slots.append(None), "a slot in each column"),
        (lambda state: state.sides.pop(), "two sides"),
        (lambda state: setattr(first(state), "card", "nobody"), "every monster"),
        (lambda state: setattr(first(state), "hp", 0), "1 HP"),
        (lambda state: setattr(first(state), "pp", 7), "0 PP"),
        (lambda state: setattr(first(state), "trapped_until", 9), "trap"),
        (lambda state: setattr(state, "active", 2), "seats"),
        (lambda state: setattr(state, "turn", 201), "limit"),
        (lambda state: setattr(state, "winner", 0), "winner"),
        (lambda state: setattr(state, "ending", "wiped_out"), "turn limit"),
        (lambda state: setattr(state, "attack", Attack([0])), "part of a move"),
        (lambda state: setattr(state, "move", Play(state.active, 7, "dummy", 0)), "column"),
        (lambda state: setattr(state, "move", Play(state.active, 0, "dummy", 0)), "in its slot"),
    ],
)
def test_an_impossible_state_is_rejected(damage, invariant):
    game = started()
    damage(game.state)
    with pytest.raises(ImpossibleState, match=invariant):
        game.verify()
