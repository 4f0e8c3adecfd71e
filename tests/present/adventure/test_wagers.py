"""A wager as its players read it."""

from tests.adventure.taverns.inn import inn
from tests.present.adventure.watch import Watch


def test_in_a_party_the_hero_at_the_table_is_named_from_the_deal_to_the_result():
    content = inn()
    watch = Watch.start(content, 0, heroes=tuple(content.hero)[:2], names=("Ann", "Bo"))
    watch.type("rest")
    assert watch.page().asking == ""
    assert "Bo sits down to Lanes" in watch.type("wager lanes")
    assert watch.page().asking == "Bo"
    assert "Bo has 3 gold on this game" in str(watch.presenter.recap(watch.game))
    watch.screen.attended = False
    assert "Bo loses at Lanes." in watch.type("concede")
    assert watch.page().asking == ""
    assert "Today's wager has been played" in watch.type("wager lanes")


def test_a_lone_hero_is_not_named():
    watch = Watch.start(inn(), 0)
    assert "You sit down to Lanes" in watch.type("wager lanes")
    assert watch.page().asking == ""
