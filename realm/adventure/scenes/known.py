"""The story cards that the heroes have met, or been told of. Any other would be a spoiler."""

from collections.abc import Iterator

from realm.adventure.approaches.offers import offers
from realm.adventure.base import BaseAdventure
from realm.adventure.sieges import milestones


def met(game: BaseAdventure) -> Iterator[tuple[str, str]]:
    """Each with its kind."""
    state, story, content = game.state, game.state.story, game.content
    places = state.settlements.values()
    visited = [each for each in places if each.card in (game.home, *state.holdings.visited)]
    chosen = [key.partition(".")[0] for key in story.chosen]
    annals = [annal.card for annal in state.annals]
    known = {
        "scene": story.opened,
        "traveller": [*story.met, *chosen, *(key for task in state.agenda for key in task.cards)],
        "quest": [*story.met, *state.journal, *(key for here in visited for key in here.notices)],
        "site": [site.card for sites in state.sites.values() for site in sites],
        "settlement": [here.card for here in places],
        "fortune": state.holdings.fortunes.values(),
        "person": [key for key, own in state.people.lives.items() if own.heard_of],
        "nemesis": [*annals, *([state.nemesis.card] if state.nemesis else [])],
        "lieutenant": [*state.war.posts, *state.war.ousted],
        "milestone": [*state.war.reached, *(each.id for each in milestones.pending(game))],
        "way": state.war.clues,
        "approach": offers(game) if state.battle else (),
        "ending": [story.ending],
    }
    for kind, keys in known.items():
        yield from ((kind, key) for key in keys if key and key in content.table(kind))
