"""Opponents, their purses and memories, and matches for stakes."""

import pytest

from realm.adventure.heroes.sheet import holds
from realm.adventure.rules.context import Context
from realm.adventure.taverns.opponents import purse
from realm.bots import choose
from realm.core.games import TAVERN_GAMES
from realm.core.rng import Rng
from realm.storage.packs.problems import PackError
from realm.storage.phrases import parse_condition
from tests.adventure.taverns.inn import at_inn, enact, inn, lose, play_out, win
from tests.adventure.vale import only, told
from tests.helpers import legal


def true(game, *conditions):
    return holds(game, Context(game.hero), [parse_condition(c) for c in conditions])


def said(events):
    return [event.text for event in told(events, "table_talk")]


def tomorrow(game):
    game.wait_until(game.day + 1)
    return game


def test_a_challenge_costs_nothing_until_the_hero_sits_down():
    game = at_inn()
    game.do("challenge ada at atlantis")
    assert legal(game) == ["sit", "autoplay", "decline"]
    assert game.view(0)["stakes"] == {"opponent": "ada", "match": None, "stake": 4, "winnings": 4}
    game.do("decline", "challenge ada", "sit")
    assert (game.state.turn, game.gold) == (1, 10)
    lose(game)
    assert (game.state.turn, game.gold, purse(game, "ada")) == (2, 6, 10)
    assert game.refusal("challenge ada").rule == "one_wager"
    assert game.refusal("sit").rule == "no_invitation"


def test_an_opponent_remembers_the_last_game():
    game = at_inn()
    assert said(game.do("challenge ada", "sit")) == ["Sit."] and said(lose(game)) == ["Mine."]
    assert true(game, "lost_last ada", "losses ada = 1", "not beaten ada", "regard ada = 2")
    assert true(game, "not knows_tell ada", "champions = 0")
    assert said(tomorrow(game).do("challenge ada", "sit")) == ["Again?"]
    events = win(game)
    assert said(events)[-1] == "Yours." and len(set(said(events))) == len(said(events)) > 1
    assert only(events, "tell").opponent == "ada"
    assert true(game, "won_last ada", "wins ada = 1", "beaten ada", "regard ada = 1")
    assert true(game, "knows_tell ada", "champions = 1")
    assert said(tomorrow(game).do("challenge ada", "sit")) == ["Revenge."]
    lose(game)
    assert true(game, "regard ada = 1", "beaten ada")
    game.verify()


def test_a_purse_runs_out_and_refills_only_from_savings():
    game, stakes = at_inn(), []
    for _ in range(5):
        events = game.do("challenge ada", "sit")
        stakes.append(only(events, "wager").stake)
        win(game)
        tomorrow(game)
    assert stakes == [4, 4, 1, 0, 0] and said(events) == ["For love."]
    assert game.gold == 10 + 6 + 3 and true(game, "purse ada = 0")


def test_strangers_lose_only_so_much():
    game = at_inn("[settings.town]\npurse = 4\n")
    for _ in range(2):
        game.do("wager atlantis")
        win(game)
        tomorrow(game)
    assert game.gold == 14 and game.refusal("wager atlantis").rule == "no_takers"
    assert enact(game, "wager atlantis").asked == "move" and "wager lanes for card" in legal(game)


def test_a_wager_that_a_rule_proposes_can_be_declined():
    game = enact(at_inn(), "wager lanes")
    game.do("decline")
    assert (game.asked, game.gold, game.state.wager_day) == ("move", 10, 0)


def test_a_match_is_for_its_stakes_and_is_won_once():
    game = at_inn()
    assert "challenge ada for bow" not in legal(game)
    game.carrying("vest", "vest").do("challenge ada for bow", "sit")
    lose(game)
    assert game.hero.bag == ["vest"] and game.gold == 10
    tomorrow(game).do("challenge ada for bow", "sit")
    win(game)
    assert sorted(game.hero.bag) == ["star-bow", "vest"] and true(game, "won bow", "marked archer")
    assert "challenge ada for bow" not in legal(tomorrow(game))
    assert legal(enact(game, "play bow")) == ["decline"]


def test_declining_has_its_effects_only_where_the_match_was_proposed():
    game = at_inn().carrying("vest")
    game.do("challenge ada for bow", "decline")
    assert true(game, "fame = 0")
    enact(game, "play bow", "fame 10")
    assert true(game, "fame = 0")
    game.do("decline")
    assert true(game, "fame = 11") and game.state.turn == 1


def test_a_match_that_repeats_gives_its_gold_once():
    mint = '[match.mint]\nname = "Mint"\nopponent = "ogre"\nrepeat = true\n'
    game = at_inn(mint + 'won = ["gold 50", "fame 1"]\nlost = ["gold 5"]\n')
    for finish in (win, win, lose, lose):
        enact(game, "play mint").do("sit")
        finish(game)
    assert game.gold == 65 and true(game, "fame = 2")


@pytest.mark.parametrize(
    ("finish", "fame", "notoriety", "after"),
    [(win, 2, 0, None), (lose, 0, 1, []), (None, 0, 0, ["try beg"])],
)
def test_a_match_decides_an_approach(finish, fame, notoriety, after):
    game = enact(at_inn(), "summon ogre")
    game.do("try cards")
    game.verify()
    game.do("sit" if finish else "decline")
    if finish:
        finish(game)
    assert true(game, f"fame = {fame}", f"notoriety = {notoriety}")
    tries = [move for move in legal(game) if move.startswith("try ")]
    assert (tries if game.state.battle else None) == after
    game.verify()


CIRCUIT = """
[ending.circuit]
name = "Champion"
text = "They carry you round the well."
won = true

[scene.crowned]
name = "Crowned"
text = "That is all of them."
when = "cards_won"
if = ["champions >= 1"]
do = ["ending circuit"]

[scene.pitied]
name = "Pitied"
text = "She buys you a drink."
when = "cards_lost"
about = "ada"
do = ["tell ada"]
"""


def test_a_circuit_has_its_own_ending():
    game = at_inn(CIRCUIT)
    game.do("challenge ada", "sit")
    assert only(lose(game), "tell").opponent == "ada"
    tomorrow(game).do("challenge ada", "sit")
    win(game)
    assert game.state.story.ending == "circuit" and game.outcome(0) == "won"


DEBT = """
[match.debt]
name = "Debt"
opponent = "ada"
offered = true
repeat = true
won = ["fame 1"]
lost = ["mark in-debt"]
"""


@pytest.mark.parametrize("need", ["beaten ada", "marked in-debt"])
def test_a_bot_plays_when_the_story_needs_a_win_or_a_loss(need):
    goal = '[campaign.cards]\nname = "Cards"\n[[campaign.cards.chapters]]\nname = "One"\n'
    content = inn(f'{DEBT}{goal}days = 12\ngoals = ["{need}"]\n')
    rules = type(at_inn())
    game, rng = rules.start(content, 1, rules.options_class(campaign="cards"))[0], Rng(0)
    while game.legal():
        game.apply(choose(game, "expert", rng))
    assert game.outcome(0) == "won"


@pytest.mark.parametrize("name", TAVERN_GAMES)
def test_a_game_is_played_out_unseen_by_house_rules(name):
    game = at_inn(heroes=("dancer", "mason"))
    game.do("rest", f"challenge ada at {name}", "autoplay")
    assert game.seat() == 1 and game.inner().state.variant == "house"
    game.verify()
    events = play_out(game)
    assert not [e for e in events if type(e).__module__.startswith("realm.tavern.")]
    assert game.gold - 20 == {"won": 4, "lost": -4, "draw": 0}[only(events, "wager_end").outcome]
    assert not told(events, "tell") and game.state.turn == 2


@pytest.mark.parametrize("name", ["lanes", "atlantis", "horde"])
def test_the_seat_that_plays_a_game_out_sees_the_cards_of_whoever_is_to_move(name):
    game, rng, movers = at_inn(), Rng(1), set()
    game.do(f"challenge ada at {name}", "autoplay")
    while len(movers) < 2:
        inner = game.inner()
        movers.add(inner.seat())
        assert game.view(1)["wager"] == {"game": name, **inner.view(inner.seat())}
        assert game.view(0)["wager"] == {"game": name, **inner.view(0)}
        assert game.imagine(1, rng).legal() == game.legal()
        game.apply(choose(game, "random", rng))


def test_at_gambit_the_opponent_sets_the_limit():
    game, events = at_inn(), []
    game.do("challenge ada at gambit", "sit")
    while game.seat():
        events += game.apply(choose(game, "greedy", Rng(0)))
    state = game.inner().state
    assert state.limit == only(events, "score_set").score and not state.discards
    game.verify()


def test_the_dead_do_not_play():
    game = enact(at_inn().carrying("vest"), "dies ada")
    assert not [move for move in legal(game) if move.startswith("challenge")]
    assert enact(game, "play bow").refusal("sit").rule == "opponent_dead"


@pytest.mark.parametrize("fate", ["dies bram", "depart bram", "mark away", "ally bram"])
def test_a_person_who_is_not_there_is_on_no_bench(fate):
    bram = (
        '[ally.bram]\nname = "Bram"\ncost = 1\ndamage = 1\nhp = 3\n[settings.town]\nbenches = 9\n'
    )
    game = at_inn(bram + '[person.bram]\nname = "Bram"\nally = "bram"\nif = ["not marked away"]\n')
    assert "hire bram" in legal(game)
    view = enact(game, fate).view(0)
    assert "bram" not in [*view["here"]["hirelings"], *view["town"]["hirelings"]]
    assert game.refusal("hire bram").rule == "not_for_hire"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("games = []", "they play nothing"),
        ('games = ["lanes"]\nleanings = ["hasty", "timid"]', "nobody is both"),
        ('games = ["lanes"]\nlane = 2', "`lane` counts only with"),
        ('games = ["lanes"]\nhorde_deck = "smithy"', "`horde_deck` counts only with"),
        ('games = ["lanes"]\nchampion = "town"', "already champion of `town`"),
        ('games = ["lanes"]\n[match.m]\nname = "M"\nopponent = "x"\ngame = "horde"', "plays only"),
        ('games = ["lanes"]\n[match.m]\nname = "M"\nopponent = "x"\noffered = true', "nowhere"),
        (
            'games = ["lanes"]\n[match.m]\nname = "M"\nopponent = "x"\ndeclined = ["play m"]',
            "declining comes round",
        ),
    ],
)
def test_a_faulty_opponent_or_match_is_refused(fields, cause):
    with pytest.raises(PackError, match=cause):
        inn(f'[opponent.x]\nname = "X"\n{fields}\n')
