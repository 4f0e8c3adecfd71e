"""What holds of the shipped realm, whatever is added to it."""

from collections import Counter

import pytest

from realm.authoring.check import check_packs
from realm.model.content import KINDS, encounters

AT_LEAST = {
    "terrain": 8,
    "region": 60,
    "monster": 90,
    "item": 160,
    "spell": 30,
    "ally": 24,
    "hero": 8,
    "trap": 15,
    "site": 24,
    "traveller": 30,
    "quest": 30,
    "faction": 5,
    "keyword": 20,
    "perk": 24,
    "deck": 3,
    "nemesis": 6,
}
# The other kinds are parts of stories, and may share an id: a person with their hireling's card.
CARD_KINDS = (*AT_LEAST, "boon", "campaign", "difficulty")


def cards(content):
    return [entry for kind in CARD_KINDS for entry in content.table(kind).values()]


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def attacks_on_sight(content, monster):
    faction = content.faction.get(monster.faction)
    return faction is None or faction.standing < faction.peace


@pytest.mark.parametrize(("kind", "count"), AT_LEAST.items())
def test_the_realm_is_large_enough(base, kind, count):
    assert len(base.table(kind)) >= count


def test_check_finds_nothing():
    assert [str(problem) for problem in check_packs(["base"]).problems] == []


def test_every_released_id_is_still_there(base, released):
    assert [(k, key) for k in KINDS for key in released.table(k) if key not in base.table(k)] == []


def test_an_id_names_one_card(base):
    assert repeated(entry.id for entry in cards(base)) == []


def test_every_card_has_prose_of_its_own(base):
    assert [entry.id for entry in cards(base) if not entry.text] == []
    assert repeated(entry.text for entry in cards(base)) == []


def test_a_fighter_or_a_ware_has_a_name_that_fits_a_narrow_column(base):
    kinds = "monster", "ally", "hero", "item", "spell"
    listed = [entry for kind in kinds for entry in base.table(kind).values()]
    assert [entry.id for entry in listed if len(entry.name) > 24] == []


def test_every_terrain_has_a_rule_and_regions(base):
    regions = Counter(region.terrain for region in base.region.values())
    for terrain in base.terrain.values():
        assert terrain.rules, terrain.id
        assert regions[terrain.id] >= 6, terrain.id


@pytest.mark.parametrize("danger", range(1, 11))
def test_every_terrain_has_its_own_foes_at_every_danger(base, danger):
    foes = [
        monster
        for monster in base.monster.values()
        if monster.danger == danger and monster.copies and not monster.if_
        if attacks_on_sight(base, monster)
    ]
    casts = [tuple(foe.id for foe in foes if terrain in foe.terrains) for terrain in base.terrain]
    assert all(casts)
    assert repeated(casts) == []


def test_every_terrain_deals_every_kind_of_card(base):
    for kind in ("trap", "site", "traveller", "quest"):
        cards = [card for card in base.table(kind).values() if card.copies]
        assert {terrain for card in cards for terrain in card.terrains} == set(base.terrain), kind


def test_no_card_needs_a_clearing_that_few_games_reach(base):
    for card in encounters(base).values():
        if card.copies:
            assert max(card.danger, card.min_danger) <= 12, card.id


def test_quests_use_every_task_and_some_form_chains(base):
    quests = base.quest.values()
    tasks = {quest.task for quest in quests}
    assert tasks == {"slay", "fetch", "escort", "find", "deliver", "cull"}
    assert sum(quest.next is not None for quest in quests) >= 5


def test_heroes_start_level_and_each_has_a_rule(base):
    for hero in base.hero.values():
        stats = (hero.strength, hero.agility, hero.wits)
        assert 3 <= sum(stats) <= 4 and max(stats) == 2, hero.id
        assert hero.rules, hero.id
        assert all(base.item[item].heft <= hero.strength for item in hero.equipped), hero.id


def test_every_omen_of_a_single_chapter_comes_before_the_days_run_out(base):
    for campaign in ("standard", "short"):
        (chapter,) = base.campaign[campaign].chapters
        for nemesis in (base.nemesis[key] for key in chapter.nemeses):
            assert len(nemesis.weaknesses) >= 2, nemesis.id
            assert max(omen.day for omen in nemesis.omens) <= chapter.days, nemesis.id


def test_the_default_campaign_offers_all_six_goals(base):
    campaign = base.campaign[base.settings.adventure.campaign]
    assert (campaign.id, len(campaign.rates), sum(campaign.split.values())) == ("standard", 6, 5)
