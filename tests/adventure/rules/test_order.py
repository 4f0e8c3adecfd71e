"""Effects happen in the order written, across the questions that they raise."""

import json

import pytest

from realm.adventure.game import Adventure
from realm.adventure.rules.running import Remainder
from realm.adventure.state import AdventureState
from realm.core.errors import ImpossibleState
from realm.model.rules import Effect
from realm.storage.codec import stored
from realm.storage.strict import strict_converter
from tests.adventure.rules.test_chains import SPARK, rule, ruled
from tests.adventure.rules.test_prices import offered
from tests.adventure.vale import begin, only, told

LIST = ["summon stoat", "draft", "gold 50"]
DO = json.dumps(LIST)
# For each place that holds a list: its card, what to deal, and the moves that set it off.
SOURCES = {
    "choice": (f'[traveller.x]\ndanger = 1\nchoices.a = {{ text = "A", do = {DO} }}', "choose a"),
    "trap": (f"[trap.x]\ndanger = 1\nwits = 9\ndo = {DO}", ""),
    "monster's reward": (f"[monster.x]\ndanger = 1\ndamage = 0\nhp = 1\nreward = {DO}", "attack x"),
    "penalty": (
        f'[quest.x]\ndanger = 1\ntask = "cull"\ntag = "beast"\npenalty = {DO}',
        "accept x, abandon x",
    ),
    "hoard": (
        f'[site.x]\ndanger = 1\nguardians = ["gnat"]\nhoard = {DO}',
        "raid x, attack gnat",
    ),
}
GNAT = '[monster.gnat]\nname = "Gnat"\ndanger = 1\ndamage = 0\nhp = 1\n'


def fights_then_drafts_then_pays(game):
    assert (game.asked, game.gold) == ("fight", 10)
    game.holding().fight()
    assert (game.asked, game.gold) == ("draft", 10)
    game.do(game.legal()[0])
    assert game.gold == 60


def foes(game):
    return [member.card for member in game.state.battle.fight.members() if member.role == "monster"]


@pytest.mark.parametrize("source", SOURCES)
def test_a_list_fights_then_drafts_then_pays(source):
    card, moves = SOURCES[source]
    game = begin(f'{GNAT}{card}\nname = "X"\n', campaign="endless").deal("x")
    game.do("go 1a", *filter(None, moves.split(", ")))
    fights_then_drafts_then_pays(game)


def test_a_rule_does_so_too_and_the_list_that_set_it_off_waits_for_it():
    game = ruled(rule("rest", ["discovery 1", "fame 1"]), rule("discover", ["draft", "gold 50"]))
    game.do("rest")
    assert (game.asked, game.gold, game.state.tally["fame"]) == ("draft", 10, 0)
    changes = told(game.do(game.legal()[0]), "change")
    assert [change.what for change in changes] == ["gold", "fame"]


def test_what_follows_a_level_waits_for_its_choice():
    game = offered("xp 6, gold 5")
    game.do("choose deal")
    assert (game.asked, game.gold) == ("level", 10)
    game.do("learn wits")
    assert game.gold == 15


def test_monsters_side_by_side_fight_together_and_others_in_turn():
    game = offered("summon stoat, summon ghoul, gold 1, summon sniper").holding()
    game.do("choose deal")
    assert (foes(game), game.gold) == (["stoat", "ghoul"], 10)
    while game.gold == 10:
        game.do(game.legal()[0])
    assert foes(game) == ["sniper"]


def test_flight_does_not_cancel_the_rest():
    game = offered("summon statue, gold 50")
    game.do("choose deal")
    kinds = [event.type for event in game.do("flee town")]
    assert game.gold == 60 and kinds.index("change") < kinds.index("move")


def test_death_ends_the_game_and_the_list():
    game = offered("summon ogre, gold 50")
    game.do("choose deal")
    game.fight()
    assert (game.state.ending, game.gold, game.state.agenda) == ("death", 10, [])


def test_a_dead_heros_list_falls_to_a_companion():
    trap = '[trap.x]\nname = "X"\ndanger = 1\nwits = 9\ndo = ["summon ogre", "item star-bow"]'
    game = begin(trap, "dancer", "mason", campaign="endless").deal("x")
    game.do("go 1a", "rest")
    game.fight()
    dancer, mason = game.state.heroes
    assert not dancer.alive and (dancer.bag, mason.bag) == ([], ["star-bow"])


def test_a_victory_stops_the_list():
    seer = (
        f"[hero.seer]\nname = 'S'\nhp = 9\nrules = [{rule('rest', ['fame 1', 'draft', 'gold 50'])}]"
    )
    quick = '\n[campaign.c]\nname = "C"\nchapters = [{ name = "One", goals = ["fame >= 1"] }]'
    game = begin(seer + quick, "seer", campaign="c")
    game.do("rest")
    assert (game.state.ending, game.gold) == ("goals", 10)


def test_the_rest_is_saved_with_its_context():
    game = offered(", ".join(LIST))
    game.do("choose deal")
    state = strict_converter().structure(json.loads(json.dumps(stored(game.state))), AdventureState)
    assert [task.other for task in state.agenda if task.kind == "effects"] == ["pedlar"]
    fights_then_drafts_then_pays(type(game)(game.content, state))


def test_a_saved_rest_must_name_cards_that_exist():
    game, _ = Adventure.start((story := begin()).content, 0, story.options_class())
    game.state.agenda.insert(1, Remainder(0, (Effect("item", "moonbeam"),)))
    with pytest.raises(ImpossibleState, match="item moonbeam exists"):
        game.verify()


def test_a_price_counts_what_rules_do_after_their_questions():
    costly = rule("discover", ["draft", "gold -8"])
    tithe = f'[item.tithe]\nname = "Tithe"\nclass = "1B"\nrules = [{costly}]'
    game = offered("discovery 1, pay 5", bag=["tithe"], extra=tithe)
    assert game.refusal("choose deal").rule == "too_dear"


def test_a_loop_through_questions_asks_none_of_them():
    game = ruled(SPARK, rule("discover", ["draft", "discovery 1"]))
    assert only(game.do("rest"), "cut_off").card == "seer" and game.asked == "move"


def test_a_chain_through_questions_runs_to_its_end():
    game = ruled(SPARK, rule("discover", ["draft", "discovery 1"], "discoveries < 4"))
    events = game.do("rest")
    while game.asked == "draft":
        events += game.do(game.legal()[0])
    assert len(told(events, "offer")) == 3 and not told(events, "cut_off")
