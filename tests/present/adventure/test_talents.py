"""What the pages say of a hero's resource, talents, name and past."""

from realm.adventure.options import AdventureOptions
from realm.core.deck import Deck
from realm.session.session import Session
from tests.adventure.vale import CARDS, LAND
from tests.docs.pages import example
from tests.helpers import content_from
from tests.present.adventure.watch import Watch

EXAMPLE = example("docs/world/heroes.md")


def keeper(*others, **options):
    options = AdventureOptions(heroes=("bee-keeper", *others), **options)
    return Watch(Session.start("adventure", content_from(LAND + CARDS + EXAMPLE), 0, options))


def test_the_manuals_example_plays():
    watch = keeper()
    watch.state.encounters = Deck([])
    watch.type("go 1a")
    assert watch.numbered() == ["choose follow"]
    watch.type("choose follow")
    assert watch.detail("do sweeten") == "spend 2 Honey, 1 free step today; once a day"
    assert "You have 1 free step more today." in watch.type("do a spoonful")
    assert "until day 2" in watch.type("do sweeten")
    assert "Honey 1/5" in str(watch.presenter.status(watch.game))


def test_the_sheet_shows_the_name_resource_talents_and_background():
    watch = keeper(names=("[b]Ann {0}",))
    sheet = watch.type("sheet")
    for part in ("[b]Ann {0}, Bee-keeper", "Honey: 2 of 5", "do a spoonful", "Orphan"):
        assert part in sheet


def test_companions_go_by_their_names_and_see_only_their_own_resource():
    watch = keeper("mason", names=("Tess", "de Vries"))
    assert "Tess rests" in watch.type("rest")
    assert "Honey" not in str(watch.presenter.status(watch.game)) + watch.type("sheet")
    assert "de Vries rests" in watch.type("rest")
