"""A fight as a page."""

import realm
from realm.combat import rounds
from realm.combat.dice import evenly
from realm.combat.statuses import STATUSES, Status
from realm.present.blocks import Cards
from realm.present.text import spoken
from tests.combat.field import foe
from tests.present.kit import Player, fight


def sides(player):
    return {b.title: b.cards for b in player.page().blocks if isinstance(b, Cards)}


def test_each_fighter_is_a_card_with_its_name_figures_and_moves():
    player = Player(fight("rat", "rat", "ogre", allies=("groom",)))
    party, foes = sides(player).values()
    assert [spoken(card.name) for card in (*party, *foes)] == [
        "Scout", "Groom", "Rat 1", "Rat 2", "Ögre",
    ]  # fmt: skip
    rat = foes[1]
    assert rat.entry == ("monster", "rat")
    assert [figure[:3] for figure in rat.figures] == [
        ("hp", 2, 2), ("attack", 1, None), ("damage", 1, None),
    ]  # fmt: skip
    assert [*map(str, rat.moves)] == [move for move in player.session.legal() if "rat-2" in move]
    labels = {str(action.command): action.label for action in player.page(whole=True).actions}
    assert labels["attack rat-2 by groom"] == "Attack Rat 2 (Groom)"
    assert labels["take ogre on scout"] == "Take Ögre's attack on Scout"
    assert "Groom hits Rat 2" in player.type("attack Rat 2 by Groom")


def test_a_crowd_shares_cards_until_it_is_listed():
    player = Player(fight(*["rat"] * 4, allies=("groom",)))
    player.type("attack rat-2 by groom")
    assert [spoken(card.name) for card in sides(player)["Foes"]] == ["Rat 1, 3 and 4", "Rat 2"]
    player.type("foes")
    assert len(sides(player)["Foes"]) == 4


def test_a_new_status_is_a_tag(monkeypatch):
    monkeypatch.setitem(STATUSES, "dazed", Status(harm=1))
    player = Player(fight("ogre"))
    player.session.game.state.fight.set_status("dazed", 1, 2)
    assert sides(player)["Foes"][0].tags == [("warn", "dazed 2")]


def test_comings_and_goings_are_told():
    player = Player(fight("rat", "ogre"))
    player.page()
    state = player.session.game.state.fight
    events = state.join(foe("rat"), "foes", evenly())
    events += state.change_side("rat", "party", evenly())
    events += state.change_side("ogre", "gone", evenly())
    player.session.listener(events)
    assert [spoken(block.text).strip() for block in player.screen.news()] == [
        "Rat 2 joins the foes.", "Rat comes over to your side.", "Ögre leaves the fight.",
    ]  # fmt: skip


def test_a_page_lists_the_moves_no_more_often_in_a_greater_crowd(monkeypatch):
    def listings(crowd):
        player, calls = Player(fight(*["rat"] * crowd, allies=("groom",))), []
        presenter, game = player.screen.presenters.front()
        position, ready = presenter.fighting(game), rounds.ready
        assert position.best and position.flight
        with monkeypatch.context() as patch:
            patch.setattr(rounds, "ready", lambda state: calls.append(1) or ready(state))
            assert len(player.page(whole=True).actions) > 4 * crowd
            player.screen.completions("focus ")
        return len(calls)

    assert listings(60) == listings(20)


def test_a_foe_that_poisons_is_told_apart_from_one_that_is_poisoned(base):
    options = {"heroes": ["soldier"], "foes": ["cave-spider"]}
    player = Player(realm.start("fight", base, seed=1, **options))
    tags = sides(player)["Foes"][0].tags
    assert ("", "poison 1") in tags
    fight = player.session.game.state.fight
    fight.set_status("poison", fight.roster.index["cave-spider"], 3)
    assert sides(Player(player.session))["Foes"][0].tags == [*tags, ("warn", "poisoned 3")]
