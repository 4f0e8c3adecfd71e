"""What is said can be understood the first time, and agrees with what happens."""

import pytest

from realm.adventure.approaches.events import Routed
from realm.adventure.events import Gained, Prowled
from realm.adventure.rules.context import Context
from realm.adventure.sieges import regions
from realm.present.blocks import Prose
from realm.present.spoken import lines
from realm.prose.rules import weakness_text
from realm.storage.phrases import parse_effect
from tests.present.adventure.watch import Watch


def effects(*texts):
    return tuple(map(parse_effect, texts))


def enact(watch, *texts):
    """What the effects are told as."""
    watch.game.events = []
    watch.game.enact(Context(watch.game.hero), effects(*texts))
    return told(watch, *watch.game.events)


def told(watch, *events):
    watch.game.events, watch.game._legal = list(events), None
    parts = [part for event in events for part in watch.presenter.tell(watch.game, event, 0)]
    return "\n".join(lines([part if hasattr(part, "_fields") else Prose(part) for part in parts]))


def begin(base, hero="poacher"):
    return Watch.start(base, 3141, heroes=(hero,), campaign="standard")


@pytest.mark.parametrize(
    ("counter", "opening", "close"),
    [
        ("hart-lead", "trait hounds-behind", "shed hounds-behind"),
        ("brackets", "trait early-days", "shed early-days"),
        ("fourth-owed", "xp 1", "trait fourth-discharged"),
        ("sheriffs-farm", "trait high-sheriff", "shed high-sheriff"),
        ("linnets-days", "trait counting-the-days", "shed counting-the-days"),
    ],
)
def test_a_counter_goes_when_its_story_is_over(base, counter, opening, close):
    watch, meter = begin(base), base.counter[counter].name
    enact(watch, f"set {counter} 5", opening)
    assert f"{meter} 5" in watch.status()
    enact(watch, close)
    assert meter not in watch.status() + watch.type("journal all")


def test_every_counter_of_a_story_says_when_it_is_on_show(base):
    own = {hero.resource for hero in base.hero.values()}
    assert not [c.id for c in base.counter.values() if c.shown and not (c.if_ or c.id in own)]


def test_a_perk_names_its_command_and_its_own_name_leads_there(base):
    watch = begin(base)
    watch.game.hero.perks += ("ballad-monger",)
    gained = Gained("poacher", "perk", "ballad-monger")
    assert 'You learn Ballad-monger. It lets you "do sing of yourself".' in told(watch, gained)
    enact(watch, "gold 10")
    assert "Sing of Yourself." in watch.type("do ballad-monger") and not watch.answer.error


def test_a_quest_that_a_story_ends_is_not_called_a_failure(base):
    watch = begin(base)
    enact(watch, "quest tusk-hunt")
    assert enact(watch, "fail tusk-hunt") == "Quest closed: Old Tusk."
    assert "Quests closed: Old Tusk." in watch.type("journal all")


def test_an_offer_promises_no_more_regions_than_can_be_won_back(base):
    watch = begin(base)

    def promise():
        return watch.presenter.position(watch.game).today(effects("pay 3", "liberate 2"))

    assert promise() == "pay 3 gold"
    regions.take(watch.game, 1)
    assert promise() == "pay 3 gold, win back 1 region"


def test_a_weakness_says_whose_armor_and_whose_damage(base):
    rules = base.nemesis["rising-water"].weaknesses["barefoot"].rules
    [text] = weakness_text(base, "Sallow", rules)
    assert text.startswith("Against a hero wearing at most 1 armor, Sallow has -1 attack")


def test_bands_that_stir_together_share_a_line(base):
    watch = begin(base)
    place = watch.game.neighbours("town")[0]
    text = told(watch, *(Prowled(("drowned",), None, place) for _ in range(2)))
    assert (
        text.count("On the prowl") == 1
        and watch.presenter.voice(watch.game).foes(["drowned"] * 2) in text
    )


def test_a_foe_that_counts_for_a_bounty_does_not_walk_off(base):
    goblin = next(key for key, card in base.monster.items() if "goblin" in card.tags)
    watch, rout = begin(base), Routed("errand", (goblin,))
    assert "of an errand" in told(watch, rout)
    enact(watch, "quest goblin-ears")
    assert told(watch, rout).startswith("It is short work to bring down")


def test_the_first_drop_says_what_the_hand_is():
    watch = Watch.story("stoat")
    watch.type("go 1a")
    assert "Your hand is gear that you hope to find" in watch.type("auto")
