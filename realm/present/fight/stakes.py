"""What a fight on the map puts at stake."""

from realm.adventure.approaches.defeats import at_stake
from realm.adventure.base import BaseAdventure
from realm.combat.fight import Fight
from realm.present.fight.odds import StakedNames
from realm.present.voice import Voice


def staked(voice: Voice, game: BaseAdventure, fight: Fight) -> StakedNames:
    names, band = StakedNames(voice, fight.entrants()), [foe.card for foe in fight.foes]
    hero = next(hero for hero in game.state.heroes if hero.card == fight.party[0].card)
    names.defeats = at_stake(game, hero, band, False), at_stake(game, hero, band, True)
    return names
