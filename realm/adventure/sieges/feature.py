"""How the war with the nemesis joins the turn."""

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign, nemesis
from realm.adventure.rules.context import Context
from realm.adventure.settlements.directory import known
from realm.adventure.sieges import finale, lieutenants, milestones, regions, terms  # noqa: F401
from realm.adventure.sieges.epilogue import epilogue
from realm.adventure.turn.feature import Feature
from realm.core.errors import require
from realm.core.game import View
from realm.core.stored import plain
from realm.model.content import Content

campaign.LAST_WORDS.append(finale.last_word)


def _used(content: Content) -> bool:
    return bool(
        content.lieutenant
        or content.milestone
        or any(foe.creatures or foe.stand for foe in content.nemesis.values())
        or any(story.finale for story in content.campaign.values())
    )


def _dawn(game: BaseAdventure) -> None:
    regions.take_due(game)
    lieutenants.press_sieges(game)
    finale.draw_near(game)


def _prevailed(game: BaseAdventure, context: Context, _trigger: str) -> None:
    regions.prevail(game, context.hero, context.place)


def _view(game: BaseAdventure) -> View:
    war = game.state.war
    return {
        "war": {
            "held": list(war.held),
            "threatened": [{"region": region, "day": day} for region, day in war.threatened],
            "lieutenants": {key: plain(post) for key, post in war.posts.items()},
            "milestones": {each.id: each.id in war.reached for each in milestones.in_play(game)},
            "ways": list(war.clues),
            "won_on": war.won_on,
            "epilogue": [entry.text for entry in epilogue(game)],
        }
    }


def _verify(game: BaseAdventure) -> None:
    state, war = game.state, game.state.war
    contested = (*war.held, *dict(war.threatened))
    require(all(0 < n < len(state.world.tiles) for n in contested), "held regions are on the map")
    require(regions.creatures(game) or not contested, "a nemesis holds regions with creatures")
    require(nemesis.at_large(game) or not war.posts, "lieutenants serve a nemesis at large")
    game.require_known("way", (*war.clues, *war.settled))
    game.require_known("milestone", war.reached)
    game.require_known("hero", {deed.hero for deed in war.deeds})
    dens = [(d.card, at) for at, ds in state.dens.items() for d in ds if d.kind == "lieutenant"]
    posted = [(key, post.place) for key, post in war.posts.items()]
    require(sorted(dens) == sorted(posted), "each lieutenant has its den")
    for post in war.posts.values():
        require((post.stage == "camp") == (post.settlement is None), "a siege has its settlement")
        require(post.settlement in (None, *known(game)), "a besieged settlement is on the map")


def _refit(game: BaseAdventure) -> None:
    """What was edited out of the war leaves the map."""
    war, content = game.state.war, game.content
    for key in [key for key in war.posts if key not in content.lieutenant]:
        lieutenants.withdraw(game, key)
    if not regions.creatures(game):
        war.held, war.threatened = (), ()
    war.reached = tuple(key for key in war.reached if key in content.milestone)
    war.clues = tuple(key for key in war.clues if key in content.way)
    war.settled = tuple(key for key in war.settled if key in content.way)


FEATURE = Feature(
    used=_used,
    verbs=(finale.FINISH,),
    dawn=_dawn,
    triggered=_prevailed,
    triggers=("victory", "bypass"),
    view=_view,
    verify=_verify,
    refit=_refit,
)
