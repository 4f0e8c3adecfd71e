"""How talents, backgrounds and traits join the turn."""

from realm.adventure.base import BaseAdventure
from realm.adventure.rules.context import Context
from realm.adventure.talents import day, identity, magic, traits, wayfaring, ways  # noqa: F401
from realm.adventure.talents.doing import DO, talents_of
from realm.adventure.turn.feature import Feature
from realm.core.errors import Refused, require
from realm.core.game import View


def _triggered(game: BaseAdventure, context: Context, trigger: str) -> None:
    if trigger == "enter":
        day.slip_in(game, context.hero)
    else:
        identity.endow(game, context)


def _upkeep(game: BaseAdventure) -> None:
    """A new day is cleared before any rule of the dawn can add to it."""
    if (game.state.turn - 1) % game.settings.adventure.turns_per_day == 0:
        for hero in game.living():
            hero.today.clear()
            traits.lapse(game, hero)


def _view(game: BaseAdventure) -> View:
    geography = game.state.geography
    return {
        "foreseen": {
            place: [card for card in cards if card not in game.content.scene]
            for place, cards in geography.foreseen.items()
        },
        "shelters": {p: last for p, last in geography.shelters.items() if last >= game.state.turn},
        "characters": {
            hero.card: {
                "name": hero.name,
                "background": hero.background,
                "marred": list(hero.marred),
                "traits": dict(hero.traits),
                "talents": list(talents_of(game, hero)),
                "today": {what: day.left_today(game, hero, what) for what in day.ALLOWANCES},
            }
            for hero in game.state.heroes
        },
    }


def _verify(game: BaseAdventure) -> None:
    wayfaring.verify(game)
    for hero in game.state.heroes:
        game.require_known("talent", hero.talents)
        try:
            tidy = identity.tidy_name(hero.name) == hero.name
        except Refused:
            tidy = False
        require(tidy, "a hero's name is a short line of text")


FEATURES = (
    Feature(
        upkeep=_upkeep,
        turn_spent=day.give_turn_back,
        triggered=_triggered,
        triggers=("enter", "start"),
        view=_view,
        verify=_verify,
        refit=wayfaring.refit,
    ),
    Feature(used=lambda content: content.talent, verbs=(DO,)),
    Feature(used=lambda content: content.trait, triggered=traits.note_deed),
)
