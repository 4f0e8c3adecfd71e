"""House rules: each is honoured, said on the screen, saved, and changed by a pack."""

import pytest

import realm
from realm.authoring.check import check_packs
from realm.bots import choose
from realm.bots.horde import Trials, at_a_glance, material
from realm.core.errors import Refused
from realm.core.games import DUELS, TAVERN_GAMES, game_class
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.present.playing import Playing
from realm.present.presenters import presenter_class, worded
from realm.present.tavern.lessons import taught
from realm.present.text import spoken
from realm.prose.house import house_text
from realm.storage.packs import load_packs
from realm.storage.packs.data import content_json
from realm.tavern.duels import duel_class
from realm.tavern.variants import under
from tests.helpers import content_from, write_pack
from tests.present.tavern.kit import heard, said
from tests.tavern.atlantis.stories import dive, powers
from tests.tavern.duels import play, refusal
from tests.tavern.horde.stories import duel

WALKING = "[settings.atlantis]\nfree_steps = 1\nplague = 1"


@pytest.fixture(scope="module")
def tavern():
    return load_packs(["tavern"])


def begun(content, name, variant="house", seed=1, **options):
    rules = game_class(name)
    return rules.start(content, seed, rules.options_class(variant=variant, **options))


def shown(game):
    presenter = presenter_class(game.name)(game.in_force())
    presenter.viewer = game.seat()
    return presenter


@pytest.mark.parametrize(
    ("variant", "barrier", "energy"), [("plain", 4, [1, 1, 2, 2]), ("house", 7, [1, 2, 2, 2])]
)
def test_the_second_player_of_lanes_is_paid_once(tavern, variant, barrier, energy):
    game, _ = begun(tavern, "lanes", variant)
    sides, first, had = game.state.sides, game.state.first, []
    assert (sides[first].barrier, sides[1 - first].barrier) == (4, barrier)
    for _ in range(4):
        had.append(sides[game.seat()].energy)
        play(game, "end")
        game.verify()
    assert had == energy


def test_only_the_first_move_is_free_and_it_needs_no_spare_power():
    table = {"down": "e4=2H e3=3H", "deck": "", "settings": WALKING}
    assert powers(dive("2S / 3S", "move e4", **table)) == [4, 4]
    assert powers(dive("2S / 3S", "move e4", "move e3", **table)) == [3, 4]
    weak = dive("2S / 3S", "move e4", power=(1, 4), **table)
    assert refusal(weak, "move e3").rule == "low_power"
    assert powers(dive("2S / 3S", "move e4", "end", "end", "move e3", **table)) == [3, 2]


@pytest.mark.parametrize(("power", "left"), [(4, 3), (2, 1), (1, 1)])
def test_the_plague_takes_power_from_one_who_stays_but_never_the_last(power, left):
    game = dive("2S / 3S", "end", power=(power, 4), deck="", settings=WALKING)
    assert powers(game) == [left, 3]


def test_the_plague_strikes_when_a_turn_ends_by_itself():
    game = dive("KH / 3S", "play KH", deck="", settings=WALKING)
    assert (game.seat(), powers(game)) == (1, [3, 3])


def test_previews_count_the_free_move_and_the_plague():
    game = dive("2S / 3S", down="e4=2H", power=(2, 4), settings=WALKING)
    presenter, end = shown(game), Move("end")
    assert spoken(presenter.detail(game, Move.of("move", "e4"))).startswith("free; ")
    assert presenter.detail(game, end) == "you will be out when your next turn begins"
    assert "you can still move" in presenter.warning(game, end)
    assert presenter.obvious(game) is None
    game.state.divers[0].power = 5
    assert presenter.detail(game, end) == "lose 1 for not moving; your next turn begins at 3 power"


def test_the_expert_bombs_a_rivals_last_step_once_the_deck_is_out():
    game = dive("2S / ", down="e4=2H b1=3H", up="a1=4H", deck="", settings=WALKING)
    game.state.divers[1].square = "a1"
    for move in ("play 2S", "bomb b1", "move e4"):
        assert str(choose(game, "expert", Rng(0))) == move
        play(game, move)


def test_a_horde_deck_of_giants_is_barred_by_the_house_alone(tavern):
    giants = tuple(key for key, card in tavern.horde_monster.items() if card.level == 3)[:10]
    assert begun(tavern, "horde", "plain", decks=(giants,))[0].legal()
    with pytest.raises(Refused) as refused:
        begun(tavern, "horde", decks=(giants,))
    assert "18 at most; this one has 30" in worded("horde", tavern, refused.value)


def test_a_guess_at_an_unknown_horde_deck_keeps_the_limit(tavern):
    small = tuple(key for key, card in tavern.horde_monster.items() if card.level == 1)[:6]
    giants = tuple(key for key, card in tavern.horde_monster.items() if card.level == 3)[:4]
    game, _ = begun(tavern, "horde", decks=((), small + giants))
    for seed in range(20):
        game.imagine(0, Rng(seed)).verify()


def test_each_player_has_their_own_trades():
    sides = "dummy monster_trade monster_trade", "giant monster_trade dummy"
    assert Move.of("use", "3", "go", "1") in duel(*sides, "use 2 go 1").legal()
    fresh = duel(*sides, settings="trades = 1")
    assert "your last trade" in shown(fresh).detail(fresh, Move.of("use", "2", "go", "1"))
    game = duel(*sides, "use 2 go 1", settings="trades = 1")
    assert "the limit is 1 a game" in shown(game).refusal(refusal(game, "use 3 go 1"))
    play(game, "end")
    assert Move.of("use", "2", "go", "1") in game.legal()


@pytest.mark.parametrize(("least", "cost"), [(0, 3), (4, 4), (9, 6)])
def test_a_dodge_has_a_least_cost_that_its_monster_can_pay(least, cost):
    game = duel("dummy", "dodge", "use 1 hit a", settings=f"least_dodge = {least}")
    assert f"Go ({cost} PP" in heard(shown(game).topics()["go"]()).partition("Dodge")[2][:20]
    play(game, "interrupt 1 go")
    assert game.state.sides[1].at(0).pp == min(6, 6 - cost + 2)


def test_a_glance_at_an_attack_agrees_with_trying_it(tavern):
    game, rng, glances = begun(tavern, "horde")[0], Rng(0), 0
    while game.legal():
        before = material(game, game.seat())
        for move in game.legal():
            if (gain := at_a_glance(game, move)) is not None:
                assert before + gain == Trials().gain(game, move)
                glances += 1
        game.apply(rng.choice(game.legal()))
    assert glances > 100


@pytest.mark.parametrize("name", DUELS)
def test_every_ready_deck_is_legal_under_house_rules(tavern, name):
    ready = duel_class(name).ready_decks(under(tavern, "house"))
    assert ready.keys() == tavern.table(DUELS[name].decks).keys()


@pytest.mark.parametrize("name", TAVERN_GAMES)
def test_a_house_game_is_sound_and_has_words_to_its_end(tavern, name):
    game, events = begun(tavern, name)
    presenter, rng = shown(game), Rng(0)
    assert game.content is tavern
    while True:
        game.verify()
        for event in events:
            presenter.tell(game, event.seen_by(0), 0)
        if not game.legal():
            break
        game.imagine(game.seat(), rng).verify()
        presenter.viewer = game.seat()
        assert heard(presenter.blocks(game))
        events = game.apply(choose(game, rng.choice(["random", "greedy"]), rng))


@pytest.mark.parametrize("name", ["lanes", "atlantis", "horde"])
@pytest.mark.parametrize("variant", ["plain", "house"])
def test_the_screen_says_which_rules_are_in_force(tavern, name, variant):
    game, events = begun(tavern, name, variant)
    presenter, rules = shown(game), house_text(tavern, name)
    topics = presenter.topics()
    opening = said(presenter.tell(game, events[0], 0))
    assert len(rules) == 2 + (name != "atlantis")
    for rule in rules:
        assert rule in heard(topics["house"]())
        for text in (opening, heard(topics["rules"]()), heard(presenter.recap(game))):
            assert (rule in text) == (variant == "house")
    assert ("house rules" in presenter.status(game)) == (variant == "house")


@pytest.mark.parametrize(
    ("name", "lesson"),
    [
        ("gambit", "Pick a spell and a line."),
        ("lanes", "Bring their life to 0|a creature in o attacks"),
        ("atlantis", "The last with power wins."),
        ("horde", "Destroy all their monsters."),
    ],
)
def test_the_first_page_teaches(tavern, name, lesson):
    game, _ = begun(tavern, name)
    page = heard(shown(game).blocks(game))
    assert any(each in page for each in lesson.split("|"))


def test_a_lesson_marks_a_command_and_shows_no_backquote():
    assert heard(taught("Type `hand` now.")).strip() == "Type hand now."


def test_a_pack_changes_house_rules_field_by_field():
    toml = "[settings.lanes_house]\nlife = 9\nunset = ['second_energy']\n"
    content = content_from(f"{toml}[settings.gambit_house]\nhand = 1\nlimit = 40", ("tavern",))
    assert house_text(content, "lanes") == [
        "A base's life, which healing cannot pass: 9.",
        "The second player starts with 3 extra barrier.",
        "A deck may hold only one Ferry Ghost.",
    ]
    lives = [begun(content, "lanes", each)[0].state.sides[0].life for each in ("plain", "house")]
    assert lives == [20, 9]
    gambit, _ = begun(content, "gambit")
    gambit.verify()
    assert (len(gambit.state.hand), gambit.state.limit) == (1, 40)


@pytest.mark.parametrize(
    ("toml", "severity", "message"),
    [
        ("lanes_house]\nlife = 0", "error", "from 1 to 999"),
        ("atlantis_house]\nfree_step = 1", "error", "no field"),
        ("gambit_house]\nlimit = 25", "error", "the house's `limit` is 25"),
        ("horde_house]\ndeck_size = 2", "error", "a deck must fill every column"),
        ("horde_house]\nlevels = 17", "warning", "house rules bar this deck"),
    ],
)
def test_house_rules_are_checked(tmp_path, toml, severity, message):
    write_pack(tmp_path / "inn", f"[settings.{toml}", ("tavern",))
    problems = check_packs([tmp_path / "inn"]).problems
    assert any(each.severity == severity and message in each.message for each in problems)


def test_a_saved_game_keeps_its_variant_and_the_packs_own_settings(tavern, tmp_path):
    with realm.start("atlantis", tavern, seed=1, variant="house") as session:
        session.save_to(tmp_path / "dive.json")
    loaded = realm.load(str(tmp_path / "dive.json"))
    loaded.close()
    assert (loaded.view()["variant"], loaded.game.rules.plague) == ("house", 1)
    assert content_json(loaded.game.content) == content_json(tavern)
    assert "house rules" in Playing(loaded, attended=True).page().status


def test_the_house_allows_one_ferry_ghost(tavern):
    rules, house = duel_class("lanes"), under(tavern, "house")
    deck = rules.ready_decks(house)["high-gale"]
    doubled = (*deck[1:], "ferry-ghost")
    assert doubled.count("ferry-ghost") == 2
    assert not rules.deck_faults(tavern, doubled)
    [fault] = rules.deck_faults(house, doubled)
    assert worded("lanes", tavern, fault).startswith("A Lanes deck may hold only one ferry-ghost")
    assert "A deck may hold only one Ferry Ghost." in house_text(tavern, "lanes")
