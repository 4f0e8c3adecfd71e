"""A quest is settled once, by the hero whose it is, and there is time to do it."""

import pytest

from realm.adventure.campaigns import deadlines, quests
from realm.adventure.game import Adventure
from realm.adventure.options import AdventureOptions
from realm.storage.packs import load_packs
from tests.adventure.vale import begin, told
from tests.helpers import legal


def quest(key, task, *fields):
    return "\n".join([f"\n[quest.{key}]", f'name = "{key}"', f'task = "{task}"', *fields, ""])


def start(cards, *keys, heroes=(), **options):
    game = begin(cards, *heroes, **options)
    for key in keys:
        quests.begin(game, game.hero, key)
    return game.changed()


def put(game, key, **changes):
    quests._change(game, key, **changes)


def statuses(game):
    return {key: errand.status for key, errand in game.state.journal.items()}


HOMING = quest("first", "deliver", 'reward = ["home"]', 'penalty = ["home"]', "days = 1")
PRIZE = quest("prize", "fetch", 'reward = ["gold 100"]', 'penalty = ["notoriety 1"]', "days = 1")
PAIR = ("dancer", "mason")


def test_a_quest_won_by_the_reward_of_another_is_paid_once():
    game = start(HOMING + PRIZE, "first", "prize")
    put(game, "first", place="1a")
    put(game, "prize", progress=1)
    assert [event.card for event in told(game.do("go 1a"), "quest_done")] == ["first", "prize"]
    assert game.gold == 110


@pytest.mark.parametrize("task", ["deliver", "fetch"])
def test_all_that_is_due_in_a_clearing_is_done_before_a_reward_carries_the_hero_off(task):
    game = start(HOMING + quest("second", task, 'reward = ["gold 100"]'), "first", "second")
    put(game, "first", place="1a")
    put(game, "second", place="1a")
    game.do("go 1a")
    assert (statuses(game), game.gold) == ({"first": "done", "second": "done"}, 110)


def test_a_late_quest_is_not_won_by_the_penalty_of_another():
    game = start(HOMING + PRIZE, "first", "prize")
    put(game, "first", place="2b", last_day=1)
    put(game, "prize", progress=1, last_day=1)
    game.do("go 1a")
    events = game.wait_until(2)
    assert not told(events, "quest_done") and len(told(events, "quest_failed")) == 2
    assert (game.gold, game.state.tally["notoriety"]) == (10, 1)


def test_a_settled_quest_stays_as_it_was_settled():
    game = start(PRIZE, "prize")
    quests.complete(game, game.hero, "prize")
    quests.complete(game, game.hero, "prize")
    quests.fail(game, game.hero, "prize", "late")
    assert (statuses(game), game.gold, game.state.tally["notoriety"]) == ({"prize": "done"}, 110, 0)


def test_what_one_hero_fetches_is_not_handed_in_by_another():
    game = start(quest("prize", "fetch", 'reward = ["item vest"]'), "prize", heroes=PAIR)
    put(game, "prize", place="1a")
    game.do("rest", "go 1a", "rest", "rest")
    assert (statuses(game), quests.bearer(game, "prize")) == ({"prize": "open"}, "mason")
    game.do("rest", "go town")
    assert [hero.bag for hero in game.state.heroes] == [[], ["vest"]]


@pytest.mark.parametrize("task", ['deliver"', 'escort"\nescort = "mule"'])
def test_only_the_hero_who_set_out_with_it_can_bring_it_there(task):
    cards = f'[quest.trip]\nname = "Trip"\nreward = ["item vest"]\ntask = "{task}\n'
    game = start(cards, "trip", heroes=PAIR)
    put(game, "trip", place="1a")
    game.do("rest", "go 1a")
    assert statuses(game) == {"trip": "open"}
    game.do("go 1a", "rest")
    assert [hero.bag for hero in game.state.heroes] == [["vest"], []]


def test_a_penalty_falls_on_the_hero_whose_quest_it_is():
    game = begin(quest("trip", "deliver", 'penalty = ["wound 2"]', "days = 1"), *PAIR)
    quests.begin(game, game.state.heroes[1], "trip")
    quests.fail(game, game.state.heroes[0], "trip", "late")
    assert [hero.wounds for hero in game.state.heroes] == [0, 2]


BOUNTY = quest("bounty", "slay", 'foes = ["ghoul"]', 'reward = ["item vest"]')


def test_a_slain_quarry_is_claimed_by_its_slayer_alone():
    game = start(BOUNTY, "bounty", heroes=PAIR)
    dancer, mason = game.state.heroes
    dancer.place = game.state.journal["bounty"].place
    game.state.dens.clear()
    quests.cleared(game, mason, "bounty")
    quests.arrive(game, dancer)
    quests.arrive(game, mason)
    assert (dancer.bag, mason.bag) == ([], ["vest"])


@pytest.mark.parametrize(("survivor", "leads_to"), [("town", "1b"), ("1b", "town")])
def test_what_a_dead_hero_was_fetching_lies_where_they_fell(survivor, leads_to):
    game = start(PRIZE, "prize", heroes=PAIR)
    put(game, "prize", progress=1)
    dancer, mason = game.state.heroes
    dancer.place, dancer.alive, mason.place = "1b", False, survivor
    quests.pass_on(game, dancer)
    assert quests.destination(game, "prize") == leads_to
    assert game.state.journal["prize"].hero == "mason"


@pytest.mark.parametrize("task", ["deliver", "fetch", "find"])
@pytest.mark.parametrize("ring", [1, 4, 7])
def test_a_hero_who_goes_straight_there_is_in_time(task, ring):
    game = begin(quest("far", task, f"ring = {ring}", "days = 1"))
    game.do("go 1a", "go 1b", "rest")
    quests.begin(game, game.hero, "far")
    while statuses(game) == {"far": "open"}:
        goal = quests.destination(game, "far")
        route = game.state.world.route(game.hero.place, goal, lambda _place: 1)
        game.changed().do(f"go {route[1]}" if route[1:] else "search")
    assert statuses(game) == {"far": "done"}


def test_days_that_are_enough_are_not_stretched():
    game = start(quest("near", "deliver", "days = 2"), "near")
    assert game.state.journal["near"].last_day == 3


def campaign(*days):
    chapters = ", ".join(f'{{ name = "A", days = {n}, goals = ["fame >= 9"] }}' for n in days)
    return f'[campaign.rush]\nname = "Rush"\nchapters = [{chapters}]\n'


@pytest.mark.parametrize(("days", "posted"), [((1,), ["near"]), ((1, 20), ["far", "near"])])
def test_the_board_offers_only_what_the_campaign_has_time_for(days, posted):
    cards = quest("near", "deliver", "board = true")
    cards += quest("far", "fetch", "board = true", "ring = 5")
    game = begin(cards + campaign(*days), campaign="rush")
    assert sorted(game.state.town.notices) == posted
    assert len(game.state.world.tiles) == 7


def test_a_notice_comes_down_when_its_time_has_run_out():
    game = begin(quest("near", "fetch", "board = true") + campaign(1), campaign="rush")
    game.do("rest", "rest")
    assert "accept near" in legal(game)
    game.do("rest")
    assert "accept near" not in legal(game)


@pytest.mark.parametrize(("days", "offered"), [(1, False), (20, True)])
def test_a_lead_is_offered_only_if_the_campaign_has_time_for_it(days, offered):
    cards = quest("far", "fetch", "copies = 1", "ring = 5") + campaign(days)
    game = begin(cards, campaign="rush").deal("far")
    game.do("go 1a")
    assert ("accept far" in legal(game)) == offered


def test_the_timed_quests_of_base_fit_their_days_from_town():
    content = load_packs(["base"])
    for seed in range(5):
        game, _ = Adventure.start(content, seed, AdventureOptions())
        for card in (card for card in content.quest.values() if card.days):
            place, last_day = deadlines.plan(game, card, "town", 0)
            assert last_day == 1 + card.days
            assert deadlines.turns_to(game, card, "town")(place) <= card.days * 4
