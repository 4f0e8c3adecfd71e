"""The shipped weapons and gear decks keep the promises of the rules."""

import pytest

from realm.model.gear import WEAPON

# Strength and Agility together, for a hero who is finding gear of each Treasure Class.
POINTS = dict(enumerate((2, 3, 3, 4, 4, 5, 5, 6, 7, 7), start=1))


def wounds_a_round(weapon, points, armor):
    agility = points - weapon.heft
    return (1 + max(0, agility - weapon.heft)) * max(0, weapon.damage - armor)


def weapons(content, treasure, *, ranged):
    return [
        item
        for item in content.item.values()
        if item.slot == WEAPON and item.class_.treasure == treasure
        if any(use.keyword == "ranged" for use in item.keywords) == ranged
    ]


@pytest.mark.parametrize(("treasure", "points"), POINTS.items())
def test_light_weapons_win_against_no_armor_and_heavy_against_three(base, treasure, points):
    melee = weapons(base, treasure, ranged=False)
    pairs = [(one, other) for one in melee for other in melee if one.heft == 0 and other.heft >= 2]
    assert pairs
    for light, heavy in pairs:
        names = light.id, heavy.id
        assert wounds_a_round(light, points, 0) > wounds_a_round(heavy, points, 0), names
        assert wounds_a_round(light, points, 3) < wounds_a_round(heavy, points, 3), names


def test_bows_pay_for_striking_first(base):
    pairs = [
        (bow, other)
        for treasure in POINTS
        for bow in weapons(base, treasure, ranged=True)
        for other in weapons(base, treasure, ranged=False)
        if other.heft == bow.heft
    ]
    assert pairs
    assert [bow.id for bow, other in pairs if bow.damage >= other.damage] == []


def test_every_ready_deck_is_one_that_a_player_could_build(base):
    limits = base.settings.gear
    decks = {key: hero.deck for key, hero in base.hero.items()}
    decks |= {key: deck.cards for key, deck in base.deck.items()}
    for key, deck in decks.items():
        items = [base.item[item] for item, copies in deck.items() for _ in range(copies)]
        classes = [item.class_ for item in items]
        assert limits.fewest <= len(items) <= limits.most, key
        assert max(deck.values()) <= limits.copies, key
        assert sum(str(each).endswith("A") for each in classes) <= limits.artifacts, key
        points = sum(each.treasure + limits.rarity_points[each.rarity] for each in classes)
        assert points <= limits.points, key
        assert not any(item.great for item in items), key


def test_some_monster_in_the_deck_drops_each_card_of_a_hero(base):
    drops = {monster.loot for monster in base.monster.values() if monster.copies and monster.loot}
    for hero in base.hero.values():
        for item in hero.deck:
            assert any(drop.allows(base.item[item].class_) for drop in drops), item
